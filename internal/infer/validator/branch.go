package validator

import (
	"maps"
	"slices"

	"example.com/simpan/internal/infer/validator/cpp"
)

// arm is what one branch of an if has done.
type arm struct {
	*block
	when      *term
	variables variables
	path      *term
	leaves    bool // on some inputs it does not come to its end
	midLine   bool
}

func (r *reader) arm(when *term, body *cpp.Node) arm {
	path, before, outer, midLine, exits := r.path, r.variables, r.block, r.midLine, len(r.exits)
	r.path, r.variables, r.block = apply(and, path, when), maps.Clone(before), &block{parent: outer, merged: true}
	end := r.scope()
	r.run(body)
	end()
	a := arm{r.block, when, r.variables, r.path, len(r.exits) > exits, r.midLine}
	r.path, r.variables, r.block, r.midLine = path, before, outer, midLine
	return a
}

func (r *reader) branch(n *cpp.Node) {
	when := asTruth(r.eval(n.Parts[0]))
	if way, known := r.usual[n]; known {
		when = truth(way)
	}
	if when.fixed() {
		defer r.scope()()
		r.run(n.Parts[2-when.number])
		return
	}
	exits := len(r.exits)
	yes, no := r.arm(when, n.Parts[1]), r.arm(negated(when), n.Parts[2])
	if no.path.isFalse() {
		yes, no = no, yes
	}
	if yes.path.isFalse() && yes.leaves && !no.leaves && r.closes(yes, r.exits[len(r.exits)-1:]) {
		r.exits = r.exits[:exits]
		r.variables = no.variables
		r.adopt(no)
		return
	}
	unite(yes, &no)
	r.variables = no.variables
	if !yes.path.isFalse() {
		r.merge(yes.when, yes.variables)
	}
	if yes.leaves || no.leaves {
		r.path = apply(or, yes.path, no.path)
	}
	switch {
	case !yes.reads() && !no.reads():
		r.gaps(yes, no)
	case no.block == yes.block:
		r.adopt(yes)
	case r.asksForSplit(when):
	case !no.reads() && onlyLists(yes) && typical(yes.when, nil, nil).isTrue():
		r.usual[n], r.fresh = true, true
	case !yes.reads() && onlyLists(no) && typical(no.when, nil, nil).isTrue():
		r.usual[n], r.fresh = false, true
	default:
		r.optional(n, yes, no)
	}
}

// onlyLists reports whether a branch reads nothing but lists, which are empty when it is not taken.
func onlyLists(a arm) bool {
	atoms := a.when.atoms()
	return len(atoms) == 1 && !slices.ContainsFunc(a.items, func(it *item) bool {
		if it.loop == nil {
			return it.gap == 0
		}
		return !slices.ContainsFunc([]int64{0, 1}, func(n int64) bool {
			return a.when.with(atoms[0], number(n)).isFalse() && it.loop.count.with(atoms[0], number(n)).isFalse()
		})
	})
}

// unite makes one field of two numbers that differ only in their bounds, as on
// and off a grid's diagonal. Both branches then have one block.
func unite(yes arm, no *arm) {
	a, b := yes.fields(), no.fields()
	plain := func(f *field) bool { return f.pattern == nil && f.places == 0 && f.lo != nil }
	if len(a) != 1 || len(b) != 1 || !plain(a[0]) || !plain(b[0]) || yes.when.has(value) ||
		!slices.EqualFunc(yes.items, no.items, func(x, y *item) bool { return x.gap == y.gap && (x.gap != 0 || x.field != nil && y.field != nil) }) {
		return
	}
	for name, t := range no.variables {
		no.variables[name] = t.with(b[0].value(), a[0].value())
	}
	a[0].lo, a[0].hi = choose(yes.when, a[0].lo, b[0].lo), choose(yes.when, a[0].hi, b[0].hi)
	a[0].sources, no.block = append(a[0].sources, b[0].sources...), yes.block
}

func (r *reader) adopt(a arm) {
	r.block.items, r.midLine = append(r.block.items, a.items...), a.midLine
}

// gaps follows a choice between a space and a line break, as at the end of a list.
func (r *reader) gaps(yes, no arm) {
	if len(yes.items)+len(no.items) == 0 {
		return
	}
	loop := r.loop()
	at := func(where *term) arm {
		if typical(no.when, loop, where).isTrue() {
			return no
		}
		return yes
	}
	if loop == nil {
		r.adopt(at(nil))
		return
	}
	usual := at(apply(most, number(1), apply(least, number(2), shifted(loop.count, -1))))
	r.adopt(usual)
	loop.lastEndsLine = loop.lastEndsLine || at(loop.count).breaksLine() && !usual.breaksLine()
}

// optional makes each branch that reads a block that comes once or not at all.
func (r *reader) optional(n *cpp.Node, arms ...arm) {
	endsLine := r.midLine && !slices.ContainsFunc(arms, func(a arm) bool { return len(a.items) == 0 || a.items[len(a.items)-1].gap != lineBreak })
	for _, a := range arms {
		if endsLine {
			a.items = a.items[:len(a.items)-1]
		}
		if a.reads() {
			a.merged, a.count, a.source = false, a.when, n.Parts[0].Span
			r.add(&item{loop: a.block})
			r.midLine = a.midLine
		}
	}
	if endsLine {
		r.add(&item{gap: lineBreak})
	}
}
