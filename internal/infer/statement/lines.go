package statement

// Which line the words of a sentence speak of, and where the test cases begin.

import (
	"slices"
	"strings"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
)

// turn returns the step that the words after a mark speak of.
func (p *prose) turn(s *sentence, i int, current *step) *step {
	m, last := s.marks[i], p.last()
	if m.Is("case-count") {
		if m.used, s.laysOut = true, true; len(m.Numbers) > 0 {
			p.caseCount = m.Numbers[0]
		}
	}
	ofElements := m.Detail == "them" && last != nil && !last.repeats() && last.isSpelt()
	if !m.Is("line", "lines", "lines-between", "lines-many", "each-line", "per-line") || m.used || ofElements {
		return current
	}
	m.narrow()
	again := m.Detail == "first" && p.hadFirst && len(p.steps) == 1 && p.steps[0].isSpelt() && !s.has("if")
	m.used, s.laysOut, p.hadFirst = true, true, p.hadFirst || m.Detail == "first"
	planned := p.planned(s, m)
	if same, found := p.sameLines(s, m, current, planned); found {
		return same
	}
	if p.isCases(s, planned) {
		if p.beginCases(s); !p.hasFreshName(s) && !s.has("type", "amount") || planned.Count != nil && planned.Count.Op != formula.Name {
			return nil
		}
		return p.add(s, layout.Step{})
	}
	ofCase := s.has("case") && (!s.has("cases") || p.countsCases()) && (len(p.steps) > 0 || !s.has("case-count"))
	if again || ofCase || p.countsCases() && current == nil && len(p.steps) == 1 && !planned.Many && planned.Count == nil {
		p.beginCases(s)
	} else if last != nil && last.repeats() && !last.isSpelt() && m.Detail == "first" && last != current {
		// "The next n lines describe the parts. The first line of each..." is a block.
		last.Kind, last.Count, last.Many, last.items = layout.Begin, nil, true, nil
	}
	next := p.add(s, planned)
	next.given = m.Detail == "giving"
	return next
}

// planned returns how many lines a mark speaks of.
func (p *prose) planned(s *sentence, m *mark) layout.Step {
	switch {
	case m.Is("lines"):
		return layout.Step{Count: m.Numbers[len(m.Numbers)-1]}
	case m.Is("lines-between"):
		return layout.Step{Count: formula.Span(m.Numbers[0], m.Numbers[len(m.Numbers)-1])}
	}
	return layout.Step{Many: m.Is("lines-many", "each-line") || m.Is("per-line") && (!p.inCase || !s.has("case"))}
}

// sameLines returns the step, which may be nil, if a mark only speaks again of lines that have been brought in.
func (p *prose) sameLines(s *sentence, m *mark, current *step, planned layout.Step) (_ *step, found bool) {
	switch last := p.last(); {
	case m.Is("per-line") && current != nil:
		current.Many = current.Many || !current.repeats() && !s.has("case")
		return current, true
	case m.Is("each-line", "per-line") && last != nil && last.repeats():
		if last.isSpelt() && last != current {
			return nil, true
		}
		return last, true
	case current == nil:
		return nil, false
	case current.Count != nil && m.Is("lines") && current.sentence == s && !current.given:
		return current, true
	case len(current.items) == 0 && !current.given && current.Count == nil && planned.Count != nil && !s.has("and"):
		current.Step = planned
		return current, true
	}
	return current, current.repeats() && !current.isSpelt() && (m.Is("line") && m.Detail == "one" || m.Is("lines-many"))
}

// narrow tells the number of one line, as in "the (n+2)-th line", from a count of lines and from an index that runs through them.
func (m *mark) narrow() {
	if m.Detail != "nth" && m.Detail != "bare" {
		return
	}
	if _, offset := m.Numbers[0].Offset(); !m.Numbers[0].Has(isIndex) && (m.Detail == "nth" && (offset > 0 || m.Numbers[0].Op != formula.Name) || offset > 0 && m.Numbers[0].Op == "+") {
		m.Meaning = "line"
	}
}

func (p *prose) beginCases(s *sentence) {
	if p.inCase {
		return
	}
	// "The next t lines hold the test cases" is the block itself.
	if last := p.last(); last != nil && last.repeats() && !last.isSpelt() && len(p.steps) <= 2 {
		p.steps = p.steps[:len(p.steps)-1]
	}
	p.inCase = true
	p.add(s, layout.Step{Kind: layout.Begin, Many: true, Cases: true})
}

// countsCases reports whether the number of test cases has been given.
func (p *prose) countsCases() bool {
	return slices.ContainsFunc(p.items, func(it *item) bool { return it.countsCases })
}

// isCases reports whether some lines are the test cases, whose number has just been given.
func (p *prose) isCases(s *sentence, lines layout.Step) bool {
	count := p.casesCount()
	if p.inCase || len(p.steps) != 1 || !lines.Many && lines.Count == nil {
		return false
	}
	if lines.Many {
		return s.has("case", "case-count") || count != nil
	}
	return count != nil && lines.Count.Has(func(e *formula.Expr) bool { return e.Op == formula.Name && strings.EqualFold(e.Text, count.Text) })
}
