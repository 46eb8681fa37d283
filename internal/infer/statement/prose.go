package statement

// A format that is told in words, as those of Codeforces and Baekjoon are.

import (
	"slices"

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

// isBegun reports whether words have said only what the step's lines start with.
func (s *step) isBegun() bool { return s.Kinds == nil && len(s.items) == 1 && s.items[0].starts }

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
	hadFirst  bool // some sentence has spoken of the first line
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
	if !s.has("line", "lines", "lines-between", "lines-many", "each-line") && (s.has("gives") || s.has("type") && s.has("names")) && !s.has("if", "harmless", "elsewhere") {
		l.step = p.unsaidLine(s)
		l.extends = l.step != nil && l.step.isBegun()
	}
	for i, m := range s.marks {
		if l.glossed && m.Is("line") && !slices.ContainsFunc(s.marks[i:], func(m *mark) bool { return m.Is("gives") || m.Detail == "giving" }) {
			continue
		}
		if next := p.turn(s, i, l.step); next != l.step {
			l.move(next)
		} else if m.Is("each-line") && l.glossed && !l.isSpelt() {
			l.glossed = false
			l.forgetWords()
		} else if !m.used {
			l.read(i)
		}
	}
	l.move(nil)
	if s.laysOut = s.laysOut || len(s.items) > 0; len(s.items) == 0 && p.last() != nil {
		s.items = p.last().items
		p.readNames(s)
	}
	s.noteGlosses()
}

// readNames takes the names that a later sentence gives to the one item of a line.
func (p *prose) readNames(s *sentence) {
	if len(s.items) != 1 {
		return
	}
	for _, m := range s.marks {
		if m.Is("names") {
			p.christen(s.items[0], m)
		}
	}
	if first := s.at(0); (s.Item || s.at(1).Is("gloss")) && first.Is("names") && len(first.Names) == 1 && p.isFresh(first.Names[0]) {
		s.items[0].takeName(first)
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
	case last != nil && (!last.isSpelt() || last.isBegun()) && (fresh || last.isBegun() && s.at(0).Is("names") && s.has("type") || s.has("amount") || s.has("number") && s.has("type")):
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
