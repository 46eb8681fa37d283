package draw

import (
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/svg"
	"example.com/simpan/internal/text/msg"
)

const maxSide = 24

type grid struct {
	name  string
	cells [][]string
}

func (g *grid) isSmall() bool { return len(g.cells) <= maxSide && len(g.cells[0]) <= maxSide }

// grid returns the one whose rows are the rounds of an instance of a repeat, or nil.
func (in reading) grid(rows *syntax.Node, instance int) *grid {
	if rows.Kind != syntax.Repeat || len(rows.Body) == 0 || !isRow(rows.Body[0], rows) ||
		slices.ContainsFunc(rows.Body[1:], func(n *syntax.Node) bool { return n.Kind != syntax.Where }) {
		return nil
	}
	row := rows.Body[0]
	g := &grid{name: row.Name}
	from, to := in.Columns[rows.ID].Elements(instance)
	for round := from; round < to; round++ {
		g.cells = append(g.cells, in.cells(row, round))
	}
	if g.cells == nil {
		return nil
	}
	// A wall above and below has lines of its own.
	around := slices.DeleteFunc(slices.Clone(rows.Parent.Body), func(n *syntax.Node) bool { return n.Kind == syntax.Where })
	if i := slices.Index(around, rows); row.Count == nil && i > 0 && i+1 < len(around) && isRow(around[i-1], rows) && isRow(around[i+1], rows) {
		g.cells = slices.Concat([][]string{in.cells(around[i-1], instance)}, g.cells, [][]string{in.cells(around[i+1], instance)})
	}
	if slices.ContainsFunc(g.cells, func(cells []string) bool { return len(cells) == 0 || len(cells) != len(g.cells[0]) }) {
		return nil
	}
	return g
}

// isRow reports whether a field has one width in every round. A few numbers on each of n lines are a list of tuples.
func isRow(field, rows *syntax.Node) bool {
	fixed := func(count *syntax.Range) bool {
		return count != nil && count.Single() && (len(count.Lo.Uses) > 0 || len(rows.Count.Lo.Uses) == 0)
	}
	if field.Kind != syntax.Field || field.Count != nil {
		return field.Kind == syntax.Field && fixed(field.Count)
	}
	return len(field.Patterns) == 1 && slices.ContainsFunc(field.Patterns[0], func(piece syntax.Piece) bool { return fixed(piece.Count) })
}

func (in reading) cells(row *syntax.Node, instance int) (cells []string) {
	for _, v := range in.values(row, instance, row) {
		if row.Count == nil {
			return strings.Split(v.Word, "")
		}
		cells = append(cells, spell(row, v))
	}
	return cells
}

func (g *grid) figure(l msg.Locale) Figure {
	const height, edge = 28.0, 26.0
	width, kinds := height, slices.Compact(slices.Sorted(slices.Values(slices.Concat(g.cells...))))
	for _, cell := range kinds {
		width = max(width, 8*float64(len(cell))+10)
	}
	var c svg.Canvas
	index := svg.Font{Size: 11, Ink: svg.Muted, Anchor: svg.Middle}
	for column := range g.cells[0] {
		c.Text(edge+(float64(column)+0.5)*width, edge/2, strconv.Itoa(column+1), index)
	}
	for row, cells := range g.cells {
		y := edge + float64(row)*height
		c.Text(edge/2, y+height/2, strconv.Itoa(row+1), index)
		for column, cell := range cells {
			x := edge + float64(column)*width
			c.Rect(x, y, width, height, tint(cell, kinds))
			c.Rect(x, y, width, height, svg.Style{Stroke: svg.Faint})
			c.Text(x+width/2, y+height/2, cell, svg.Font{Anchor: svg.Middle})
		}
	}
	caption := msg.New("draw:grid", g.name, len(g.cells), len(g.cells[0]))
	return Figure{Caption: caption, SVG: c.SVG(edge+float64(len(g.cells[0]))*width+8, edge+float64(len(g.cells))*height+8, caption.In(l))}
}

// tint tells a few kinds of cell apart. An empty cell stays plain, and a wall is grey.
func tint(cell string, kinds []string) svg.Style {
	inks := []svg.Ink{svg.Accent, svg.Gold, svg.Blue, svg.Red}
	others := slices.DeleteFunc(slices.Clone(kinds), func(kind string) bool { return kind == "." || kind == "0" || kind == "#" })
	switch i := slices.Index(others, cell); {
	case cell == "#":
		return svg.Style{Fill: svg.Muted, Opacity: 0.5}
	case i >= 0 && len(others) <= len(inks):
		return svg.Style{Fill: inks[i], Opacity: 0.3}
	}
	return svg.Style{}
}
