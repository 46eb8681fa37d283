package shuffles

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/simpan/internal/svg"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/shuffle/audit"
	"example.com/simpan/shuffle/mix"
)

const (
	// heatCells is the most cells on a side; a larger deck shares them out.
	heatCells = 104
	// heatFull is the standard deviations at which a cell has its full colour.
	heatFull = 6.0
)

// A sheet is a picture being drawn at some width, from the top down.
type sheet struct {
	svg.Canvas
	width, edge, titleSize float64
	y                      float64 // below what has been drawn
}

func wideSheet() *sheet { return &sheet{width: 692, edge: 24, titleSize: 17, y: 16} }

// narrowSheet is as wide as a phone, so that its text is not shrunk there.
func narrowSheet() *sheet { return &sheet{width: 320, edge: 8, titleSize: 14, y: 4} }

// label is the font of the numbers along an axis.
func label(anchor svg.Anchor) svg.Font { return svg.Font{Size: 12, Ink: svg.Muted, Anchor: anchor} }

// paragraph sets text on as many lines as it takes.
func (s *sheet) paragraph(text string, font svg.Font) {
	for _, line := range display.Fill(strings.SplitAfter(text, " "), int((s.width-2*s.edge)/(0.6*font.Size))) {
		s.Text(s.edge, s.y+12, strings.TrimSpace(line), font)
		s.y += math.Round(1.45 * font.Size)
	}
}

// SVG draws a heat map of how often each card lay at each place, against what is fair.
func (a Audit) SVG(l msg.Locale) []byte { return a.draw(wideSheet(), l, 8, 10) }

// NarrowSVG is SVG for a phone.
func (a Audit) NarrowSVG(l msg.Locale) []byte { return a.draw(narrowSheet(), l, 5, 12) }

// draw names each card in so many letters of a size.
func (a Audit) draw(s *sheet, l msg.Locale, letters int, size float64) []byte {
	title := l.Sprintf("heatmap:title", a.Decks)
	s.paragraph(title, svg.Font{Size: s.titleSize, Bold: true})
	s.paragraph(l.Sprintf("heatmap:hint"), svg.Font{Size: 13, Ink: svg.Muted})
	left, top := s.edge+20+0.6*size*float64(letters), s.y+50
	side := s.width - left - s.edge - 4
	rows, columns := newHeatAxis(len(a.Positions), side), newHeatAxis(a.Dealt, side)
	for row := 0; row < rows.items; row += rows.block {
		cards := a.Positions[row:min(row+rows.block, rows.items)]
		for place := 0; place < columns.items; place += columns.block {
			end := min(place+columns.block, columns.items)
			heatCell(&s.Canvas, left+columns.at(place), top+rows.at(row), columns.at(end-place), rows.at(len(cards)), surprise(cards, place, end))
		}
	}
	s.Rect(left, top, side, side, svg.Style{Stroke: svg.Faint})

	for row := 0; row < rows.items; row += int(math.Ceil((size + 0.9) / rows.at(1))) {
		s.Text(left-6, top+rows.at(row)+rows.at(1)/2, display.Clip(a.Positions[row].Card, letters), svg.Font{Size: size, Ink: svg.Muted, Anchor: svg.End})
	}
	step := roundStep(columns.items, int(side/40))
	for place := 1; place <= columns.items; place++ {
		if place == 1 || place%step == 0 {
			s.Text(left+columns.at(place)-columns.at(1)/2, top-10, strconv.Itoa(place), label(svg.Middle))
		}
	}
	s.Text(left+side/2, top-28, l.Sprintf("heatmap:places"), svg.Font{Size: 12, Anchor: svg.Middle})
	s.Text(s.edge, top+side/2, l.Sprintf("heatmap:cards"), svg.Font{Size: 12, Anchor: svg.Middle, Vertical: true})
	heatLegend(s, l, top+side+18)
	return s.SVG(s.width, top+side+78, title)
}

// A heatAxis lays items along a side of the heat map, a block to each cell.
type heatAxis struct {
	items, block int
	side         float64
}

func newHeatAxis(items int, side float64) heatAxis {
	return heatAxis{items, (items + heatCells - 1) / heatCells, side}
}

func (a heatAxis) at(item int) float64 { return a.side * float64(item) / float64(a.items) }

// surprise is a block's signed deviance, which reads as standard deviations even
// where the counts are small.
func surprise(cards []audit.Row, from, to int) float64 {
	var seen, expected float64
	for _, card := range cards {
		for _, count := range card.Counts[from:to] {
			seen, expected = seen+float64(count), expected+card.Expected
		}
	}
	deviance := expected - seen
	if seen > 0 {
		deviance += seen * math.Log(seen/expected)
	}
	return math.Copysign(math.Sqrt(2*math.Max(0, deviance)), seen-expected)
}

func heatCell(c *svg.Canvas, x, y, width, height, deviations float64) {
	style := svg.Style{Fill: svg.Red, Opacity: math.Min(1, math.Pow(math.Abs(deviations)/heatFull, 1.4))}
	if deviations < 0 {
		style.Fill = svg.Blue
	}
	if style.Opacity >= 0.03 {
		c.Rect(x, y, width, height, style)
	}
}

