package statement

// Which fields a phrase is said of: those that it names, those that its nouns describe, or the only ones that it could be.

import (
	"slices"
	"strings"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
)

// subjectsOf returns what the phrase at a place is said of.
func (sp *speaker) subjectsOf(i int, ofWords bool) []*formula.Expr {
	m := sp.marks[i]
	if own, has := sp.ownSubjects(i); has {
		return own
	}
	if head := sp.headAfter(i); sp.subjects == nil && head != nil {
		if next := sp.at(slices.Index(sp.marks, head) + 1); head.Is("names") {
			sp.name(head, m)
		} else if next.Is("names") {
			sp.name(next, m)
		}
	}
	items, alike := sp.itemsMeant(m)
	switch unnamed := sp.subjects == nil; {
	case sp.lost:
		return nil
	case unnamed && ofWords && sp.speaksOfAll() && (!sp.sentence.laysOut || len(sp.sentence.items) == 0):
		return exprs(sp.where(sp.IsWord))
	case unnamed && m.Is("distinct") && m.Detail == "pairs":
		return exprs(sp.point())
	case !unnamed && (!sp.spent || items == nil && sp.glossed() == nil):
		return sp.subjects
	case sp.glossed() != nil && (len(sp.of(items...)) != 1 || !sp.IsWord(sp.of(items...)[0])):
		sp.subjects, sp.nouns, sp.joined = sp.glossed(), nil, nil
		return sp.subjects
	case items == nil:
		return exprs(sp.onlyCandidates(m, ofWords))
	}
	fields := preferring(sp.of(items...), func(f *draft.Field) bool { return sp.fits(f, ofWords) })
	if len(m.Numbers) > 0 {
		fields = preferring(fields, func(f *draft.Field) bool { return !sp.IsBounded(f) })
	}
	sp.unsure = len(fields) > 1 && slices.ContainsFunc(items, func(it *item) bool {
		return it.mixed && len(sp.of(it)) > 1 || len(it.names) > 2 && !it.isRun() && !sp.has("all") && m.isBound()
	}) && len(sp.joined) == 0
	sp.subjects, sp.alike, sp.nouns, sp.joined = exprs(fields), sp.of(alike...), nil, nil
	return sp.subjects
}

// preferring returns the fields that pass a test, or all if none does.
func preferring(fields []*draft.Field, test func(*draft.Field) bool) []*draft.Field {
	if some := slices.DeleteFunc(slices.Clone(fields), func(f *draft.Field) bool { return !test(f) }); len(some) > 0 {
		return some
	}
	return fields
}

func (s scope) fits(f *draft.Field, ofWords bool) bool {
	return s.IsWord(f) == ofWords || ofWords && s.MayBeWord(f)
}

// ownSubjects returns what a phrase itself names, or is attached to.
func (sp *speaker) ownSubjects(i int) (subjects []*formula.Expr, has bool) {
	switch m := sp.marks[i]; {
	case m.Is("values", "times", "end", "same-length") && len(m.Names) > 0:
		for _, name := range m.Names {
			subjects = append(subjects, sp.each(name, nil)...)
		}
		return subjects, true
	case !m.isAttached():
		return nil, false
	case m.Is("positive", "non-negative") && sp.at(i+1).Is("gives", "type") && sp.at(i+2).Is("gives", plainSign) && m.item.follows != nil:
		return exprs(sp.of(m.item, m.item.follows)), true
	default:
		return exprs(sp.of(m.item)), true
	}
}

