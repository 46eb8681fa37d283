package statement

// What a clause is speaking of.

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/phrase"
)

func (sp *speaker) turn() {
	if sp.spent {
		sp.subjects, sp.measures, sp.nouns, sp.paired, sp.lost, sp.spent = nil, nil, nil, false, false, false
	}
}

// listen notes a phrase that says what is being spoken of.
func (sp *speaker) listen(i int) {
	m := sp.marks[i]
	head := sp.headAfter(i)
	switch {
	case m.number() != nil && head != nil && head.isLetters() && (m.Is("number", "amount") || sp.subjects != nil || m.item != nil):
		sp.predicate(i)
	case m.number() != nil && head != nil && head.Is("type") && !m.used && (sp.subjects != nil || !m.Is("names")):
	case m.Is("names"):
		sp.name(m, sp.at(i-1))
	case m.Is("number") && m.Numbers[0].Has(func(e *formula.Expr) bool { return e.Op == formula.Name }) && !sp.sentence.laysOut:
		sp.turn()
		sp.subjects = sp.each(m.Numbers[0], nil)
		sp.lost = sp.subjects == nil
	case m.Is("number", "amount"):
		_, n := offsetOf(m.Numbers[0])
		sp.missed = sp.missed || sp.tokens[m.From].Kind == formula.Digits && (n > 2 || n < 1 || !sp.sentence.laysOut)
	case m.Is("measure"):
		if sp.spent {
			sp.measures, sp.nouns = nil, nil
		}
		for op := range strings.FieldsSeq(m.Detail) {
			sp.measures = append(sp.measures, formula.Op(op))
		}
	case m.Is("cases"):
		sp.turn()
		sp.subjects = exprs(sp.where(sp.CountsCases))
	case m.Is("kind"):
		for _, f := range sp.where(isKind) {
			place := strconv.Itoa(slices.Index(f.Path[len(f.Path)-1].Kinds, f.Line) + 1)
			if (slices.Contains(m.Values, f.Line.Fields[0].Literal) || strings.Contains(m.Detail, place)) && !slices.Contains(sp.sites, f.Line) {
				sp.sites = append(sp.sites, f.Line)
			}
		}
		sp.missed = sp.missed || sp.sites == nil
		if len(sp.sites) == 1 {
			sp.site = sp.sites[0]
		}
	case m.Is("case-number"):
		if m.item == nil {
			return
		}
		if fields := sp.of(m.item); len(fields) == 1 && len(fields[0].Repeats()) > 0 {
			sp.state(m, []*formula.Expr{relate(fields[0].Expr(), "=", fields[0].Position(draft.Case))}, nil)
		}
	case m.Is("blank"):
		sp.missed = sp.missed || !slices.Contains(slices.Collect(maps.Values(sp.Blank)), true)
	case m.Is("numbered"):
		sp.numbered(m)
	case m.Is("type") && m.item != nil && !m.item.dropped:
		sp.spent = true
		sp.turn()
		sp.subjects, sp.spent = exprs(sp.of(m.item)), true
	case m.Is("type") && (sp.subjects == nil || sp.spent && !sp.at(i-1).isPredicate()):
		sp.nouns = append(sp.nouns, stemOf(sp.tokens[m.From:m.To]))
	case m.Is(plainWord) && !sp.isFiller(m):
		sp.nouns = append(sp.nouns, m.stem)
	case m.Is("gloss", "line", "lines"):
		sp.spent = true
	}
}

func (sp *speaker) name(m, before *mark) {
	names := m.Names
	if slices.ContainsFunc(names, isDots) {
		names = bareNames(names)
	}
	if len(names) == 1 && isIndex(names[0]) {
		return
	}
	measures := sp.measures
	if sp.spent = sp.spent || !before.Is("and", "comma"); sp.spent {
		sp.turn()
	}
	if before.Is("measure") || !sp.sentence.laysOut && len(sp.claims) == 0 {
		sp.measures = measures
	}
	for _, name := range names {
		if isIndex(name) || name.Op == formula.Tuple && isIndex(name.Args[0]) {
			continue
		}
		parts := []*formula.Expr{name}
		if name.Op == formula.Tuple {
			parts, sp.paired = name.Args, true
			if slices.ContainsFunc(parts, isDots) {
				parts, sp.paired = bareNames(parts), false
			}
		}
		for _, part := range parts {
			found := sp.each(part, nil)
			sp.subjects, sp.lost, sp.named = append(sp.subjects, found...), sp.lost || found == nil, sp.named || found != nil
		}
	}
	sp.nouns = nil
}

