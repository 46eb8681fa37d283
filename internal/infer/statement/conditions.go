package statement

// Promises that hold only in some cases, or of some lines.

import (
	"slices"
	"strconv"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
)

// implication reads a clause that is only formulas, one of them after "if". It reports whether it is one.
func (sp *speaker) implication() bool {
	var test *formula.Chain
	var promised []*formula.Chain
	for i, m := range sp.marks {
		switch {
		case m.Is("chain") && sp.at(i-1).Is("if") && test == nil && (i < 3 && sp.at(i+1).Is("comma", "then") || len(promised) > 0 && i >= len(sp.marks)-2):
			test = m.Chain
		case m.Is("chain"):
			promised = append(promised, m.Chain)
		case m.Is("if") && m.Detail == "plain" && test == nil, m.Is("comma", "and", "then", "promise"), sp.text(m) == ".":
		default:
			return false
		}
	}
	if test == nil || promised == nil || sp.sentence.laysOut {
		return false
	}
	sites := sp.sites
	conditions, _ := sp.chain(test, sites)
	if sp.isOfSelector(test) && slices.Equal(test.Relations, []string{"="}) {
		conditions, sites = nil, sp.kinds([]string{test.Groups[1][0].Text}, "")
	}
	if sites == nil && (len(conditions) != 1 || negation(conditions[0]) == nil) {
		return false
	}
	var facts []*formula.Expr
	for _, c := range promised {
		found, whole := sp.chain(c, sites)
		if !whole || found == nil || conditions != nil && slices.ContainsFunc(found, func(e *formula.Expr) bool { return negation(e) == nil }) {
			return false
		}
		facts = append(facts, found...)
	}
	if conditions != nil {
		facts = []*formula.Expr{formula.Apply(draft.Or, negation(conditions[0]), joined(draft.And, facts))}
	}
	sp.state(sp.marks[0], facts, nil)
	return true
}

// somewhere reads "there is exactly one i such that" and a comparison.
func (sp *speaker) somewhere(m *mark) {
	if sp.isOfSelector(m.Chain) && m.Detail == "≥" {
		m.Values = []string{m.Chain.Groups[1][0].Text}
		sp.state(m, sp.someKind(m), nil)
		return
	}
	var facts []*formula.Expr
	switch tests, whole := sp.chain(m.Chain, nil); {
	case !whole || len(tests) != 1:
	case tests[0].Op == draft.In && len(tests[0].Args) == 2 || tests[0].Op == draft.Equal && tests[0].Args[1].Op == formula.Number:
		m.Values = []string{tests[0].Args[1].Text}
		facts, _ = sp.times(m, tests[0].Args[:1])
	case negation(tests[0]) != nil:
		facts = []*formula.Expr{relate(&formula.Expr{Op: formula.Sum, Text: draft.OverCase, Args: tests}, m.Detail, formula.Int(1))}
	}
	sp.state(m, facts, nil)
}

// negation returns the opposite of a comparison, or nil for any other fact.
func negation(fact *formula.Expr) *formula.Expr {
	opposite := map[formula.Op]string{draft.Less: "≥", draft.AtMost: ">", draft.Equal: "≠", draft.Unequal: "="}[fact.Op]
	if opposite == "" {
		return nil
	}
	return relate(fact.Args[0], opposite, fact.Args[1])
}

// kinds returns the kinds of line that start with one of some values, or whose place is one of some digits.
func (s scope) kinds(values []string, places string) (lines []*layout.Node) {
	for _, kind := range s.allKinds() {
		if slices.Contains(values, kind.line.Fields[0].Literal) || slices.Contains([]rune(places), rune('1'+kind.place)) {
			lines = append(lines, kind.line)
		}
	}
	return lines
}

// kind is one of the lines that a round may be.
type kind struct {
	line  *layout.Node
	place int
	path  []*layout.Node
}

func (s scope) allKinds() (all []kind) {
	for line, path := range layout.Walk(s.Nodes) {
		if len(path) > 0 && path[len(path)-1].Kinds != nil {
			all = append(all, kind{line, slices.Index(path[len(path)-1].Kinds, line), path})
		}
	}
	return all
}

// someKind says that a kind of line comes at least once: by counting one of its numbers, or else those of all the others.
func (s scope) someKind(m *mark) []*formula.Expr {
	places := ""
	if len(m.Numbers) > 0 {
		_, place := m.Numbers[0].Offset()
		places = strconv.Itoa(place)
	}
	wanted := s.kinds(m.Values, places)
	if len(wanted) != 1 {
		return nil
	}
	rounds := func(line *layout.Node) *formula.Expr {
		if numbers := s.where(func(f *draft.Field) bool { return f.Line == line && !f.IsList() && !s.IsWord(f) }); len(numbers) > 0 {
			return s.Tally(numbers[0])
		}
		return nil
	}
	if own := rounds(wanted[0]); own != nil {
		return []*formula.Expr{relate(own, "≥", formula.Int(1))}
	}
	var others []*formula.Expr
	for _, kind := range s.allKinds() {
		if kind.line != wanted[0] {
			others = append(others, rounds(kind.line))
		}
	}
	if len(others) == 0 || slices.Contains(others, nil) {
		return nil
	}
	f := s.FieldOf(others[0].Args[0])
	if f.Length() == nil {
		return nil
	}
	return []*formula.Expr{relate(joined("+", others), "<", s.Resolve(f.Length(), f))}
}

// selectorsOf returns the names that a picture leaves out and the words use for a line's kind, as t is in "if t = 1".
func selectorsOf(plan layout.Plan, sentences []*sentence) (names []string) {
	at := slices.IndexFunc(plan.Steps, func(s layout.Step) bool { return s.Kinds != nil })
	if at < 0 {
		return nil
	}
	isLiteral := func(e *formula.Expr) bool {
		return e.Op == formula.Number && slices.ContainsFunc(plan.Steps[at].Kinds, func(kind *layout.Node) bool { return kind.Fields[0].Literal == e.Text })
	}
	for _, s := range sentences {
		for _, m := range s.marks {
			if m.Chain == nil {
				continue
			}
			if rest := slices.DeleteFunc(slices.Concat(m.Chain.Groups...), isLiteral); len(rest) == 1 && rest[0].Op == formula.Name && !isIndex(rest[0]) {
				names = append(names, rest[0].Text)
			}
		}
	}
	return names
}
