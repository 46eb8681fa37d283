package syntax

import (
	"slices"
	"strings"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// chain parses operands joined by operators that group from the left.
func (p *parser) chain(operand func() *Expr, operators map[string]Op) *Expr {
	left := operand()
	for {
		op, found := operators[p.token()]
		if !found {
			return left
		}
		p.take(p.token())
		p.skipLines()
		left = p.binary(op, left, operand())
	}
}

func (p *parser) expression() *Expr {
	return p.chain(func() *Expr { return p.chain(p.negation, map[string]Op{"and": And}) }, map[string]Op{"or": Or})
}

func (p *parser) negation() *Expr {
	at := p.start().at
	if !p.take("not") {
		return p.comparison()
	}
	defer p.nest()()
	operand := p.negation()
	p.require(operand, truths)
	return p.build(Not, at, truths, operand)
}

// comparison reads a < b < c as a < b and b < c.
func (p *parser) comparison() *Expr {
	left := p.sum()
	all := left
	for first := true; ; first = false {
		token := p.token()
		if token == "=" {
			p.failHere("expected:equals", p.found())
		}
		op, found := map[string]Op{"==": Equal, "!=": Unequal, "<": Less, "<=": AtMost, ">": Less, ">=": AtMost}[token]
		if !found {
			return all
		}
		p.take(token)
		right := p.sum()
		a, b := left, right
		if token[0] == '>' {
			a, b = b, a
		}
		link := p.binary(op, a, b)
		if !first {
			link = p.binary(And, all, link)
		}
		all, left = link, right
	}
}

func (p *parser) sum() *Expr {
	return p.chain(p.product, map[string]Op{"+": Add, "-": Subtract})
}

func (p *parser) product() *Expr {
	return p.chain(p.power, map[string]Op{"*": Multiply, "/": Divide, "%": Remainder})
}

func (p *parser) power() *Expr {
	at := p.start().at
	if p.take("-") {
		defer p.nest()()
		return p.binary(Subtract, zero(at), p.power())
	}
	base := p.operand()
	for p.take("[") {
		base = p.element(base)
	}
	if !p.take("^") {
		return base
	}
	defer p.nest()()
	return p.binary(Power, base, p.power())
}

func (p *parser) inner() *Expr {
	defer p.nest()()
	p.skipLines()
	e := p.expression()
	p.skipLines()
	return e
}

func (p *parser) operand() *Expr {
	at := p.start().at
	switch {
	case isDigit(p.peek()):
		return p.number()
	case isQuote(p.peek()):
		return &Expr{Op: Text, At: at, Text: p.quotation(), types: words}
	case p.take("("):
		e := p.inner()
		p.need(")", "expected:close-parenthesis", p.found())
		return e
	}
	name := p.identifier("expected:operand", p.found())
	if p.take("(") {
		return p.call(name, at)
	}
	return p.resolve(name, at)
}

func (p *parser) element(of *Expr) *Expr {
	position := p.inner()
	p.need("]", "expected:close-position", p.found())
	p.requireWhole(position)
	if of.List && of.Op == Name {
		e := p.build(Element, of.At, of.types, of, position)
		e.List, e.Places = position.List, of.Places
		return e
	}
	if of.types != words {
		p.fail(of.At, "syntax:indexed-number")
	}
	return p.build(Letter, of.At, words, of, position)
}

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
	{"sum", "L", Sum, numbers, "sum(list)"},
	{"count", "Av", Count, numbers, "count(list, value)"},
	{"distinct", "A+", Distinct, truths, "distinct(list)"},
	{"sorted", "A", Sorted, truths, "sorted(list)"},
	{"increasing", "A", Increasing, truths, "increasing(list)"},
	{"balanced", "w", Balanced, truths, "balanced(word)"},
	{"symmetric", "G", Symmetric, truths, "symmetric(grid)"},
	{"tree", "LL", IsTree, truths, "tree(u, v)"},
	{"simple", "LL", Simple, truths, "simple(u, v)"},
	{"connected", "LLn", Connected, truths, "connected(u, v, n)"},
	{"acyclic", "LL", Acyclic, truths, "acyclic(u, v)"},
}

func (f function) takes(count int) bool {
	kinds, repeats := strings.CutSuffix(f.arguments, "+")
	return count == len(kinds) || repeats && count > len(kinds)
}

func (p *parser) call(name string, at scan.Pos) *Expr {
	var args []*Expr
	for more := true; more; more = p.take(",") {
		args = append(args, p.inner())
	}
	p.need(")", "expected:close-call", p.found(), name)
	var names, usages []string
	for _, f := range functions {
		if f.name == name && f.takes(len(args)) {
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
	if f.result == numbers && f.op != Count {
		e.Places = places
	}
	if e.Aggregate() {
		e.List, e.Slot = false, p.tree.Aggregates
		p.tree.Aggregates++
	}
	return e
}

func (p *parser) checkArgument(f function, kind byte, arg *Expr, count int) {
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
