package report

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"example.com/simpan/internal/text/display"
)

// An Excerpt is as much of a text as a page shows, around its mark.
type Excerpt struct {
	Before string `json:"before"`
	// Mark is nil if nothing is marked, and empty where something is missing.
	Mark  *string `json:"mark,omitempty"`
	After string  `json:"after"`
	// Line is that of the first byte, from 1. Cut says that some of the text is left out.
	Line int  `json:"line"`
	Cut  bool `json:"cut"`
}

const (
	excerptBytes = 4 << 10
	// What is kept before a mark.
	contextLines = 5
	contextBytes = 200
)

// NewExcerpt marks the token that begins at an offset, unless that is -1.
func NewExcerpt(text []byte, mark int) *Excerpt {
	shown := func(part []byte) string { return display.Escape(strings.ReplaceAll(string(part), "\r\n", "\n")) }
	from := 0
	if mark >= 0 {
		from = runeStart(text, mark-contextBytes)
		for bytes.Count(text[from:mark], []byte("\n")) > contextLines {
			from += bytes.IndexByte(text[from:], '\n') + 1
		}
	}
	to := runeStart(text, from+excerptBytes)
	e := &Excerpt{Line: 1 + bytes.Count(text[:from], []byte("\n")), Cut: from > 0 || to < len(text)}
	end := from
	if mark >= 0 {
		end = to
		if length := bytes.IndexAny(text[mark:to], " \t\r\n"); length >= 0 {
			end = mark + length
		}
		e.Before, e.Mark = shown(text[from:mark]), new(shown(text[mark:end]))
	}
	e.After = shown(text[end:to])
	if from > 0 && text[from-1] != '\n' {
		e.Before = "…" + e.Before
	}
	if to < len(text) {
		e.After += "…"
	}
	return e
}

// runeStart moves an offset into the text, and back to the start of a character.
func runeStart(text []byte, at int) int {
	at = max(0, min(at, len(text)))
	for back := 1; back < utf8.UTFMax && 0 < at && at < len(text) && !utf8.RuneStart(text[at]); back++ {
		at--
	}
	return at
}
