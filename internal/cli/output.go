package cli

import (
	"encoding/json"
	"io"
	"os"

	"golang.org/x/term"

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

func writeJSON(w io.Writer, value any) error {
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
