package statement

// From the steps that prose tells of to a plan.

import (
	"slices"
	"strings"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
)

// length is a name such as n in "a string of n letters", where the input does not give n.
type length struct {
	*formula.Expr
	of *item
}

func (p *prose) plan(sentences []*sentence) layout.Plan {
	plan := p.Plan
	plan.Complete = len(p.steps) > 0 && !p.Endless && !slices.ContainsFunc(sentences, (*sentence).mayLayOut)
	var known []string
	for _, s := range p.steps {
		if s.Kind == layout.Begin && s.Cases {
			s.Count = p.casesCount()
			s.Firm = s.Count != nil && p.countsCases()
		} else if s.Count != nil {
			s.Count = counted(s.Count, known)
			s.Many = s.Count == nil
		}
		if len(s.Kinds) == 1 {
			s.Fields, s.Kinds, s.items = s.Kinds[0].Fields, nil, nil
		} else if s.Kinds == nil && s.Kind == layout.Lines {
			for _, it := range s.items {
				for _, f := range it.fields(s.repeats()) {
					p.settleCount(f, it, known, s.repeats())
					s.Fields, known = append(s.Fields, f), append(known, f.Key)
				}
			}
			s.Firm = len(s.items) > 0 && !s.Many && !slices.ContainsFunc(s.items, func(it *item) bool { return !it.isFirm() })
		}
		plan.Steps, plan.Complete = append(plan.Steps, s.Step), plan.Complete && s.Firm
	}
	return plan
}

// mayLayOut reports whether a sentence could tell of lines or values that no step has.
func (s *sentence) mayLayOut() bool {
	return s.has("if", "kind", "format") || !s.laysOut && s.has("gives", "then") && s.has("names", "type")
}

// counted returns a count in terms of the known keys and the round, or nil if it names anything else.
func counted(e *formula.Expr, known []string) *formula.Expr {
	if e.Op != formula.Name {
		whole := &formula.Expr{Op: e.Op, Text: e.Text}
		for _, arg := range e.Args {
			whole.Args = append(whole.Args, counted(arg, known))
		}
		if slices.Contains(whole.Args, nil) {
			return nil
		}
		return whole
	}
	alike := slices.IndexFunc(known, func(key string) bool { return strings.EqualFold(key, e.Text) })
	switch {
	case slices.Contains(known, e.String()) || slices.Contains(known, e.Text):
		return e
	case isIndex(e) || e.Text == layout.Round:
		return formula.Named(layout.Round)
	case alike >= 0:
		return formula.Named(known[alike])
	case e.Factors() != nil:
		return counted(e.Factors(), known)
	}
	return nil
}

// settleCount leaves a list's length to the samples if the input does not give it.
func (p *prose) settleCount(f *layout.Field, it *item, known []string, repeated bool) {
	if f.Count == nil {
		return
	}
	count := counted(f.Count, known)
	if count == nil || !repeated && f.Count.Has(isIndex) {
		count = nil
		p.lengths = append(p.lengths, length{f.Count, it})
		if f.Vague = f.Type != layout.Letter; !f.Vague {
			f.Type = layout.Word
		}
	}
	f.Count = count
}

func (p *prose) casesCount() *formula.Expr {
	for _, it := range p.items {
		if fields := it.fields(false); it.countsCases && !it.dropped && len(fields) == 1 {
			return formula.Named(fields[0].Key)
		}
	}
	return p.caseCount
}
