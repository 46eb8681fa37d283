package generate

import (
	"math"
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
)

// limit is a comparison between an aggregate and another expression.
type limit struct {
	aggregate, bound *syntax.Expr
	op               syntax.Op
	flipped          bool // the aggregate is on the right
}

func limitOn(c *syntax.Condition, op syntax.Op) (limit, bool) {
	if c == nil || c.List || c.Op != syntax.Equal && c.Op != syntax.Less && c.Op != syntax.AtMost {
		return limit{}, false
	}
	i := slices.IndexFunc(c.Args, func(arg *syntax.Expr) bool { return arg.Op == op })
	if i < 0 {
		return limit{}, false
	}
	return limit{c.Args[i], c.Args[1-i], c.Op, i == 1}, true
}

// allowed returns what the aggregate may be, given what the bound may be.
func (l limit) allowed(bound walk.Span) walk.Span {
	var margin int64
	if l.op == syntax.Less {
		margin = 1
	}
	switch {
	case l.op == syntax.Equal:
		return bound
	case l.flipped:
		return walk.Span{Lo: walk.Plus(bound.Lo, margin), Hi: math.MaxInt64}
	}
	return walk.Span{Lo: math.MinInt64, Hi: walk.Minus(bound.Hi, margin)}
}

// sumRule steers the fields of a sum while they are drawn, since the size of
// what follows them may depend on them.
type sumRule struct {
	limit
	term *syntax.Expr
	last *syntax.Expr // the name that completes each term
}

func findSums(tree *syntax.Tree) []sumRule {
	var rules []sumRule
	for _, n := range tree.Nodes {
		if l, ok := limitOn(n.Condition, syntax.Sum); ok {
			term := l.aggregate.Args[0]
			if last := lastOfRow(term.Uses); last != nil && term.Tally() == nil {
				rules = append(rules, sumRule{l, term, last})
			}
		}
	}
	return rules
}

// lastOfRow returns the last of names, if the lists among them advance together.
func lastOfRow(names []*syntax.Expr) *syntax.Expr {
	last := slices.MaxFunc(names, func(a, b *syntax.Expr) int { return a.Node.ID - b.Node.ID })
	apart := func(name *syntax.Expr) bool {
		together := name.Node.Parent == last.Node.Parent && name.Node.Count == nil && last.Node.Count == nil
		return name.List && name.Node != last.Node && !together
	}
	if !last.List || slices.ContainsFunc(names, apart) {
		return nil
	}
	return last
}

// total returns the sum of a rule's finished terms.
func (d *drawing) total(rule int) int64 {
	done := min(len(d.totals[rule]), len(d.w.List(d.sums[rule].last)))
	d.totals[rule] = d.totals[rule][:done]
	if done == 0 {
		return 0
	}
	return d.totals[rule][done-1]
}

func (d *drawing) addToSums(n *syntax.Node, v walk.Value) {
	for i, rule := range d.sums {
		if rule.last.Node == n {
			total := d.total(i)
			d.w.Suppose(n, v, func() {
				term, _ := d.w.Eval(rule.term)
				d.totals[i] = append(d.totals[i], walk.Plus(total, term.Number))
			})
		}
	}
}

// room returns what the next term may be, so that the later ones still fit.
func (d *drawing) room(i int, n *syntax.Node) walk.Span {
	rule := d.sums[i]
	later, each := walk.Span{}, walk.Only(1) // numbers of terms
	for _, outer := range slices.Backward(rule.last.Path) {
		if outer.Holds(n) {
			later = walk.Span{Lo: walk.Plus(later.Lo, walk.Times(d.w.Left(outer), each.Lo)), Hi: walk.Plus(later.Hi, walk.Times(d.w.Left(outer), each.Hi))}
			count := d.w.Lookahead(outer).Count(outer.Count)
			each = walk.Span{Lo: walk.Times(each.Lo, count.Lo), Hi: walk.Times(each.Hi, count.Hi)}
		}
	}
	ahead := d.w.Lookahead(rule.last.Head())
	term, room, total := ahead.Expr(rule.term), rule.allowed(ahead.Expr(rule.bound)), d.total(i)
	if room.Lo != math.MinInt64 {
		room.Lo = walk.Minus(walk.Minus(room.Lo, total), walk.Times(later.Hi, term.Hi))
	}
	if room.Hi != math.MaxInt64 {
		room.Hi = walk.Minus(walk.Minus(room.Hi, total), walk.Times(later.Lo, term.Lo))
		// Twice a fair share, mostly, or the first terms would take everything.
		if share := walk.Minus(room.Hi, term.Lo) / (later.Lo/2 + 1); share >= 0 && d.samplers[n.ID].style != extremes {
			room.Hi = max(room.Lo, min(room.Hi, walk.Plus(term.Lo, walk.Plus(share, 1))))
		}
	}
	return room
}

