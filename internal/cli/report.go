package cli

import (
	"io"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/outfile"
)

// reportFlags are --json and --svg, for a command whose result has all three forms.
type reportFlags struct {
	command *cobra.Command
	asJSON  *bool
	picture *string
}

func addReportFlags(command *cobra.Command, picture string) reportFlags {
	return reportFlags{
		command: command,
		asJSON:  command.Flags().Bool("json", false, "print one JSON object in place of the text"),
		picture: command.Flags().String("svg", "", "also draw "+picture+" in the file `OUT`"),
	}
}

// check fails before the work if the picture could not be written after it.
func (f reportFlags) check() error {
	if *f.picture == "" {
		return nil
	}
	return outfile.Check(*f.picture)
}

func (f reportFlags) write(report interface{ Text() string }, draw func() []byte) error {
	if *f.picture != "" {
		if err := outfile.Write(*f.picture, draw()); err != nil {
			return err
		}
	}
	if *f.asJSON {
		return writeJSON(f.command.OutOrStdout(), report)
	}
	_, err := io.WriteString(f.command.OutOrStdout(), report.Text())
	return err
}
