package explain

import (
	"strconv"

	"example.com/simpan/internal/svg"
	"example.com/simpan/internal/text/msg"
)

const (
	seatWidth  = 136.0
	seatHeight = 24.0
	seatStep   = 44.0
	roundStep  = seatWidth + 28
)

// SVG draws each bracket from its players on the left to its winner.
func (t *Tournament) SVG(l msg.Locale) []byte {
	rounds := 0
	t.render(func(_ msg.Message, _ *Bracket, root group) { rounds = max(rounds, root.rounds) }, func(msg.Message) {})
	s := newSheet(l, float64(rounds)*roundStep+seatWidth, msg.New("explain:tournament", msg.New("count:case", len(t.Cases))))
	t.render(func(heading msg.Message, b *Bracket, root group) {
		s.Text(margin, s.y, heading.In(l), svg.Font{Size: 14, Bold: true})
		s.y += 32
		s.seat(b, root)
		s.y += 8
	}, func(note msg.Message) { s.paragraphs(svg.Muted, note) })
	return s.finish()
}

// seat draws g's winner and all that leads to it, and returns where a line
// onwards would start.
func (s *sheet) seat(b *Bracket, g group) svg.Point {
	x, y, note := margin+float64(g.rounds)*roundStep, s.y, ""
	if g.match == nil {
		s.y += seatStep
		if g.first < g.last {
			note = s.locale.Sprintf("explain:winner-of", g.first, g.last)
		}
	} else {
		from := []svg.Point{s.seat(b, g.halves[0]), s.seat(b, g.halves[1])}
		y, note = (from[0].Y+from[1].Y)/2, b.reason(g.match).In(s.locale)
		for i, start := range from {
			style := svg.Style{Stroke: svg.Muted, Opacity: 0.6, Dashed: true}
			if g.halves[i].winner == g.winner {
				style = svg.Style{Stroke: svg.Accent, Width: 1.5}
			}
			s.Line(style, start, svg.Point{X: x - 14, Y: start.Y}, svg.Point{X: x - 14, Y: y}, svg.Point{X: x, Y: y})
		}
	}
	box, ink := svg.Style{Fill: svg.Panel, Stroke: svg.Faint, Radius: 5}, svg.Foreground
	if g.winner == b.Winner {
		box, ink = svg.Style{Fill: svg.Accent, Radius: 5}, svg.Paper
	}
	s.Rect(x, y-seatHeight/2, seatWidth, seatHeight, box)
	s.Text(x+9, y, strconv.Itoa(g.winner), svg.Font{Ink: ink, Bold: true})
	s.Text(x+seatWidth-9, y, b.card(g.winner).In(s.locale), svg.Font{Ink: ink, Anchor: svg.End})
	if note != "" {
		s.Text(x+2, y+seatHeight/2+9, note, svg.Font{Size: 11, Ink: svg.Muted})
	}
	return svg.Point{X: x + seatWidth, Y: y}
}
