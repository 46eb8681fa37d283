package statement

import (
	"cmp"
	"slices"
	"strings"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/phrase"
)

// legend is the values of a field, as sentences such as "0 is a road, and 1 is a wall" tell them one by one.
type legend struct {
	values []string
	marks  []*mark
	words  string // of its first sentence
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
	for _, s := range r.sentences {
		sp := r.speaker(s)
		if open := slices.DeleteFunc(slices.Clone(sp.home), r.isSettled); len(open) == 1 {
			legends[open[0]] = cmp.Or(legends[open[0]], new(legend))
			legends[open[0]].read(sp)
		}
	}
	for _, f := range r.Fields {
		if l := legends[f]; l != nil && len(l.values) > 1 && len(f.Values) > 0 && r.Try(l.claim(f)) == nil {
			for _, m := range l.marks {
				r.explained[m] = true
			}
		}
	}
}

// readStoryLegend takes the cells of a grid from the story, if that explains just those which the samples show.
func (r *reading) readStoryLegend() {
	open := slices.DeleteFunc(slices.Clone(r.Fields), r.isSettled)
	if len(open) != 1 || len(open[0].Dimensions()) < 2 && open[0].Letters == nil {
		return
	}
	f, l := open[0], new(legend)
	for _, told := range r.story {
		if !told.sets {
			l.read(r.speaker(told.sentence))
		}
	}
	cells := f.Values
	if r.IsWord(f) {
		cells = strings.Split(strings.Join(cells, ""), "")
	}
	if len(l.values) > 1 && !slices.ContainsFunc(l.values, func(v string) bool { return !slices.Contains(cells, v) }) {
		_ = r.Try(l.claim(f)) // or else the cells stay guessed
	}
}

// isSettled reports whether a field needs no legend.
func (r *reading) isSettled(f *draft.Field) bool {
	return f.Counts() || r.IsWord(f) && r.Has(draft.Letters, f) || r.Has(draft.In, f) || !r.IsWord(f) && r.IsBounded(f)
}

func (l *legend) read(sp *speaker) {
	for i, m := range sp.marks {
		if value := sp.legendValue(i); value != "" && !sp.has("at-most", "between") {
			l.marks, l.words = append(l.marks, m), cmp.Or(l.words, sp.sentence.String())
			if !slices.Contains(l.values, value) {
				l.values = append(l.values, value)
			}
		}
	}
}

func (l *legend) claim(f *draft.Field) draft.Claim {
	in := formula.Apply(draft.In, f.Expr())
	for _, v := range l.values {
		in.Args = append(in.Args, text(v))
	}
	return draft.Claim{Words: l.words, Facts: []*formula.Expr{in}}
}
