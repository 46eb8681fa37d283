package validator

import (
	"strconv"
	"strings"

	"example.com/simpan/internal/shape/syntax"
)

// tightness is how strongly a term's sign binds, as in a shape.
func tightness(t *term) int {
	switch t.op {
	case or:
		return 1
	case and:
		return 2
	case not:
		return 3
	case equal, unequal, less, atMost:
		return 4
	case linear:
		return 5
	case times, over, modulo:
		return 6
	case power:
		return 7
	case constant:
		if t.number < 0 {
			return 5
		}
	}
	return 8
}

// printer writes terms as a shape does.
type printer struct {
	// over is a loop that has ended, whose fields are named by position.
	over *block
}

func (p printer) operand(t *term, least int) string {
	if tightness(t) < least {
		return "(" + p.print(t) + ")"
	}
	return p.print(t)
}

func (p printer) print(t *term) string {
	switch t.op {
	case constant, boolean:
		return short(t.number)
	case decimal:
		return t.text
	case quoted:
		return syntax.Quote(t.text)
	case value:
		if t.field.home() != p.over {
			return t.field.name
		}
		return t.field.name + "[" + p.print(shifted(p.over.position(), t.number)) + "]"
	case element:
		return t.field.name + "[" + p.print(t.args[0]) + "]"
	case letter:
		return p.print(t.args[0]) + "[" + p.print(t.args[1]) + "]"
	case position:
		t.block.real().named = true
		return t.block.real().name
	case linear:
		return p.sum(t)
	case not:
		return "not " + p.operand(t.args[0], 5)
	case equal, unequal, less, atMost:
		return p.side(t.args[0], t.args[1]) + " " + string(t.op) + " " + p.side(t.args[1], t.args[0])
	case and, or:
		return p.operand(t.args[0], tightness(t)) + " " + string(t.op) + " " + p.operand(t.args[1], tightness(t))
	case times, over, modulo, power:
		return p.operand(t.args[0], tightness(t)) + string(t.op) + p.operand(t.args[1], tightness(t)+1)
	case promise:
		return p.call(t.text, t.args)
	case least, most, abs, length, total, occurrences:
		return p.call(string(t.op), t.args)
	}
	return string(unknown)
}

func (p printer) call(name string, args []*term) string {
	printed := make([]string, len(args))
	for i, arg := range args {
		printed[i] = p.print(arg)
	}
	return name + "(" + strings.Join(printed, ", ") + ")"
}

// side writes one side of a comparison. Against a letter, a number is one too.
func (p printer) side(t, other *term) string {
	if other.op == letter && t.fixed() {
		return syntax.Quote(string(rune(t.number)))
	}
	return p.operand(t, 5)
}

func (p printer) sum(t *term) string {
	var added, taken string
	for i, arg := range t.args {
		part := p.operand(arg, 6)
		if scale := max(t.scales[i], -t.scales[i]); scale != 1 {
			part = short(scale) + "*" + p.operand(arg, 7)
		}
		if t.scales[i] > 0 {
			added += "+" + part
		} else {
			taken += "-" + part
		}
	}
	switch {
	case t.number > 0:
		added += "+" + short(t.number)
	case t.number < 0:
		taken += short(t.number)
	}
	return strings.TrimPrefix(added+taken, "+")
}

// short writes 200000 as 2e5.
func short(n int64) string {
	digits := strconv.FormatInt(n, 10)
	head := strings.TrimRight(digits, "0")
	if zeros := len(digits) - len(head); zeros >= 4 && len(strings.TrimPrefix(head, "-")) == 1 {
		return head + "e" + strconv.Itoa(zeros)
	}
	return digits
}

func (p printer) bounds(b bounds) string {
	if same(b.lo, b.hi) {
		return p.operand(b.lo, 5)
	}
	return p.operand(b.lo, 5) + ".." + p.operand(b.hi, 5)
}

// domain writes the values of a field.
func (p printer) domain(f *field) string {
	switch {
	case f.pattern != nil:
		return p.pattern(f.pattern)
	case f.choices != nil:
		var choices []string
		for _, choice := range f.choices {
			choices = append(choices, short(choice))
		}
		return strings.Join(choices, " | ")
	case f.places == 0:
		return p.bounds(f.bounds)
	}
	zeros := strings.Repeat("0", f.places)
	if f.lo.fixed() {
		return strconv.FormatInt(f.lo.number, 10) + "." + zeros + ".." + p.operand(f.hi, 5)
	}
	return p.operand(f.lo, 5) + "+0." + zeros + ".." + p.operand(f.hi, 5)
}

func (p printer) pattern(options pattern) string {
	printed := make([]string, len(options))
	for i, run := range options {
		var parts []string
		spelling := ""
		for k, piece := range run {
			if len(piece.letters) != 1 || !piece.once() {
				parts = append(parts, p.piece(piece))
				continue
			}
			spelling += piece.letters
			if k+1 == len(run) || len(run[k+1].letters) != 1 || !run[k+1].once() {
				parts, spelling = append(parts, syntax.Quote(spelling)), ""
			}
		}
		printed[i] = strings.Join(parts, " ")
	}
	return strings.Join(printed, " | ")
}

func (p printer) piece(of *piece) string {
	printed := "(" + p.pattern(of.group) + ")"
	if of.group == nil {
		printed = syntax.Alphabet(of.letters)
	}
	if of.once() {
		return printed
	}
	return printed + "{" + p.bounds(of.bounds) + "}"
}
