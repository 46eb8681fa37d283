package validator

import (
	"slices"
	"strings"

	"example.com/simpan/internal/shape/walk"
)

// Terms are simplified as they are made, so that n - 1 - 0 + 1 is n, and the
// negation of a condition is a condition of the same plain kind.

// apply makes the term of an operation.
func apply(op op, args ...*term) *term {
	switch op {
	case not:
		return negated(args[0])
	case and, or:
		return connect(op, asTruth(args[0]), asTruth(args[1]))
	case equal, unequal, less, atMost:
		return compare(op, args[0], args[1])
	case length:
		if args[0].op == quoted {
			return number(int64(len(args[0].text)))
		}
	case abs:
		if args[0].fixed() {
			return number(max(args[0].number, -args[0].number))
		}
	case times, over, modulo, power, least, most:
		return arithmetic(op, args[0], args[1])
	}
	return of(op, args...)
}

func arithmetic(op op, a, b *term) *term {
	switch x, y := a.number, b.number; {
	case op == times && a.fixed():
		return scaled(b, x)
	case op == times && b.fixed():
		return scaled(a, y)
	case (op == least || op == most) && same(a, b), op == over && b.fixed() && y == 1:
		return a
	case !a.fixed() || !b.fixed():
		return of(op, a, b)
	case op == least:
		return number(min(x, y))
	case op == most:
		return number(max(x, y))
	case op == power && 0 <= y:
		result := int64(1)
		for range min(y, 64) {
			result = walk.Times(result, x)
		}
		return number(result)
	case op == over && y != 0:
		return number(x / y)
	case op == modulo && y != 0:
		return number(x % y)
	}
	return mystery()
}

// asLinear returns t as a constant plus some terms times their scales.
func asLinear(t *term) term {
	switch {
	case t.fixed():
		return term{op: linear, number: t.number}
	case t.op == linear:
		return term{op: linear, number: t.number, args: slices.Clone(t.args), scales: slices.Clone(t.scales)}
	}
	return term{op: linear, args: []*term{t}, scales: []int64{1}}
}

func fromLinear(sum term) *term {
	for i, scale := range slices.Backward(sum.scales) {
		if scale == 0 {
			sum.args, sum.scales = slices.Delete(sum.args, i, i+1), slices.Delete(sum.scales, i, i+1)
		}
	}
	switch {
	case len(sum.args) == 0:
		return number(sum.number)
	case len(sum.args) == 1 && sum.scales[0] == 1 && sum.number == 0:
		return sum.args[0]
	}
	return build(sum)
}

func plus(a, b *term) *term {
	sum, more := asLinear(a), asLinear(b)
	sum.number = walk.Plus(sum.number, more.number)
	for i, arg := range more.args {
		if k := slices.IndexFunc(sum.args, func(other *term) bool { return same(arg, other) }); k >= 0 {
			sum.scales[k] = walk.Plus(sum.scales[k], more.scales[i])
		} else {
			sum.args, sum.scales = append(sum.args, arg), append(sum.scales, more.scales[i])
		}
	}
	return fromLinear(sum)
}

func scaled(t *term, by int64) *term {
	sum := asLinear(t)
	sum.number = walk.Times(sum.number, by)
	for i := range sum.scales {
		sum.scales[i] = walk.Times(sum.scales[i], by)
	}
	return fromLinear(sum)
}

func minus(a, b *term) *term          { return plus(a, scaled(b, -1)) }
func shifted(t *term, by int64) *term { return plus(t, number(by)) }

// scaleOf returns how many times t has atom among what it adds up.
func scaleOf(t, atom *term) int64 {
	sum := asLinear(t)
	if i := slices.IndexFunc(sum.args, func(arg *term) bool { return same(arg, atom) }); i >= 0 {
		return sum.scales[i]
	}
	return 0
}

