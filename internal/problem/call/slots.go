package call

// Which part of a shape each parameter takes.

import (
	"cmp"
	"slices"

	"example.com/simpan/internal/program/harness"
	"example.com/simpan/internal/shape/syntax"
)

// A slot is a part of a shape that can be an argument: a node at its top, or one column of that.
type slot struct{ top, column *syntax.Node }

func (s slot) name() string {
	n := cmp.Or(s.column, s.top)
	if parts := partsOf(n); n.Label == "" && len(parts) == 1 {
		return slot{top: parts[0]}.name()
	}
	return cmp.Or(n.Name, n.Label)
}

// label names a slot for people, even if it is rows of several fields.
func (s slot) label() string {
	label := s.name()
	if label != "" {
		return label
	}
	for _, field := range fieldsOf(s.top) {
		label += ", " + field.Name
	}
	return "{" + label[min(2, len(label)):] + "}"
}

// holdsValues is false for what only frames the values of an input.
func holdsValues(n *syntax.Node) bool {
	switch {
	case n.Kind == syntax.Where:
		return false
	case n.Kind != syntax.Field || n.Name != "":
		return true
	case n.Literal == "" || n.Parent.Parent == nil:
		return false
	}
	before := n.Parent.Body[max(0, n.Place-1)]
	return !before.Open() || before.Closer() != n
}

// partsOf lists what one round of a node gives, which is not the counts of its lists.
func partsOf(n *syntax.Node) []*syntax.Node {
	return slices.DeleteFunc(slices.Clone(n.Body), func(part *syntax.Node) bool { return !holdsValues(part) || part.Is(syntax.Counts) })
}

// fieldsOf lists the named fields within a node, but for counts.
func fieldsOf(n *syntax.Node) (fields []*syntax.Node) {
	for _, part := range partsOf(n) {
		if part.Name != "" {
			fields = append(fields, part)
		}
		fields = append(fields, fieldsOf(part)...)
	}
	return fields
}

// A layout is one way to part a shape into slots.
type layout struct {
	keeps   syntax.Role // a count stays if it has one of these roles too
	counts  bool        // every count stays
	columns bool        // rows of several fields give a list for each
}

// layouts come in order of preference.
func layouts() []layout {
	var all []layout
	for _, columns := range []bool{false, true} {
		all = append(all, layout{syntax.Bounds, false, columns}, layout{0, false, columns}, layout{0, true, columns})
	}
	return all
}

func (l layout) slots(root *syntax.Node) (slots []slot) {
	for _, n := range root.Body {
		isRows := n.Kind == syntax.Repeat && len(partsOf(n)) > 1
		switch {
		case !holdsValues(n), n.Is(syntax.Counts) && !l.counts && !n.Is(l.keeps):
		case isRows && l.columns:
			for _, part := range partsOf(n) {
				slots = append(slots, slot{n, part})
			}
		default:
			slots = append(slots, slot{top: n})
		}
	}
	return slots
}

// byName gives each parameter the slot of its name, or else the zero slot.
func byName(root *syntax.Node, parameters []harness.Parameter) (slots []slot, all bool) {
	named := slices.Concat(layout{counts: true}.slots(root), layout{counts: true, columns: true}.slots(root))
	for _, p := range parameters {
		at := slices.IndexFunc(named, func(s slot) bool { return s.name() == p.Name })
		if slots = append(slots, slot{}); at >= 0 {
			slots[len(slots)-1] = named[at]
		}
	}
	return slots, len(slots) > 0 && !slices.Contains(slots, slot{})
}

// assign lists the ways to give every parameter a slot: by name, and the rest in order.
func assign(root *syntax.Node, f *harness.Function) (ways [][]slot) {
	named, all := byName(root, f.Parameters)
	if all {
		return [][]slot{named}
	}
	overlaps := func(s slot) bool {
		return slices.ContainsFunc(named, func(taken slot) bool {
			return taken.top == s.top && (taken.column == nil || s.column == nil || taken.column == s.column)
		})
	}
	for _, l := range layouts() {
		free, way := slices.DeleteFunc(l.slots(root), overlaps), slices.Clone(named)
		for i := range way {
			if way[i].top == nil && len(free) > 0 {
				way[i], free = free[0], free[1:]
			}
		}
		if len(f.Parameters) == 0 && f.Open {
			way, free = free, nil
		}
		if len(free) == 0 && !slices.Contains(way, slot{}) {
			ways = append(ways, way)
		}
	}
	return ways
}
