package validator

import "slices"

// scopeOf returns the block in which an atom has one value, or nil if a shape cannot name it.
func scopeOf(atom *term) *block {
	switch atom.op {
	case value:
		return atom.field.home()
	case element:
		return atom.field.home().parent.real()
	case position:
		if loop := atom.block.real(); !loop.checksOnly {
			return loop
		}
	case promise:
		return atom.block
	case total, occurrences:
		if atom.block != nil {
			return atom.block.parent.real()
		}
		return scopeOf(atom.args[0])
	case length, letter:
		if atom.block == nil {
			return scopeOf(atom.args[0])
		}
	}
	return nil
}

// lastField returns the id of the latest field that t names, or -1.
func lastField(t *term) int {
	last := -1
	for _, v := range t.find(value, element) {
		last = max(last, v.field.id)
	}
	return last
}

// before reports whether t can be worked out just before f is read.
func before(t *term, f *field) bool { return lastField(t) < f.id && visible(t, f.home()) }

// visible reports whether t has one value in a block.
func visible(t *term, in *block) bool {
	return !t.has(unknown) && !slices.ContainsFunc(t.atoms(), func(atom *term) bool {
		scope := scopeOf(atom)
		return scope == nil || !scope.holds(in) || atom.op == value && atom.number != 0 || atom.op == total && !oneList(atom)
	})
}

// place puts a condition after the last item that it names, as deep as it can
// go. It reports whether there is such a place.
func place(c *condition) bool {
	atoms := c.atoms()
	var in *block
	for _, atom := range atoms {
		switch scope := scopeOf(atom); {
		case scope == nil || in != nil && !in.holds(scope) && !scope.holds(in) || atom.op == total && !oneList(atom):
			return false
		case in == nil || in.holds(scope):
			in = scope
		}
	}
	if in == nil {
		return false
	}
	if i := slices.IndexFunc(c.find(value), func(v *term) bool { return v.number != 0 }); i >= 0 {
		if c.find(value)[i].field.home() != in || in.count == nil {
			return false
		}
		c.over, in = in, in.parent.real()
	}
	last := lastField(c.term)
	for ; last >= 0; in = in.parent.real() {
		for _, it := range in.items {
			names := false
			it.each(func(inner *item) { names = names || inner.field != nil && inner.field.id == last })
			if names {
				it.follow(c)
				return true
			}
		}
		if first := in.firstField(); first > last && len(in.items) > 0 { // it names only a position of this block
			in.items[len(in.items)-1].follow(c)
			return true
		}
		if in.parent == nil {
			break
		}
	}
	return false
}

func (it *item) follow(c *condition) {
	if !slices.ContainsFunc(it.conditions, func(other *condition) bool { return same(other.term, c.term) }) {
		it.conditions = append(it.conditions, c)
	}
}

func (b *block) firstField() int {
	first := -1
	b.each(func(it *item) {
		if it.field != nil && first < 0 {
			first = it.field.id
		}
	})
	return first
}

// oneList reports whether the lists in a sum go together.
func oneList(sum *term) bool {
	var home *block
	for _, v := range sum.find(value) {
		if own := v.field.home(); !own.holds(sum.block.parent) {
			if home != nil && home != own && !alongside(home, own) || v.number != 0 {
				return false
			}
			home = own
		}
	}
	return home != nil && !sum.has(position, letter)
}
