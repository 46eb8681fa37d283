// Package explain says why a game ends as it does. Each game has one value,
// which its text, its JSON and its picture all render.
package explain

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"example.com/simpan/internal/svg"
	"example.com/simpan/internal/text/msg"
)

// MaxSize is the most cards, players or plates that one explanation takes.
const MaxSize = 1_000_000

// An Explanation marshals to a JSON object. Its text and picture summarise a
// large input.
type Explanation interface {
	// Text returns whole lines, of plain text.
	Text(l msg.Locale) string
	SVG(l msg.Locale) []byte
}

const lineWidth = 78

// page builds a text.
type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) {
	p.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
}

func (p *page) paragraphs(texts ...string) {
	for _, text := range texts {
		for _, line := range fill(strings.SplitAfter(text, " "), lineWidth) {
			p.line("%s", line)
		}
	}
}

// fill packs pieces, which bring their own separators, into lines.
func fill(pieces []string, width int) []string {
	lines := []string{""}
	for _, piece := range pieces {
		last := len(lines) - 1
		if lines[last] != "" && utf8.RuneCountInString(lines[last]+strings.TrimRight(piece, " ")) > width {
			lines = append(lines, piece)
		} else {
			lines[last] += piece
		}
	}
	return lines
}

const (
	margin       = 28.0
	minSheet     = 560.0
	letterWidth  = 7.2 // of ordinary text, in a generous font
	lineDistance = 20.0
)

// sheet is a picture that grows downwards from a headline.
type sheet struct {
	svg.Canvas
	title    string
	width, y float64
}

func newSheet(contentWidth float64, title string) *sheet {
	s := &sheet{title: title, width: max(minSheet, contentWidth+2*margin), y: margin + 44}
	s.Text(margin, margin+10, title, svg.Font{Size: 20, Bold: true})
	return s
}

func (s *sheet) paragraphs(ink svg.Ink, texts ...string) {
	for _, text := range texts {
		for _, line := range fill(strings.SplitAfter(text, " "), int((s.width-2*margin)/letterWidth)) {
			s.Text(margin, s.y, strings.TrimSpace(line), svg.Font{Ink: ink})
			s.y += lineDistance
		}
	}
}

func (s *sheet) finish() []byte {
	return s.SVG(s.width, s.y+margin-lineDistance/2, s.title)
}
