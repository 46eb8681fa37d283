package svg

import (
	"fmt"
	"math"
	"strconv"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/shuffle/audit"
)

const (
	heatSide = 572.0
	// heatCells is the most cells on a side; a larger deck shares them out.
	heatCells = 104
	// heatFull is the standard deviations at which a cell has its full colour.
	heatFull = 6.0
)

// HeatMap draws how often each card lay at each place, against what is fair.
func HeatMap(report audit.Report) []byte {
	const left, top = 92.0, 104.0
	var c Canvas
	title := "Where each card lay in " + plain.Count(report.Decks, "deck")
	c.Text(24, 28, title, Font{Size: 17, Bold: true})
	c.Text(24, 52, "A fair shuffle leaves faint, even speckle. Lines and patches are bias.", Font{Ink: Muted})

	rows, columns := newHeatAxis(len(report.Positions)), newHeatAxis(report.Dealt)
	for row := 0; row < rows.items; row += rows.block {
		cards := report.Positions[row:min(row+rows.block, rows.items)]
		for place := 0; place < columns.items; place += columns.block {
			end := min(place+columns.block, columns.items)
			heatCell(&c, left+columns.at(place), top+rows.at(row), columns.at(end-place), rows.at(len(cards)), surprise(cards, place, end))
		}
	}
	c.Rect(left, top, heatSide, heatSide, Style{Stroke: Faint})

	for row := 0; row < rows.items; row += (rows.items + 51) / 52 {
		size := math.Min(12, math.Max(9, rows.at(1)-2))
		c.Text(left-6, top+rows.at(row)+rows.at(1)/2, display.Clip(report.Positions[row].Card, 8), Font{Size: size, Ink: Muted, Anchor: End})
	}
	step := roundStep(columns.items, 13)
	for place := 1; place <= columns.items; place++ {
		if place == 1 || place%step == 0 {
			c.Text(left+columns.at(place)-columns.at(1)/2, top-10, strconv.Itoa(place), Font{Size: 11, Ink: Muted, Anchor: Middle})
		}
	}
	c.Text(left+heatSide/2, top-28, "place after the shuffle, from the top", Font{Size: 12, Anchor: Middle})
	c.Text(22, top+heatSide/2, "card, in the start order", Font{Size: 12, Anchor: Middle, Vertical: true})
	heatLegend(&c, left+heatSide/2, top+heatSide+18)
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

func heatCell(c *Canvas, x, y, width, height, deviations float64) {
	style := Style{Fill: Red, Opacity: math.Min(1, math.Pow(math.Abs(deviations)/heatFull, 1.4))}
	if deviations < 0 {
		style.Fill = Blue
	}
	if style.Opacity >= 0.03 {
		c.Rect(x, y, width, height, style)
	}
}

func heatLegend(c *Canvas, middle, y float64) {
	const width = 22.0
	for z := -heatFull; z <= heatFull; z++ {
		heatCell(c, middle+(z-0.5)*width, y, width, 12, z)
		if math.Mod(z, 3) == 0 {
			c.Text(middle+z*width, y+22, fmt.Sprint(math.Abs(z)), Font{Size: 11, Ink: Muted, Anchor: Middle})
		}
	}
	reach := (heatFull + 0.5) * width
	c.Rect(middle-reach, y, 2*reach, 12, Style{Stroke: Faint})
	c.Text(middle-reach-8, y+6, "too seldom", Font{Size: 12, Anchor: End})
	c.Text(middle+reach+8, y+6, "too often", Font{Size: 12})
	c.Text(middle, y+40, "standard deviations from the fair count", Font{Size: 11, Ink: Muted, Anchor: Middle})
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
