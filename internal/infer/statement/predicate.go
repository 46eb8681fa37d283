package statement

// The facts that each phrase states of its subject.

import (
	"slices"
	"strings"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
)

func (sp *speaker) predicate(i int) {
	m, head := sp.marks[i], sp.headAfter(i)
	if sp.latest = i; head == nil && sp.isOfNextNoun(i) {
		sp.missed = true
		return
	}
	ofLetters := head != nil && head.isLetters() || m.Detail == "letters"
	measures := sp.measures
	if ofLetters && !m.Is("values") && !slices.Contains(measures, formula.Length) && (m.number() != nil || len(m.Numbers) > 0) {
		measures = append(slices.Clip(measures), formula.Length)
	}
	if m.Is("distinct") && sp.sentence.laysOut && !m.isAttached() && head == nil && sp.at(i+1).Is(plainWord) && !sp.isFiller(sp.at(i+1)) && !sp.at(i+2).Is("names") && !slices.ContainsFunc(sp.home, isListed) {
		return // "at most q different colours" describes a value
	}
	subjects := sp.subjectsOf(i, sp.isOfWords(m, measures))
	isNoCount := func(f *draft.Field) bool { return len(f.Dimensions()) > 0 || sp.MayBeWord(f) }
	if m.Is("permutation", "letters", "balanced", "order", "symmetric") && sp.sentence.laysOut && len(sp.home) > 0 && !slices.ContainsFunc(sp.home, isNoCount) {
		return // "the length of the permutation" is said of its count
	}
	sp.spent = true
	if sp.has("may") && !m.isAttached() && !m.Is("letters", "values") && len(m.Numbers) == 0 {
		return
	}
	var facts, weaker []*formula.Expr
	switch {
	case len(subjects) == 0:
	case m.Is("distinct"):
		sp.unsure = sp.unsure || m.Detail == "again" && len(subjects) > 1 && !sp.named
		facts, weaker = sp.distinct(subjects, sp.paired || m.Detail == "pairs" || m.Detail == "again", !m.isAttached())
	case m.Is("same-length"):
		facts = sp.sameLength(subjects)
	case m.Is("times"):
		facts, weaker = sp.times(m, subjects)
	default:
		facts = []*formula.Expr{}
		for _, subject := range subjects {
			found := sp.said(m, subject, measures)
			if facts = append(facts, found...); found == nil {
				facts = append(facts, nil)
			}
		}
	}
	sp.state(m, facts, weaker)
	sp.sayOfAlike(m, measures)
}

// isOfWords reports whether a phrase is said of text, and not of numbers.
func (sp *speaker) isOfWords(m *mark, measures []formula.Op) bool {
	switch {
	case m.Is("values", "times", "differs", "digits"):
		isText := func(v string) bool { return strings.Trim(v, "-0123456789") != "" }
		return m.Detail == "letters" && len(sp.where(sp.MayBeWord)) > 0 || slices.ContainsFunc(m.Values, isText) || slices.ContainsFunc(sp.home, sp.IsWord)
	case m.Is("occurs") && len(sp.home) == 0:
		return !slices.ContainsFunc(sp.Fields, isListed)
	case m.Is("distinct", "order", "occurs"):
		return len(sp.home) > 0 && !slices.ContainsFunc(sp.home, func(f *draft.Field) bool { return !sp.IsWord(f) })
	}
	return m.Is("letters", "balanced", "end", "same-length") || slices.Contains(measures, formula.Length)
}

// sayOfAlike offers a bound or an alphabet to the fields of other lines that have the subject's noun.
func (sp *speaker) sayOfAlike(m *mark, measures []formula.Op) {
	if !m.isBound() && !m.Is("positive", "non-negative", "letters") || m.isAttached() {
		return
	}
	for _, f := range sp.alike {
		if facts := sp.said(m, f.Expr(), measures); len(facts) > 0 {
			sp.claims = append(sp.claims, claim{Claim: draft.Claim{Words: formula.Show(sp.tokens), Facts: facts}, optional: f})
		}
	}
}

// isOfNextNoun reports whether a phrase is said of a thing that follows it, as in "has at least one free cell" and "a non-zero area".
func (sp *speaker) isOfNextNoun(i int) bool {
	m, next := sp.marks[i], sp.at(i+1)
	if m.Is("at-least") && !slices.ContainsFunc(sp.tokens[m.From:m.To], func(t formula.Token) bool { return t.Kind == formula.Digits || t.IsName }) {
		// "At least one", in words, counts things unless they are letters.
		return !next.isLetters() && !sp.has("measure")
	}
	counted := m.isBound() && !sp.sentence.laysOut && sp.at(i-1).Is("gives") && sp.at(i-1).Detail != "after"
	return (counted || m.Is("differs")) && (next.Is("names") || next.Is(plainWord) && !sp.isFiller(next))
}

