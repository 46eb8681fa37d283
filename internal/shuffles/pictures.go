package shuffles

import (
	"fmt"
	"math"
	"strconv"

	"example.com/simpan/internal/svg"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/shuffle/audit"
	"example.com/simpan/shuffle/mix"
)

const (
	heatSide = 572.0
	// heatCells is the most cells on a side; a larger deck shares them out.
	heatCells = 104
	// heatFull is the standard deviations at which a cell has its full colour.
	heatFull = 6.0
)

// SVG draws a heat map of how often each card lay at each place, against what is fair.
func (a Audit) SVG(l msg.Locale) []byte {
	const left, top = 92.0, 104.0
	var c svg.Canvas
	title := l.Sprintf("heatmap:title", a.Decks)
	c.Text(24, 28, title, svg.Font{Size: 17, Bold: true})
	c.Text(24, 52, l.Sprintf("heatmap:hint"), svg.Font{Ink: svg.Muted})

	rows, columns := newHeatAxis(len(a.Positions)), newHeatAxis(a.Dealt)
	for row := 0; row < rows.items; row += rows.block {
		cards := a.Positions[row:min(row+rows.block, rows.items)]
		for place := 0; place < columns.items; place += columns.block {
			end := min(place+columns.block, columns.items)
			heatCell(&c, left+columns.at(place), top+rows.at(row), columns.at(end-place), rows.at(len(cards)), surprise(cards, place, end))
		}
	}
	c.Rect(left, top, heatSide, heatSide, svg.Style{Stroke: svg.Faint})

	for row := 0; row < rows.items; row += (rows.items + 51) / 52 {
		size := math.Min(12, math.Max(9, rows.at(1)-2))
		c.Text(left-6, top+rows.at(row)+rows.at(1)/2, display.Clip(a.Positions[row].Card, 8), svg.Font{Size: size, Ink: svg.Muted, Anchor: svg.End})
	}
	step := roundStep(columns.items, 13)
	for place := 1; place <= columns.items; place++ {
		if place == 1 || place%step == 0 {
			c.Text(left+columns.at(place)-columns.at(1)/2, top-10, strconv.Itoa(place), svg.Font{Size: 11, Ink: svg.Muted, Anchor: svg.Middle})
		}
	}
	c.Text(left+heatSide/2, top-28, l.Sprintf("heatmap:places"), svg.Font{Size: 12, Anchor: svg.Middle})
	c.Text(22, top+heatSide/2, l.Sprintf("heatmap:cards"), svg.Font{Size: 12, Anchor: svg.Middle, Vertical: true})
	heatLegend(&c, l, left+heatSide/2, top+heatSide+18)
	return c.SVG(left+heatSide+28, top+heatSide+78, title)
}

// A heatAxis lays items along a side of the heat map, a block to each cell.
type heatAxis struct{ items, block int }

func newHeatAxis(items int) heatAxis { return heatAxis{items, (items + heatCells - 1) / heatCells} }

func (a heatAxis) at(item int) float64 { return heatSide * float64(item) / float64(a.items) }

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

func heatLegend(c *svg.Canvas, l msg.Locale, middle, y float64) {
	const width = 22.0
	for z := -heatFull; z <= heatFull; z++ {
		heatCell(c, middle+(z-0.5)*width, y, width, 12, z)
		if math.Mod(z, 3) == 0 {
			c.Text(middle+z*width, y+22, fmt.Sprint(math.Abs(z)), svg.Font{Size: 11, Ink: svg.Muted, Anchor: svg.Middle})
		}
	}
	half := (heatFull + 0.5) * width
	c.Rect(middle-half, y, 2*half, 12, svg.Style{Stroke: svg.Faint})
	c.Text(middle-half-8, y+6, l.Sprintf("heatmap:seldom"), svg.Font{Size: 12, Anchor: svg.End})
	c.Text(middle+half+8, y+6, l.Sprintf("heatmap:often"), svg.Font{Size: 12})
	c.Text(middle, y+40, l.Sprintf("heatmap:scale"), svg.Font{Size: 11, Ink: svg.Muted, Anchor: svg.Middle})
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
