// Package svg makes SVG pictures, for the command line and the page alike. A
// picture needs nothing outside itself, follows the viewer's light or dark
// theme, and shows any text as text.
package svg

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/simpan/internal/outfile"
)

// Point is a place in pixels, from the top left corner.
type Point struct{ X, Y float64 }

// Style says how a shape is painted.
type Style struct {
	Fill, Stroke Ink
	Width        float64 // of the stroke; 0 is 1
	Opacity      float64 // 0 is opaque, so skip a shape that should not show
	Radius       float64 // of a rectangle's corners
	Dashed       bool
}

// Anchor says which part of a text lies at its point.
type Anchor string

// The anchors. The zero Anchor is the start of the text.
const (
	Middle Anchor = "middle"
	End    Anchor = "end"
)

// Font says how text is set.
type Font struct {
	Size     float64 // 0 is 13
	Ink      Ink     // None is Foreground
	Anchor   Anchor
	Bold     bool
	Vertical bool // reading upwards
}

// Canvas collects shapes, later ones on top. Its zero value is empty.
type Canvas struct {
	body bytes.Buffer
}

// Rect draws a rectangle from its top left corner.
func (c *Canvas) Rect(x, y, width, height float64, s Style) {
	fmt.Fprintf(&c.body, `<rect x="%s" y="%s" width="%s" height="%s"`, number(x), number(y), number(width), number(height))
	c.optional("rx", s.Radius)
	c.finish(s)
}

// Circle draws a circle around x, y.
func (c *Canvas) Circle(x, y, radius float64, s Style) {
	fmt.Fprintf(&c.body, `<circle cx="%s" cy="%s" r="%s"`, number(x), number(y), number(radius))
	c.finish(s)
}

// Line draws straight strokes through the points.
func (c *Canvas) Line(s Style, points ...Point) {
	pairs := make([]string, len(points))
	for i, p := range points {
		pairs[i] = number(p.X) + "," + number(p.Y)
	}
	fmt.Fprintf(&c.body, `<polyline points="%s"`, strings.Join(pairs, " "))
	c.finish(s)
}

// Text sets one line, whose middle is at the height y.
func (c *Canvas) Text(x, y float64, text string, f Font) {
	if f.Ink == None {
		f.Ink = Foreground
	}
	// Not every viewer knows dominant-baseline, but all know dy.
	fmt.Fprintf(&c.body, `<text x="%s" y="%s" dy=".35em"%s`, number(x), number(y), paint(f.Ink, None))
	c.optional("font-size", f.Size)
	if f.Anchor != "" {
		fmt.Fprintf(&c.body, ` text-anchor="%s"`, escape(string(f.Anchor)))
	}
	if f.Bold {
		c.body.WriteString(` font-weight="600"`)
	}
	if f.Vertical {
		fmt.Fprintf(&c.body, ` transform="rotate(-90 %s %s)"`, number(x), number(y))
	}
	fmt.Fprintf(&c.body, ">%s</text>\n", escape(text))
}

// SVG returns the picture as a file, on Paper of the given size. The title is
// for those who cannot see it.
func (c *Canvas) SVG(width, height float64, title string) []byte {
	var file bytes.Buffer
	fmt.Fprintf(&file, `<?xml version="1.0" encoding="UTF-8"?>
%s
<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%[2]s" height="%[3]s" viewBox="0 0 %[2]s %[3]s"`+
		` font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif" font-size="13" stroke-linejoin="round">
<title>%s</title>
%s
<rect width="100%%" height="100%%"%s/>
%s</svg>
`, outfile.Mark, number(width), number(height), escape(title), darkStyle(), paint(Paper, None), &c.body)
	return file.Bytes()
}

func (c *Canvas) finish(s Style) {
	c.body.WriteString(paint(s.Fill, s.Stroke))
	c.optional("stroke-width", s.Width)
	c.optional("opacity", s.Opacity)
	if s.Dashed {
		c.body.WriteString(` stroke-dasharray="4 4"`)
	}
	c.body.WriteString("/>\n")
}

func (c *Canvas) optional(attribute string, value float64) {
	if value != 0 {
		fmt.Fprintf(&c.body, ` %s="%s"`, attribute, number(value))
	}
}

// number keeps two decimals, so that a picture is the same on every machine.
func number(x float64) string {
	return strconv.FormatFloat(math.Round(x*100)/100, 'f', -1, 64)
}

// escape also replaces the characters that XML cannot hold.
func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder cannot fail
	return out.String()
}
