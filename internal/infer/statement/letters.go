package statement

// Promises about the letters of words.

import (
	"slices"
	"strings"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
)

// times says how often some values come. Of a grid that may be meant of the whole or of each row, so it returns the stricter reading and the other.
func (s scope) times(m *mark, subjects []*formula.Expr) (facts, weaker []*formula.Expr) {
	f := s.FieldOf(subjects[0])
	if f == nil || len(subjects) > 1 || len(subjects[0].Args) > 0 {
		return nil, nil
	}
	for i, v := range m.Values {
		often, value := formula.Int(1), text(v)
		if len(m.Numbers) > 0 {
			often = s.resolve(m.Numbers[min(i, len(m.Numbers)-1)], nil)
		}
		if often == nil {
			return nil, nil
		}
		if !s.IsWord(f) && isDigits(v) {
			value.Op = formula.Number
		}
		count := func(reach string) *formula.Expr {
			return relate(&formula.Expr{Op: "count", Text: reach, Args: []*formula.Expr{f.Expr(), value}}, m.Detail, often)
		}
		facts, weaker = append(facts, count(draft.OverCase)), append(weaker, count(draft.OverLine))
	}
	switch {
	case len(f.Dimensions()) == 0 || !f.IsList() && !s.IsWord(f) || m.Is("somewhere"):
		return facts, nil
	case m.Detail == "≥":
		return weaker, facts
	}
	return facts, weaker
}

// reachOfLetters is how far "each letter comes twice" reaches: over one word, or over a list of numbers.
func (s scope) reachOfLetters(f *draft.Field) string {
	if s.IsWord(f) {
		return draft.OverLine
	}
	return draft.OverCase
}

// ends says what the first or the last letter of a word is.
func (s scope) ends(m *mark, f *draft.Field) (facts []*formula.Expr) {
	if !s.IsWord(f) || len(f.Dimensions()) > 0 || slices.ContainsFunc(m.Values, func(v string) bool { return len(v) != 1 }) {
		return nil
	}
	ends, relation := strings.Fields(m.Detail), "="
	if slices.Contains(ends, "not") {
		relation = "≠"
	}
	for i, v := range m.Values {
		place := formula.Int(1)
		if ends[i] == "last" {
			place = formula.Apply(formula.Length, f.Expr())
		}
		facts = append(facts, relate(f.Expr(place), relation, text(v)))
	}
	return facts
}

// digits says how many digits a number has. If the input gives that, the number is too long to be anything but a word.
func (s scope) digits(m *mark, subject, count *formula.Expr) []*formula.Expr {
	power := func(n *formula.Expr) *formula.Expr { return formula.Apply("^", formula.Int(10), n) }
	below := relate(subject, "<", power(count))
	switch f := s.FieldOf(subject); {
	case f == nil:
		return nil
	case s.IsWord(f) && m.Detail == "≤":
		return []*formula.Expr{relate(formula.Apply(formula.Length, subject), "≤", count)}
	case m.Detail == "≤":
		return []*formula.Expr{below}
	case count.Op != formula.Number || s.IsWord(f):
		return []*formula.Expr{
			{Op: draft.Letters, Text: spell("0-9"), Args: []*formula.Expr{subject}},
			relate(formula.Apply(formula.Length, subject), "=", count), relate(f.Expr(formula.Int(1)), "≠", text("0")),
		}
	case count.Text == "1":
		return []*formula.Expr{relate(subject, "≥", formula.Int(0)), below}
	}
	return []*formula.Expr{relate(subject, "≥", power(count.Plus(-1))), below}
}

func (s scope) sameLength(subjects []*formula.Expr) (facts []*formula.Expr) {
	for _, subject := range subjects {
		if f := s.FieldOf(subject); f == nil || !s.IsWord(f) || len(f.Dimensions()) > 0 {
			return nil
		}
	}
	for _, other := range subjects[1:] {
		facts = append(facts, relate(formula.Apply(formula.Length, other), "=", formula.Apply(formula.Length, subjects[0])))
	}
	return facts
}

// spell writes out letters such as "a-z0-9". The word "space" is one.
func spell(ranges string) string {
	var letters []byte
	for i := range len(ranges) {
		if ranges[i] != '-' || i == 0 || i == len(ranges)-1 {
			letters = append(letters, ranges[i])
			continue
		}
		for c := ranges[i-1] + 1; c > 0 && c < ranges[i+1]; c++ {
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
