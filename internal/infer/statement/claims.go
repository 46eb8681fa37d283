package statement

// From the phrases of a sentence to claims about fields.

import (
	"slices"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
	"example.com/simpan/internal/infer/page"
)

// claim is a claim, with what to do if the samples are against it.
type claim struct {
	draft.Claim
	// weaker is tried in its place.
	weaker []*formula.Expr
	// plain says that it is a formula with nothing around it to qualify it.
	plain bool
	// optional is a field that the words may not be meant of at all. They hold only if nothing else settles it.
	optional *draft.Field
	// unsure says that the words may be meant of only some of its fields.
	unsure bool
}

// speaker goes through one clause, keeping track of what is being spoken of.
type speaker struct {
	scope
	*clause
	sentence  *sentence
	all       []*item
	selectors []string
	explained map[*mark]bool // by a legend

	topic
	latest int // the place of the last predicate
	sites  []*layout.Node

	claims  []claim
	strayed bool // it names something that is no field
	named   bool // it names some field
	missed  bool // some phrase was not understood
}

func (sp *speaker) subscripts() (names []string) {
	for i, t := range sp.sentence.Tokens {
		if t.IsName && (formula.At(sp.sentence.Tokens, i-1).Is("_", "{", "[") || formula.At(sp.sentence.Tokens, i+1).Is("}")) {
			names = append(names, t.Text)
		}
	}
	return names
}

// isQualified reports whether the clause holds only under a condition, or denies or merely allows what it says.
func (sp *speaker) isQualified() bool {
	for i, m := range sp.marks {
		before, after := sp.at(i-1).Chain, sp.at(i+1).Chain
		if remark := sp.at(i + 1).aside; remark != nil {
			after = remark.at(0).Chain
		}
		if m.Is("if") && !m.used && !sp.ranges(after) && !sp.ranges(before) || m.Is("not") {
			return true
		}
	}
	return false
}

// ranges reports whether a chain, which may be nil, only lets positions run, as i ≠ j does and i = 1 does not.
func (sp *speaker) ranges(c *formula.Chain) bool {
	return c != nil && sp.isQuantifier(c, sp.subscripts()) && !slices.Contains(c.Relations, "=")
}

func (sp *speaker) speak() {
	if sp.has("elsewhere") && (!sp.sentence.laysOut || sp.clause != &sp.sentence.clause) {
		return
	}
	qualified := sp.isQualified()
	if qualified && sp.implication() {
		return
	}
	for i := 0; i < len(sp.marks); i++ {
		m := sp.marks[i]
		stating := m.isPredicate() || m.Is("chain", "graph", "some-kind", "somewhere")
		switch {
		case m.used && !m.Is("names", "type") || sp.explained[m]:
		case m.Is(aside):
			sp.remark(m)
		case m.Is("chain") && (sp.isQuantifier(m.Chain, sp.subscripts()) || sp.isOfSelector(m.Chain)):
		case qualified && sp.isTest(i):
		case sp.describes(i):
		case stating && qualified && !m.isAttached():
			sp.missed = true
		case m.Is("chain"):
			i = sp.formulas(i)
		case m.Is("graph"):
			sp.state(m, sp.graph(m), nil)
		case m.Is("some-kind"):
			sp.state(m, sp.someKind(m), nil)
		case m.Is("somewhere"):
			sp.somewhere(m)
		case m.Is("likewise") && sp.at(sp.latest).isPredicate():
			sp.subjects, sp.spent = sp.each(m.Names[0], nil), false
			sp.lost = sp.subjects == nil
			sp.predicate(sp.latest)
		case stating:
			sp.predicate(i)
		default:
			sp.listen(i)
		}
	}
	sp.joinAlphabets()
}

// describes reports whether a phrase only helps to say what some bounded values stand for, as in "k, the number of paths of length 3".
func (sp *speaker) describes(i int) bool {
	m := sp.marks[i]
	comment := slices.IndexFunc(sp.marks[:i], func(m *mark) bool { return m.Is("gloss", "explains") && (m.Is("explains") || sp.sentence.laysOut) })
	if comment < 0 || sp.sentence.Section != page.Input || sp.has("promise") || m.isAttached() || len(sp.home) == 0 {
		return false
	}
	if m.Is("number", "amount") && sp.at(i+1).isLetters() || !m.isBound() && !m.Is("number", "amount") {
		return false
	}
	// "Where x is at most y" still bounds x.
	subject := i - 1
	for sp.isFiller(sp.at(subject)) || sp.at(subject).Is("gives", "comma", "and") || sp.at(subject).isPredicate() {
		subject--
	}
	if m.isBound() && (sp.at(subject).Is("all", "measure", "type") || sp.at(subject).Is("names") && sp.at(subject-1).Is("gloss", "and", "comma", "all", "measure")) || slices.ContainsFunc(sp.marks[comment:i], func(m *mark) bool { return m.Is("measure") && m.Detail != "len" }) {
		return false
	}
	return !slices.ContainsFunc(sp.home, func(f *draft.Field) bool { return !sp.IsBounded(f) && f.Letters == nil })
}

// isOfSelector reports whether a chain only lists the kinds of a line, as 1 ≤ t ≤ 3 may.
func (sp *speaker) isOfSelector(c *formula.Chain) bool {
	return !slices.ContainsFunc(slices.Concat(c.Groups...), func(e *formula.Expr) bool {
		return e.Op != formula.Number && (!slices.Contains(sp.selectors, e.Text) || sp.withKey(e.Text) != nil)
	})
}

