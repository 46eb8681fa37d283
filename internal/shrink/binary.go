package shrink

import (
	"slices"

	"example.com/simpan/internal/shape/walk"
)

// prune drops lines of a binary tree, and hangs what stays from what stays.
func (m dimension) prune(d *draft, g gap) {
	args := m.binary.Args
	sides := [2][]walk.Value{m.values(d, args[len(args)-2].Node), m.values(d, args[len(args)-1].Node)}
	vertices := walk.Vertices(m.binary, m.values(d, args[0].Node))
	children, culprit := walk.Children(vertices, sides[0], sides[1])
	if culprit >= 0 || len(children) != m.length() {
		return
	}
	dropped := func(row int) bool { return g.has(m.base + int64(row)) }
	gone := slices.SortedFunc(slices.Values(vertices[g.from-m.base:g.to-m.base]), walk.Value.Compare)
	least := slices.MinFunc(vertices, walk.Value.Compare).Number
	for row, v := range vertices {
		below, _ := slices.BinarySearchFunc(gone, v, walk.Value.Compare)
		vertices[row].Number -= int64(below)
	}
	kept := withoutVertices(children, dropped)
	for side, values := range sides {
		none := slices.MinFunc(values, walk.Value.Compare)
		for row := range values {
			if child := kept[row][side]; child != walk.NoChild {
				values[row] = vertices[child]
			} else if values[row].Number >= least {
				values[row] = none
			}
		}
	}
}

// withoutVertices returns the children of each vertex once some are dropped. A
// vertex goes under its nearest ancestor that stays, or, if that place is taken,
// under the vertex placed before it.
func withoutVertices(children [][2]int, dropped func(int) bool) [][2]int {
	kept, isChild := make([][2]int, len(children)), make([]bool, len(children))
	for v, pair := range children {
		kept[v] = [2]int{walk.NoChild, walk.NoChild}
		for _, child := range pair {
			if child != walk.NoChild {
				isChild[child] = true
			}
		}
	}
	last := walk.NoChild
	var place func(v, parent, side int)
	place = func(v, parent, side int) {
		if v == walk.NoChild {
			return
		}
		if dropped(v) {
			place(children[v][0], parent, side)
			place(children[v][1], parent, side)
			return
		}
		if parent == walk.NoChild || kept[parent][side] != walk.NoChild {
			parent = last
		}
		if parent != walk.NoChild {
			kept[parent][side] = v
		}
		last = v
		place(children[v][0], v, 0)
		place(children[v][1], v, 1)
	}
	if root := slices.Index(isChild, false); root >= 0 {
		place(root, walk.NoChild, 0)
	}
	return kept
}
