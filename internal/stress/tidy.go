package stress

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"example.com/simpan/internal/text/scan"
)

// tidy gives an input of unknown format the exact spacing that a validator
// wants: plain spaces, none at the end of a line, and one final line feed.
func tidy(saved []byte) []byte {
	text := scan.Restore(saved)
	if utf8.Valid(text) {
		text = bytes.Map(scan.Fold, text)
	}
	unix := strings.ReplaceAll(string(text), "\r", "\n")
	exact := make([]byte, 0, len(unix)+1)
	for line := range strings.Lines(strings.TrimRight(unix, " \n"+string(scan.EndMark))) {
		exact = append(append(exact, strings.TrimRight(line, " \n")...), '\n')
	}
	return exact
}