// isTest reports whether a mark only asks for one value, as in "if t = 1, the door opens".
func (sp *speaker) isTest(i int) bool {
	m := sp.marks[i]
	equation := m.Is("equals", "number") || m.Is("chain") && slices.Equal(m.Chain.Relations, []string{"="})
	return equation && sp.sentence.Section == page.Input && !sp.has("not", "promise") && slices.ContainsFunc(sp.marks[max(0, i-3):i], func(m *mark) bool { return m.Is("if") })
}

// joinAlphabets makes one claim of "letters and digits", as the samples may have both.
func (sp *speaker) joinAlphabets() {
	first := slices.IndexFunc(sp.claims, func(c claim) bool { return c.isAlphabet() && c.optional == nil })
	for i := len(sp.claims) - 1; i > first && first >= 0; i-- {
		if c := sp.claims[i]; c.isAlphabet() && c.optional == nil {
			if sp.claims[first].Facts = slices.Concat(sp.claims[first].Facts, c.Facts); c.Words != sp.claims[first].Words {
				sp.claims[first].Words += ", " + c.Words
			}
			sp.claims = slices.Delete(sp.claims, i, i+1)
		}
	}
}

func (c claim) isAlphabet() bool { return len(c.Facts) > 0 && c.Facts[0].Op == draft.Letters }

func (sp *speaker) remark(m *mark) {
	inner := &speaker{scope: sp.scope, clause: m.aside, sentence: sp.sentence, all: sp.all, selectors: sp.selectors, sites: sp.sites}
	inner.topic = topic{subjects: sp.subjects, spent: true, nouns: sp.nouns}
	if m.isAttached() && m.item.names == nil {
		inner.subjects, inner.nouns = exprs(sp.of(m.item)), nil
	}
	inner.speak()
	sp.named = sp.named || inner.named
	sp.claims, sp.missed = append(sp.claims, inner.claims...), sp.missed || inner.missed || m.aside.alarmed(false) && !m.aside.has("elsewhere")
}

// formulas takes the chain at a place, and any that "or" joins to it. It returns the place of the last.
func (sp *speaker) formulas(i int) int {
	first := sp.marks[i]
	facts, whole := sp.chain(first.Chain, sp.sites)
	options, last := [][]*formula.Expr{facts}, i
	for sp.at(last+1).Is("or") && sp.at(last+2).Is("chain") {
		last += 2
		more, ok := sp.chain(sp.marks[last].Chain, sp.sites)
		options, whole = append(options, more), whole && ok && more != nil
	}
	if last > i || sp.at(i+1).Is("or") || sp.at(i-1).Is("or") {
		if facts = nil; whole && last > i && options[0] != nil {
			facts = sp.either(options)
		}
	}
	sp.missed, sp.named = sp.missed || !whole || facts == nil, sp.named || whole
	words := formula.Show(sp.tokens[first.From:sp.marks[last].To])
	if facts != nil {
		sp.claims = append(sp.claims, claim{Claim: draft.Claim{Words: words, Facts: facts}, plain: whole && len(first.Chain.Relations) > 1})
	}
	if len(first.Chain.Groups) > 2 {
		sp.spent = true
		sp.turn()
		strayed := sp.strayed // the chain has been read whole
		sp.name(&mark{Mark: withNames(first.Chain.Groups[1])}, new(mark))
		sp.spent, sp.strayed = true, strayed
	}
	return last
}

// either joins alternatives: as a choice of values if they all bound one field, and otherwise as a condition.
func (sp *speaker) either(options [][]*formula.Expr) []*formula.Expr {
	subject := options[0][0].Args[0]
	if len(options[0]) == 2 {
		subject = options[0][0].Args[1]
	}
	is := func(e *formula.Expr) bool { return e.String() == subject.String() }
	in, conditions := formula.Apply(draft.In, subject), []*formula.Expr{}
	for _, facts := range options {
		switch a, b := facts[0], facts[len(facts)-1]; {
		case len(facts) == 1 && (a.Op == draft.Equal || a.Op == draft.In) && is(a.Args[0]):
			in.Args = append(in.Args, a.Args[1:]...)
		case len(facts) == 2 && isOrder(a) && isOrder(b) && is(a.Args[1]) && is(b.Args[0]):
			in.Args = append(in.Args, formula.Apply(draft.Range, a.Args[0].Plus(gap(a)), b.Args[1].Plus(-gap(b))))
		default:
			in.Op = ""
		}
		conditions = append(conditions, joined(draft.And, facts))
	}
	switch {
	case in.Op != "" && sp.FieldOf(subject) != nil && len(subject.Args) == 0:
		return []*formula.Expr{in}
	case slices.ContainsFunc(conditions, func(e *formula.Expr) bool { return e.Op == "distinct" }):
		var lists []*formula.Expr
		for _, e := range conditions {
			lists = append(lists, e.Args...)
		}
		return []*formula.Expr{formula.Apply("distinct", lists...)}
	}
	return []*formula.Expr{joined(draft.Or, conditions)}
}

func isOrder(e *formula.Expr) bool { return e.Op == draft.Less || e.Op == draft.AtMost }

func gap(e *formula.Expr) int {
	if e.Op == draft.Less {
		return 1
	}
	return 0
}

// state makes a claim of some facts. With none, the phrase was not understood.
func (sp *speaker) state(m *mark, facts, weaker []*formula.Expr) {
	if facts == nil || slices.Contains(facts, nil) {
		sp.missed = true
		return
	}
	words := formula.Show(sp.tokens)
	if sp.sentence.laysOut && sp.clause == &sp.sentence.clause {
		words = sp.text(m)
	}
	sp.claims = append(sp.claims, claim{Claim: draft.Claim{Words: words, Facts: facts}, weaker: weaker, unsure: sp.unsure})
}
