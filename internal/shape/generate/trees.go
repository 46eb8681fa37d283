package generate

import (
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/msg"
)

// Two of the kinds of tree, numbered from 1.
const (
	pathTree = 3
	starTree = 4
)

// spanningTree joins each vertex to an earlier one, and names the input after the tree.
func (d *drawing) spanningTree(vertices int64, rules graphRules) []edge {
	kinds := []struct {
		name   msg.ID
		parent func(v int64) int64
	}{
		{"", d.random.Int64N},
		{"", d.random.Int64N},
		{"style:path", func(v int64) int64 { return v - 1 }},
		{"style:star", func(int64) int64 { return 0 }},
		{"style:binary-tree", func(v int64) int64 { return (v - 1) / 2 }},
		{"style:caterpillar", func(v int64) int64 { return (v - 1) &^ 1 }},
		{"style:deep-tree", func(v int64) int64 { return v - 1 - d.random.Int64N(min(v, 3)) }},
	}
	if d.treeKind == 0 {
		d.treeKind = 1 + d.random.IntN(len(kinds))
	}
	kind := kinds[d.treeKind-1]
	if kind.name != "" {
		d.name = msg.New(kind.name)
	}
	edges := make([]edge, vertices-1)
	children, oldest := make([]int64, vertices), int64(0)
	full := func(v int64) bool { return children[v] >= min(rules.children, rules.degree-min(v, 1)) }
	for i := range edges {
		child := int64(i) + 1
		parent := kind.parent(child)
		for try := 0; try < 4 && kind.name == "" && full(parent); try++ {
			parent = kind.parent(child)
		}
		for oldest < child-1 && full(oldest) {
			oldest++
		}
		if full(parent) {
			parent = oldest
		}
		children[parent]++
		edges[i] = edge{parent, child}
	}
	return edges
}

// repairBinary replaces the children that were drawn by those of a binary tree.
func (d *drawing) repairBinary(e *syntax.Expr) {
	if !allNames(e.Args) {
		return
	}
	names := e.Args[len(e.Args)-2:]
	sides := [2][]walk.Value{d.change(names[0]), d.change(names[1])}
	count := len(sides[0])
	vertices := walk.Vertices(e, d.change(e.Args[0]))
	if count == 0 || len(sides[1]) != count || len(vertices) != count {
		return
	}
	if len(e.Args) == 3 {
		d.spread(vertices, d.span(e.Args[0]))
	}
	rows := d.random.Perm(count) // of the vertices, in the order that they are built
	rising := slices.ContainsFunc(names[0].Node.Ranges, func(r syntax.Range) bool { return len(r.Lo.Uses) > 0 })
	byName := func(a, b int) int { return vertices[a].Compare(vertices[b]) }
	if rising || d.oneIn(4) {
		slices.SortFunc(rows, byName)
	}
	// The least vertex is the root where it may not be a child, and often elsewhere.
	least := slices.Index(rows, slices.MinFunc(rows, byName))
	if !d.w.Allows(names[0].Node, vertices[rows[least]]) || d.oneIn(2) {
		rows[0], rows[least] = rows[least], rows[0]
	}
	for side, children := range sides {
		none := walk.Value{Number: d.span(names[side]).Lo}
		for i := range children {
			children[i] = none
		}
	}
	for i, place := range d.binaryTree(count) {
		sides[place.side][rows[place.parent]] = vertices[rows[i+1]]
	}
}

// slot is a place for a child.
type slot struct{ parent, side int }

// binaryTree returns the place of each vertex after the root, and names the input after the tree.
func (d *drawing) binaryTree(vertices int) []slot {
	side := d.random.IntN(2)
	// Each kind picks among the free places, of which the newest come last.
	kinds := []struct {
		name msg.ID
		pick func(free int) int
	}{
		{"", d.random.IntN},
		{"", d.random.IntN},
		{"", d.random.IntN},
		{"style:path", func(free int) int { return free - 1 - side }},
		{"style:path", func(free int) int { return free - 1 - d.random.IntN(2) }},
		{"style:complete-tree", func(int) int { return 0 }},
		{"style:deep-tree", func(free int) int { return free - 1 - d.random.IntN(min(free, 4)) }},
	}
	kind := pick(d, kinds)
	if kind.name != "" {
		d.name = msg.New(kind.name)
	}
	var places []slot
	free := []slot{{0, 0}, {0, 1}}
	for v := 1; v < vertices; v++ {
		i := kind.pick(len(free))
		places = append(places, free[i])
		free[i] = free[0]
		free = append(free[1:], slot{v, 0}, slot{v, 1})
	}
	return places
}
