package generate

import (
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
)

// maxIndex is the largest bound that looks like a number of things to index.
const maxIndex = 1_000_000

// measure finds how the weight of an input follows the scale.
func (g *Generator) measure() {
	ahead := walk.New(g.tree, 0).Lookahead(g.tree.Root)
	g.indexed = make([]bool, len(g.tree.Nodes))
	widest := uint64(1)
	for _, n := range g.tree.Nodes {
		if n.Kind == syntax.Field {
			g.unit += 2
		}
		inCase := g.tree.Cases != nil && g.tree.Cases != n && g.tree.Cases.Holds(n)
		for _, count := range n.AllCounts() {
			width := ahead.Count(&count).Width()
			g.casesVary = g.casesVary || inCase && width > 0
			if !count.Single() {
				widest = max(widest, width)
			}
		}
		if count := ahead.Count(n.Count); inCase && count.Width() > 0 {
			g.longestCase = max(g.longestCase, count.Hi)
		}
		if len(n.Ranges) > 0 {
			g.indexed[n.ID] = g.boundsList(n) && ahead.Field(n).Width() <= maxIndex
			if n.Is(syntax.Counts) || g.indexed[n.ID] {
				widest = max(widest, ahead.Field(n).Width())
			}
		}
	}
	g.least = ahead.Whole(g.tree.Root, walk.Least).Weight()
	most := min(MaxWeight, ahead.Whole(g.tree.Root, walk.Most).Weight())
	byWeight := (most - g.least + g.unit - 1) / g.unit
	g.maxScale = max(byWeight, int64(min(widest, MaxWeight)))
	g.nested = byWeight > int64(min(widest, MaxWeight))
}

// boundsList reports whether n is the upper bound of many values, as the number
// of vertices is. A brute force's time follows it as it does a count.
func (g *Generator) boundsList(n *syntax.Node) bool {
	return slices.ContainsFunc(g.tree.Nodes, func(field *syntax.Node) bool {
		many := field.Count != nil || field.Parent != n.Parent
		return many && slices.ContainsFunc(field.Ranges, func(r syntax.Range) bool { return r.Hi.Mentions(n) })
	})
}

// spare returns how much weight the next choice at n may add: what is left of
// the budget, shared among the rounds still to come.
func (d *drawing) spare(n *syntax.Node, least int64) int64 {
	spare := max(0, d.budget-least)
	for ; n != nil; n = n.Parent {
		spare /= d.w.Left(n) + 1
	}
	return spare
}

// sizeValue draws a field that the size of the input depends on.
func (d *drawing) sizeValue(n *syntax.Node, span walk.Span) int64 {
	countsCases := d.tree.Cases != nil && d.tree.Cases.Count.Hi.Mentions(n)
	span.Hi = d.ceiling(span, countsCases)
	span.Hi = d.affordable(n, span)
	return d.size(span, countsCases)
}

// affordable returns the largest value of span that the budget has room for.
func (d *drawing) affordable(n *syntax.Node, span walk.Span) int64 {
	weight := func(v int64) int64 { return d.w.Forecast(n, walk.Only(v)).Weight() }
	least := weight(span.Lo)
	allowed := walk.Plus(least, d.spare(n, least))
	return walk.Nearest(span.Hi, span.Lo, func(v int64) bool { return weight(v) <= allowed })
}

// ceiling returns the largest count of a span that the scale allows. For a
// given length, there are only as many test cases as it takes to hold that.
func (d *drawing) ceiling(span walk.Span, ofCases bool) int64 {
	switch {
	case d.length == 0:
		return min(span.Hi, walk.Plus(span.Lo, d.scale))
	case ofCases:
		return span.Clamp(1 + (d.length-1)/max(1, d.longestCase))
	}
	return span.Clamp(d.length)
}

func (d *drawing) Count(n *syntax.Node, allowed walk.Span) (int64, error) {
	unit := max(1, d.w.Lookahead(n).Element(n, walk.Least).Weight())
	needed := walk.Times(unit, allowed.Lo)
	if walk.Plus(needed, d.w.Size.Weight()) > MaxWeight {
		return 0, tooLarge(n)
	}
	if allowed.Lo == allowed.Hi {
		return allowed.Lo, nil
	}
	spare := d.spare(n, walk.Plus(needed, d.w.Forecast(n, walk.Everything()).Weight()))
	allowed = d.steerCount(n, d.narrowCountToLengths(n, d.narrowCountToSums(n, allowed)))
	allowed.Hi = min(d.ceiling(allowed, n == d.tree.Cases), allowed.Lo+spare/unit)
	return d.size(allowed, n == d.tree.Cases), nil
}

// size favours the top of a span, where the scale points. Where counts multiply
// it often leaves room for the inner ones, and a lone test case can be largest.
func (d *drawing) size(span walk.Span, ofCases bool) int64 {
	switch {
	case d.sized:
		return span.Hi
	case ofCases && d.casesVary && d.oneIn(3):
		return span.Lo
	case d.full:
		return span.Hi
	case d.nested && d.oneIn(2):
		return span.Lo + int64(d.anyMagnitude(span.Width()))
	case d.oneIn(2):
		return span.Hi
	}
	return d.within(span)
}