// measured returns the length, size or sum of a subject.
func (sp *speaker) measured(subject *formula.Expr, measures []formula.Op) *formula.Expr {
	f := sp.FieldOf(subject)
	switch {
	case f != nil && (sp.IsWord(f) || sp.MayBeWord(f) && slices.Contains(measures, formula.Length) && f.Type != layout.Number && sp.Has(draft.Letters, f)):
		if len(measures) > 0 || !slices.ContainsFunc(f.Values, isDigits) {
			subject = formula.Apply(formula.Length, subject)
		}
	case f != nil && slices.Contains(measures, formula.Length) && sp.has("letters", "values") && sp.MayBeWord(f):
		subject = formula.Apply(formula.Length, subject)
	case f != nil && slices.Contains(measures, formula.Length) && f.Count != nil && len(sp.nouns) == 0 && f.IsNamed():
		subject = sp.Resolve(f.Count, f)
	case slices.Contains(measures, formula.Size):
		subject = formula.Apply(formula.Size, subject)
	}
	if !slices.Contains(measures, formula.Sum) {
		return subject
	}
	total := formula.Apply(formula.Sum, subject)
	if total.Text = draft.OverCase; sp.sentence.has("over-cases") {
		total.Text = draft.OverAll
	}
	return total
}

func isListed(f *draft.Field) bool { return len(f.Dimensions()) > 0 }

func isDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }

// said returns what a phrase says of one subject, or nil.
func (sp *speaker) said(m *mark, subject *formula.Expr, measures []formula.Op) []*formula.Expr {
	value := sp.measured(subject, measures)
	if said := slices.Concat(m.Numbers, m.Names); m.Is("equals", "number", "amount", "names") && value.Op == formula.Length && sp.resolve(said[0], nil) == nil && sp.define(said[0], subject) {
		return []*formula.Expr{}
	}
	var numbers []*formula.Expr
	for _, e := range slices.Concat(m.Numbers, m.Names) {
		numbers = append(numbers, sp.resolve(e, nil))
	}
	isElement := func(e *formula.Expr) bool { return e != nil && e.Text == subject.Text && len(e.Args) > 0 }
	if m.Is("between") && isElement(numbers[0]) {
		return []*formula.Expr{} // "from a_1 to a_n" only lists them
	}
	// A bound that is its own subject was meant of something else.
	isSubject := func(e *formula.Expr) bool { return m.isBound() && !m.Is("equals") && e.String() == value.String() }
	if slices.Contains(numbers, nil) || slices.ContainsFunc(numbers, isSubject) {
		return nil
	}
	one := func(facts ...*formula.Expr) []*formula.Expr { return facts }
	// "A positive number with a sum of at most 9" is itself positive, and "the sum is positive" is not.
	totals := slices.DeleteFunc(slices.Clone(measures), func(op formula.Op) bool { return op != formula.Sum || sp.headAfter(slices.Index(sp.marks, m)) != nil })
	switch m.Meaning {
	case "at-most":
		return one(relate(value, "≤", numbers[0]))
	case "at-least":
		return one(relate(value, "≥", numbers[0]))
	case "below":
		return one(relate(value, "<", numbers[0]))
	case "above":
		return one(relate(value, ">", numbers[0]))
	case "between":
		if m.Detail == "either" {
			numbers = append(numbers[1:], numbers[0])
		}
		if m.Detail == "either" || m.Detail == "or" {
			return one(formula.Apply(draft.In, subject, numbers[2], formula.Apply(draft.Range, numbers[:2]...)))
		}
		return one(relate(value, "≥", numbers[0]), relate(value, "≤", numbers[len(numbers)-1]))
	case "equals", "number", "amount", "names":
		if value.Plus(0).String() == numbers[0].Plus(0).String() {
			return []*formula.Expr{}
		}
		return one(relate(value, "=", numbers[0]))
	case "positive":
		return one(relate(sp.measured(subject, slices.DeleteFunc(slices.Clone(measures), func(op formula.Op) bool { return op != formula.Length && !slices.Contains(totals, op) })), ">", formula.Int(0)))
	case "non-negative":
		return one(relate(sp.measured(subject, totals), "≥", formula.Int(0)))
	case "multiple":
		return one(relate(formula.Apply("%", value, append(numbers, formula.Int(2))[0]), "=", formula.Int(0)))
	case "indivisible":
		return one(relate(formula.Apply("%", value, numbers[0]), "≠", formula.Int(0)))
	case "odd":
		return one(relate(formula.Apply("%", value, formula.Int(2)), "=", formula.Int(1)))
	case "prime":
		return one(formula.Apply("prime", value))
	case "differs":
		if m.Detail == "0" {
			return one(relate(value, "≠", formula.Int(0)))
		}
		return one(relate(subject, "≠", text(m.Values[0])))
	case "digits":
		return sp.digits(m, subject, numbers[0])
	case "bits":
		half := formula.Apply("^", formula.Int(2), append(numbers, formula.Int(32))[0].Plus(-1))
		return one(relate(subject, "≥", formula.Apply("-", formula.Int(0), half)), relate(subject, "<", half))
	}
	if f := sp.FieldOf(subject); f != nil && len(subject.Args) == 0 {
		return sp.saidOfField(m, f, numbers)
	} else if f != nil && m.Is("values") && len(m.Values) == 1 {
		return one(relate(subject, "=", text(m.Values[0])))
	}
	return nil
}