func exprs(fields []*draft.Field) (all []*formula.Expr) {
	for _, f := range fields {
		all = append(all, f.Expr())
	}
	return all
}

// subjectsOf returns what the phrase at a place is said of.
func (sp *speaker) subjectsOf(i int, ofWords bool) []*formula.Expr {
	m := sp.marks[i]
	if m.Is("values") && len(m.Names) > 0 {
		return sp.each(m.Names[0], nil)
	}
	if m.item != nil && !m.item.dropped {
		return exprs(sp.of(m.item))
	}
	if head := sp.headAfter(i); sp.subjects == nil && head != nil {
		if next := sp.at(slices.Index(sp.marks, head) + 1); head.Is("names") {
			sp.name(head, m)
		} else if next.Is("names") {
			sp.name(next, m)
		}
	}
	items := labelled(sp.all, sp.nouns)
	if near := slices.DeleteFunc(slices.Clone(items), func(it *item) bool { return !slices.Contains(sp.sentence.items, it) }); len(near) > 0 && !sp.has("all-input") && (len(m.Numbers) == 0 || !sp.has("all")) {
		items = near
	}
	if sp.sentence.laysOut && len(sp.sentence.items) > 0 {
		items = labelled(sp.sentence.items, sp.nouns)
	} else if ofWords && sp.subjects == nil && !sp.lost && sp.speaksOfAll() {
		return exprs(sp.where(sp.IsWord))
	}
	ofList := m.Is("distinct", "order", "permutation")
	if lists := slices.DeleteFunc(sp.of(items...), func(f *draft.Field) bool { return len(f.Dimensions()) == 0 }); ofList && len(lists) == 0 && len(sp.of(items...)) < 2 {
		items = nil
	}
	fits := func(f *draft.Field) bool { return sp.IsWord(f) == ofWords || ofWords && sp.MayBeWord(f) }
	switch {
	case sp.lost:
		return nil
	case sp.subjects != nil && (!sp.spent || items == nil):
		return sp.subjects
	case items != nil:
		fields := sp.of(items...)
		if fitting := slices.DeleteFunc(slices.Clone(fields), func(f *draft.Field) bool { return !fits(f) }); len(fitting) > 0 {
			fields = fitting
		}
		if open := slices.DeleteFunc(slices.Clone(fields), sp.IsBounded); len(open) > 0 && len(m.Numbers) > 0 {
			fields = open
		}
		sp.subjects, sp.nouns = exprs(fields), nil
		return sp.subjects
	}
	// With no noun to go by, it is said of the one thing that it could be.
	fields := slices.DeleteFunc(slices.Clone(sp.home), func(f *draft.Field) bool { return !fits(f) })
	if len(sp.home) == 0 && !ofWords && len(m.Numbers) > 0 {
		fields = sp.where(func(f *draft.Field) bool { return fits(f) && !f.IsNamed() && !f.Counts() && !sp.IsBounded(f) })
	}
	if words := sp.where(sp.IsWord); len(fields) == 0 && ofWords || sp.has("all-input") && ofWords {
		fields = words
	} else if sp.has("all-input") {
		return exprs(sp.where(func(f *draft.Field) bool { return fits(f) && (!sp.IsBounded(f) || m.Is("positive", "non-negative")) }))
	}
	if len(fields) > 1 && !ofWords && !sp.has("all") && slices.ContainsFunc(fields, func(f *draft.Field) bool { return !slices.Equal(f.Origins, fields[0].Origins) }) {
		return nil
	}
	return exprs(fields)
}

// speaksOfAll reports whether a clause is about several words at once, as "both strings" is.
func (sp *speaker) speaksOfAll() bool {
	return slices.ContainsFunc(sp.marks, func(m *mark) bool { return m.Is("type") && m.Detail == "words" || m.Is("all") && m.Detail == "both" })
}

func withNames(names []*formula.Expr) phrase.Mark {
	return phrase.Mark{Slots: phrase.Slots{Names: names}}
}
