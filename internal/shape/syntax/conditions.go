package syntax

import (
	"slices"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/scan"
)

// conditions parses what follows "where". Each side of an "and" is a condition
// of its own, so that an error can name it and a generator can aim at it.
func (p *parser) conditions() {
	p.inCondition = true
	defer func() { p.inCondition = false }()
	start := p.start()
	all := p.expression()
	p.refuseThousands()
	if p.peek() == '&' || p.peek() == '|' {
		p.failHere("expected:and-or", p.found())
	}
	var conditions []*Condition
	if all.Op == Or {
		conditions = p.split(start, all)
	} else {
		p.mark = start
		for more := true; more; more = p.take("and") {
			p.skipLines()
			from := p.start()
			conditions = append(conditions, p.split(from, p.negation())...)
		}
	}
	// Those on every position go last, since meeting the others moves values.
	for _, everyPosition := range []bool{false, true} {
		for _, c := range conditions {
			if everyPosition == (c.Over != nil) {
				p.addCondition(c)
			}
		}
	}
}

// split makes a condition of each link of a chain such as a < b < c.
func (p *parser) split(from mark, e *Expr) []*Condition {
	if e.Op == And {
		return append(p.split(from, e.Args[0]), p.split(from, e.Args[1])...)
	}
	p.require(e, truths)
	if e.Op == Less || e.Op == AtMost {
		// The largest is under a bound when each is, and a generator aims at each.
		for side, extreme := range [2]Op{Largest, Smallest} {
			if arg := e.Args[side]; arg.Op == extreme && arg.Args[0].Tally() != nil && !e.List {
				e.Args[side], e.List = arg.Args[0], true
			}
		}
	}
	e.At = from.at
	c := &Condition{Expr: e, Source: p.since(from)}
	p.overPositions(c)
	return []*Condition{c}
}

func (p *parser) addCondition(c *Condition) {
	if field := p.guarded(c.Expr); field != nil && c.Over == nil {
		field.Guards = append(field.Guards, c)
		return
	}
	p.addAt(Where, c.At).Condition = c
}

// guarded returns the field on whose every value e can be checked at once: the
// last that it names, if that is in this block and e needs no later value of it.
func (p *parser) guarded(e *Expr) *Node {
	if len(e.Uses) == 0 || e.Aggregate() {
		return nil
	}
	last := slices.MaxFunc(e.Uses, func(a, b *Expr) int { return a.Node.ID - b.Node.ID })
	field := last.Node
	inGrid := field.Parent.isGrid() && field.Parent.Parent == p.block
	if last.Op != Name || field.Parent != p.block && !inGrid {
		return nil
	}
	if (last.List || last.types == words) && !elementwise(e, field) {
		return nil
	}
	return field
}

// elementwise reports whether e looks at one element of list at a time, and at
// no other list in that way.
func elementwise(e *Expr, list *Node) bool {
	switch {
	case e.Op == Name:
		return !e.List || e.Node == list
	case e.Aggregate() || e.Op == Element:
		return !e.List && !e.Mentions(list)
	}
	return !slices.ContainsFunc(e.Args, func(arg *Expr) bool { return !elementwise(arg, list) })
}

// position resolves a name that "as" gave to the positions of a list, a repeat
// or a word that has ended. It returns nil if there is none.
func (p *parser) position(name string, at scan.Pos) *Expr {
	for _, n := range slices.Backward(p.tree.Nodes) {
		if p.inCondition && name != "" && (n.IndexName == name || n.LetterName == name) {
			e := &Expr{Op: Position, At: at, Text: name, Node: n, Path: p.pathTo(n), types: numbers}
			e.Uses = []*Expr{e}
			return e
		}
	}
	return nil
}

// overPositions makes c hold at every position, if it names any.
func (p *parser) overPositions(c *Condition) {
	positions := slices.DeleteFunc(slices.Clone(c.Uses), func(use *Expr) bool { return use.Op != Position })
	if len(positions) == 0 {
		return
	}
	c.Over = slices.MaxFunc(positions, func(a, b *Expr) int { return len(a.Path) - len(b.Path) })
	for _, e := range positions {
		if !slices.Contains(c.Over.Path, e.Node) || e.Node == c.Over.Node && e.Text != c.Over.Text {
			p.fail(e.At, "syntax:two-positions", display.Quote(e.Text), display.Quote(c.Over.Text))
		}
	}
	for _, n := range c.Over.Path {
		if !slices.ContainsFunc(positions, func(e *Expr) bool { return e.Node == n }) || c.Over.OfLetters() && c.Over.Node.Count != nil {
			p.fail(c.Over.At, "syntax:inner-position", display.Quote(c.Over.Text))
		}
		c.Ahead = append(c.Ahead, lookAhead(c.Expr, n, []int64{0}))
	}
	head := c.Over.Head()
	needsMore := c.Find(func(e *Expr) bool {
		return e.Aggregate() && slices.ContainsFunc(e.Uses, func(use *Expr) bool { return use.Node.ID >= head.ID }) ||
			e.Node != nil && e.Node.ID > head.LastID
	})
	for _, use := range c.Uses {
		n := use.Node
		along := n == c.Over.Node || n.Parent == c.Over.Node && n.Count == nil
		if use.Op == Name && along && needsMore == nil && !slices.Contains(n.Previews, c) {
			n.Previews = append(n.Previews, c)
		}
	}
}

// lookAhead adds each k for which e has i + k, where i is the position in n.
func lookAhead(e *Expr, n *Node, distances []int64) []int64 {
	for i, arg := range e.Args {
		if e.Op == Add && arg.Op == Position && arg.Node == n {
			if k := e.Args[1-i]; k.Op == Number && k.Number > 0 && !slices.Contains(distances, k.Number) {
				distances = append(distances, k.Number)
			}
		}
		distances = lookAhead(arg, n, distances)
	}
	return distances
}
