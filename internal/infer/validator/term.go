package validator

import (
	"fmt"
	"slices"
	"strings"

	"example.com/simpan/internal/infer/validator/cpp"
)

// term is what a C++ expression is worth, said of the input's fields. Terms are
// never changed, and equal ones have one key.
type term struct {
	op     op
	number int64
	text   string
	args   []*term
	scales []int64 // of the args of a linear term

	field    *field
	block    *block
	box      *box
	carry    *carry
	function *cpp.Node

	key  string
	size int
}

// op is what a term does. Those that a shape has are spelt as it spells them.
type op string

const (
	unknown  op = "?"
	constant op = "constant" // number
	decimal  op = "decimal"  // text
	boolean  op = "boolean"  // number
	quoted   op = "text"
	joined   op = "joined" // text made of args, among which are numbers
	tuple    op = "tuple"
	lambda   op = "lambda"
	inBox    op = "box" // the part of a box that args index

	value       op = "value"    // of field, at the position that is number rounds on
	element     op = "element"  // of field, at the position in args
	diagonal    op = "diagonal" // each cell of field's grid whose row is its column
	inOrder     op = "in order" // value, once its list has been sorted
	letter      op = "letter"   // of a word, at a position if args has one, or else each in turn
	length      op = "len"
	occurrences op = "count"    // of a text in a word
	position    op = "position" // in block, from 1
	rounds      op = "rounds"   // of a block whose count is not written
	taken       op = "taken"    // whether block is the one of its either that came

	found op = "found" // where in a word a text is, if args[0] says that it is there

	carried  op = "carried"  // what a variable holds as a round starts
	previous op = "previous" // args[0] in the round before, or args[1] in the first
	running  op = "running"  // the sum of args[0] over the rounds of block so far
	total    op = "sum"      // and over them all
	some     op = "some"     // whether args[0] holds in some round of block
	tally    op = "tally"    // how often the key in args has been put in box, this time included
	boxSize  op = "size"     // how many different keys box has
	promise  op = "promise"  // text, a function of the whole lists in args

	linear  op = "+" // number, plus args times scales
	times   op = "*"
	over    op = "/"
	modulo  op = "%"
	power   op = "^"
	least   op = "min"
	most    op = "max"
	abs     op = "abs"
	bits    op = "bits" // joined by &, | or ^, which no shape has
	equal   op = "=="
	unequal op = "!="
	less    op = "<"
	atMost  op = "<="
	not     op = "not"
	and     op = "and"
	or      op = "or"
)

// maxTermSize keeps the terms of a validator that computes much from growing without end.
const maxTermSize = 400

func build(t term) *term {
	keys := make([]string, len(t.args))
	t.size = 1
	for i, arg := range t.args {
		keys[i], t.size = arg.key, t.size+arg.size
	}
	if t.size > maxTermSize || len(t.text) > maxTermSize*maxTermSize {
		return mystery()
	}
	t.key = fmt.Sprintf("%s %d %q %v %p %p %p %p %p(%s)", t.op, t.number, t.text, t.scales, t.field, t.block, t.box, t.carry, t.function, strings.Join(keys, ","))
	return &t
}

func mystery() *term                { return &term{op: unknown, key: "?", size: 1} }
func number(n int64) *term          { return build(term{op: constant, number: n}) }
func words(s string) *term          { return build(term{op: quoted, text: s}) }
func of(op op, args ...*term) *term { return build(term{op: op, args: args}) }

func truth(holds bool) *term {
	if holds {
		return build(term{op: boolean, number: 1})
	}
	return build(term{op: boolean})
}

func (t *term) is(ops ...op) bool { return slices.Contains(ops, t.op) }
func (t *term) fixed() bool       { return t.is(constant, boolean) }
func (t *term) isTrue() bool      { return t.fixed() && t.number != 0 }
func (t *term) isFalse() bool     { return t.fixed() && t.number == 0 }

// same reports whether two terms are surely equal.
func same(a, b *term) bool { return a.key == b.key && !a.has(unknown) }

// find returns every part of t, itself too, that has one of the ops.
func (t *term) find(ops ...op) (found []*term) {
	if t.is(ops...) {
		found = append(found, t)
	}
	for _, arg := range t.args {
		found = append(found, arg.find(ops...)...)
	}
	return found
}

func (t *term) has(ops ...op) bool {
	return t.is(ops...) || slices.ContainsFunc(t.args, func(arg *term) bool { return arg.has(ops...) })
}

// atoms returns the different parts of t that are neither constants nor arithmetic nor logic.
func (t *term) atoms() (atoms []*term) {
	if !t.is(constant, decimal, boolean, quoted, tuple, linear, times, over, modulo, power, least, most, abs, bits, equal, unequal, less, atMost, not, and, or) {
		atoms = []*term{t}
		if t.op != element {
			return atoms
		}
	}
	for _, arg := range t.args {
		for _, atom := range arg.atoms() {
			if !slices.ContainsFunc(atoms, func(other *term) bool { return other.key == atom.key }) {
				atoms = append(atoms, atom)
			}
		}
	}
	return atoms
}

// rewrite puts what change returns in the place of each part of t, and simplifies.
// Where change returns nil, it goes on into that part.
func (t *term) rewrite(change func(*term) *term) *term {
	if changed := change(t); changed != nil {
		return changed
	}
	args := make([]*term, len(t.args))
	for i, arg := range t.args {
		args[i] = arg.rewrite(change)
	}
	switch {
	case slices.Equal(args, t.args):
		return t
	case t.op == linear:
		sum := number(t.number)
		for i, arg := range args {
			sum = plus(sum, scaled(arg, t.scales[i]))
		}
		return sum
	case t.op == total:
		return sumOver(t.block, args[0])
	case t.op == some:
		return someIn(t.block, args[0])
	case t.block != nil || t.box != nil || t.field != nil || t.text != "":
		rebuilt := *t
		rebuilt.args = args
		return build(rebuilt)
	}
	return apply(t.op, args...)
}

// with puts one term in the place of another.
func (t *term) with(old, replacement *term) *term {
	return t.rewrite(func(part *term) *term {
		if part.key == old.key {
			return replacement
		}
		return nil
	})
}

// parts returns the operands of a chain of one op, such as and.
func (t *term) parts(op op) []*term {
	if t.op != op {
		return []*term{t}
	}
	return slices.Concat(t.args[0].parts(op), t.args[1].parts(op))
}
