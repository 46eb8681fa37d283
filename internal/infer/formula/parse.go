package formula

import (
	"strings"
)

// These bound the work on one expression, however its brackets nest.
const (
	maxSteps = 400
	maxDepth = 32 // of rules; a bracket takes about three
)

type parser struct {
	tokens []Token
	at     int
	steps  int
	depth  int
	inBars bool
}

// Parse reads the longest expression at the start of some tokens, and returns
// how many it took. It returns nil if they start with none.
func Parse(tokens []Token) (*Expr, int) {
	p := &parser{tokens: tokens}
	e := p.try(p.sum)
	return e, p.at
}

// ParseName is like Parse, but reads only a name with its subscripts.
func ParseName(tokens []Token) (*Expr, int) {
	p := &parser{tokens: tokens}
	e := p.try(p.name)
	return e, p.at
}

func (p *parser) peek() Token { return At(p.tokens, p.at) }

func (p *parser) take(signs ...string) bool {
	found := p.peek().Is(signs...)
	if found {
		p.at++
	}
	return found
}

// try takes no token if the rule fails.
func (p *parser) try(rule func() *Expr) *Expr {
	if p.steps++; p.steps > maxSteps || p.depth == maxDepth {
		return nil
	}
	before := p.at
	p.depth++
	e := rule()
	p.depth--
	if e == nil {
		p.at = before
	}
	return e
}

// after reads an operator and its operand, or neither.
func (p *parser) after(rule func() *Expr) *Expr {
	return p.try(func() *Expr { p.at++; return rule() })
}

func (p *parser) sum() *Expr {
	left := p.product()
	for left != nil && p.peek().Is("+", "-", "–") && !p.atDash() {
		op := Op(strings.ReplaceAll(p.peek().Text, "–", "-"))
		right := p.after(p.product)
		if right == nil {
			break
		}
		left = Apply(op, left, right)
	}
	return left
}

// atDash tells a dash between two formulas from a minus sign.
func (p *parser) atDash() bool {
	before, dash := At(p.tokens, p.at-1), p.peek()
	return dash.Formula == 0 && before.Formula > 0 && dash.Spaced && !dash.Is("+")
}

func (p *parser) product() *Expr {
	left := p.signed()
	for left != nil {
		var right *Expr
		op, next, last := Op("*"), p.peek(), At(p.tokens, p.at-1)
		switch {
		case next.Is("×", "*"):
			right = p.after(p.signed)
		case next.Is("/"):
			op, right = "/", p.after(p.signed)
		case next.Is("%") || next.Text == "mod":
			op, right = "%", p.after(p.signed)
		case left.Op != Dots && left.Op != Text && (next.IsName || next.Is("(", "⁄")) && next.Formula == last.Formula && (!next.Spaced || next.Formula > 0):
			right = p.try(p.factor)
		}
		if right == nil {
			break
		}
		left = Apply(op, left, right)
	}
	return left
}

// factor is what may follow another with no sign between them.
func (p *parser) factor() *Expr {
	e := p.power()
	if e == nil || e.Op == Tuple || e.Op == Number {
		return nil
	}
	return e
}

func (p *parser) signed() *Expr {
	if !p.peek().Is("-", "–") {
		return p.try(p.power)
	}
	switch e := p.after(p.power); {
	case e == nil:
		return nil
	case e.Op == Number && e.Text[0] != '-':
		return &Expr{Op: Number, Text: "-" + e.Text}
	default:
		return Apply("-", Int(0), e)
	}
}

func (p *parser) power() *Expr {
	base := p.try(p.atom)
	if base != nil && p.peek().Is("^") {
		if exponent := p.after(p.signed); exponent != nil {
			return Apply("^", base, exponent)
		}
	}
	return base
}