// itemsMeant returns the items that the nouns name on the line being spoken of, and those that they name as well on other lines.
func (sp *speaker) itemsMeant(m *mark) (items, alike []*item) {
	// The length of a road is not the number of roads.
	items = slices.DeleteFunc(sp.spokenOf(sp.all), func(it *item) bool {
		return sp.measureNoun != "" && it.counts() != "" && !slices.Contains(sp.measures, formula.Sum)
	})
	near := slices.DeleteFunc(slices.Clone(items), func(it *item) bool { return !slices.Contains(sp.sentence.items, it) })
	if sp.sentence.laysOut && len(sp.sentence.items) > 0 {
		items = sp.spokenOf(sp.sentence.items)
	} else if len(near) > 0 && !sp.has("all-input") && (len(m.Numbers) == 0 || !sp.has("all")) {
		items, alike = near, slices.DeleteFunc(items, func(it *item) bool { return slices.Contains(near, it) })
	}
	fields := sp.of(items...)
	if m.Is("distinct", "order", "permutation", "occurs") && len(fields) < 2 && !slices.ContainsFunc(fields, isListed) {
		return nil, nil
	}
	return items, alike
}

// spokenOf returns the items that the nouns so far name. Each side of an "and" may name its own.
func (sp *speaker) spokenOf(items []*item) []*item {
	found, from := labelled(items, sp.nouns), 0
	for _, nouns := range append(sp.joined, sp.nouns) {
		if from <= len(nouns) && len(nouns) <= len(sp.nouns) {
			found, from = append(found, labelled(items, nouns[from:])...), len(nouns)
		}
	}
	return found
}

// onlyCandidates returns the one thing that a phrase could be said of, where no noun shows it.
func (sp *speaker) onlyCandidates(m *mark, ofWords bool) []*draft.Field {
	fields := slices.DeleteFunc(slices.Clone(sp.home), func(f *draft.Field) bool { return !sp.fits(f, ofWords) })
	switch all := sp.has("all-input") || sp.has("all") && sp.has("type") && !sp.sentence.laysOut && len(sp.nouns) < 2 && m.isBound(); {
	case ofWords && (len(fields) == 0 || sp.has("all-input")):
		return sp.where(sp.IsWord)
	case ofWords:
		return fields
	case all:
		return sp.where(func(f *draft.Field) bool {
			return !sp.IsWord(f) && !sp.CountsCases(f) && (!sp.IsBounded(f) || m.Is("positive", "non-negative") && sp.has("all-input"))
		})
	case len(sp.home) == 0 && len(m.Numbers) > 0:
		fields = sp.where(func(f *draft.Field) bool { return !sp.IsWord(f) && !f.IsNamed() && !f.Counts() && !sp.IsBounded(f) })
	}
	if len(fields) > 1 && !sp.has("all") && slices.ContainsFunc(fields, func(f *draft.Field) bool { return !slices.Equal(f.Origins, fields[0].Origins) }) {
		return nil
	}
	// A noun that no line has may name just one of the values.
	sp.unsure = len(fields) > 1 && m.isBound() && slices.ContainsFunc(sp.marks, func(m *mark) bool { return m.Is(plainWord) && slices.Contains(sp.nouns, m.stem) })
	return fields
}

// point returns the coordinates that the input has many of, if just one line could hold them.
func (s scope) point() []*draft.Field {
	for _, fields := range [][]*draft.Field{s.home, s.Fields} {
		lines := map[*layout.Node][]*draft.Field{}
		for _, f := range fields {
			if len(f.Dimensions()) == 1 && !f.IsList() && !isKind(f) && !s.IsWord(f) {
				lines[f.Line] = append(lines[f.Line], f)
			}
		}
		for _, line := range lines {
			axes := slices.DeleteFunc(slices.Clone(line), func(f *draft.Field) bool { return !slices.Contains([]string{"x", "y", "z"}, strings.ToLower(f.Key)) })
			if len(line) == 2 {
				axes = line
			}
			if len(lines) == 1 && len(axes) > 1 {
				return axes
			}
		}
	}
	return nil
}

// speaksOfAll reports whether a clause is about several words at once, as "both strings" is.
func (sp *speaker) speaksOfAll() bool {
	return slices.ContainsFunc(sp.marks, func(m *mark) bool { return m.Is("type") && m.Detail == "words" || m.Is("all") && m.Detail == "both" })
}
