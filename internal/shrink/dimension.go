package shrink

import (
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
)

// maxDimension is the largest number that is taken for a count of things.
const maxDimension = 20_000_000

// family is a field such as n with everything that follows it.
type family struct {
	count   *syntax.Node
	lists   []*syntax.Node // whose counts name it
	indexes []*syntax.Node // fields that it is the upper bound of
	parents []*syntax.Node // fields of its lists that point at an earlier position
	base    int64          // the index of the first position
	edges   []*syntax.Expr // the ends of edges that must stay connected
	binary  *syntax.Expr   // the condition that makes indexes the children in a tree
	unique  bool           // some indexes must be distinct
}

// findFamilies returns a family for each node; most have no count.
func findFamilies(tree *syntax.Tree) []family {
	families := make([]family, len(tree.Nodes))
	ahead := walk.New(tree, 0).Lookahead(tree.Root)
	for id, n := range tree.Nodes {
		if len(n.Ranges) == 0 || n.Count != nil {
			continue
		}
		f := family{base: 1}
		for _, other := range tree.Nodes[id+1 : n.Parent.LastID+1] {
			f.consider(n, other, ahead)
		}
		if n.Is(syntax.Counts) || slices.ContainsFunc(f.indexes, func(index *syntax.Node) bool { return index.Count != nil || index.Parent != n.Parent }) {
			f.count = n
			families[id] = f
		}
	}
	return families
}

func (f *family) consider(count, n *syntax.Node, ahead walk.Lookahead) {
	if n.Count != nil && n.Count.Hi.Mentions(count) {
		f.lists = append(f.lists, n)
	}
	for _, r := range n.Ranges {
		byPosition := slices.ContainsFunc(r.Hi.Uses, func(use *syntax.Expr) bool { return use.Op == syntax.Index && slices.Contains(f.lists, use.Node) })
		if n.Is(syntax.Sizes) || !byPosition && !r.Hi.Mentions(count) || slices.Contains(f.indexes, n) {
			continue
		}
		f.indexes = append(f.indexes, n)
		if byPosition {
			f.parents = append(f.parents, n)
		}
		if ahead.Range(r).Lo == 0 && r.Hi.Op != syntax.Name {
			f.base = 0
		}
	}
	if c := n.Condition; c != nil && c.Aggregate() && slices.Contains(f.indexes, c.Args[0].Node) {
		f.unique = f.unique || c.Op == syntax.Distinct && len(c.Args) == 1
		if c.Op == syntax.Binary && !slices.ContainsFunc(c.Args, func(arg *syntax.Expr) bool { return arg.Op != syntax.Name || arg.Along() == nil }) {
			f.binary = c.Expr
		}
		if (c.Op == syntax.IsTree || c.Op == syntax.Connected) && slices.Contains(f.indexes, c.Args[1].Node) && c.Args[0].Node.Parent == c.Args[1].Node.Parent {
			f.edges = c.Args[:2]
		}
	}
}

func (s *shaper) isIndex(n *syntax.Node) bool {
	return slices.ContainsFunc(s.families, func(f family) bool { return slices.Contains(f.indexes, n) })
}

// dimension is one value of a family's count. Dropping its positions shortens
// every list that it counts, at the same place, and renumbers the indexes.
type dimension struct {
	s *shaper
	*family
	element int
}

func (m dimension) length() int {
	if values := m.s.current.Columns[m.count.ID].Values; m.element < len(values) && values[m.element].Number <= maxDimension {
		return int(max(0, values[m.element].Number))
	}
	return 0
}

// scope returns the range of n's elements that this value of the count governs.
func (m dimension) scope(n *syntax.Node) (from, to int) {
	return m.s.current.Within(m.count.Parent, m.element, m.element+1, n)
}

func (m dimension) runs() []run {
	var runs []run
	for _, n := range m.lists {
		from, to := m.scope(n)
		runs = append(runs, m.s.runsOf(n, from, to)...)
	}
	return runs
}

// gap is the indexes from..to, which are going.
type gap struct{ from, to int64 }

func (g gap) has(index int64) bool { return g.from <= index && index < g.to }

// close returns an index's number once the gap is gone.
func (g gap) close(index int64) int64 {
	if index < g.from {
		return index
	}
	return max(g.from, index-(g.to-g.from))
}

func (m dimension) drop(from, to int, edit func(*draft)) bool {
	var ways []func(*draft, gap)
	keep := func(*draft, gap) {}
	switch {
	case len(m.indexes) == 0:
		ways = append(ways, keep)
	case m.binary != nil:
		ways = append(ways, m.prune)
	case m.edges != nil:
		ways = append(ways, m.contract)
	case m.parents != nil:
		ways = append(ways, m.adopt)
	case m.unique:
		ways = append(ways, m.rank, m.forget)
	default:
		ways = append(ways, m.forget, m.shift, keep)
	}
	return slices.ContainsFunc(ways, func(renumber func(*draft, gap)) bool {
		d := m.s.edited(edit)
		d.values(m.count)[m.element].Number -= int64(to - from)
		d.Gap = from
		renumber(d, gap{m.base + int64(from), m.base + int64(to)})
		return m.s.offer(d)
	})
}

func (m dimension) values(d *draft, n *syntax.Node) []walk.Value {
	from, to := m.scope(n)
	return d.values(n)[from:to]
}

func (m dimension) renumber(d *draft, number func(index int64) int64) {
	for _, n := range m.indexes {
		values := m.values(d, n)
		for i := range values {
			values[i].Number = number(values[i].Number)
		}
	}
}

func (m dimension) shift(d *draft, g gap) { m.renumber(d, g.close) }

// forget drops the lines, or the elements of a list, that name a dropped position.
func (m dimension) forget(d *draft, g gap) {
	doomed := map[*syntax.Node]map[int]bool{}
	for _, n := range m.indexes {
		holder := n
		if n.Count == nil {
			holder = n.Parent
		}
		if holder.Count == nil || holder == m.count.Parent {
			continue
		}
		if doomed[holder] == nil {
			doomed[holder] = map[int]bool{}
		}
		first, _ := m.scope(n)
		for i, v := range m.values(d, n) {
			if g.has(v.Number) {
				doomed[holder][first+i] = true
			}
		}
	}
	for holder, elements := range doomed {
		m.discard(d, holder, elements)
	}
	m.shift(d, g)
}

// discard drops elements, and lowers the count that is written for them.
func (m dimension) discard(d *draft, n *syntax.Node, elements map[int]bool) {
	d.drop(n, func(element int) bool { return elements[element] })
	count := n.Count.Lo
	if count.Op != syntax.Name || count.Node == m.count || !m.count.Parent.Holds(count.Node) {
		return
	}
	first, last := m.scope(count.Node)
	for i := first; i < last; i++ {
		from, to := m.s.current.Within(count.Node.Parent, i, i+1, n)
		for element := from; element < to; element++ {
			if elements[element] {
				d.values(count.Node)[i].Number--
			}
		}
	}
}

// rank keeps the order of what stays of a permutation.
func (m dimension) rank(d *draft, g gap) {
	for _, n := range m.indexes {
		values := m.values(d, n)
		if len(values) != m.length() {
			continue
		}
		gone := slices.Clone(values[g.from-m.base : g.to-m.base])
		slices.SortFunc(gone, walk.Value.Compare)
		for i, v := range values {
			below, _ := slices.BinarySearchFunc(gone, v, walk.Value.Compare)
			values[i].Number -= int64(below)
		}
	}
}
