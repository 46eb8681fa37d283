package stress

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"example.com/simpan/internal/text"
)

// tidy gives an input of unknown format the exact spacing that a validator
// wants: plain spaces, none at the end of a line, and one final line feed.
func tidy(saved []byte) []byte {
	input := text.Restore(saved, "")
	if utf8.Valid(input) {
		input = bytes.Map(text.Fold, input)
	}
	unix := strings.ReplaceAll(string(input), "\r", "\n")
	exact := make([]byte, 0, len(unix)+1)
	for line := range strings.Lines(strings.TrimRight(unix, " \n"+string(text.EndMark))) {
		exact = append(append(exact, strings.TrimRight(line, " \n")...), '\n')
	}
	return exact
}
