package aim

import (
	"slices"
	"strings"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/shape/generate"
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
)

// Largest returns the inputs at the shape's limits, in two batches: those that
// most often break a program, and the others. Each is Optional.
func (p *Plan) Largest() (first, second []problem.Case) {
	if p.Whole > 0 {
		return nil, nil
	}
	top := p.Shape.MaxScale()
	at := func(scale int, tactic generate.Tactic, cases int64) problem.Case {
		if scale < top && cases > 1 {
			cases = int64(scale)
		}
		c := p.aimed(generate.Aim{Scale: scale, Tactic: tactic, Full: tactic != generate.Usual, Cases: cases, Hints: p.Hints})
		c.Optional, c.Large = true, scale == top
		return c
	}
	// Test cases are mostly one large one; other rounds, such as a graph's lines, mostly as many as can be.
	usual, other := walk.Everything().Hi, int64(1)
	if p.hasTestCases() && p.Shape.RoundsVary() {
		usual, other = other, usual
	}
	room := max(1, p.Cases/8)
	// A few steps on the way up find how far a slow reference goes.
	for scale := 1000; scale < top/2 && room > 12; scale *= 10 {
		first = append(first, at(scale, generate.Random, usual))
	}
	tactics := p.tactics()
	for i, tactic := range tactics[:min(room, len(tactics))] {
		c := at(top, tactic, usual)
		switch {
		case c.From == problem.Loaded && !p.isNew(c.Input):
		case i < 4:
			first = append(first, c)
		default:
			second = append(second, c)
		}
	}
	for _, size := range p.rivalSizes() {
		if room > len(tactics) && top > cheapScale {
			c := at(top, generate.Highest, usual)
			c.Aim.Caps = walk.Extents{size: 1}
			second = append([]problem.Case{c}, second...)
		}
	}
	if p.Shape.RoundsVary() && room > len(tactics) {
		second = append(second, at(top, generate.Random, other), at(top, generate.Highest, other))
	}
	return first, second
}

// rivalSizes returns the first few of an input's counts and lengths, if it has several. Some
// sums are greatest, and some programs slowest, when one is least and the others are at their limits.
func (p *Plan) rivalSizes() (sizes []walk.Dimension) {
	const most = 3
	for _, n := range p.Shape.Nodes {
		switch {
		case n.Kind != syntax.Field, p.hasTestCases() && p.Shape.Cases.Count.Hi.Mentions(n):
		case n.Is(syntax.Sizes):
			sizes = append(sizes, walk.Dimension{Node: n})
		case slices.ContainsFunc(n.AllCounts(), func(count syntax.Range) bool { return !count.Single() }):
			sizes = append(sizes, walk.Dimension{Node: n, Length: true})
		}
	}
	if len(sizes) < 2 {
		return nil
	}
	return sizes[:min(len(sizes), most)]
}

// tactics leaves out those that can make no difference to this shape and language.
func (p *Plan) tactics() []generate.Tactic {
	const many = 5000
	ahead := walk.New(p.Shape.Tree, 0).Lookahead(p.Shape.Root)
	fields, wideList, graph, words := 0, false, false, false
	for _, n := range p.Shape.Nodes {
		if n.Kind == syntax.Field && n.Literal == "" && !n.Is(syntax.Sizes) {
			fields++
			words = words || len(n.Patterns) > 0
			inList := n.Count != nil || n.Parent.Count != nil
			wideList = wideList || inList && len(n.Ranges) > 0 && ahead.Field(n).Width() >= many
		}
		graph = graph || n.Condition != nil && (n.Condition.Op == syntax.IsTree || n.Condition.Op == syntax.Connected)
	}
	hashes := wideList && p.Shape.MaxScale() >= many
	speaks := func(language string) bool {
		return hashes && (strings.HasPrefix(p.Language, language) || p.Language == "")
	}
	var tactics []generate.Tactic
	for _, t := range []struct {
		generate.Tactic
		wanted bool
	}{
		{generate.Highest, true}, {generate.Random, true}, {generate.Lowest, true}, {generate.Chain, wideList || graph},
		{generate.Notable, true}, {generate.HighLow, fields > 1}, {generate.LowHigh, fields > 1},
		{generate.AgainstUnorderedMap, speaks("C++")}, {generate.AgainstDict, speaks("Py")}, {generate.AgainstSet, speaks("Py")},
		{generate.Ascending, true}, {generate.Descending, true}, {generate.Periodic, words},
		{generate.Star, graph}, {generate.AgainstQuicksort, hashes}, {generate.Usual, true}, {generate.Apart, fields > 1},
	} {
		if t.wanted {
			tactics = append(tactics, t.Tactic)
		}
	}
	if p.Shape.MaxScale() <= cheapScale { // these cost no more than any other input
		tactics = slices.Concat(tactics, slices.Repeat([]generate.Tactic{generate.Notable, generate.Apart}, 2))
	}
	return tactics
}