func text(value string) *formula.Expr { return &formula.Expr{Op: formula.Text, Text: value} }

func (sp *speaker) saidOfField(m *mark, f *draft.Field, numbers []*formula.Expr) []*formula.Expr {
	subject := f.Expr()
	one := func(facts ...*formula.Expr) []*formula.Expr { return facts }
	switch m.Meaning {
	case "real", "places":
		return one(formula.Apply(draft.Real, append(one(subject), numbers...)...))
	case "letters":
		letters := spell(m.Detail)
		if len(m.Values) == 2 {
			letters = strings.Join(spellOut([]string{m.Values[0], "…", m.Values[1]}), "")
		}
		return one(&formula.Expr{Op: draft.Letters, Text: letters, Args: one(subject)})
	case "values":
		if m.Detail == "only" {
			return nil // it is said of one letter or element
		}
		if m.Values = spellOut(m.Values); m.Detail == "letters" && len(m.Values) == 1 {
			m.Values = strings.Split(spell(m.Values[0]), "")
		}
		single := !slices.ContainsFunc(m.Values, func(v string) bool { return len(v) != 1 })
		if single && (m.Detail == "letters" || sp.has("letters")) && sp.MayBeWord(f) && f.Type != layout.Number {
			return one(&formula.Expr{Op: draft.Letters, Text: strings.Join(m.Values, ""), Args: one(subject)})
		}
		in := formula.Apply(draft.In, subject)
		for _, v := range m.Values {
			in.Args = append(in.Args, text(v))
		}
		return one(in)
	case "order":
		return one(ordered(subject, m.Detail))
	case "balanced":
		return one(formula.Apply("balanced", subject))
	case "symmetric":
		return one(&formula.Expr{Op: "symmetric", Text: draft.OverCase, Args: one(subject)})
	case "occurs":
		return one(relate(&formula.Expr{Op: "occurs", Text: sp.reachOfLetters(f), Args: one(subject)}, m.Detail, append(numbers, formula.Int(2))[0]))
	case "end":
		return sp.ends(m, f)
	case "permutation":
		if f.Length() == nil {
			return nil
		}
		if len(numbers) < 2 {
			numbers = one(formula.Int(1), sp.Resolve(f.Length(), f))
			if slices.Contains(f.Values, "0") {
				numbers = one(formula.Int(0), numbers[1].Plus(-1))
			}
		}
		return one(relate(numbers[0], "≤", subject), relate(subject, "≤", numbers[len(numbers)-1]), formula.Apply("distinct", subject))
	}
	return nil
}

// distinct returns the fullest reading of "distinct", and a weaker one.
func (sp *speaker) distinct(subjects []*formula.Expr, paired, acrossLines bool) (facts, weaker []*formula.Expr) {
	f := sp.FieldOf(subjects[0])
	if f == nil {
		return nil, nil
	}
	reach := ""
	if acrossLines {
		reach = draft.OverCase
	}
	if paired && len(subjects) > 1 {
		return []*formula.Expr{{Op: "distinct", Text: reach, Args: subjects}}, nil
	}
	for i, a := range subjects {
		if len(subjects) == 1 || acrossLines && len(f.Dimensions()) > 0 && sp.has("all") || f.IsList() {
			facts, weaker = append(facts, &formula.Expr{Op: "distinct", Text: reach, Args: subjects[i : i+1]}), append(weaker, formula.Apply("distinct", a))
			// No shape can say that one list shares nothing with another.
			sp.missed = sp.missed || len(subjects) > 1
			continue
		}
		for _, b := range subjects[i+1:] {
			facts = append(facts, relate(a, "≠", b))
		}
	}
	return facts, weaker
}
