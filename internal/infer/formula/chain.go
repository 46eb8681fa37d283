package formula

import (
	"slices"
	"strings"
)

// Chain is a run of comparisons, such as 1 ≤ u, v < n. Relations[i] holds
// between each of Groups[i] and each of Groups[i+1].
type Chain struct {
	Groups    [][]*Expr
	Relations []string
}

// IsRelation reports whether t compares two things.
func (t Token) IsRelation() bool { return t.Is("≤", "<", "≥", ">", "=", "≠", "∈", "≡") }

// run is expressions with commas between them, and where each ends.
type run struct {
	items []*Expr
	ends  []int
}

func parseRun(tokens []Token, at int) (r run) {
	const longest = 40
	for len(r.items) < longest {
		e, size := Parse(tokens[at:])
		if e == nil {
			e, size = parseInterval(tokens[at:])
		}
		if e == nil {
			break
		}
		at += size
		r.items, r.ends = append(r.items, e), append(r.ends, at)
		if next := At(tokens, at); next.Is(",") {
			at++
		} else if !next.Is("…") && (e.Op != Dots || !next.IsName) {
			break
		}
	}
	return r
}

// parseInterval reads [a, b] as the set of a, …, b.
func parseInterval(tokens []Token) (*Expr, int) {
	p := &parser{tokens: tokens}
	if p.take("[") {
		if ends := p.list("]"); len(ends) == 2 {
			return Apply(Set, ends[0], &Expr{Op: Dots}, ends[1]), p.at
		}
	}
	return nil, 0
}

// isSubject reports whether e is what a statement lists with others of its kind.
func isSubject(e *Expr) bool {
	return e.Op == Name || e.Op == Dots || (e.Op == Size || e.Op == Length) && e.Args[0].Op == Name
}

func allSubjects(items []*Expr) bool {
	return !slices.ContainsFunc(items, func(e *Expr) bool { return !isSubject(e) })
}

// ParseChain reads the chain at the start of some tokens, if there is one, and
// returns how many it took. A comma may part the items of a group, or two chains.
func ParseChain(tokens []Token) (*Chain, int) {
	r := parseRun(tokens, 0)
	if len(r.items) == 0 || len(r.items) > 1 && !allSubjects(r.items) {
		return nil, 0
	}
	c, at := &Chain{Groups: [][]*Expr{r.items}}, r.ends[len(r.ends)-1]
	for At(tokens, at).IsRelation() {
		if r = parseRun(tokens, at+1); len(r.items) == 0 {
			break
		}
		c.Relations = append(c.Relations, tokens[at].Text)
		kept := c.kept(r, tokens)
		c.Groups, at = append(c.Groups, r.items[:kept]), r.ends[kept-1]
	}
	if len(c.Relations) == 0 {
		return nil, 0
	}
	return c, at
}

// kept returns how many items of a run still belong to the chain.
func (c *Chain) kept(r run, tokens []Token) int {
	last, relation := len(r.items)-1, c.Relations[len(c.Relations)-1]
	next := At(tokens, r.ends[last])
	switch {
	case relation == "=" && !next.IsRelation() && r.items[0].Op != Name:
		return len(r.items)
	case !isSubject(r.items[0]):
		return 1
	case !allSubjects(r.items):
		if len(c.Relations) > 1 {
			return 1
		}
		return slices.IndexFunc(r.items, func(e *Expr) bool { return !isSubject(e) })
	case len(c.Relations) > 1 && r.items[last].Op != r.items[0].Op:
		return 1 // 1 ≤ k ≤ m, |x| ≤ 9
	case len(c.Relations) == 1 && !isSubject(c.Groups[0][0]):
		return len(r.items)
	case len(c.Relations) == 1 && last == 1 && pairsOff(c.Groups[0][0], r.items[0], r.items[1]):
		return 1
	case !next.Is("≤", "<") || relation != "≤" && relation != "<" || c.mentions(r.items[last]):
		return 1
	}
	if after := parseRun(tokens, r.ends[last]+1); len(after.items) > 0 && At(tokens, after.ends[0]).IsRelation() {
		return 1
	}
	return len(r.items)
}

// pairsOff reports whether b goes with a and not with c in "a ≤ b, c", as in x_1 ≤ x_2, y_1 and in l_1 ≤ r_1, l_2.
func pairsOff(a, b, c *Expr) bool {
	subscript := func(e *Expr) string { return strings.TrimPrefix(e.String(), e.Text) }
	return a.Text == b.Text && b.Text != c.Text || subscript(a) != "" && subscript(a) == subscript(b) && subscript(c) != "" && subscript(c) != subscript(b)
}

func (c *Chain) mentions(e *Expr) bool {
	return slices.ContainsFunc(slices.Concat(c.Groups...), func(other *Expr) bool { return other.String() == e.String() })
}
