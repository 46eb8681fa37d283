// Package draw makes pictures of a small input that is a tree, a graph or a
// grid. It goes by what the shape says, and never by the input's looks.
package draw

import (
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/msg"
)

const (
	maxFigures = 4
	// maxInput is the most bytes of an input that is read for a picture.
	maxInput = 16 << 10
)

// A Figure is a picture of one part of an input.
type Figure struct {
	Caption msg.Message
	SVG     []byte
	// Arrows is the same graph with its edges as arrows, where the shape does not tell which they are.
	Arrows []byte
}

// Input returns the first few figures of a legal input. Those too large to follow are left out.
func Input(legal *shape.Shape, input []byte, l msg.Locale) (figures []Figure) {
	if legal == nil || len(input) > maxInput {
		return nil
	}
	columns := legal.Columns(input)
	if columns == nil {
		return nil
	}
	in := reading{columns, legal.Tree}
	for _, n := range legal.Nodes {
		for instance := range in.Columns[n.ID].Starts {
			if g := in.graph(n, instance); g != nil && g.isSmall() {
				figures = append(figures, g.figure(l))
			} else if g := in.grid(n, instance); g != nil && g.isSmall() {
				figures = append(figures, g.figure(l))
			}
			if len(figures) == maxFigures {
				return figures
			}
		}
	}
	return figures
}

// reading is an input beside its shape.
type reading struct {
	*walk.Input
	tree *syntax.Tree
}

// values returns those of a field that lie in one instance of a list or repeat.
func (in reading) values(holder *syntax.Node, instance int, field *syntax.Node) []walk.Value {
	from, to := in.Columns[holder.ID].Elements(instance)
	from, to = in.Within(holder, from, to, field)
	return in.Columns[field.ID].Values[from:to]
}

func spell(field *syntax.Node, v walk.Value) string { return string(v.Append(nil, field.Places)) }
