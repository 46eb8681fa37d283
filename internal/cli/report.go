package cli

import (
	"io"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/outfile"
	"example.com/simpan/internal/text/msg"
)

// reportFlags are --json and --svg, for a command whose result has all three forms.
type reportFlags struct {
	command *cobra.Command
	asJSON  *bool
	picture *string
}

func addReportFlags(command *cobra.Command, help describer, picture msg.Message) reportFlags {
	return reportFlags{
		command: command,
		asJSON:  command.Flags().Bool("json", false, help("cli:flag.json")),
		picture: command.Flags().String("svg", "", help("cli:flag.svg", picture)),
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

// present is write for a report that is put into words at the edge.
func (f reportFlags) present(report interface {
	Text(msg.Locale) string
	SVG(msg.Locale) []byte
}, asJSON any) error {
	if *f.picture != "" {
		if err := outfile.Write(*f.picture, report.SVG(locale)); err != nil {
			return err
		}
	}
	if *f.asJSON {
		return writeJSON(f.command.OutOrStdout(), asJSON)
	}
	_, err := io.WriteString(f.command.OutOrStdout(), report.Text(locale))
	return err
}
