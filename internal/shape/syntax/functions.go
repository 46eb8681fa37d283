package syntax

import (
	"slices"
	"strings"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// function describes a function by its arguments: L for a list of numbers, G
// for any list, A for any list or the letters of a word, n for a number, w for a
// word and v for any value. A + repeats the argument before it.
type function struct {
	name, arguments string
	op              Op
	result          typeSet
	usage           string
}

var functions = []function{
	{"abs", "n", Abs, numbers, "abs(x)"},
	{"min", "L", Smallest, numbers, "min(list)"},
	{"min", "nn+", Min, numbers, "min(x, y)"},
	{"max", "L", Largest, numbers, "max(list)"},
	{"max", "nn+", Max, numbers, "max(x, y)"},
	{"len", "w", Len, numbers, "len(word)"},
	{"len", "L", Length, numbers, "len(list)"},
	{"sum", "L", Sum, numbers, "sum(list)"},
	{"count", "Av", Count, numbers, "count(list, value)"},
	{"occurs", "A", Occurs, numbers, "occurs(list)"},
	{"degree", "LL", Degree, numbers, "degree(u, v)"},
	{"prime", "n", Prime, truths, "prime(x)"},
	{"distinct", "A+", Distinct, truths, "distinct(list)"},
	{"sorted", "A", Sorted, truths, "sorted(list)"},
	{"increasing", "A", Increasing, truths, "increasing(list)"},
	{"balanced", "w", Balanced, truths, "balanced(word)"},
	{"symmetric", "G", Symmetric, truths, "symmetric(grid)"},
	{"tree", "LL", IsTree, truths, "tree(u, v)"},
	{"simple", "LL", Simple, truths, "simple(u, v)"},
	{"connected", "LLn", Connected, truths, "connected(u, v, n)"},
	{"acyclic", "LL", Acyclic, truths, "acyclic(u, v)"},
	{"binary", "LL", Binary, truths, "binary(left, right)"},
	{"binary", "LLL", Binary, truths, "binary(vertex, left, right)"},
}

func (f function) takes(args []*Expr) bool {
	if f.op == Len && args[0].List && args[0].types&words == 0 {
		return false
	}
	kinds, repeats := strings.CutSuffix(f.arguments, "+")
	return len(args) == len(kinds) || repeats && len(args) > len(kinds)
}

// countsItself recognises count(a, a) and count(a, a[i]), which say occurs(a).
func countsItself(args []*Expr) bool {
	list, value := args[0], args[len(args)-1]
	if value.Op == Element && len(value.Args) == 2 && value.Args[1].Op == Position {
		value = value.Args[0]
	}
	return len(args) == 2 && list.List && list.Op == Name && value.Op == Name && value.Node == list.Node
}

func (p *parser) call(name string, at scan.Pos) *Expr {
	var args []*Expr
	for more := true; more; more = p.take(",") {
		args = append(args, p.inner())
		if p.atThousands() && p.ahead(1) == '0' {
			p.warn(p.at, "syntax:warning.thousands")
		}
	}
	if name == "count" && countsItself(args) {
		name, args = "occurs", args[:1]
	}
	p.need(")", "expected:close-call", p.found(), name)
	var names, usages []string
	for _, f := range functions {
		if f.name == name && f.takes(args) {
			return p.apply(f, at, args)
		}
		names = append(names, f.name)
		if f.name == name {
			usages = append(usages, f.usage)
		}
	}
	if usages == nil {
		p.fail(at, "syntax:unknown-function", display.Quote(name), msg.Or(slices.Compact(names)))
	}
	p.fail(at, "syntax:arguments", name, msg.New("count:argument", len(args)), msg.Or(usages))
	return zero(at)
}

func (p *parser) apply(f function, at scan.Pos, args []*Expr) *Expr {
	places, kinds := 0, strings.TrimSuffix(f.arguments, "+")
	for i, arg := range args {
		p.checkArgument(f, kinds[min(i, len(kinds)-1)], arg, len(args))
		places = max(places, arg.Places)
	}
	for i, arg := range args {
		args[i] = p.scaled(arg, places)
	}
	if f.op == Count {
		p.requireAlike(args[0], args[1])
	}
	e := p.build(f.op, at, f.result, args...)
	if f.result == numbers && !slices.Contains([]Op{Count, Length, Occurs, Degree}, f.op) {
		e.Places = places
	}
	if e.Aggregate() {
		e.List, e.Slot = f.op == Occurs || f.op == Degree, p.tree.Aggregates
		p.tree.Aggregates++
	}
	switch f.op {
	case Binary:
		e.Number = firstVertex(args[len(args)-1])
	case IsTree:
		p.warnOfChildren(e)
	}
	return e
}

// firstVertex is 0 where children go up to one less than their rows, and otherwise 1.
func firstVertex(children *Expr) int64 {
	if children.Op != Name {
		return 1
	}
	rows := children.Head().Count
	for _, r := range children.Node.Ranges {
		if r.Hi.Op == Subtract || rows != nil && rows.Hi.Op == Number && r.Hi.Op == Number && r.Hi.Number == rows.Hi.Number-1 {
			return 0
		}
	}
	return 1
}

func (p *parser) checkArgument(f function, kind byte, arg *Expr, count int) {
	if position := arg.Find(func(e *Expr) bool { return e.Op == Position }); position != nil && f.op >= Sum {
		p.fail(position.At, "syntax:position-in-function", display.Quote(position.Text), f.name)
	}
	if f.op == Len && arg.types&words == 0 {
		p.fail(arg.At, "syntax:len")
	}
	switch kind {
	case 'L', 'n':
		p.require(arg, numbers|truths)
	case 'w':
		p.require(arg, words)
	}
	letters := kind == 'A' && arg.types == words && (count == 1 || f.op == Count)
	switch wantsList := kind == 'L' || kind == 'G' || kind == 'A'; {
	case wantsList && !arg.List && !letters:
		p.fail(arg.At, "syntax:not-list", f.name)
	case !wantsList && f.op >= Sum:
		p.requireSingle(arg)
	}
}
