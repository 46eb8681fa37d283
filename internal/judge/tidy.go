package judge

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"example.com/simpan/internal/scan"
)

// Tidy undoes what saving and copying do to an input of unknown format: it
// gives UTF-8 with plain spaces and line feeds, no blanks at the ends of lines,
// and one final line feed. Text in another encoding keeps its bytes.
func Tidy(name string, text []byte) ([]byte, error) {
	text, err := io.ReadAll(scan.Decode(bytes.NewReader(text)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if utf8.Valid(text) {
		text = bytes.Map(scan.Fold, text)
	}
	unix := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
	tidy := make([]byte, 0, len(unix)+1)
	for line := range strings.Lines(strings.TrimRight(unix, " \n"+string(scan.EndMark))) {
		tidy = append(append(tidy, strings.TrimRight(line, " \n")...), '\n')
	}
	return tidy, nil
}