func compare(op op, a, b *term) *term {
	gap := minus(b, a)
	if a.op == quoted && b.op == quoted {
		gap = number(int64(strings.Compare(b.text, a.text)))
	}
	if a.op == linear && (b.op == constant || b.op == linear && a.number == b.number) && !gap.fixed() {
		return of(op, shifted(a, -a.number), shifted(b, -a.number))
	}
	if !gap.fixed() {
		return of(op, a, b)
	}
	return truth(gap.number == 0 && (op == equal || op == atMost) || gap.number > 0 && op != equal || gap.number < 0 && op == unequal)
}

func (t *term) isTruth() bool {
	return t.is(boolean, equal, unequal, less, atMost, not, and, or, some, taken, promise) || t.op == carried && t.carry.first.isTruth()
}

func asTruth(t *term) *term {
	if t.isTruth() {
		return t
	}
	return compare(unequal, t, number(0))
}

func negated(t *term) *term {
	switch t = asTruth(t); t.op {
	case boolean:
		return truth(t.number == 0)
	case not:
		return t.args[0]
	case equal:
		return of(unequal, t.args...)
	case unequal:
		return of(equal, t.args...)
	case less:
		return of(atMost, t.args[1], t.args[0])
	case atMost:
		return of(less, t.args[1], t.args[0])
	case and:
		return connect(or, negated(t.args[0]), negated(t.args[1]))
	case or:
		return connect(and, negated(t.args[0]), negated(t.args[1]))
	}
	return of(not, t)
}

func connect(op op, a, b *term) *term {
	switch decides := op == or; {
	case a.fixed() && a.isTrue() == decides, b.fixed() && b.isTrue() != decides, same(a, b):
		return a
	case a.fixed() || b.fixed():
		return b
	case a.size < 8 && b.size < 8 && same(a, negated(b)):
		return truth(decides)
	}
	return of(op, a, b)
}

// choose returns yes where the condition holds, and otherwise no.
func choose(condition, yes, no *term) *term {
	switch condition = asTruth(condition); {
	case condition.isTrue() || yes == no || same(yes, no):
		return yes
	case condition.isFalse():
		return no
	case yes.op == tuple && no.op == tuple && len(yes.args) == len(no.args):
		parts := make([]*term, len(yes.args))
		for i := range parts {
			parts[i] = choose(condition, yes.args[i], no.args[i])
		}
		return of(tuple, parts...)
	case !yes.isNumber() || !no.isNumber():
		return mystery()
	case yes.isTruth() && no.isTruth():
		return chooseTruth(condition, yes, no)
	case condition.is(less, atMost) && same(condition.args[0], yes) && same(condition.args[1], no):
		return apply(least, yes, no)
	case condition.is(less, atMost) && same(condition.args[0], no) && same(condition.args[1], yes):
		return apply(most, no, yes)
	case yes.fixed() && no.fixed() && yes.number < no.number:
		return choose(negated(condition), no, yes)
	}
	change := minus(yes, no)
	if condition.op == equal && condition.args[1].is(constant, quoted) {
		change = change.with(condition.args[0], condition.args[1]) // which rules out the other values of a chain of ifs
	}
	return plus(no, apply(times, condition, change))
}

func chooseTruth(condition, yes, no *term) *term {
	switch {
	case yes.isTrue():
		return connect(or, condition, no)
	case no.isTrue():
		return connect(or, negated(condition), yes)
	}
	return connect(or, connect(and, condition, yes), connect(and, negated(condition), no))
}

func (t *term) isWord() bool {
	return t.is(quoted, joined) || t.is(value, element, inOrder) && t.field.pattern != nil
}

func (t *term) isNumber() bool { return !t.isWord() && !t.is(unknown, tuple, lambda, inBox) }

// sumOver returns the sum of t over the rounds of a loop.
func sumOver(loop *block, t *term) *term {
	each := asLinear(t)
	sum := scaled(loop.count, each.number)
	if rest := shifted(t, -each.number); !rest.fixed() {
		sum = plus(sum, build(term{op: total, block: loop, args: []*term{rest}}))
	}
	return sum
}

func someIn(loop *block, t *term) *term {
	if t.isTrue() {
		return compare(less, number(0), loop.count)
	}
	if t.isFalse() {
		return t
	}
	return build(term{op: some, block: loop, args: []*term{t}})
}
