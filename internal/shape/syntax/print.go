package syntax

import (
	"slices"
	"strings"
)

// A flat text is a shape's text with these marks, which no token can hold.
const (
	gap     = '\n' // a blank, a comment, or a line break that means nothing
	lineEnd = '\r' // a line break that ends a statement
)

// String returns the shape as it was written, but on one line and with no comments.
func (t *Tree) String() string { return oneLine(t.flat) }

func oneLine(flat []rune) string {
	var lines []string
	for line := range strings.SplitSeq(string(flat), string(lineEnd)) {
		lines = append(lines, strings.Join(strings.FieldsFunc(line, func(r rune) bool { return r == gap }), " "))
	}
	return strings.TrimSuffix(strings.Join(lines, "; "), "; ")
}

// Quote writes fixed text as a shape does.
func Quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}

// Alphabet writes ascending letters as a shape does, as in [a-z].
func Alphabet(letters string) string {
	text, escape := "[", strings.NewReplacer(`\`, `\\`, `]`, `\]`, `-`, `\-`).Replace
	for letters != "" {
		run := 1
		for run < len(letters) && letters[run] == letters[run-1]+1 {
			run++
		}
		// Parse would take [0-35] for a slip.
		if run > 3 && (run == len(letters) || !isDigit(rune(letters[run]))) {
			text += escape(letters[:1]) + "-" + escape(letters[run-1:run])
		} else {
			text += escape(letters[:run])
		}
		letters = letters[run:]
	}
	return text + "]"
}

// IsKeyword reports whether a word belongs to the language, and so can name no field.
func IsKeyword(word string) bool { return slices.Contains(keywords, word) }
