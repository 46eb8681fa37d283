package cli

import (
	"encoding/json"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/outfile"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// stickyWriter remembers the first failed write to standard output, so that
// commands can print freely and Main still reports a full disk or closed pipe.
type stickyWriter struct {
	w   io.Writer
	err error
}

func (s *stickyWriter) Write(p []byte) (int, error) {
	if s.err != nil {
		return 0, s.err
	}
	n, err := s.w.Write(p)
	if err != nil {
		s.err = msg.Errorf("cli:cannot-print", display.WithoutPath(err))
	}
	return n, s.err
}

// streamed stands for a value that is too large to encode at once.
type streamed func(io.Writer) error

func writeJSON(w io.Writer, value any) error {
	if large, ok := value.(streamed); ok {
		return large(w)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func isTerminal(f *os.File) bool {
	return term.IsTerminal(int(f.Fd()))
}

// useColour reports whether results on standard output may be coloured.
func useColour() bool {
	return isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// reportFlags are --json and --svg, for a command whose result has all three forms.
type reportFlags struct {
	command *cobra.Command
	asJSON  *bool
	picture *string
}

func addReportFlags(command *cobra.Command, help describer, picture msg.Message) reportFlags {
	return reportFlags{
		command: command,
		asJSON:  command.Flags().Bool("json", false, help("flag:report.json")),
		picture: command.Flags().String("svg", "", help("flag:report.svg", picture)),
	}
}

// check fails before the work if the picture could not be written after it.
func (f reportFlags) check() error {
	if *f.picture == "" {
		return nil
	}
	return outfile.Check(*f.picture)
}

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
