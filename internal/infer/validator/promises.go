package validator

import (
	"slices"

	"example.com/simpan/internal/infer/validator/cpp"
)

func promised(name string, in *block, lists ...*term) *term {
	return build(term{op: promise, text: name, block: in.real(), args: lists})
}

// claimOfKeys reads a check on a set, a table of counts or a sorted copy of a list.
func (r *reader) claimOfKeys(t *term, source cpp.Span) bool {
	atom := t.find(tally, boxSize, inOrder)[0]
	if atom.op == inOrder {
		neighbours := t.is(unequal, less) && t.args[0].op == inOrder && t.args[1].op == inOrder && t.args[0].field == t.args[1].field
		counted := t.op == equal && t.has(position) && len(t.atoms()) == 2
		return (neighbours || counted) && distinct(atom.field.value(), atom.field.home().parent, source)
	}
	b := atom.box
	var keys []*term
	for _, key := range b.keys {
		if key = settled(key); !slices.ContainsFunc(keys, func(other *term) bool { return same(other, key) }) {
			keys = append(keys, key)
		}
	}
	if b.spoilt || len(keys) == 0 || len(keys[0].find(value)) == 0 {
		return false
	}
	lines := keys[0].find(value)[0].field.home().count
	if atom.op == boxSize {
		return len(keys) == 1 && lines != nil && t.op == equal && t.with(atom, settled(lines)).isTrue() && distinct(keys[0], b.home, source)
	}
	key := atom.args[0]
	holds := func(times int64) bool { return t.with(atom, number(times)).isTrue() }
	once := holds(1) && t.with(atom, number(2)).isFalse()
	inserted := slices.ContainsFunc(keys, func(other *term) bool { return same(other, key) })
	// A loop over every key, after the list, sees the counts as they ended.
	everyKey, by := along(key)
	if spanOf(keys[0]).Lo <= by && lettersOf(keys[0]) == nil {
		everyKey = nil
	}
	switch {
	case once && key.op == tuple && len(key.args) == 2 && slices.ContainsFunc(keys, func(other *term) bool { return same(other, of(tuple, key.args[1], key.args[0])) }):
		return distinct(of(tuple, apply(least, key.args...), apply(most, key.args...)), b.home, source)
	case once && inserted && (len(keys) == 1 || !b.counts):
		return distinct(key, b.home, source) && len(keys) == 1
	case everyKey != nil && len(keys) == 1 && lines != nil && !holds(0) && holds(1) && same(typical(settled(everyKey.count), nil, nil), typical(settled(lines), nil, nil)):
		return distinct(keys[0], b.home, source)
	case !b.counts || len(keys) > 2 || everyKey == nil && (!inserted || !t.is(less, atMost)):
		return false
	case len(keys) == 1 && lettersOf(keys[0]) != nil && lettersOf(keys[0]).field.home() == b.home.real():
		keys[0] = lettersOf(keys[0])
	case slices.ContainsFunc(keys, func(key *term) bool { return key.op != value || key.isWord() && len(keys) > 1 }):
		return false
	}
	counts := promised([]string{"occurs", "degree"}[len(keys)-1], b.home, keys...)
	return place(&condition{term: t.with(atom, counts), source: source})
}

// lettersOf returns the word of whose each letter a key is made, or nil.
func lettersOf(key *term) *term {
	if sum := asLinear(key); len(sum.args) == 1 && sum.args[0].op == letter && sum.args[0].block != nil && sum.args[0].args[0].op == value {
		return sum.args[0].args[0]
	}
	return nil
}

// distinct says that a key never comes twice within a block. It reports whether that is all said.
func distinct(key *term, in *block, source cpp.Span) bool {
	if word := lettersOf(key); word != nil {
		return place(&condition{term: promised("distinct", word.field.home(), word), source: source}) && in.real() == word.field.home()
	}
	lists := slices.DeleteFunc(key.atoms(), func(atom *term) bool { return atom.op == value && atom.field.home().holds(in.real()) })
	apart := func(list *term) bool {
		return list.op != value || list.number != 0 || list.field.home() != lists[0].field.home()
	}
	if len(lists) == 0 || slices.ContainsFunc(lists, apart) {
		return false
	}
	slices.SortFunc(lists, func(a, b *term) int { return a.field.id - b.field.id })
	if len(lists) != 2 || !key.has(least) || !key.has(most) {
		return place(&condition{term: promised("distinct", in, lists...), source: source}) && !key.has(modulo, over, abs, least, most)
	}
	// The validator may allow loops, which simple does not.
	loopless := false
	lists[0].field.home().each(func(it *item) {
		loopless = loopless || slices.ContainsFunc(it.conditions, func(c *condition) bool { return c.is(unequal, less) && len(c.atoms()) == 2 })
	})
	return place(&condition{term: promised("simple", in, lists...), source: source, guessed: !loopless})
}
