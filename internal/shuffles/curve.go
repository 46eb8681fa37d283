package shuffles

import (
	"fmt"
	"strconv"

	"example.com/simpan/internal/svg"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/shuffle/mix"
)

// SVG draws the distance from mixed after each pass, with a dashed line at the
// distance that counts as mixed.
func (m *Mixing) SVG(l msg.Locale) []byte {
	const left, top, width, height = 64.0, 84.0, 600.0, 280.0
	var c svg.Canvas
	title, rows := m.Title.In(l), m.rows
	c.Text(24, 28, title, svg.Font{Size: 17, Bold: true})
	last := rows[len(rows)-1].Passes
	at := func(passes int, distance float64) svg.Point {
		return svg.Point{X: left + width*(float64(passes)-0.5)/float64(last), Y: top + height*(1-distance)}
	}
	for quarter := range 5 {
		y := at(0, float64(quarter)/4).Y
		c.Line(svg.Style{Stroke: svg.Faint}, svg.Point{X: left, Y: y}, svg.Point{X: left + width, Y: y})
		c.Text(left-8, y, fmt.Sprintf("%.2f", float64(quarter)/4), svg.Font{Size: 11, Ink: svg.Muted, Anchor: svg.End})
	}
	for step, passes := roundStep(last, 15), 0; passes+step <= last; passes += step {
		c.Text(at(passes+step, 0).X, top+height+14, strconv.Itoa(passes+step), svg.Font{Size: 11, Ink: svg.Muted, Anchor: svg.Middle})
	}
	c.Text(left+width/2, top+height+36, l.Sprintf("curve:passes"), svg.Font{Size: 12, Anchor: svg.Middle})
	c.Text(16, top+height/2, l.Sprintf("curve:distance"), svg.Font{Size: 12, Anchor: svg.Middle, Vertical: true})
	y := at(0, mixed).Y
	c.Line(svg.Style{Stroke: svg.Gold, Dashed: true}, svg.Point{X: left, Y: y}, svg.Point{X: left + width, Y: y})

	key := 24.0
	for _, s := range curveSeries(rows[0].Exact) {
		points := make([]svg.Point, len(rows))
		for i, row := range rows {
			points[i] = at(row.Passes, s.value(row))
			if len(rows) <= 60 && s.style.Width > 2 {
				c.Circle(points[i].X, points[i].Y, 3.5, svg.Style{Fill: s.style.Stroke})
			}
		}
		c.Line(s.style, points...)
		c.Line(s.style, svg.Point{X: key, Y: 56}, svg.Point{X: key + 22, Y: 56})
		c.Text(key+28, 56, s.name.In(l), svg.Font{Size: 12})
		key += 52 + 6.5*float64(display.Width(s.name.In(l)))
	}
	return c.SVG(left+width+28, top+height+56, title)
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
