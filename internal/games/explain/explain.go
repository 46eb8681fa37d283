// Package explain says why a game ends as it does. Each game has one value,
// which its text, its JSON and its picture all render.
package explain

import (
	"strings"

	"example.com/simpan/internal/svg"
	"example.com/simpan/internal/text/display"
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
type page struct {
	strings.Builder
	locale msg.Locale
}

// line writes messages and plain values side by side.
func (p *page) line(parts ...any) {
	p.WriteString(strings.TrimRight(msg.Join("", parts...).In(p.locale), " ") + "\n")
}

func (p *page) paragraphs(texts ...msg.Message) {
	for _, line := range wrap(p.locale, texts, lineWidth) {
		p.line(line)
	}
}

// conclusion ends a text with what a picture begins with.
func (p *page) conclusion(headline msg.Message, reasons ...msg.Message) string {
	p.line("\n", headline, ".")
	p.paragraphs(reasons...)
	return p.String()
}

// padding fills a column, which fmt would measure in characters and not in width.
func (p *page) padding(text msg.Message, width int) string {
	return strings.Repeat(" ", max(0, width-display.Width(text.In(p.locale))))
}

// wrap starts a line for each text that is not zero.
func wrap(l msg.Locale, texts []msg.Message, width int) (lines []string) {
	for _, text := range texts {
		if !text.IsZero() {
			lines = append(lines, display.Fill(strings.SplitAfter(text.In(l), " "), width)...)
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
	locale   msg.Locale
	title    string
	width, y float64
}

func newSheet(l msg.Locale, contentWidth float64, title msg.Message) *sheet {
	s := &sheet{locale: l, title: title.In(l), width: max(minSheet, contentWidth+2*margin), y: margin + 44}
	s.Text(margin, margin+10, s.title, svg.Font{Size: 20, Bold: true})
	return s
}

func (s *sheet) paragraphs(ink svg.Ink, texts ...msg.Message) {
	for _, line := range wrap(s.locale, texts, int((s.width-2*margin)/letterWidth)) {
		s.Text(margin, s.y, line, svg.Font{Ink: ink})
		s.y += lineDistance
	}
}

func (s *sheet) finish() []byte {
	return s.SVG(s.width, s.y+margin-lineDistance/2, s.title)
}
