package shrink

import (
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/shrink/search"
)

// list is anything in the current input that has positions to drop.
type list interface {
	length() int
	// drop offers the input without the positions from..to, after an edit if one is given.
	drop(from, to int, edit func(*draft)) bool
	// runs returns the values that lie along the list, one at each position.
	runs() []run
}

// run is a range of a field's column.
type run struct {
	field    *syntax.Node
	from, to int
}

func (s *shaper) shorten(effort search.Effort) {
	s.eachList(func(l list) {
		search.Cut(s.gate.ctx, effort, l.length, func(from, to int) bool { return l.drop(from, to, nil) })
	})
}

// eachList visits outer lists first. Those that others index come last, when
// fewer indexes are left to get in the way.
func (s *shaper) eachList(visit func(list)) {
	each := func(count func() int, nth func(i int) list) {
		for i := 0; i < count() && !s.gate.Closed(); i++ {
			visit(nth(i))
		}
	}
	for _, indexed := range []bool{false, true} {
		for _, n := range s.tree.Nodes {
			elements := func() int { return s.current.Columns[n.ID].Len }
			if f := &s.families[n.ID]; f.count != nil && indexed == (len(f.indexes) > 0) {
				each(elements, func(i int) list { return dimension{s, f, i} })
			}
			if indexed {
				continue
			}
			if n.Open() {
				each(func() int { return len(s.current.Columns[n.ID].Starts) }, func(i int) list { return openList{s, n, i} })
			}
			if len(n.Patterns) > 0 && slices.ContainsFunc(n.AllCounts(), func(count syntax.Range) bool { return !count.Single() }) {
				each(elements, func(i int) list { return word{s, n, i} })
			}
		}
	}
}

func (s *shaper) edited(edit func(*draft)) *draft {
	d := s.draft()
	if edit != nil {
		edit(d)
	}
	return d
}

// runsOf returns the values that lie along some elements of a list or a repeat.
func (s *shaper) runsOf(n *syntax.Node, from, to int) []run {
	if n.Kind == syntax.Field {
		return []run{{n, from, to}}
	}
	var runs []run
	for _, field := range n.Body {
		if field.Kind == syntax.Field && field.Count == nil && !field.Is(syntax.Sizes) {
			runs = append(runs, run{field, from, to})
		}
	}
	return runs
}

// openList is an instance of a list or a repeat whose count is not written.
type openList struct {
	s        *shaper
	node     *syntax.Node
	instance int
}

func (l openList) elements() (from, to int) {
	return l.s.current.Columns[l.node.ID].Elements(l.instance)
}

func (l openList) length() int {
	from, to := l.elements()
	return to - from
}

func (l openList) drop(from, to int, edit func(*draft)) bool {
	first, _ := l.elements()
	d := l.s.edited(edit)
	d.drop(l.node, func(element int) bool { return first+from <= element && element < first+to })
	return l.s.offer(d)
}

func (l openList) runs() []run {
	from, to := l.elements()
	return l.s.runsOf(l.node, from, to)
}

// word is a value whose length is not written.
type word struct {
	s       *shaper
	field   *syntax.Node
	element int
}

func (w word) length() int {
	if values := w.s.current.Columns[w.field.ID].Values; w.element < len(values) {
		return len(values[w.element].Word)
	}
	return 0
}

func (w word) drop(from, to int, edit func(*draft)) bool {
	d := w.s.edited(edit)
	value := &d.values(w.field)[w.element]
	*value = walk.Value{Word: value.Word[:from] + value.Word[to:]}
	return value.Word != "" && w.s.offer(d)
}

func (word) runs() []run { return nil }
