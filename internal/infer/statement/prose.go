package statement

// A format that is told in words, as those of Codeforces and Baekjoon are.

import (
	"slices"
	"strings"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
)

// step is a step of the plan, with the words that it came from.
type step struct {
	layout.Step
	items    []*item
	sentence *sentence
	given    bool // a verb says that something is given in it
}

func (s *step) repeats() bool { return s.Count != nil || s.Many }

// isSpelt reports whether the step says what its values are, and not only what they are for.
func (s *step) isSpelt() bool {
	return s.Kinds != nil || slices.ContainsFunc(s.items, func(it *item) bool { return it.names != nil || it.amount != nil })
}

// isTold reports whether words have spelt out the step, so that no picture is needed.
func (s *step) isTold() bool { return s.isSpelt() && s.sentence.has("line", "lines") }

// prose follows the sentences of the input section.
type prose struct {
	layout.Plan
	steps     []*step
	items     []*item
	inCase    bool
	caseCount *formula.Expr
	// selectors name the values that tell kinds of line apart.
	selectors []string
	lengths   []length
}

func (p *prose) last() *step {
	if len(p.steps) == 0 || p.steps[len(p.steps)-1].Kind != layout.Lines {
		return nil
	}
	return p.steps[len(p.steps)-1]
}

func (p *prose) isDeclared(name *formula.Expr) bool {
	return slices.ContainsFunc(p.items, func(it *item) bool {
		return !it.dropped && slices.ContainsFunc(it.names, func(e *formula.Expr) bool {
			return e.Op == formula.Name && keyOf(e) == keyOf(name) || it.isRun() && e.Text == name.Text
		})
	})
}

func (p *prose) read(s *sentence) {
	if p.readKinds(s) {
		return
	}
	l := &lister{prose: p, sentence: s}
	if s.has("until", "endless") {
		p.readEnding(s)
		if !s.has("names") || p.last() != nil && p.last().isSpelt() {
			return
		}
	}
	if !s.has("line", "lines", "lines-between", "lines-many", "each-line") && (s.has("gives") || s.has("type") && s.has("names")) && !s.has("if", "harmless") {
		l.step = p.unsaidLine(s)
	}
	for i, m := range s.marks {
		if l.glossed && m.Is("line") && !slices.ContainsFunc(s.marks[i:], func(m *mark) bool { return m.Is("gives") }) {
			continue
		}
		if next := p.turn(s, i, l.step); next != l.step {
			l.move(next)
		} else if !m.used {
			l.read(i)
		}
	}
	l.move(nil)
	if s.laysOut = s.laysOut || len(s.items) > 0; len(s.items) == 0 && p.last() != nil {
		s.items = p.last().items
		for _, m := range s.marks {
			if m.Is("names") && len(s.items) == 1 {
				p.christen(s.items[0], m)
			}
		}
	}
}

func (p *prose) readEnding(s *sentence) {
	p.Endless, s.laysOut = true, true
	for _, m := range s.marks {
		m.used = m.Is("number", "values", "chain", "equals", "amount", "until", "endless", "line", "if")
		if m.Is("until") {
			p.Until = "0"
		}
	}
}

func (p *prose) isFresh(e *formula.Expr) bool {
	return e.Op == formula.Name && !isIndex(e) && !p.isDeclared(e)
}

func (p *prose) hasFreshName(s *sentence) bool {
	return slices.ContainsFunc(s.marks, func(m *mark) bool { return m.Is("names") && slices.ContainsFunc(m.Names, p.isFresh) })
}

// unsaidLine returns the line that a sentence speaks of without saying so, or nil.
func (p *prose) unsaidLine(s *sentence) *step {
	fresh := p.hasFreshName(s)
	switch last := p.last(); {
	case s.has("case") && (!p.inCase || last == nil) && (fresh || s.has("type")):
		p.beginCases(s)
		return p.add(s, layout.Step{})
	case s.has("case-count", "case") && !fresh && !s.has("cases"):
		return nil
	case len(p.steps) == 0:
		return p.add(s, layout.Step{})
	case last != nil && !last.isSpelt() && (fresh || s.has("amount") || s.has("number") && s.has("type")):
		return last
	case fresh && s.has("then"):
		return p.add(s, layout.Step{})
	}
	return nil
}

func (p *prose) add(s *sentence, planned layout.Step) *step {
	// "Each case is one line. The line has..." tells of one line.
	if last := p.last(); last != nil && !last.repeats() && len(last.items) == 0 && !last.given && (last.sentence != s || !s.has("and", "comma")) {
		p.steps = p.steps[:len(p.steps)-1]
	}
	s.laysOut = true
	p.steps = append(p.steps, &step{Step: planned, sentence: s})
	return p.last()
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

// turn returns the step that the words after a mark speak of.
func (p *prose) turn(s *sentence, i int, current *step) *step {
	m, last := s.marks[i], p.last()
	if m.Is("case-count") {
		if m.used, s.laysOut = true, true; len(m.Numbers) > 0 {
			p.caseCount = m.Numbers[0]
		}
	}
	if !m.Is("line", "lines", "lines-between", "lines-many", "each-line", "per-line") || m.used {
		return current
	}
	m.used, s.laysOut = true, true
	planned := layout.Step{Many: m.Is("lines-many", "each-line", "per-line") && !(p.inCase && s.has("case") && m.Is("per-line"))}
	if m.Is("lines") {
		planned.Count = m.Numbers[len(m.Numbers)-1]
	} else if m.Is("lines-between") {
		planned.Count = formula.Span(m.Numbers[0], m.Numbers[len(m.Numbers)-1])
	}
	switch {
	case m.Is("per-line") && current != nil:
		current.Many = current.Many || !current.repeats() && !s.has("case")
		return current
	case m.Is("each-line", "per-line") && last != nil && last.repeats() && (!last.isSpelt() || last == current):
		return last
	case m.Is("each-line", "per-line") && last != nil && last.repeats():
		return nil
	case current != nil && current.Count != nil && m.Is("lines") && current.sentence == s && !current.given:
		return current
	case current != nil && len(current.items) == 0 && !current.given && current.Count == nil && planned.Count != nil && !s.has("and"):
		current.Step = planned
		return current
	case current != nil && current.repeats() && !current.isSpelt() && (m.Is("line") && m.Detail == "one" || m.Is("lines-many")):
		return current
	}
	if p.isCases(s, planned) {
		if p.beginCases(s); !p.hasFreshName(s) && !s.has("type", "amount") || planned.Count != nil && planned.Count.Op != formula.Name {
			return nil
		}
		return p.add(s, layout.Step{})
	}
	if s.has("case") && (!s.has("cases") || p.countsCases()) && (len(p.steps) > 0 || !s.has("case-count")) || p.countsCases() && current == nil && len(p.steps) == 1 && !planned.Many && planned.Count == nil {
		p.beginCases(s)
	} else if last = p.last(); last != nil && last.repeats() && !last.isSpelt() && m.Detail == "first" && last != current {
		// "The next n lines describe the parts. The first line of each..." is a block.
		last.Kind, last.Count, last.Many, last.items = layout.Begin, nil, true, nil
	}
	return p.add(s, planned)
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
