package syntax

import (
	"slices"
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
			p.refuseSign()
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
		p.refuseThousands()
		p.need(")", "expected:close-parenthesis", p.found())
		return e
	}
	p.refuseSign()
	name := p.identifier("expected:operand", p.found())
	if p.take("(") {
		return p.call(name, at)
	}
	return p.resolve(name, at)
}

func (p *parser) element(of *Expr) *Expr {
	outer := p.inBrackets
	p.inBrackets = true
	position := p.inner()
	p.inBrackets = outer
	p.need("]", "expected:close-position", p.found())
	p.requireWhole(position)
	args := []*Expr{of, position}
	switch {
	case of.List && of.Op == Name:
	case p.isRow(of):
		args = append(slices.Clone(of.Args), position)
	case of.types != words:
		p.fail(of.At, "syntax:indexed-number")
		fallthrough
	default:
		return p.build(Letter, of.At, words, of, position)
	}
	e := p.build(Element, of.At, of.types, args...)
	e.List, e.Places = slices.ContainsFunc(args[1:], func(arg *Expr) bool { return arg.List }), of.Places
	return e
}

// isRow reports whether e, as g[i] before another position, is a row of lists.
// Where the cells are words of several letters, g[i][j] is a letter of a cell.
func (p *parser) isRow(e *Expr) bool {
	if e.Op != Element || len(e.Args) != 2 || len(e.Args[0].Path) < 2 || e.Args[0].Node.Count == nil {
		return false
	}
	n := e.Args[0].Node
	if e.types != words || !slices.ContainsFunc(n.Patterns, func(word Pattern) bool { return !oneLetter(word) }) || e.Args[1].Op == Position {
		return true
	}
	if n.Parent.isGrid() {
		p.warn(e.At, "syntax:warning.word-grid", n.Name)
	}
	return false
}

func oneLetter(word Pattern) bool {
	return len(word) == 1 && word[0].Count == nil && !slices.ContainsFunc(word[0].Options, func(option Pattern) bool { return !oneLetter(option) })
}
