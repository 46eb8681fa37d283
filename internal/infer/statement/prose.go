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

// prose follows the sentences of the input section.
type prose struct {
	layout.Plan
	steps     []*step
	items     []*item
	inCase    bool
	caseCount *formula.Expr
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
	if p.readKind(s) {
		return
	}
	l := &lister{prose: p, sentence: s}
	if s.has("until", "endless") {
		p.readEnding(s)
		if !s.has("names") || p.last() != nil && p.last().isSpelt() {
			return
		}
	}
	if !s.has("line", "lines", "lines-between", "lines-many", "each-line") && s.has("gives") && !s.has("if") {
		l.step = p.unsaidLine(s)
	}
	for i, m := range s.marks {
		if next := p.turn(s, i, l.step); next != l.step {
			l.move(next)
		} else if !m.used {
			l.read(i)
		}
	}
	l.move(nil)
	if s.laysOut = s.laysOut || len(s.items) > 0; len(s.items) == 0 && p.last() != nil {
		s.items = p.last().items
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

// unsaidLine returns the line that a sentence speaks of without saying so, or nil.
func (p *prose) unsaidLine(s *sentence) *step {
	fresh := slices.ContainsFunc(s.marks, func(m *mark) bool {
		return m.Is("names") && slices.ContainsFunc(m.Names, func(e *formula.Expr) bool { return e.Op == formula.Name && !isIndex(e) && !p.isDeclared(e) })
	})
	switch last := p.last(); {
	case s.has("case") && (!p.inCase || last == nil) && (fresh || s.has("type")):
		p.beginCases(s)
		return p.add(s, layout.Step{})
	case s.has("case-count", "case") && !fresh:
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
	if last := p.last(); last != nil && !last.repeats() && len(last.items) == 0 && !last.given {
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
	planned := layout.Step{Many: m.Is("lines-many", "each-line", "per-line")}
	if m.Is("lines") {
		planned.Count = m.Numbers[len(m.Numbers)-1]
	} else if m.Is("lines-between") {
		planned.Count = formula.Span(m.Numbers[0], m.Numbers[len(m.Numbers)-1])
	}
	switch {
	case m.Is("per-line") && current != nil:
		current.Many = !current.repeats() || current.Many
		return current
	case m.Is("each-line", "per-line") && last != nil && last.repeats() && (!last.isSpelt() || last == current):
		return last
	case m.Is("each-line", "per-line") && last != nil && last.repeats():
		return nil
	case current != nil && len(current.items) == 0 && current.Many && planned.Count != nil:
		current.Step = planned
		return current
	case current != nil && current.repeats() && !current.isSpelt() && (m.Is("line") && m.Detail == "one" || m.Is("lines-many")):
		return current
	}
	if s.has("case") && !s.has("cases") && (len(p.steps) > 0 || !s.has("case-count")) || p.countsCases() && current == nil && len(p.steps) == 1 && !planned.Many && planned.Count == nil {
		p.beginCases(s)
	} else if last = p.last(); last != nil && last.repeats() && !last.isSpelt() && m.Detail == "first" && last != current {
		// "The next n lines describe the parts. The first line of each..." is a block.
		last.Kind, last.Count, last.Many, last.items = layout.Begin, nil, true, nil
	}
	return p.add(s, planned)
}

// readKind takes an item of a list such as "1 x y: adds...", which shows one kind of line.
func (p *prose) readKind(s *sentence) bool {
	last, tokens := p.last(), s.Tokens
	if last == nil || !last.repeats() || !s.Item && s.Block == 0 && !slices.ContainsFunc(tokens, func(t formula.Token) bool { return t.Is(":") }) {
		return false
	}
	var shown []formula.Token
	for i, t := range tokens {
		if t.Kind == formula.Quoted {
			shown = append(shown, formula.Split(t.Text)...)
			continue
		}
		if t.Kind == formula.Syllable || t.Is(":", "—", "–", "(", ",", ";", ".") && i > 0 && !t.Implied || t.Is("-") && i > 0 || t.Kind == formula.Word && !t.IsName && len(t.Text) > 1 && i > 0 {
			break
		}
		if !t.Is(`"`, "“", "”", "«", "»") {
			shown = append(shown, t)
		}
	}
	line, ok := parseLine(shown).withLists()
	literal := len(shown) > 0 && (!shown[0].IsName || tokens[0].Kind == formula.Quoted || len(line) > 1 && shown[0].Formula == 0)
	if !ok || len(line) == 0 || !literal || len(line[0].Args) > 0 || slices.ContainsFunc(shown, formula.Token.IsRelation) ||
		tokens[0].Kind == formula.Word && len(line) == 1 && !formula.At(tokens, 1).Is(":", "—") || slices.ContainsFunc(line[1:], func(c cell) bool { return c.Op != formula.Name }) {
		return false
	}
	it := p.newItem()
	fields := []*layout.Field{{Literal: line[0].Text}}
	for _, c := range line[1:] {
		fields, it.names = append(fields, &layout.Field{Key: keyOf(c.Expr), Count: c.count(), Origins: []int{it.id}}), append(it.names, c.Expr)
	}
	if slices.ContainsFunc(last.Kinds, func(kind *layout.Node) bool { return kind.Fields[0].Literal == line[0].Text }) {
		return false
	}
	last.Kinds, last.items = append(last.Kinds, &layout.Node{Fields: fields}), []*item{it}
	s.laysOut, s.items = true, last.items
	for _, m := range s.marks {
		m.used = !m.Is("chain", aside)
	}
	return true
}

func (p *prose) plan() layout.Plan {
	plan := p.Plan
	for _, s := range p.steps {
		if s.Kind == layout.Begin && s.Cases {
			s.Count = p.casesCount()
		}
		if s.Kinds == nil {
			for _, it := range s.items {
				s.Fields = append(s.Fields, it.fields(s.repeats())...)
			}
			s.Firm = len(s.items) > 0 && !slices.ContainsFunc(s.items, func(it *item) bool { return !it.isFirm() })
		}
		plan.Steps = append(plan.Steps, s.Step)
	}
	return plan
}

func (p *prose) casesCount() *formula.Expr {
	for _, it := range p.items {
		if fields := it.fields(false); it.countsCases && !it.dropped && len(fields) == 1 {
			return formula.Named(fields[0].Key)
		}
	}
	return p.caseCount
}
