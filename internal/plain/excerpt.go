package plain

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

const (
	indent       = "    "
	excerptLines = 24
	excerptWidth = 160
	// markedContext is how many bytes are kept before a mark on a long line.
	markedContext = 40
)

// Excerpt shows somebody's text indented and escaped, leaving out the middle
// of a long text and the end of a long line.
func Excerpt(text []byte) string {
	return MarkedExcerpt(text, -1)
}

// Cuts reports whether Excerpt leaves any of text out.
func Cuts(text []byte) bool {
	lines := 0
	for line := range bytes.Lines(text) {
		if lines++; lines > excerptLines || utf8.RuneCount(bytes.TrimRight(line, "\r\n")) > excerptWidth {
			return true
		}
	}
	return false
}

// MarkedExcerpt is Excerpt with a caret under the given byte, which is kept in view.
func MarkedExcerpt(text []byte, mark int) string {
	total := bytes.Count(bytes.TrimSuffix(text, []byte("\n")), []byte("\n")) + 1
	focus := total - excerptLines/4
	if mark >= 0 {
		focus = bytes.Count(text[:mark], []byte("\n"))
	}
	var out strings.Builder
	number, hidden := 0, 0
	for line := range bytes.Lines(text) {
		if total > excerptLines && number >= excerptLines/2 && max(number-focus, focus-number) > excerptLines/4 {
			hidden++
		} else {
			writeHidden(&out, hidden)
			hidden = 0
			if shown := bytes.TrimRight(line, "\r\n"); 0 <= mark && mark <= len(shown) {
				writeMarked(&out, shown, mark)
			} else {
				fmt.Fprintln(&out, strings.TrimRight(indent+clipped(shown), " "))
			}
		}
		number, mark = number+1, mark-len(line)
	}
	writeHidden(&out, hidden)
	return out.String()
}

func writeHidden(out *strings.Builder, lines int) {
	if lines > 0 {
		fmt.Fprintf(out, "%s… %s left out\n", indent, Count(lines, "line"))
	}
}

func writeMarked(out *strings.Builder, line []byte, mark int) {
	lead, from := indent, 0
	if mark > excerptWidth/2 {
		lead, from = indent+"…", mark-markedContext
		for from < mark && !utf8.RuneStart(line[from]) {
			from++
		}
	}
	fmt.Fprintln(out, lead+clipped(line[from:]))
	for _, r := range lead + Text(string(line[from:mark])) {
		if r == '\t' {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Repeat(" ", Width(string(r))))
		}
	}
	out.WriteString("^\n")
}

// Width returns the columns that text takes on a terminal: two for each Hangul
// syllable, whether it is composed or, as in a file name from a Mac, is not.
func Width(text string) (columns int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			columns += 2
		case !unicode.In(r, unicode.Mn, unicode.Hangul):
			columns++
		}
	}
	return columns
}

func clipped(line []byte) string {
	return Text(Clip(string(line[:min(len(line), utf8.UTFMax*excerptWidth+1)]), excerptWidth))
}
