package validator

import "slices"

// asTotals rewrites a cap that is checked as a sum grows, or as rounds go by, as one on the whole.
func asTotals(t *term) *term {
	if !t.is(less, atMost) {
		return t
	}
	room := minus(t.args[1], t.args[0])
	for _, atom := range room.atoms() {
		switch {
		case scaleOf(room, atom) >= 0:
		case atom.op == running && !slices.ContainsFunc(asLinear(atom.args[0]).scales, func(scale int64) bool { return scale < 0 }):
			t = t.with(atom, sumOver(atom.block, atom.args[0]))
		case atom.op == position && atom.block.open() && len(room.atoms()) == 1:
			t = t.with(atom, atom.block.count)
		}
	}
	return t
}

// aggregated rewrites the sums over loops as the functions of lists that a shape has.
func aggregated(t *term) *term {
	return t.rewrite(func(part *term) *term {
		if !part.is(some, total) {
			return nil
		}
		each := aggregated(part.args[0])
		if part.op == total {
			return added(part.block, each)
		}
		if each.op == less && each.args[0].isFalse() && each.args[1].is(total, occurrences) {
			each = each.args[1]
		}
		return compare(less, number(0), added(part.block, each))
	})
}

// added returns the sum over a loop of a term that has no sum left to rewrite.
func added(loop *block, each *term) *term {
	if atoms := each.atoms(); len(atoms) == 1 && atoms[0].op == letter && atoms[0].block == loop {
		return countLetters(each, atoms[0])
	}
	for outer := loop.parent; outer != nil; outer = outer.parent {
		if outer.alias != nil && !outer.alias.holds(loop.real()) { // as down a column
			return mystery()
		}
	}
	if loop.real().checksOnly || loop.missed > 0 {
		return mystery()
	}
	loop = loop.real()
	parts := asLinear(each)
	sum := scaled(loop.count, parts.number)
	for i, part := range parts.args {
		if part.op == times && part.args[0].op == taken {
			part = part.args[1]
		}
		switch part.op {
		case occurrences:
			part = build(term{op: occurrences, block: loop, args: part.args})
		case total:
			part = build(term{op: total, block: loop, args: part.args})
		case taken:
			part = timesTaken(loop, part.block)
		default:
			part = totalOf(loop, part)
		}
		sum = plus(sum, scaled(part, parts.scales[i]))
	}
	return together(sum)
}

// together makes sum(n) + sum(m) into sum(n + m), which a generator can aim at.
func together(sum *term) *term {
	if sum.op != linear || slices.ContainsFunc(sum.args, func(arg *term) bool { return arg.op != total || arg.block != sum.args[0].block }) {
		return sum
	}
	each := number(0)
	for i, arg := range sum.args {
		each = plus(each, scaled(arg.args[0], sum.scales[i]))
	}
	if whole := build(term{op: total, block: sum.args[0].block, args: []*term{each}}); len(sum.args) > 1 && oneList(whole) {
		return shifted(whole, sum.number)
	}
	return sum
}

func totalOf(loop *block, each *term) *term {
	switch {
	case visible(each, loop.parent):
		return apply(times, loop.count, each)
	case each.op == equal && each.args[0].op == value && each.args[0].number == 0 && countable(each.args[0].field, each.args[1]):
		return build(term{op: occurrences, block: loop, args: each.args})
	}
	return build(term{op: total, block: loop, args: []*term{each}})
}

// countable reports whether count finds just the values of f that equal a constant. It looks inside longer words.
func countable(f *field, wanted *term) bool {
	if f.pattern == nil {
		return wanted.fixed()
	}
	words := f.pattern.spellings()
	return wanted.op == quoted && words != nil && !slices.ContainsFunc(words, func(word string) bool { return len(word) > 1 })
}

// timesTaken counts a kind of line by the values of one of its numbers.
func timesTaken(loop, kind *block) *term {
	for _, f := range kind.fields() {
		if f.pattern == nil {
			return promised("len", loop.parent, f.value())
		}
	}
	return mystery()
}

func countLetters(each, l *term) *term {
	const most = 4
	sum := number(0)
	for _, c := range []byte(printable(func(c byte) bool { return !each.with(l, number(int64(c))).isFalse() })) {
		sum = plus(sum, apply(times, each.with(l, number(int64(c))), of(occurrences, l.args[0], words(string(c)))))
	}
	if len(sum.find(occurrences)) > most {
		return mystery()
	}
	return sum
}
