package explain

import (
	"math"
	"strconv"

	"example.com/simpan/internal/svg"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/plates"
)

const plateRadius = 21.0

// SVG draws the ring of plates and buttons, or for a large game only how many
// plates show each colour.
func (p *Plates) SVG(l msg.Locale) []byte {
	radius := 0.0
	if n := len(p.Plates); n <= shownPlates {
		radius = max(120, float64(n)*(2*plateRadius+8)/(2*math.Pi))
	}
	s := newSheet(l, 2*(radius+plateRadius+20), p.headline())
	s.paragraphs(svg.Foreground, p.reasons()...)
	if radius > 0 {
		p.drawRing(s, radius)
	} else {
		p.drawShares(s)
	}
	return s.finish()
}

func (p *Plates) drawRing(s *sheet, radius float64) {
	outer := radius + plateRadius + 12
	centre := svg.Point{X: s.width / 2, Y: s.y + outer + 8}
	// Plate 0 is at the top, and the numbers run counter-clockwise.
	at := func(place, distance float64) svg.Point {
		sin, cos := math.Sincos(2 * math.Pi * place / float64(len(p.Plates)))
		return svg.Point{X: centre.X - distance*sin, Y: centre.Y - distance*cos}
	}
	for i := range len(p.Plates) {
		plate, button := at(float64(i), radius), at(float64(i)+0.5, radius-38)
		style, ink := svg.Style{Fill: svg.Panel, Stroke: svg.Muted, Radius: 6}, svg.Foreground
		if p.position.Pressed(i) {
			style, ink = svg.Style{Stroke: svg.Faint, Dashed: true, Radius: 6}, svg.Muted
		} else if p.BestMove != nil && p.BestMove.K == i {
			style, ink = svg.Style{Fill: svg.Accent, Radius: 6}, svg.Paper
		}
		s.Rect(button.X-12, button.Y-12, 24, 24, style)
		s.Text(button.X, button.Y, strconv.Itoa(i), svg.Font{Size: 12, Ink: ink, Anchor: svg.Middle})
		s.plate(plate, plates.Color(p.Plates[i]))
		label := at(float64(i), outer)
		s.Text(label.X, label.Y, strconv.Itoa(i), svg.Font{Size: 10, Ink: svg.Muted, Anchor: svg.Middle})
	}
	s.Text(centre.X, centre.Y, p.tally().In(s.locale), svg.Font{Anchor: svg.Middle, Bold: true})
	s.y = centre.Y + outer + 30
	s.paragraphs(svg.Muted, msg.New("explain:button-legend"))
}

// plate draws red solid and blue as a ring, so that they differ without colour.
func (s *sheet) plate(at svg.Point, color plates.Color) {
	ink := svg.Paper
	if color == plates.Red {
		s.Circle(at.X, at.Y, plateRadius, svg.Style{Fill: svg.Red})
	} else {
		ink = svg.Blue
		s.Circle(at.X, at.Y, plateRadius-2, svg.Style{Fill: svg.Paper, Stroke: svg.Blue, Width: 4})
	}
	s.Text(at.X, at.Y, string(rune(color)), svg.Font{Size: 15, Ink: ink, Anchor: svg.Middle, Bold: true})
}

func (p *Plates) drawShares(s *sheet) {
	const barStart = margin + 2*plateRadius + 12
	for _, share := range []struct {
		color plates.Color
		ink   svg.Ink
	}{{plates.Red, svg.Red}, {plates.Blue, svg.Blue}} {
		y, count := s.y+plateRadius, p.count(share.color)
		length := (s.width - barStart - margin - 70) * float64(count) / float64(len(p.Plates))
		s.plate(svg.Point{X: margin + plateRadius, Y: y}, share.color)
		s.Rect(barStart, y-8, length, 16, svg.Style{Fill: share.ink, Radius: 3})
		s.Text(barStart+length+8, y, strconv.Itoa(count), svg.Font{Bold: true})
		s.y += 2*plateRadius + 10
	}
	s.y += 10
	s.paragraphs(svg.Muted, msg.New("explain:too-many-plates", len(p.Plates), len(p.Moves)))
}
