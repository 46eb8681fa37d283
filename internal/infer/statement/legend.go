package statement

import (
	"slices"
	"strings"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/phrase"
)

// legend is the values of a field, as sentences such as "0 is a road, and 1 is a wall" tell them one by one.
type legend struct {
	values    []string
	sentences []*sentence
}

// legendValue returns the value that the mark at a place explains, or "".
func (sp *speaker) legendValue(i int) string {
	if i >= len(sp.marks) {
		return ""
	}
	m, value := sp.marks[i], ""
	text := strings.ReplaceAll(sp.text(m), " ", "")
	switch {
	case m.used:
	case m.Is(plainSign) && sp.tokens[m.From].Kind == formula.Quoted:
		return sp.tokens[m.From].Text
	case m.Is("number") && sp.tokens[m.From].Kind == formula.Quoted:
		return m.Numbers[0].Text
	case m.Is("number") && len(text) < 3 && m.Numbers[0].Op == formula.Number && m.Numbers[0].Text == text:
		value = text
	case m.Is("names") && len(m.Names) == 1 && len(m.Names[0].String()) == 1 && sp.withKey(m.Names[0].Text) == nil && !isIndex(m.Names[0]):
		value = m.Names[0].Text
	}
	next := sp.at(i + 1)
	if next.Is("comma") && (sp.legendValue(i+2) != "" || formula.At(sp.tokens, m.From-1).Kind == formula.Syllable) {
		return value
	}
	if m.To-m.From > 1 && m.Is("names") || next.To > 0 && phrase.Whole(phrase.Parts, sp.tokens[next.From:next.To]).Is("legend") {
		return value
	}
	return ""
}

// readLegends gives values to the fields that only a legend describes. The marks that it takes need no more reading.
func (r *reading) readLegends() {
	legends := map[*draft.Field]*legend{}
	var taken []*mark
	owners := map[*mark]*draft.Field{}
	for _, s := range r.sentences {
		sp := r.speaker(s)
		open := slices.DeleteFunc(slices.Clone(sp.home), func(f *draft.Field) bool {
			return f.Counts() || r.IsWord(f) && r.Has(draft.Letters, f) || r.Has(draft.In, f) || !r.IsWord(f) && r.IsBounded(f)
		})
		for i, m := range s.marks {
			value := sp.legendValue(i)
			if value == "" || len(open) != 1 || s.has("at-most", "between") {
				continue
			}
			l := legends[open[0]]
			if l == nil {
				l = new(legend)
				legends[open[0]] = l
			}
			if !slices.Contains(l.values, value) {
				l.values = append(l.values, value)
			}
			if !slices.Contains(l.sentences, s) {
				l.sentences = append(l.sentences, s)
			}
			taken, owners[m] = append(taken, m), open[0]
		}
	}
	for _, f := range r.Fields {
		l := legends[f]
		if l == nil || len(l.values) < 2 || len(f.Values) == 0 || r.Try(l.claim(f)) != nil {
			continue
		}
		for _, m := range taken {
			r.explained[m] = r.explained[m] || owners[m] == f
		}
	}
}

func (l *legend) claim(f *draft.Field) draft.Claim {
	in := formula.Apply(draft.In, f.Expr())
	for _, v := range l.values {
		in.Args = append(in.Args, &formula.Expr{Op: formula.Text, Text: v})
	}
	return draft.Claim{Words: l.sentences[0].String(), Facts: []*formula.Expr{in}}
}
