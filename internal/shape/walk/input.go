package walk

import (
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/token"
)

// Input is one input of a shape, as text and as a column for each node.
type Input struct {
	token.Sized
	Columns []Column // by node ID
}

// Column holds everything that one node stood for in an input. A node has an
// instance for each element of its parent. The elements of an instance are a
// field's values or a repeat's rounds; a block has one, or none if not chosen.
type Column struct {
	Starts []int // of each instance, among the elements
	Len    int   // of the elements
	Values []Value
}

// Start returns where an instance's elements begin, or Len past the last one.
func (c *Column) Start(instance int) int {
	if instance >= len(c.Starts) {
		return c.Len
	}
	return c.Starts[instance]
}

// Elements returns the range of an instance's elements.
func (c *Column) Elements(instance int) (from, to int) {
	return c.Start(instance), c.Start(instance + 1)
}

// Within returns the range of n's elements that lie in the elements from..to of
// outer, which holds n.
func (in *Input) Within(outer *syntax.Node, from, to int, n *syntax.Node) (int, int) {
	if n == outer {
		return from, to
	}
	from, to = in.Within(outer, from, to, n.Parent)
	return in.Columns[n.ID].Start(from), in.Columns[n.ID].Start(to)
}
