package statement

// Promises about a graph, which name no field.

import (
	"slices"
	"strings"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
)

// edges returns the two ends of a graph's edges, and the number of its vertices if the input gives that.
func (s scope) edges() (u, v, vertices *draft.Field) {
	var pairs [][2]*draft.Field
	for _, fields := range [][]*draft.Field{s.home, s.Fields} {
		for i := 0; i+1 < len(fields); i++ {
			u, v = fields[i], fields[i+1]
			if u.Line != v.Line || u.IsList() || v.IsList() || len(u.Dimensions()) != 1 || isKind(u) || s.IsWord(u) || s.IsWord(v) {
				continue
			}
			if vertices = s.CountOver(v); vertices != nil && s.CountOver(u) != nil {
				return u, v, vertices
			}
			pairs = append(pairs, [2]*draft.Field{u, v})
		}
	}
	if pairs = slices.Compact(pairs); len(pairs) == 1 && s.IsBounded(pairs[0][1]) {
		return pairs[0][0], pairs[0][1], nil
	}
	return nil, nil, nil
}

// graph returns the facts for some promises, such as "simple connected".
func (s scope) graph(m *mark) (facts []*formula.Expr) {
	promises := m.Detail
	u, v, vertices := s.edges()
	if u == nil || vertices == nil && (strings.Contains(promises, "tree") || strings.Contains(promises, "connected")) {
		// A list of parents, each before its child, is a tree by its bounds.
		if promises == "tree" && slices.ContainsFunc(s.Fields, func(f *draft.Field) bool { return s.Has(draft.Index, f) }) {
			return []*formula.Expr{}
		}
		return nil
	}
	ends := []*formula.Expr{u.Expr(), v.Expr()}
	for promise := range strings.FieldsSeq(promises) {
		switch promise {
		case "tree":
			if u.Length() == nil || s.Resolve(u.Length(), u).String() != vertices.Expr().Plus(-1).String() {
				return nil
			}
			facts = append(facts, formula.Apply("tree", ends...))
		case "connected":
			facts = append(facts, formula.Apply("connected", u.Expr(), v.Expr(), vertices.Expr()))
		case "degree":
			most := s.resolve(m.Numbers[len(m.Numbers)-1], nil)
			if most == nil {
				return nil
			}
			facts = append(facts, relate(formula.Apply("degree", ends...), "≤", most))
		case "no-loops":
			facts = append(facts, relate(ends[0], "≠", ends[1]))
		default:
			facts = append(facts, formula.Apply(formula.Op(promise), ends...))
		}
		if (promise == "tree" || promise == "connected") && !s.IsBounded(v) && !slices.Contains(slices.Concat(u.Values, v.Values), "0") {
			for _, end := range ends {
				facts = append(facts, relate(formula.Int(1), "≤", end), relate(end, "≤", vertices.Expr()))
			}
		}
	}
	return facts
}

// numbered bounds the fields that name what a sentence numbers, as in "the cities are numbered from 1 to n".
func (sp *speaker) numbered(m *mark) {
	if len(m.Numbers) < 2 {
		return
	}
	lo, hi := sp.resolve(m.Numbers[0], nil), sp.resolve(m.Numbers[1], nil)
	if lo == nil || hi == nil {
		return
	}
	var fields []*draft.Field
	for _, it := range sp.all {
		if it.isA("index") {
			fields = append(fields, sp.of(it)...)
		}
	}
	if u, v, vertices := sp.edges(); vertices != nil {
		fields = append(fields, u, v)
	}
	for _, f := range fields {
		if !sp.IsBounded(f) && !f.Counts() && !sp.IsWord(f) && len(f.Origins) > 0 && (len(f.Line.Fields) < 3 || f.IsNamed() || f.Line.Fields[2] != f.Field) {
			facts := []*formula.Expr{relate(lo, "≤", f.Expr()), relate(f.Expr(), "≤", hi)}
			sp.claims = append(sp.claims, claim{Claim: draft.Claim{Words: formula.Show(sp.tokens), Facts: facts}, optional: f})
		}
	}
}

// asArrows reads "simple" as it is meant of a directed graph, where u→v and v→u may both come.
func asArrows(facts []*formula.Expr) (weaker []*formula.Expr) {
	for _, fact := range facts {
		if fact.Op == "simple" {
			weaker = append(weaker, relate(fact.Args[0], "≠", fact.Args[1]), formula.Apply("distinct", fact.Args...))
		} else {
			weaker = append(weaker, fact)
		}
	}
	return weaker
}