func heatLegend(s *sheet, l msg.Locale, y float64) {
	middle, width := s.width/2, s.width/31
	for z := -heatFull; z <= heatFull; z++ {
		heatCell(&s.Canvas, middle+(z-0.5)*width, y, width, 12, z)
		if math.Mod(z, 3) == 0 {
			s.Text(middle+z*width, y+22, fmt.Sprint(math.Abs(z)), label(svg.Middle))
		}
	}
	half := (heatFull + 0.5) * width
	s.Rect(middle-half, y, 2*half, 12, svg.Style{Stroke: svg.Faint})
	s.Text(middle-half-8, y+6, l.Sprintf("heatmap:seldom"), svg.Font{Size: 12, Anchor: svg.End})
	s.Text(middle+half+8, y+6, l.Sprintf("heatmap:often"), svg.Font{Size: 12})
	s.Text(middle, y+40, l.Sprintf("heatmap:scale"), label(svg.Middle))
}

// roundStep returns the least of 1, 2, 5, 10, 20… that marks 1 to last at most so many times.
func roundStep(last, marks int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if last/step <= marks {
				return step
			}
		}
	}
}

// SVG draws the distance from mixed after each pass, with a dashed line at the
// distance that counts as mixed.
func (m *Mixing) SVG(l msg.Locale) []byte { return m.draw(wideSheet(), l) }

// NarrowSVG is SVG for a phone.
func (m *Mixing) NarrowSVG(l msg.Locale) []byte { return m.draw(narrowSheet(), l) }

func (m *Mixing) draw(s *sheet, l msg.Locale) []byte {
	title, rows, all := m.Title.In(l), m.rows, curveSeries(m.rows[0].Exact)
	s.paragraph(title, svg.Font{Size: s.titleSize, Bold: true})
	x := s.edge
	for _, curve := range all {
		room := 52 + 6.5*float64(display.Width(curve.name.In(l)))
		if x+room > s.width {
			x, s.y = s.edge, s.y+20
		}
		s.Line(curve.style, svg.Point{X: x, Y: s.y + 16}, svg.Point{X: x + 22, Y: s.y + 16})
		s.Text(x+28, s.y+16, curve.name.In(l), svg.Font{Size: 12})
		x += room
	}
	left, top := s.edge+46, s.y+44
	width, last := s.width-left-s.edge-8, rows[len(rows)-1].Passes
	height := min(280, 0.8*width)
	at := func(passes int, distance float64) svg.Point {
		return svg.Point{X: left + width*(float64(passes)-0.5)/float64(last), Y: top + height*(1-distance)}
	}
	rule := func(distance float64, style svg.Style) {
		s.Line(style, svg.Point{X: left, Y: at(0, distance).Y}, svg.Point{X: left + width, Y: at(0, distance).Y})
	}
	for distance := 0.0; distance <= 1; distance += 0.25 {
		rule(distance, svg.Style{Stroke: svg.Faint})
		s.Text(left-6, at(0, distance).Y, fmt.Sprintf("%.2f", distance), label(svg.End))
	}
	for step, passes := roundStep(last, int(width/38)), 0; passes+step <= last; passes += step {
		s.Text(at(passes+step, 0).X, top+height+14, strconv.Itoa(passes+step), label(svg.Middle))
	}
	s.Text(left+width/2, top+height+36, l.Sprintf("curve:passes"), svg.Font{Size: 12, Anchor: svg.Middle})
	s.Text(s.edge, top+height/2, l.Sprintf("curve:distance"), svg.Font{Size: 12, Anchor: svg.Middle, Vertical: true})
	rule(mixed, svg.Style{Stroke: svg.Gold, Dashed: true})

	for _, curve := range all {
		points := make([]svg.Point, len(rows))
		for i, row := range rows {
			points[i] = at(row.Passes, curve.value(row))
			if 10*float64(len(rows)) <= width && curve.style.Width > 2 {
				s.Circle(points[i].X, points[i].Y, 3.5, svg.Style{Fill: curve.style.Stroke})
			}
		}
		s.Line(curve.style, points...)
	}
	return s.SVG(s.width, top+height+56, title)
}

type series struct {
	name  msg.Message
	style svg.Style
	value func(mix.Row) float64
}

func curveSeries(exact bool) []series {
	distance := series{msg.New("curve:total-variation"), svg.Style{Stroke: svg.Accent, Width: 2.5}, func(r mix.Row) float64 { return r.Distance }}
	if exact {
		return []series{distance, {msg.New("curve:separation"), svg.Style{Stroke: svg.Blue, Width: 1.5, Dashed: true}, func(r mix.Row) float64 { return r.Separation }}}
	}
	distance.name = msg.New("curve:lower-bound")
	return []series{
		distance,
		{msg.New("curve:one-card"), svg.Style{Stroke: svg.Blue, Width: 1.5, Dashed: true}, func(r mix.Row) float64 { return r.OneCard }},
		{msg.New("curve:kept-pairs"), svg.Style{Stroke: svg.Red, Width: 1.5, Dashed: true}, func(r mix.Row) float64 { return r.KeptPairs }},
	}
}
