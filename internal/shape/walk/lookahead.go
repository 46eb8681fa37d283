package walk

import (
	"math"

	"example.com/simpan/internal/shape/syntax"
)

// Lookahead bounds what has not been chosen yet, by arithmetic on spans. Its
// bounds may be loose but are never wrong. Only the newest Lookahead is valid.
type Lookahead struct {
	w *Walker
	// The nodes before this ID have their values, in the rounds under way.
	horizon int
}

// estimate remembers a field's span within one Lookahead.
type estimate struct {
	span  Span
	epoch int64
}

// Lookahead looks ahead from just before n.
func (w *Walker) Lookahead(n *syntax.Node) Lookahead {
	w.epoch++
	return Lookahead{w, n.ID}
}

// Supposing narrows a new Lookahead to where the field n lies in span.
func (o Lookahead) Supposing(n *syntax.Node, span Span) Lookahead {
	o.w.estimates[n.ID] = estimate{span, o.w.epoch}
	return o
}

// Field bounds the numbers of a field that lies ahead.
func (o Lookahead) Field(n *syntax.Node) Span {
	known := &o.w.estimates[n.ID]
	if known.epoch != o.w.epoch {
		span := Span{math.MaxInt64, math.MinInt64}
		for _, r := range n.Ranges {
			span = span.Hull(o.Range(r))
		}
		if span.Empty() {
			span = Only(span.Lo) // no input gets here, so any bound is true
		}
		*known = estimate{span, o.w.epoch}
	}
	return known.span
}

// Range bounds the numbers that r can hold.
func (o Lookahead) Range(r syntax.Range) Span { return Span{o.Expr(r.Lo).Lo, o.Expr(r.Hi).Hi} }

// Count bounds a count, which is 1 if there is none.
func (o Lookahead) Count(r *syntax.Range) Span {
	if r == nil {
		return Only(1)
	}
	s := o.Range(*r)
	return Span{max(s.Lo, 0), max(s.Hi, 0)}
}

// Expr bounds a number. A list stands for its newest or its next element.
func (o Lookahead) Expr(e *syntax.Expr) Span {
	switch {
	case e.Op == syntax.Number:
		return Only(e.Number)
	case o.settled(e):
		if v, ok := o.w.Eval(e); ok {
			return Only(v.Number)
		}
		return Everything()
	}
	switch e.Op {
	case syntax.Name:
		return o.Field(e.Node)
	case syntax.Index:
		return Span{1, max(1, o.Count(e.Node.Count).Hi)}
	case syntax.Length:
		if list := e.Args[0]; list.Op == syntax.Name && list.Along() != nil {
			return o.Count(list.Along().Count)
		}
		return Span{0, math.MaxInt64}
	case syntax.Element, syntax.Smallest, syntax.Largest:
		return o.anywhere(e.Args[0])
	case syntax.Len:
		if word := e.Args[0]; word.Op == syntax.Name {
			return o.letters(word.Node.Patterns)
		}
		return Span{1, math.MaxInt64}
	case syntax.Count, syntax.Occurs, syntax.Degree:
		return Span{0, math.MaxInt64}
	case syntax.Sum:
		term := o.anywhere(e.Args[0])
		return Span{Times(min(term.Lo, 0), math.MaxInt64), Times(max(term.Hi, 0), math.MaxInt64)}
	case syntax.Abs:
		s := o.Expr(e.Args[0])
		return Span{max(0, s.Lo, Minus(0, s.Hi)), max(s.Hi, Minus(0, s.Lo))}
	case syntax.Add, syntax.Subtract, syntax.Multiply, syntax.Divide, syntax.Remainder, syntax.Power, syntax.Min, syntax.Max:
		result := o.Expr(e.Args[0])
		for _, arg := range e.Args[1:] {
			result = combine(e.Op, result, o.Expr(arg))
		}
		return result
	}
	return Span{0, 1}
}

// settled reports whether everything that e names has its value.
func (o Lookahead) settled(e *syntax.Expr) bool {
	whole := e.Op != syntax.Name && !e.List
	for _, use := range e.Uses {
		if use.Node.ID >= o.horizon || whole && use.List && use.Head().LastID >= o.horizon {
			return false
		}
	}
	return true
}

// anywhere bounds e over all the elements of its lists, past ones too.
func (o Lookahead) anywhere(e *syntax.Expr) Span {
	if e.Op == syntax.Name {
		return o.w.lifetime()[e.Node.ID]
	}
	return Everything()
}

// lifetime bounds each field over all inputs.
func (w *Walker) lifetime() []Span {
	if w.lifetimes == nil {
		fresh := New(w.Tree, 0)
		fresh.lifetimes = make([]Span, len(w.Tree.Nodes))
		for id, n := range w.Tree.Nodes {
			fresh.lifetimes[id] = fresh.Lookahead(w.Tree.Root).Field(n)
		}
		w.lifetimes = fresh.lifetimes
	}
	return w.lifetimes
}

func combine(op syntax.Op, a, b Span) Span {
	switch {
	case op == syntax.Remainder:
		return Span{0, max(b.Hi, Minus(0, b.Lo))}
	case op == syntax.Divide && b.Has(0), op == syntax.Power && (a.Lo < 0 || b.Lo < 0):
		return Everything()
	}
	corner := func(x, y int64) Span { return Only(saturate(operate(op, x, y))) }
	return corner(a.Lo, b.Lo).Hull(corner(a.Lo, b.Hi)).Hull(corner(a.Hi, b.Lo)).Hull(corner(a.Hi, b.Hi))
}

// letters bounds the length of a word.
func (o Lookahead) letters(patterns []syntax.Pattern) Span {
	all := Span{math.MaxInt64, 0}
	for _, pattern := range patterns {
		var length Span
		for _, piece := range pattern {
			each := Only(1)
			if piece.Options != nil {
				each = o.letters(piece.Options)
			}
			length = combine(syntax.Add, length, combine(syntax.Multiply, each, o.Count(piece.Count)))
		}
		all = all.Hull(length)
	}
	return all
}
