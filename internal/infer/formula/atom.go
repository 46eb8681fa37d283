package formula

// The parts of an expression that no operator splits.

import (
	"slices"
	"strings"
)

func (p *parser) atom() *Expr {
	t := p.peek()
	switch {
	case t.Kind == Digits:
		p.at++
		return &Expr{Op: Number, Text: t.Text}
	case t.Kind == Quoted:
		p.at++
		return &Expr{Op: Text, Text: t.Text}
	case t.Kind == Word && !At(p.tokens, p.at+1).Is("_", ",", ")") && !At(p.tokens, p.at+1).IsRelation() && slices.Contains([]string{"min", "max", "len", "abs", "gcd", "lcm", "sqrt", "log", "binom"}, strings.ToLower(t.Text)):
		return p.call(strings.ToLower(t.Text))
	case t.Kind == Word:
		return p.name()
	case p.take("…"):
		return &Expr{Op: Dots}
	case p.take("∑"):
		return p.total()
	case p.take("⁄"):
		return applyIfAll("/", p.try(p.atom), p.try(p.atom))
	case p.take("⌊"):
		return one(p.list("⌋"))
	case p.take("⌈"):
		if e := one(p.list("⌉")); e != nil && e.Op == "/" {
			return Apply("/", Apply("+", e.Args[0], e.Args[1]).Plus(-1), e.Args[1])
		}
	case p.take("("):
		return group(Tuple, p.list(")"))
	case p.take("{"):
		return p.braces()
	case p.take("⦃"):
		return applyIfAll(Set, p.list("⦄")...)
	case !p.inBars && p.take("|"):
		p.inBars = true
		defer func() { p.inBars = false }()
		return applyIfAll(Size, one(p.list("|")))
	}
	return nil
}

// braces are a group of TeX, or else a set.
func (p *parser) braces() *Expr {
	fraction := p.try(func() *Expr {
		top := p.sum()
		if p.peek().Text != "over" {
			return nil
		}
		p.at++
		return applyIfAll("/", top, one(p.list("}")))
	})
	if fraction != nil {
		return fraction
	}
	inner := group(Set, p.list("}"))
	if inner != nil && inner.Op == Name {
		p.subscripts(inner)
	}
	return inner
}

func (p *parser) call(name string) *Expr {
	p.at++
	args := p.try(p.atom)
	switch {
	case args == nil:
		return nil
	case name == "len":
		return Apply(Length, args)
	case name == "abs":
		return Apply(Size, args)
	case (name == "min" || name == "max") && (args.Op == Tuple || args.Op == Set):
		e := args.Args[0]
		for _, arg := range args.Args[1:] {
			e = Apply(Op(name), e, arg)
		}
		return e
	}
	return &Expr{Call, name, []*Expr{args}}
}

// total passes over the limits of a sum, which are taken to cover the whole list.
func (p *parser) total() *Expr {
	for p.take("_", "^") {
		for depth := 0; p.at < len(p.tokens); {
			if p.take("{") {
				depth++
			} else if p.at++; p.tokens[p.at-1].Is("}") {
				depth--
			}
			if depth <= 0 {
				break
			}
		}
	}
	return applyIfAll(Sum, p.try(p.product))
}

func (p *parser) name() *Expr {
	t := p.peek()
	if !t.IsName || t.Text == "over" || t.Text == "mod" {
		return nil
	}
	p.at++
	e := Named(t.Text)
	p.subscripts(e)
	return e
}

func (p *parser) subscripts(e *Expr) {
	for {
		sub := p.try(func() *Expr {
			switch {
			case !p.peek().Spaced && p.take("["):
				return applyIfAll(Tuple, p.list("]")...)
			case !p.take("_"):
				return nil
			case p.take("{"):
				return applyIfAll(Tuple, p.list("}")...)
			case p.peek().Kind == Word:
				p.at++
				return Apply(Tuple, Named(p.tokens[p.at-1].Text))
			}
			return applyIfAll(Tuple, p.atom())
		})
		if sub == nil {
			return
		}
		e.Args = append(e.Args, sub.Args...)
	}
}

// list reads expressions up to a closing sign, or returns nil.
func (p *parser) list(closing string) (items []*Expr) {
	for {
		e := p.try(p.sum)
		if e == nil {
			return nil
		}
		items = append(items, e)
		if p.take(closing) {
			return items
		}
		if !p.take(",") && e.Op != Dots && !p.peek().Is("…") && (e.Op != Name || p.peek().Kind != Digits) {
			return nil
		}
	}
}

func one(items []*Expr) *Expr {
	if len(items) != 1 {
		return nil
	}
	return items[0]
}

func group(op Op, items []*Expr) *Expr {
	if len(items) == 1 {
		return items[0]
	}
	return applyIfAll(op, items...)
}

func applyIfAll(op Op, args ...*Expr) *Expr {
	if len(args) == 0 || slices.Contains(args, nil) {
		return nil
	}
	return Apply(op, args...)
}
