package statement

// What a clause is speaking of.

import (
	"maps"
	"slices"
	"strings"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/phrase"
)

// topic is what a clause is speaking of so far.
type topic struct {
	subjects    []*formula.Expr // fields, or expressions over them
	alike       []*draft.Field  // what the same nouns name on other lines
	paired      bool            // the subjects are the parts of one thing, as (x, y) are
	lost        bool            // something is spoken of that is no field
	unsure      bool            // the words may be meant of only some of the subjects
	spent       bool            // something has been said of the subjects, so a name starts anew
	nouns       []string
	joined      [][]string   // the nouns before each "and"
	measures    []formula.Op // length, size or sum of the subjects
	measureNoun string       // the word for the last of those
}

func (sp *speaker) turn() {
	if sp.spent {
		sp.topic = topic{}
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
		sp.name(m, sp.lead(i))
	case m.Is("number") && m.Numbers[0].Has(func(e *formula.Expr) bool { return e.Op == formula.Name }) && !sp.sentence.laysOut:
		sp.turn()
		sp.subjects = sp.each(m.Numbers[0], nil)
		sp.lost = sp.subjects == nil
	case m.Is("number", "amount"):
		_, n := offsetOf(m.Numbers[0])
		sp.missed = sp.missed || sp.tokens[m.From].Kind == formula.Digits && (n > 2 || n < 1 || !sp.sentence.laysOut)
	case m.Is("measure"):
		sp.hearMeasure(i)
	case m.Is("cases"):
		sp.turn()
		sp.subjects = exprs(sp.where(sp.CountsCases))
	case m.Is("kind"):
		sp.hearKind(m)
	case m.Is("case-number") && m.item != nil:
		if fields := sp.of(m.item); len(fields) == 1 && len(fields[0].Repeats()) > 0 {
			sp.state(m, []*formula.Expr{relate(fields[0].Expr(), "=", fields[0].Position(draft.Case))}, nil)
		}
	case m.Is("unknown"):
		sp.missed = true
	case m.Is("blank"):
		sp.missed = sp.missed || !slices.Contains(slices.Collect(maps.Values(sp.Blank)), true)
	case m.Is("numbered"):
		sp.numbered(m)
	case m.Is("type") && m.isAttached():
		sp.spent = true
		sp.turn()
		sp.subjects, sp.spent = exprs(sp.of(m.item)), true
	case m.Is("type") && (sp.subjects == nil || sp.spent && !sp.at(i-1).isPredicate()):
		sp.nouns = append(sp.nouns, stemOf(sp.tokens[m.From:m.To]))
	case m.Is(plainWord) && !sp.isFiller(m):
		sp.measureNoun = ""
		if sp.nouns = append(sp.nouns, m.stem); m.joins {
			sp.joined = append(sp.joined, sp.nouns)
		}
	case m.Is("and", "or") && len(sp.nouns) > 0:
		sp.joined = append(sp.joined, sp.nouns)
	case m.Is("gloss", "line", "lines"):
		sp.spent = true
	}
}

func (sp *speaker) hearMeasure(i int) {
	if sp.spent {
		sp.measures = nil
		if !sp.at(i-1).Is(plainWord, "type") {
			sp.nouns, sp.joined = nil, nil
		}
	}
	sp.measureNoun = stemOf(sp.tokens[sp.marks[i].From:sp.marks[i].To])
	for op := range strings.FieldsSeq(sp.marks[i].Detail) {
		sp.measures = append(sp.measures, formula.Op(op))
	}
}

// hearKind narrows the clause to some kinds of line.
func (sp *speaker) hearKind(m *mark) {
	values := m.Values
	if len(m.Numbers) > 0 {
		values = []string{m.Numbers[0].Text}
	}
	sp.sites = append(sp.sites, sp.kinds(values, m.Detail)...)
	sp.missed = sp.missed || sp.sites == nil
	if len(sp.sites) == 1 {
		sp.site = sp.sites[0]
	}
}

// lead returns the mark before some names, or the "and" of "the sum of n and the sum of m".
func (sp *speaker) lead(i int) *mark {
	at := i - 1
	for m := sp.at(at); m.Is("measure", "type", "all") || sp.isFiller(m); m = sp.at(at) {
		at--
	}
	if sp.at(at).Is("and") && !sp.spent && sp.subjects != nil && !sp.sentence.laysOut {
		return sp.at(at)
	}
	return sp.at(i - 1)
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
		if isIndex(name) && sp.withKey(name.Text) == nil || name.Op == formula.Tuple && isIndex(name.Args[0]) {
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
			sp.strayed = sp.strayed || found == nil
			sp.subjects, sp.lost, sp.named = append(sp.subjects, found...), sp.lost || found == nil, sp.named || found != nil
		}
	}
	sp.nouns, sp.joined = nil, nil
}

func exprs(fields []*draft.Field) (all []*formula.Expr) {
	for _, f := range fields {
		all = append(all, f.Expr())
	}
	return all
}

func withNames(names []*formula.Expr) phrase.Mark {
	return phrase.Mark{Slots: phrase.Slots{Names: names}}
}
