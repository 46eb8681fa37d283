package walk

import (
	"math"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/token"
)

// A Dimension is one way in which an input can be large: the numbers of a node,
// or else a length that the input does not write, such as a word's.
type Dimension struct {
	Node   *syntax.Node
	Length bool
}

// Extents says how far an input goes in each dimension.
type Extents map[Dimension]int64

// Extents measures an input of tree.
func (in *Input) Extents(tree *syntax.Tree) Extents {
	extents := Extents{}
	for _, n := range tree.Nodes {
		column := &in.Columns[n.ID]
		var largest uint64
		length := 0
		for _, v := range column.Values {
			largest, length = max(largest, token.Magnitude(v.Number)), max(length, len(v.Word))
		}
		for instance := 0; n.Open() && instance < len(column.Starts); instance++ {
			from, to := column.Elements(instance)
			length = max(length, to-from)
		}
		if largest > 0 {
			extents[Dimension{Node: n}] = int64(min(largest, math.MaxInt64))
		}
		if length > 0 && n.Literal == "" {
			extents[Dimension{Node: n, Length: true}] = int64(length)
		}
	}
	return extents
}

// Limit returns the part of span that keeps within caps in a dimension, or as near to that as it can.
func (caps Extents) Limit(d Dimension, span Span) Span {
	most, capped := caps[d]
	if !capped {
		return span
	}
	return Span{span.Clamp(-most), span.Clamp(most)}
}
