package display

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"example.com/simpan/internal/text/msg"
)

const (
	indent       = "    "
	excerptLines = 24
	excerptWidth = 160
	// markedContext is how many bytes are kept before a mark on a long line.
	markedContext = 40
)

// Excerpt shows somebody's text as indented and escaped lines, leaving out the
// middle of a long text and the end of a long line. It has no final line break.
func Excerpt(text []byte) msg.Message {
	return MarkedExcerpt(text, -1)
}

// Cuts reports whether Excerpt leaves any of text out.
func Cuts(text []byte) bool {
	lines := 0
	for line := range bytes.Lines(text) {
		lines++
		if lines > excerptLines || utf8.RuneCount(bytes.TrimRight(line, "\r\n")) > excerptWidth {
			return true
		}
	}
	return false
}

// MarkedExcerpt is Excerpt with a caret under the given byte, which is kept in view.
func MarkedExcerpt(text []byte, mark int) msg.Message {
	total := bytes.Count(bytes.TrimSuffix(text, []byte("\n")), []byte("\n")) + 1
	focus := total - excerptLines/4
	if mark >= 0 {
		focus = bytes.Count(text[:mark], []byte("\n"))
	}
	var lines []any
	number, hidden := 0, 0
	for line := range bytes.Lines(text) {
		shown := bytes.TrimRight(line, "\r\n")
		switch {
		case total > excerptLines && number >= excerptLines/2 && max(number-focus, focus-number) > excerptLines/4:
			hidden++
			if hidden > 1 {
				lines = lines[:len(lines)-1]
			}
			lines = append(lines, msg.Join[any]("", indent, msg.New("text:left-out", msg.New("count:line", hidden))))
		case 0 <= mark && mark <= len(shown):
			lines, hidden = append(lines, marked(shown, mark)), 0
		default:
			lines, hidden = append(lines, strings.TrimRight(indent+clipped(shown), " ")), 0
		}
		number, mark = number+1, mark-len(line)
	}
	return msg.Join("\n", lines...)
}

func marked(line []byte, mark int) string {
	lead, from := indent, 0
	if mark > excerptWidth/2 {
		lead, from = indent+"…", mark-markedContext
		for from < mark && !utf8.RuneStart(line[from]) {
			from++
		}
	}
	var gaps []string // tabs stay, to reach the same stops
	for part := range strings.SplitSeq(lead+Escape(string(line[from:mark])), "\t") {
		gaps = append(gaps, strings.Repeat(" ", Width(part)))
	}
	return lead + clipped(line[from:]) + "\n" + strings.Join(gaps, "\t") + "^"
}

// Width returns the columns that text takes on a terminal: two for each Hangul
// syllable, whether it is composed or, as in a file name from a Mac, is not.
func Width(text string) int { return uniseg.StringWidth(text) }

func clipped(line []byte) string {
	return Escape(Clip(string(line[:min(len(line), utf8.UTFMax*excerptWidth+1)]), excerptWidth))
}
