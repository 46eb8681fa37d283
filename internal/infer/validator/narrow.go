package validator

import (
	"math"
	"slices"

	"example.com/simpan/internal/infer/validator/cpp"
	"example.com/simpan/internal/shape/walk"
)

// A check is better said as a bound than as a condition, where it can be: a
// person reads it at a glance, and a generator never has to draw again.

// spanOf bounds a term over all inputs.
func spanOf(t *term) walk.Span {
	const depth = 8 // of fields that bound each other
	return spanWithin(t, depth)
}

func spanWithin(t *term, depth int) walk.Span {
	if t == nil || depth < 0 {
		return walk.Everything()
	}
	switch t.op {
	case constant, boolean:
		return walk.Only(t.number)
	case value:
		return walk.Span{Lo: spanWithin(t.field.lo, depth-1).Lo, Hi: spanWithin(t.field.hi, depth-1).Hi}
	case position:
		return walk.Span{Lo: 1, Hi: spanWithin(t.block.count, depth-1).Hi}
	case linear:
		sum := walk.Only(t.number)
		for i, arg := range t.args {
			s := spanWithin(arg, depth)
			s = walk.Only(walk.Times(s.Lo, t.scales[i])).Hull(walk.Only(walk.Times(s.Hi, t.scales[i])))
			if s.Lo == math.MinInt64 || s.Hi == math.MaxInt64 {
				return walk.Everything()
			}
			sum = walk.Span{Lo: walk.Plus(sum.Lo, s.Lo), Hi: walk.Plus(sum.Hi, s.Hi)}
		}
		return sum
	}
	return walk.Everything()
}

func surelyAtMost(a, b *term) bool { return spanOf(minus(b, a)).Lo >= 0 }

// boundsOf returns the bounds that an atom keeps to, and the field that they belong to, if any.
func boundsOf(atom *term) (*bounds, *field) {
	switch {
	case atom.op == rounds:
		return &atom.block.bounds, nil
	case atom.op == value && atom.number == 0 && atom.field.pattern == nil && atom.field.places == 0 && atom.field.choices == nil:
		return &atom.field.bounds, atom.field
	case atom.op == length && atom.args[0].op == value && atom.args[0].number == 0 && atom.args[0].field.pattern.run() != nil:
		return &atom.args[0].field.pattern.run().bounds, atom.args[0].field
	}
	return nil, nil
}

// narrow takes a comparison into the bounds of what it is about, and reports whether they then say all of it.
func narrow(t *term, source cpp.Span) bool {
	if !t.is(equal, unequal, less, atMost) {
		return false
	}
	room := minus(t.args[1], t.args[0])
	if t.op == less {
		room = shifted(room, -1)
	}
	for _, atom := range room.atoms() {
		b, f := boundsOf(atom)
		scale := scaleOf(room, atom)
		if b == nil || scale != 1 && scale != -1 {
			continue
		}
		bound := minus(atom, scaled(room, scale))
		if !bound.fixed() && (f == nil || !before(bound, f)) {
			continue
		}
		if !b.narrow(t.op, scale < 0, bound, atom, source) {
			return false
		}
		if f != nil {
			b = &f.bounds
		}
		b.sources = append(b.sources, source)
		return true
	}
	return false
}

func (b *bounds) narrow(relation op, upper bool, bound, atom *term, source cpp.Span) bool {
	switch {
	case relation == equal:
		// The old bounds now hold for what it equals.
		for _, old := range [][2]*term{{b.lo, bound}, {bound, b.hi}} {
			if old[0] != nil && old[1] != nil && !surelyAtMost(old[0], old[1]) {
				place(&condition{term: compare(atMost, old[0], old[1]), source: source})
			}
		}
		b.lo, b.hi = bound, bound
	case relation == unequal && b.lo != nil && same(b.lo, bound):
		b.lo = shifted(bound, 1)
	case relation == unequal && b.hi != nil && same(b.hi, bound):
		b.hi = shifted(bound, -1)
	case relation == unequal:
		return atom.op == length && bound.isFalse() // no word is empty
	case upper && b.hi != nil && surelyAtMost(b.hi, bound), !upper && b.lo != nil && surelyAtMost(bound, b.lo):
	case upper && (b.hi == nil || surelyAtMost(bound, b.hi)):
		b.hi = bound
	case !upper && (b.lo == nil || surelyAtMost(b.lo, bound)):
		b.lo = bound
	case upper:
		b.hi = apply(least, b.hi, bound)
	default:
		b.lo = apply(most, b.lo, bound)
	}
	return true
}

// narrowToChoices takes in a check that allows a number few values: some that it
// lists, or the powers of two, as (n & (n - 1)) == 0 does.
func narrowToChoices(t *term, source cpp.Span) bool {
	atoms, options := t.atoms(), t.parts(or)
	_, f := boundsOf(atoms[0])
	if len(atoms) > 1 || f == nil || atoms[0].op != value || f.lo == nil || f.hi == nil || !f.lo.fixed() || !f.hi.fixed() {
		return false
	}
	var choices []int64
	for _, option := range options {
		switch {
		case same(option, of(equal, of(bits, atoms[0]), number(0))):
			choices = append(choices, 0)
			for exponent := range 63 {
				choices = append(choices, 1<<exponent)
			}
		case option.op == equal && option.args[0].op == value && option.args[1].fixed() && len(options) > 1:
			choices = append(choices, option.args[1].number)
		default:
			return false
		}
	}
	choices = slices.DeleteFunc(choices, func(choice int64) bool { return !spanOf(atoms[0]).Has(choice) })
	if len(choices) > 0 {
		f.choices, f.sources = choices, append(f.sources, source)
	}
	return len(choices) > 0
}

// narrowCell takes in a number that is fixed at some positions, as on a grid's diagonal.
func narrowCell(t *term, source cpp.Span) bool {
	if cells := t.find(diagonal); len(cells) > 0 {
		row := cells[0].field.home()
		elsewhere := compare(unequal, row.parent.real().position(), row.position())
		t = apply(or, elsewhere, t.with(cells[0], cells[0].field.value()))
	}
	options := t.parts(or)
	i := max(0, slices.IndexFunc(options, func(option *term) bool { return option.has(value) }))
	fixing, elsewhere := options[i], anyOf(slices.Concat(options[:i], options[i+1:]))
	if fixing.op != equal || !fixing.args[1].fixed() || elsewhere.fixed() {
		return false
	}
	b, f := boundsOf(fixing.args[0])
	byPosition := !slices.ContainsFunc(elsewhere.atoms(), func(atom *term) bool { return atom.op != position })
	if f == nil || b.lo == nil || b.hi == nil || !byPosition || !before(elsewhere, f) {
		return false
	}
	b.lo, b.hi, f.sources = choose(elsewhere, b.lo, fixing.args[1]), choose(elsewhere, b.hi, fixing.args[1]), append(f.sources, source)
	return true
}
