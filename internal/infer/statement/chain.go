package statement

// The facts that a chain of comparisons states.

import (
	"cmp"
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

// order says that each element of a list has a relation to the next.
func (s scope) order(name *formula.Expr, relation string) *formula.Expr {
	list := s.resolve(name, nil)
	if list == nil {
		return nil
	}
	return ordered(list, relation)
}

func ordered(list *formula.Expr, relation string) *formula.Expr {
	if relation == ">" || relation == "≥" {
		list = formula.Apply("-", formula.Int(0), list)
	}
	if op := map[string]formula.Op{"<": "increasing", ">": "increasing", "≤": "sorted", "≥": "sorted"}[relation]; op != "" {
		return formula.Apply(op, list)
	}
	return nil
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
		if relation == "∈" {
			if in := s.member(a, right); in != nil {
				facts = append(facts, in...)
			}
			continue
		}
		for _, b := range s.each(right, among) {
			if relation == "=" && b.Op == formula.Text && s.FieldOf(a) != nil && len(a.Args) == 0 {
				facts = append(facts, formula.Apply(draft.In, a, b))
			} else if relation != "≡" && relation != "" {
				facts = append(facts, relate(a, relation, b))
			} else if b.Op == "%" {
				facts = append(facts, relate(formula.Apply("%", a, b.Args[1]), "=", b.Args[0]))
			}
		}
	}
	return facts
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

// positionsDiffer reports whether two sides speak of different elements, as a_i and a_j do.
func (s scope) positionsDiffer(left, right *formula.Expr) bool {
	var seen []string
	return formula.Apply(draft.And, left, right).Has(func(e *formula.Expr) bool {
		if e.Op != formula.Name || s.withKey(e.String()) != nil {
			return false
		}
		for i, sub := range e.Args {
			if !sub.Has(s.runs) {
				continue
			}
			if seen = append(seen, make([]string, max(0, i+1-len(seen)))...); seen[i] != "" && seen[i] != sub.String() {
				return true
			}
			seen[i] = sub.String()
		}
		return false
	})
}

// acrossPositions reads a_i ≠ a_j, (u_i, v_i) ≠ (u_j, v_j), a_i < a_{i+1} and a_{i,j} = a_{j,i}.
func (s scope) acrossPositions(left *formula.Expr, relation string, right *formula.Expr) []*formula.Expr {
	parts := []*formula.Expr{left}
	if left.Op == formula.Tuple || left.Op == formula.Set {
		parts = left.Args
	}
	var lists []*formula.Expr
	for _, part := range parts {
		list := s.resolve(bare(part), nil)
		if list == nil || part.Op != formula.Name {
			return nil
		}
		lists = append(lists, list)
	}
	if bare(left).String() != bare(right).String() {
		if relation == "≠" && len(parts) == 2 && len(right.Args) == 2 && parts[0].Text == right.Args[1].Text && parts[1].Text == right.Args[0].Text {
			return []*formula.Expr{formula.Apply("simple", lists...)}
		}
		return nil
	}
	other := right
	if len(parts) > 1 {
		other = right.Args[0]
	}
	at := varying(parts[0], other)
	if at < 0 {
		return nil
	}
	a, stepA := parts[0].Args[at].Offset()
	b, stepB := other.Args[at].Offset()
	neighbours := a != nil && b != nil && a.String() == b.String()
	switch {
	case relation == "≠" && left.Op == formula.Set:
		return []*formula.Expr{formula.Apply("simple", lists...)}
	case relation == "≠" && !neighbours:
		return []*formula.Expr{{Op: "distinct", Text: reachOf(parts[0], other), Args: lists}}
	case relation == "=" && len(left.Args) == 2 && len(parts) == 1 && left.Args[0].String() == right.Args[1].String():
		return []*formula.Expr{{Op: "symmetric", Text: draft.OverCase, Args: lists}}
	case !neighbours || len(parts) > 1 || relation == "≠" || relation == "=":
	case stepB-stepA == 1:
		return []*formula.Expr{ordered(lists[0], relation)}
	case stepA-stepB == 1:
		return []*formula.Expr{ordered(lists[0], map[string]string{"<": ">", ">": "<", "≤": "≥", "≥": "≤"}[relation])}
	}
	return nil
}

// neighbours reads any other comparison of elements that lie a fixed way apart, such as a_{i+1} - a_i ≤ d.
func (s scope) neighbours(left *formula.Expr, relation string, right *formula.Expr) []*formula.Expr {
	var owner *draft.Field
	var place func(*formula.Expr) *formula.Expr
	place = func(e *formula.Expr) *formula.Expr {
		if e.Op == formula.Name && len(e.Args) == 1 && e.Args[0].Has(isIndex) {
			index, offset := e.Args[0].Offset()
			f := s.withKey(e.Text)
			if f == nil || index.Text != "i" || len(f.Dimensions()) != 1 {
				return nil
			}
			owner = cmp.Or(owner, f)
			return f.Expr(owner.Position(0).Plus(offset + owner.First - f.First))
		}
		if !e.Has(isIndex) {
			return s.resolve(e, nil)
		}
		placed := &formula.Expr{Op: e.Op}
		for _, arg := range e.Args {
			placed.Args = append(placed.Args, place(arg))
		}
		if e.Op == formula.Name || e.Op == formula.Tuple || slices.Contains(placed.Args, nil) {
			return nil
		}
		return placed
	}
	if a, b := place(left), place(right); a != nil && b != nil && relation != "∈" && relation != "≡" {
		return []*formula.Expr{relate(a, relation, b)}
	}
	return nil
}

// reachOf tells elements of one row from those of a whole grid.
func reachOf(a, b *formula.Expr) string {
	if a.Args[0].String() != b.Args[0].String() {
		return draft.OverCase
	}
	return ""
}
