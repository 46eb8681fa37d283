package statement

// The facts that a chain of comparisons states.

import (
	"slices"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
)

func isDots(e *formula.Expr) bool { return e.Op == formula.Dots }

// isQuantifier reports whether a chain only says which positions are meant, as 1 ≤ i < j ≤ n does.
func (s scope) isQuantifier(c *formula.Chain, subscripts []string) bool {
	isPosition := func(e *formula.Expr) bool {
		return e.Op == formula.Name && len(e.Args) == 0 && s.withKey(e.Text) == nil && (isIndex(e) || slices.Contains(subscripts, e.Text) || e.Text == "i'" || e.Text == "j'")
	}
	all := slices.Concat(c.Groups...)
	if len(c.Groups) == 3 && len(all) == 3 && isPosition(all[1]) && all[0].Op == formula.Number {
		return true // whatever ends the range, as k_i does in 1 ≤ j ≤ k_i
	}
	return slices.ContainsFunc(all, func(e *formula.Expr) bool { return e.Has(isPosition) }) &&
		!slices.ContainsFunc(all, func(e *formula.Expr) bool {
			return e.Has(func(e *formula.Expr) bool { return e.Op == formula.Name && len(e.Args) > 0 })
		})
}

// chain returns the facts of a chain, for each kind of line that it may speak of. whole says that they are all that it states.
func (s scope) chain(c *formula.Chain, sites []*layout.Node) (facts []*formula.Expr, whole bool) {
	if sites == nil {
		for _, f := range s.where(isKind) {
			named := slices.ContainsFunc(slices.Concat(c.Groups...), func(e *formula.Expr) bool {
				return e.Has(func(e *formula.Expr) bool { return e.Op == formula.Name && keyOf(e) == f.Key })
			})
			if named && !slices.Contains(sites, f.Line) && (slices.Contains(s.home, f) || !slices.ContainsFunc(s.home, isKind)) {
				sites = append(sites, f.Line)
			}
		}
	}
	if len(sites) == 0 {
		return s.comparisons(c)
	}
	for _, s.site = range sites {
		found, _ := s.comparisons(c)
		facts = append(facts, found...)
	}
	s.site = nil
	_, whole = s.comparisons(c)
	return facts, whole
}

func (s scope) comparisons(c *formula.Chain) (facts []*formula.Expr, whole bool) {
	c, facts, whole = s.withoutRuns(c)
	among := slices.Concat(c.Groups...)
	for i, relation := range c.Relations {
		for _, left := range c.Groups[i] {
			if relation == "=" && len(c.Groups[i+1]) > 1 && len(c.Relations) == 1 {
				c, relation = &formula.Chain{Groups: [][]*formula.Expr{c.Groups[0], {formula.Apply(formula.Set, c.Groups[1]...)}}}, "∈"
			}
			for _, right := range c.Groups[i+1] {
				found := s.compare(left, relation, right, slices.Concat([]*formula.Expr{left, right}, among))
				facts, whole = append(facts, found...), whole && found != nil
			}
		}
	}
	// A link that cannot be said still passes its bounds on.
	if n := len(c.Relations); !whole && n > 2 && !slices.ContainsFunc(c.Relations, func(r string) bool { return r != "≤" && r != "<" }) {
		for _, e := range slices.Concat(c.Groups[1:n]...) {
			if e.Op == formula.Name {
				facts = slices.Concat(facts, s.compare(c.Groups[0][0], c.Relations[0], bare(e), nil), s.compare(bare(e), c.Relations[n-1], c.Groups[n][0], nil))
			}
		}
	}
	return facts, whole
}

// withoutRuns puts one name in place of a_1, …, a_n and of a_1 < … < a_n, and returns the order that the second states.
func (s scope) withoutRuns(c *formula.Chain) (_ *formula.Chain, facts []*formula.Expr, whole bool) {
	c = &formula.Chain{Groups: slices.Clone(c.Groups), Relations: slices.Clone(c.Relations)}
	for i, group := range c.Groups {
		if len(group) > 1 && slices.ContainsFunc(group, isDots) {
			c.Groups[i] = bareNames(group)
		}
	}
	dots := slices.IndexFunc(c.Groups, func(group []*formula.Expr) bool { return isDots(group[0]) })
	if dots < 1 || dots == len(c.Groups)-1 {
		return c, nil, true
	}
	name := c.Groups[dots-1][0]
	inRun := func(i int) bool {
		return i >= 0 && i < len(c.Groups) && len(c.Groups[i]) == 1 && c.Groups[i][0].Op == formula.Name && c.Groups[i][0].Text == name.Text && len(c.Groups[i][0].Args) > 0
	}
	from, to := dots, dots
	for inRun(from - 1) {
		from--
	}
	for inRun(to + 1) {
		to++
	}
	if from == dots || to == dots {
		return c, nil, false
	}
	order := s.order(bare(name), c.Relations[dots])
	if order != nil {
		facts = append(facts, order)
	}
	// In 1 = a_1 < … the equation is of one element, and bounds the rest.
	for _, end := range [][2]int{{from - 1, from}, {to, to}} {
		if at := end[0]; at >= 0 && at < len(c.Relations) && c.Relations[at] == "=" {
			facts = append(facts, s.compare(c.Groups[at][0], "=", c.Groups[at+1][0], nil)...)
			c.Relations[at] = map[string]string{"<": "≤", "≤": "≤", ">": "≥", "≥": "≥"}[c.Relations[dots]]
		}
	}
	c.Groups, c.Relations = slices.Replace(c.Groups, from, to+1, []*formula.Expr{bare(name)}), slices.Delete(c.Relations, from, to)
	return c, facts, order != nil
}

