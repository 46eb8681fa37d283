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
	ofLetters := head != nil && head.isLetters() || m.Detail == "letters"
	measures := sp.measures
	if ofLetters && !m.Is("values") && !slices.Contains(measures, formula.Length) && (m.number() != nil || len(m.Numbers) > 0) {
		measures = append(slices.Clip(measures), formula.Length)
	}
	ofWords := m.Is("letters", "balanced") || slices.Contains(measures, formula.Length) && !m.Is("values")
	if m.Is("values") {
		ofWords = m.Detail == "letters" || slices.ContainsFunc(m.Values, func(v string) bool { return strings.Trim(v, "-0123456789") != "" }) || slices.ContainsFunc(sp.home, sp.IsWord)
	}
	if m.Is("distinct", "order") {
		ofWords = len(sp.home) > 0 && !slices.ContainsFunc(sp.home, func(f *draft.Field) bool { return !sp.IsWord(f) })
	}
	if m.Is("distinct") && sp.sentence.laysOut && m.item == nil && head == nil && sp.at(i+1).Is(plainWord) && !sp.isFiller(sp.at(i+1)) && !sp.at(i+2).Is("names") && !slices.ContainsFunc(sp.home, isListed) {
		return // "at most q different colours" describes a value
	}
	subjects := sp.subjectsOf(i, ofWords)
	isNoCount := func(f *draft.Field) bool { return len(f.Dimensions()) > 0 || sp.MayBeWord(f) }
	if m.Is("permutation", "letters", "balanced", "order", "symmetric") && sp.sentence.laysOut && len(sp.home) > 0 && !slices.ContainsFunc(sp.home, isNoCount) {
		return // "the length of the permutation" is said of its count
	}
	sp.spent = true
	if sp.has("may") && m.item == nil && !m.Is("letters", "values") && len(m.Numbers) == 0 {
		return
	}
	var facts, weaker []*formula.Expr
	switch {
	case len(subjects) == 0:
	case m.Is("distinct"):
		facts, weaker = sp.distinct(subjects, sp.paired || m.Detail == "pairs", m.item == nil)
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
	if slices.Contains(numbers, nil) {
		return nil
	}
	one := func(facts ...*formula.Expr) []*formula.Expr { return facts }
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
		return one(relate(value, "≥", numbers[0]), relate(value, "≤", numbers[len(numbers)-1]))
	case "equals", "number", "amount", "names":
		if value.Plus(0).String() == numbers[0].Plus(0).String() {
			return []*formula.Expr{}
		}
		return one(relate(value, "=", numbers[0]))
	case "positive":
		return one(relate(sp.measured(subject, slices.DeleteFunc(slices.Clone(measures), func(op formula.Op) bool { return op != formula.Length })), ">", formula.Int(0)))
	case "non-negative":
		return one(relate(subject, "≥", formula.Int(0)))
	case "multiple":
		return one(relate(formula.Apply("%", value, append(numbers, formula.Int(2))[0]), "=", formula.Int(0)))
	case "odd":
		return one(relate(formula.Apply("%", value, formula.Int(2)), "=", formula.Int(1)))
	case "digits":
		power := func(n *formula.Expr) *formula.Expr { return formula.Apply("^", formula.Int(10), n) }
		least := power(numbers[0].Plus(-1))
		if numbers[0].Text == "1" {
			least = formula.Int(0)
		}
		return one(relate(subject, "≥", least), relate(subject, "<", power(numbers[0])))
	}
	if f := sp.FieldOf(subject); f != nil && len(subject.Args) == 0 {
		return sp.saidOfField(m, f, numbers)
	}
	return nil
}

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
		m.Values = spellOut(m.Values)
		single := !slices.ContainsFunc(m.Values, func(v string) bool { return len(v) != 1 })
		if single && (m.Detail == "letters" || sp.has("letters")) && sp.MayBeWord(f) && f.Type != layout.Number {
			return one(&formula.Expr{Op: draft.Letters, Text: strings.Join(m.Values, ""), Args: one(subject)})
		}
		in := formula.Apply(draft.In, subject)
		for _, v := range m.Values {
			in.Args = append(in.Args, &formula.Expr{Op: formula.Text, Text: v})
		}
		return one(in)
	case "order":
		return one(ordered(subject, m.Detail))
	case "balanced":
		return one(formula.Apply("balanced", subject))
	case "symmetric":
		return one(&formula.Expr{Op: "symmetric", Text: draft.OverCase, Args: one(subject)})
	case "once":
		var facts []*formula.Expr
		for _, v := range m.Values {
			count := &formula.Expr{Op: "count", Text: draft.OverCase, Args: one(subject, &formula.Expr{Op: formula.Text, Text: v})}
			facts = append(facts, relate(count, "=", formula.Int(1)))
		}
		return facts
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

// spell writes out letters such as "a-z0-9". The word "space" is one.
func spell(ranges string) string {
	var letters []byte
	for i := 0; i < len(ranges); i++ {
		if ranges[i] != '-' || i == 0 {
			letters = append(letters, ranges[i])
			continue
		}
		for c := ranges[i-1] + 1; c < ranges[i+1]; c++ {
			letters = append(letters, c)
		}
	}
	return strings.ReplaceAll(string(letters), "space", " ")
}

// spellOut fills in the dots of "1", "2", …, "9".
func spellOut(values []string) []string {
	at := slices.Index(values, "…")
	if at < 1 || at == len(values)-1 || len(values[at-1]) != 1 || len(values[at+1]) != 1 {
		return values
	}
	var between []string
	for c := values[at-1][0] + 1; c < values[at+1][0]; c++ {
		between = append(between, string(c))
	}
	return slices.Concat(values[:at], between, values[at+1:])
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
