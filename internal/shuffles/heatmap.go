package shuffles

import (
	"fmt"
	"math"
	"strconv"

	"example.com/simpan/internal/svg"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/shuffle/audit"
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
