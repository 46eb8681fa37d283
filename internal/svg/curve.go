package svg

import (
	"fmt"
	"strconv"

	"example.com/simpan/shuffle/mix"
)

// Curve draws the distance from mixed after each pass, with a dashed line at the
// distance that counts as mixed. There must be a row.
func Curve(title string, rows []mix.Row, mixed float64) []byte {
	const left, top, width, height = 64.0, 84.0, 600.0, 280.0
	var c Canvas
	c.Text(24, 28, title, Font{Size: 17, Bold: true})
	last := rows[len(rows)-1].Passes
	at := func(passes int, distance float64) Point {
		return Point{left + width*(float64(passes)-0.5)/float64(last), top + height*(1-distance)}
	}
	for quarter := range 5 {
		y := at(0, float64(quarter)/4).Y
		c.Line(Style{Stroke: Faint}, Point{left, y}, Point{left + width, y})
		c.Text(left-8, y, fmt.Sprintf("%.2f", float64(quarter)/4), Font{Size: 11, Ink: Muted, Anchor: End})
	}
	for step, passes := roundStep(last, 15), 0; passes+step <= last; passes += step {
		c.Text(at(passes+step, 0).X, top+height+14, strconv.Itoa(passes+step), Font{Size: 11, Ink: Muted, Anchor: Middle})
	}
	c.Text(left+width/2, top+height+36, "passes", Font{Size: 12, Anchor: Middle})
	c.Text(16, top+height/2, "distance from mixed", Font{Size: 12, Anchor: Middle, Vertical: true})
	y := at(0, mixed).Y
	c.Line(Style{Stroke: Gold, Dashed: true}, Point{left, y}, Point{left + width, y})

	key := 24.0
	for _, s := range curveSeries(rows[0].Exact) {
		points := make([]Point, len(rows))
		for i, row := range rows {
			points[i] = at(row.Passes, s.value(row))
			if len(rows) <= 60 && s.style.Width > 2 {
				c.Circle(points[i].X, points[i].Y, 3.5, Style{Fill: s.style.Stroke})
			}
		}
		c.Line(s.style, points...)
		c.Line(s.style, Point{key, 56}, Point{key + 22, 56})
		c.Text(key+28, 56, s.name, Font{Size: 12})
		key += 52 + 6.5*float64(len(s.name))
	}
	return c.SVG(left+width+28, top+height+56, title)
}

type series struct {
	name  string
	style Style
	value func(mix.Row) float64
}

func curveSeries(exact bool) []series {
	distance := series{"total variation", Style{Stroke: Accent, Width: 2.5}, func(r mix.Row) float64 { return r.Distance }}
	if exact {
		return []series{distance, {"separation", Style{Stroke: Blue, Width: 1.5, Dashed: true}, func(r mix.Row) float64 { return r.Separation }}}
	}
	distance.name += " is at least this"
	return []series{
		distance,
		{"one card", Style{Stroke: Blue, Width: 1.5, Dashed: true}, func(r mix.Row) float64 { return r.OneCard }},
		{"kept pairs", Style{Stroke: Red, Width: 1.5, Dashed: true}, func(r mix.Row) float64 { return r.KeptPairs }},
	}
}