// bareNames returns the names of a run with dots, each once and with no subscript.
func bareNames(run []*formula.Expr) (names []*formula.Expr) {
	for _, e := range run {
		if e = bare(e); !isDots(e) && !slices.ContainsFunc(names, func(other *formula.Expr) bool { return other.String() == e.String() }) {
			names = append(names, e)
		}
	}
	return names
}

func relate(left *formula.Expr, relation string, right *formula.Expr) *formula.Expr {
	if relation == ">" || relation == "≥" {
		left, right = right, left
	}
	ops := map[string]formula.Op{"<": draft.Less, ">": draft.Less, "≤": draft.AtMost, "≥": draft.AtMost, "=": draft.Equal, "≠": draft.Unequal}
	return formula.Apply(ops[relation], left, right)
}

// compare returns the facts of one link of a chain, or nil.
func (s scope) compare(left *formula.Expr, relation string, right *formula.Expr, among []*formula.Expr) (facts []*formula.Expr) {
	if s.positionsDiffer(left, right) {
		if facts = s.acrossPositions(left, relation, right); facts != nil {
			return facts
		}
		return s.neighbours(left, relation, right)
	}
	if left.Op == formula.Tuple && right.Op == formula.Tuple && len(left.Args) == len(right.Args) && relation == "≠" {
		for i := range left.Args {
			facts = append(facts, s.compare(left.Args[i], relation, right.Args[i], nil)...)
		}
		if len(facts) != len(left.Args) {
			return nil
		}
		return []*formula.Expr{joined(draft.Or, facts)}
	}
	for _, a := range s.each(left, among) {
		if relation == "=" && a.Op == formula.Length && s.resolve(right, among) == nil {
			s.define(right, a.Args[0])
		}
		// Copying leaves a letter as bare as a name.
		if f := s.FieldOf(a); relation == "=" && f != nil && s.IsWord(f) && len(right.String()) == 1 && s.resolve(right, among) == nil {
			right = text(right.Text)
		}
		if relation == "∈" {
			if in := s.member(a, right); in != nil {
				facts = append(facts, in...)
			}
			continue
		}
		for _, b := range s.each(right, among) {
			if fact := s.link(a, relation, b); fact != nil {
				facts = append(facts, fact)
			}
		}
	}
	return facts
}

// link returns the fact that relates two resolved expressions, or nil.
func (s scope) link(a *formula.Expr, relation string, b *formula.Expr) *formula.Expr {
	switch f := s.FieldOf(a); {
	case f != nil && isListed(f) && b.String() == a.Plus(1).String():
		return ordered(a, relation) // copying has flattened a_{i+1}
	case relation == "=" && b.Op == formula.Text && f != nil && len(a.Args) == 0:
		return formula.Apply(draft.In, a, b)
	case relation != "≡" && relation != "":
		return relate(a, relation, b)
	case b.Op == "%":
		return relate(formula.Apply("%", a, b.Args[1]), "=", b.Args[0])
	}
	return nil
}

func joined(op formula.Op, facts []*formula.Expr) *formula.Expr {
	all := facts[0]
	for _, fact := range facts[1:] {
		all = formula.Apply(op, all, fact)
	}
	return all
}

func (s scope) member(subject, set *formula.Expr) []*formula.Expr {
	if set.Op != formula.Set || s.FieldOf(subject) == nil {
		return nil
	}
	if slices.ContainsFunc(set.Args, isDots) {
		lo, hi := s.resolve(set.Args[0], nil), s.resolve(set.Args[len(set.Args)-1], nil)
		if lo == nil || hi == nil {
			return nil
		}
		return []*formula.Expr{relate(lo, "≤", subject), relate(subject, "≤", hi)}
	}
	in := formula.Apply(draft.In, subject)
	for _, value := range set.Args {
		if value.Op != formula.Number && value.Op != formula.Text && (value.Op != formula.Name || s.withKey(value.Text) != nil) {
			return nil
		}
		in.Args = append(in.Args, &formula.Expr{Op: formula.Text, Text: value.Text})
	}
	return []*formula.Expr{in}
}
