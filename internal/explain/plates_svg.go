package explain

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/simpan/internal/draw"
	"example.com/simpan/plates"
)

const plateRadius = 21.0

// SVG draws the ring of plates and buttons, or for a large game only how many
// plates show each colour.
func (p *Plates) SVG() []byte {
	radius := 0.0
	if n := len(p.Plates); n <= shownPlates {
		radius = max(120, float64(n)*(2*plateRadius+8)/(2*math.Pi))
	}
	s := newSheet(2*(radius+plateRadius+20), p.headline())
	s.paragraphs(draw.Foreground, slices.Concat(p.reasons(), p.review())...)
	if radius > 0 {
		p.drawRing(s, radius)
	} else {
		p.drawShares(s)
	}
	return s.finish()
}

func (p *Plates) drawRing(s *sheet, radius float64) {
	outer := radius + plateRadius + 12
	centre := draw.Point{X: s.width / 2, Y: s.y + outer + 8}
	// Plate 0 is at the top, and the numbers run counter-clockwise.
	at := func(place, distance float64) draw.Point {
		sin, cos := math.Sincos(2 * math.Pi * place / float64(len(p.Plates)))
		return draw.Point{X: centre.X - distance*sin, Y: centre.Y - distance*cos}
	}
	for i := range len(p.Plates) {
		plate, button := at(float64(i), radius), at(float64(i)+0.5, radius-38)
		style, ink := draw.Style{Fill: draw.Panel, Stroke: draw.Muted, Radius: 6}, draw.Foreground
		if p.position.Pressed(i) {
			style, ink = draw.Style{Stroke: draw.Faint, Dashed: true, Radius: 6}, draw.Muted
		} else if p.BestMove != nil && p.BestMove.K == i {
			style, ink = draw.Style{Fill: draw.Accent, Radius: 6}, draw.Paper
		}
		s.Rect(button.X-12, button.Y-12, 24, 24, style)
		s.Text(button.X, button.Y, strconv.Itoa(i), draw.Font{Size: 12, Ink: ink, Anchor: draw.Middle})
		s.plate(plate, plates.Color(p.Plates[i]))
		label := at(float64(i), outer)
		s.Text(label.X, label.Y, strconv.Itoa(i), draw.Font{Size: 10, Ink: draw.Muted, Anchor: draw.Middle})
	}
	s.Text(centre.X, centre.Y, p.tally(), draw.Font{Anchor: draw.Middle, Bold: true})
	s.y = centre.Y + outer + 30
	s.paragraphs(draw.Muted, "Squares are buttons: dashed when pressed, filled for the best move.")
}

// plate draws red solid and blue as a ring, so that they differ without colour.
func (s *sheet) plate(at draw.Point, color plates.Color) {
	ink := draw.Paper
	if color == plates.Red {
		s.Circle(at.X, at.Y, plateRadius, draw.Style{Fill: draw.Red})
	} else {
		ink = draw.Blue
		s.Circle(at.X, at.Y, plateRadius-2, draw.Style{Fill: draw.Paper, Stroke: draw.Blue, Width: 4})
	}
	s.Text(at.X, at.Y, string(rune(color)), draw.Font{Size: 15, Ink: ink, Anchor: draw.Middle, Bold: true})
}

func (p *Plates) drawShares(s *sheet) {
	const barStart = margin + 2*plateRadius + 12
	for _, share := range []struct {
		color plates.Color
		ink   draw.Ink
	}{{plates.Red, draw.Red}, {plates.Blue, draw.Blue}} {
		y, count := s.y+plateRadius, p.count(share.color)
		length := (s.width - barStart - margin - 70) * float64(count) / float64(len(p.Plates))
		s.plate(draw.Point{X: margin + plateRadius, Y: y}, share.color)
		s.Rect(barStart, y-8, length, 16, draw.Style{Fill: share.ink, Radius: 3})
		s.Text(barStart+length+8, y, strconv.Itoa(count), draw.Font{Bold: true})
		s.y += 2*plateRadius + 10
	}
	s.y += 10
	s.paragraphs(draw.Muted, fmt.Sprintf("%d plates, too many to draw; %d buttons pressed.", len(p.Plates), len(p.Moves)))
}
