package validator

import (
	"slices"

	"example.com/simpan/internal/infer/validator/cpp"
)

// partly is the promise that stands for a loop that leaves out some positions of its list.
const partly = "partly"

// understand turns each check into bounds and conditions. It returns those that it could not, in whole or in part.
func (r *reader) understand() (unread []check) {
	for _, c := range r.checks {
		understood := true
		for _, clause := range clauses(settled(c.holds)) {
			understood = r.claim(clause, c.source) && understood
		}
		if !understood {
			unread = append(unread, c)
		}
	}
	return unread
}

// clauses splits a condition into parts that must each hold.
func clauses(t *term) (all []*term) {
	options := t.parts(or)
	for i, option := range options {
		rest := anyOf(slices.Delete(slices.Clone(options), i, i+1))
		switch {
		case option.op == not && option.args[0].op == some: // never: so not at any position
			return clauses(apply(or, rest, negated(option.args[0].args[0])))
		case option.op == and && !rest.has(and):
			for _, part := range option.parts(and) {
				all = append(all, clauses(apply(or, rest, part))...)
			}
			return all
		}
	}
	return []*term{t}
}

func anyOf(options []*term) *term {
	result := truth(false)
	for _, option := range options {
		result = apply(or, result, option)
	}
	return result
}

func (r *reader) claim(t *term, source cpp.Span) bool {
	t, whole := overWholeLists(t)
	atoms := t.atoms()
	switch {
	case t.isTrue():
		return true
	case !whole || t.has(unknown) || t.fixed():
		return false
	case t.has(tally, boxSize, inOrder):
		return r.claimOfKeys(t, source)
	case len(atoms) == 1 && narrowWord(t, atoms[0], source):
		return true
	}
	t = inStep(aggregated(asTotals(t)))
	switch {
	case t.has(unknown) || len(t.atoms()) == 0:
		return t.isTrue()
	case narrowToChoices(t, source), narrowCell(t, source), narrow(t, source):
		return true
	}
	return place(&condition{term: inOrderOf(t), source: source})
}

// inStep names the values of earlier lists by the position in the last, as in b <= a[i].
func inStep(t *term) *term {
	values := slices.DeleteFunc(t.atoms(), func(atom *term) bool { return atom.op != value })
	if len(values) == 0 {
		return t
	}
	last := slices.MaxFunc(values, func(a, b *term) int { return a.field.id - b.field.id }).field.home()
	for _, v := range values {
		if home := v.field.home(); home != last && alongside(home, last) {
			t = t.with(v, build(term{op: element, field: v.field, args: []*term{shifted(last.position(), v.number)}}))
		}
	}
	return t
}

// alongside reports whether two loops of one block are equally long.
func alongside(a, b *block) bool {
	return a.count != nil && b.count != nil && a.parent.real() == b.parent.real() && same(a.count, b.count)
}

// overWholeLists rewrites a condition on neighbours without its care for the ends
// of the list, which a shape takes by itself. It reports whether every position is checked.
func overWholeLists(t *term) (_ *term, whole bool) {
	t = t.rewrite(func(part *term) *term {
		if part.op == previous {
			return part.args[0].rewrite(func(v *term) *term {
				if v.op == value {
					return build(term{op: value, field: v.field, number: v.number - 1})
				}
				return nil
			})
		}
		return nil
	})
	var first, last int64
	for _, v := range t.find(value, inOrder) {
		first, last = min(first, v.number), max(last, v.number)
	}
	whole = true
	return anyOf(slices.DeleteFunc(t.parts(or), func(option *term) bool {
		if option.op == not && option.args[0].text == partly {
			whole = whole && option.args[0].number <= last-first
			return true
		}
		return first < last && option.has(position) && !option.has(modulo) && typical(option, nil, nil).isFalse()
	})), whole
}

// inOrderOf says a comparison of neighbours as sorted or increasing, where it is one.
func inOrderOf(t *term) *term {
	if !t.is(less, atMost) {
		return t
	}
	a, b := t.args[0], t.args[1]
	if a.op != value || b.op != value || a.field != b.field || max(a.number-b.number, b.number-a.number) != 1 || a.number > b.number && a.isWord() {
		return t
	}
	name := map[op]string{less: "increasing", atMost: "sorted"}[t.op]
	return promised(name, a.field.home().parent, scaled(a.field.value(), b.number-a.number))
}
