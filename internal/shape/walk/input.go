package walk

import (
	"bytes"
	"cmp"

	"example.com/simpan/internal/reduce/search"
	"example.com/simpan/internal/shape/syntax"
)

// Input is one input of a shape, as text and as a column for each node.
type Input struct {
	Text    []byte
	Size    Size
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

// Compare is the order in which inputs count as smaller.
func (in *Input) Compare(other *Input) int {
	if order := in.Size.Compare(other.Size); order != 0 {
		return order
	}
	return cmp.Or(search.CompareTokens(in.Text, other.Text), bytes.Compare(in.Text, other.Text))
}

// Size measures an input, or a part of one.
type Size struct{ Cases, Lines, Values, Letters int64 }

// Compare orders sizes by each measure in turn.
func (s Size) Compare(other Size) int {
	return cmp.Or(cmp.Compare(s.Cases, other.Cases), cmp.Compare(s.Lines, other.Lines),
		cmp.Compare(s.Values, other.Values), cmp.Compare(s.Letters, other.Letters))
}

// Weight is what the limit on an input's size counts.
func (s Size) Weight() int64 { return max(s.Lines, Plus(s.Values, s.Letters)) }

// Plus returns the size of two parts together.
func (s Size) Plus(other Size) Size {
	return Size{Plus(s.Cases, other.Cases), Plus(s.Lines, other.Lines), Plus(s.Values, other.Values), Plus(s.Letters, other.Letters)}
}

// Times returns the size of count such parts.
func (s Size) Times(count int64) Size {
	return Size{Times(s.Cases, count), Times(s.Lines, count), Times(s.Values, count), Times(s.Letters, count)}
}
