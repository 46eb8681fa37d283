package validator

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/infer/validator/cpp"
)

// A line whose first value says what follows, as a query's does, is an either.
// The reader finds that out at the first branch on the value. It then starts
// again, and runs the rest of the block once for each value.

// maxKinds is the most kinds of line that one value may pick among.
const maxKinds = 16

// asksForSplit notes a condition on the first value of a line, which picks the kind of line.
func (r *reader) asksForSplit(when *term) bool {
	atoms := when.atoms()
	if len(atoms) != 1 || atoms[0].op != value {
		return false
	}
	f := atoms[0].field
	if _, tried := r.splits[f.site]; tried || !f.startsLine || f.home() != r.block.real() {
		return false
	}
	r.splits[f.site], r.fresh = true, true
	return true
}

// pick is the value that a split read gives in one run of the rest of its block.
type pick struct {
	site  *cpp.Node
	value *term
	field *field // what the read would give, once it has been reached
}

// splitIn returns the split read that a plain statement makes, or nil.
func (r *reader) splitIn(n *cpp.Node) (site *cpp.Node) {
	if n != nil && len(r.splits) > 0 && (n.Kind == cpp.Group || n.Kind == cpp.Binary) {
		n.Walk(func(part *cpp.Node) {
			if r.splits[part] && (r.pick == nil || r.pick.site != part) {
				site = part
			}
		})
	}
	return site
}

// split runs the rest of a block for each value of its first read.
func (r *reader) split(site *cpp.Node, rest []*cpp.Node) {
	outer, before, picked, impossible := r.block, r.variables, r.pick, r.impossible
	try := func(value *term, statements []*cpp.Node) {
		r.block, r.variables, r.midLine, r.impossible = &block{parent: outer, source: site.Span}, maps.Clone(before), false, false
		r.pick = &pick{site: site, value: value}
		end := r.scope()
		exits := r.apart(func() { r.statements(statements) })
		end()
		if slices.ContainsFunc(exits, func(e exit) bool { return e.kind != cpp.Continue }) {
			r.splits[site] = false
		}
	}
	try(mystery(), rest[:1])
	var options []*block
	var after []variables
	for _, value := range kindsOf(r.pick.field, rest) {
		checks := len(r.checks)
		try(value, rest)
		if r.impossible {
			r.checks = r.checks[:checks]
			continue
		}
		r.splits[site] = r.splits[site] && !r.midLine
		options, after = append(options, r.block), append(after, r.variables)
	}
	r.block, r.variables, r.pick, r.impossible = outer, before, picked, impossible
	if len(options) < 2 || !r.splits[site] {
		r.splits[site], r.fresh = false, true
		r.stop(site.Span, "validator:layout")
		return
	}
	r.add(&item{either: options})
	r.midLine = false
	for name, start := range before {
		sum := start
		for i, option := range options {
			sum = addChange(sum, start, after[i][name], build(term{op: taken, block: option}))
		}
		r.variables[name] = sum
	}
}

// addChange adds to sum what one kind of line does to a variable.
func addChange(sum, start, end, when *term) *term {
	switch {
	case end.key == start.key:
		return sum
	case !end.isNumber() || !start.isNumber() || end.isTruth():
		return choose(when, end, sum)
	}
	return plus(sum, apply(times, when, minus(end, start)))
}

// kindsOf returns the few values of a field. For a word that could be any, they
// are those that the statements after it compare something with.
func kindsOf(f *field, rest []*cpp.Node) (values []*term) {
	switch {
	case f == nil:
		return nil
	case f.pattern == nil:
		for v := f.lo; f.lo != nil && f.hi != nil && compare(atMost, v, f.hi).isTrue() && len(values) <= maxKinds; v = shifted(v, 1) {
			values = append(values, v)
		}
	default:
		spellings := f.pattern.spellings()
		if spellings == nil || len(spellings) > maxKinds {
			spellings = compared(rest)
		}
		for _, word := range spellings {
			values = append(values, words(word))
		}
	}
	if len(values) > maxKinds {
		return nil
	}
	return values
}

// compared returns the words that the variable of the first statement is compared with.
func compared(statements []*cpp.Node) (spellings []string) {
	variable := ""
	statements[0].Walk(func(n *cpp.Node) {
		if variable == "" && (n.Kind == cpp.Declare || n.Kind == cpp.Name) {
			variable = n.Text
		}
	})
	(&cpp.Node{Parts: statements}).Walk(func(n *cpp.Node) {
		if n.Kind == cpp.Binary && n.Text == "==" && n.Parts[0].Text == variable && n.Parts[1].Kind == cpp.String {
			if word := n.Parts[1].Text; word != "" && !strings.Contains(word, " ") && !slices.Contains(spellings, word) {
				spellings = append(spellings, word)
			}
		}
	})
	return spellings
}

// spelt returns a constant as it stands in an input.
func spelt(t *term) string {
	if t.op == quoted {
		return t.text
	}
	return strconv.FormatInt(t.number, 10)
}
