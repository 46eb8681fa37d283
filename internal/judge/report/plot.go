package report

import (
	"math"
	"strconv"
	"strings"
	"time"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/svg"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// The plot's size, and the edges of its frame.
const (
	plotWidth, plotHeight = 520.0, 230.0
	plotLeft, plotRight   = 62.0, plotWidth - 24
	plotTop, plotBottom   = 16.0, plotHeight - 50
)

// A plot has powers of ten on both axes, where a law such as n² is a straight line.
type plot struct {
	svg.Canvas
	sizeDigits, timeDigits float64
}

func (p *plot) at(size, seconds float64) svg.Point {
	return svg.Point{
		X: plotLeft + (plotRight-plotLeft)*math.Log10(max(1, size))/p.sizeDigits,
		Y: plotBottom - (plotBottom-plotTop)*math.Log10(max(1, seconds*1000))/p.timeDigits,
	}
}

// plot draws time against size, or returns nil if too few sizes ran to show anything.
func (e Entry) plot(l msg.Locale) []byte {
	const longest = 10_000 // seconds; an estimate may be years
	const small = 100
	points, axis, limit := e.Times, msg.New("draw:size"), e.Limits.CPU.Seconds()
	var growth *judge.Growth
	if e.Failure != nil && e.Failure.Growth != nil {
		growth = e.Failure.Growth
		points, axis = growth.Points, growth.Of
	} else if len(points) < 3 || e.Verdict != judge.AC && e.Verdict != judge.TLE && points[len(points)-1].Size < small {
		return nil
	}
	last := points[len(points)-1]
	largest, slowest := float64(last.Size), limit
	if growth != nil {
		largest, slowest = float64(growth.At), max(limit, min(growth.Seconds, longest))
	}
	p := plot{sizeDigits: max(1, math.Log10(largest)*1.03), timeDigits: math.Log10(max(10, slowest*1000)) + 0.5}
	p.axes(axis, l)
	p.Line(svg.Style{Stroke: svg.Red, Dashed: true}, p.at(1, limit), svg.Point{X: plotRight, Y: p.at(1, limit).Y})
	label := l.Sprintf("draw:limit", msg.Duration(e.Limits.CPU))
	p.Rect(plotLeft+2, p.at(1, limit).Y-17, 6.5*float64(display.Width(label))+8, 15, svg.Style{Fill: svg.Paper})
	p.Text(plotLeft+6, p.at(1, limit).Y-9, label, svg.Font{Size: 12, Ink: svg.Red})
	if growth != nil {
		end := p.at(largest, min(growth.Seconds, longest))
		p.Line(svg.Style{Stroke: svg.Gold, Width: 1.5, Dashed: true}, p.at(float64(last.Size), last.Time.Seconds()), end)
		p.Circle(end.X, end.Y, 4, svg.Style{Fill: svg.Paper, Stroke: svg.Gold, Width: 1.5})
		p.Text(end.X-12, end.Y-2, l.Sprintf("draw:estimate"), svg.Font{Size: 12, Ink: svg.Gold, Anchor: svg.End})
	}
	for _, point := range points {
		ink := svg.Accent
		if point.Time >= e.Limits.CPU {
			ink = svg.Red
		}
		dot := p.at(float64(point.Size), min(point.Time.Seconds(), 2*slowest))
		p.Circle(dot.X, dot.Y, 3.5, svg.Style{Fill: ink})
	}
	return p.SVG(plotWidth, plotHeight, l.Sprintf("draw:time"))
}

func (p *plot) axes(size msg.Message, l msg.Locale) {
	font := svg.Font{Size: 12, Ink: svg.Muted, Anchor: svg.End}
	for digits := 0.0; digits <= p.timeDigits; digits++ {
		taken := time.Duration(math.Pow(10, digits)) * time.Millisecond
		start := p.at(1, taken.Seconds())
		p.Line(svg.Style{Stroke: svg.Faint}, start, svg.Point{X: plotRight, Y: start.Y})
		p.Text(plotLeft-8, start.Y, msg.Duration(taken).In(l), font)
	}
	font.Anchor = svg.Middle
	raised := strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")
	for digits := 0; float64(digits) <= p.sizeDigits; digits += 1 + int(p.sizeDigits)/10 {
		label := "10" + raised.Replace(strconv.Itoa(digits))
		if digits < 4 {
			label = "1" + strings.Repeat("0", digits)
		}
		p.Text(p.at(math.Pow10(digits), 0).X, plotBottom+16, label, font)
	}
	p.Text((plotLeft+plotRight)/2, plotBottom+37, size.In(l), font)
}