func (d *drawing) narrowToSums(n *syntax.Node, span walk.Span) walk.Span {
	for i, rule := range d.sums {
		if !rule.term.Mentions(n) || !rule.last.Head().Holds(n) {
			continue
		}
		room := d.room(i, n)
		if rule.term.Op == syntax.Name {
			span = walk.Span{Lo: span.Clamp(room.Lo), Hi: span.Clamp(max(room.Lo, room.Hi))}
			continue
		}
		term := func(v int64) walk.Span { return d.w.Lookahead(n).Supposing(n, walk.Only(v)).Expr(rule.term) }
		span = narrow(span, func(v int64) bool { return term(v).Lo <= room.Hi })
		span = narrow(span, func(v int64) bool { return term(v).Hi >= room.Lo })
	}
	return span
}

// narrow returns a part of span whose ends fit, or all of it if it finds none.
func narrow(span walk.Span, fits func(int64) bool) walk.Span {
	for _, inside := range [...]int64{span.Clamp(0), span.Lo, span.Hi} {
		if fits(inside) {
			return walk.Span{Lo: walk.Nearest(span.Lo, inside, fits), Hi: walk.Nearest(span.Hi, inside, fits)}
		}
	}
	return span
}

// narrowCountToSums keeps to the counts at which a sum can still be met.
func (d *drawing) narrowCountToSums(n *syntax.Node, counts walk.Span) walk.Span {
	for _, rule := range d.sums {
		if rule.last.Head() != n {
			continue
		}
		ahead := d.w.Lookahead(n)
		term, allowed := ahead.Expr(rule.term), rule.allowed(ahead.Expr(rule.bound))
		if term.Lo > 0 {
			counts.Hi = counts.Clamp(allowed.Hi / term.Lo)
		}
		if term.Hi > 0 && allowed.Lo > 0 {
			counts.Lo = counts.Clamp((allowed.Lo-1)/term.Hi + 1)
		}
	}
	return counts
}

// narrowCountToLengths keeps to the counts that the limits on len(n) allow.
func (d *drawing) narrowCountToLengths(n *syntax.Node, counts walk.Span) walk.Span {
	for _, where := range d.tree.Nodes[n.LastID+1 : n.Parent.LastID+1] {
		l, ok := limitOn(where.Condition, syntax.Length)
		if !ok {
			continue
		}
		if other := l.bound; other.Op == syntax.Length && other.Args[0].Op == syntax.Name && other.Args[0].Along() == n {
			l = limit{other, l.aggregate, l.op, !l.flipped}
		}
		if list := l.aggregate.Args[0]; list.Op == syntax.Name && list.Along() == n {
			allowed := l.allowed(d.w.Lookahead(n).Expr(l.bound))
			counts = walk.Span{Lo: counts.Clamp(allowed.Lo), Hi: counts.Clamp(max(allowed.Lo, allowed.Hi))}
		}
	}
	return counts
}

// lettersLeftInSums returns the longest word that a sum(len(n)) has room for.
func (d *drawing) lettersLeftInSums(n *syntax.Node) int64 {
	letters := int64(math.MaxInt64)
	for i, rule := range d.sums {
		if rule.last.Node == n && rule.term.Op == syntax.Len {
			letters = min(letters, max(0, d.room(i, n).Hi))
		}
	}
	return letters
}
