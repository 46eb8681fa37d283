package statement

// The nouns that sentences put to single names, and what follows from them.

import (
	"slices"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
)

// gloss says what a name is, as in "a road whose length is c" and "town number a".
type gloss struct {
	noun string
	name *formula.Expr
}

// noteGlosses keeps the noun that goes with each mention of one of a line's names.
func (s *sentence) noteGlosses() {
	for i, m := range s.marks {
		name, noun := m.number(), s.at(i-1)
		if m.Is("ok") && m.Detail == "numbered" {
			name, noun = m.Numbers[0], s.at(i+1)
		}
		if name == nil || !noun.Is(plainWord, "measure") || s.isFiller(noun) {
			continue
		}
		for _, it := range s.items {
			if slices.ContainsFunc(it.names, func(e *formula.Expr) bool { return e.String() == name.String() }) {
				it.glossary = append(it.glossary, gloss{stemOf(s.tokens[noun.From:noun.To]), name})
			}
		}
	}
}

// glossed returns the fields, among several that one item names, that the last noun was said to be.
func (sp *speaker) glossed() (found []*formula.Expr) {
	noun := sp.measureNoun
	if noun == "" && len(sp.nouns) > 0 {
		noun = sp.nouns[len(sp.nouns)-1]
	}
	for _, it := range sp.sentence.items {
		for _, g := range it.glossary {
			if g.noun == noun && len(it.names) > 1 && len(sp.joined) == 0 {
				found = append(found, sp.each(g.name, nil)...)
			}
		}
	}
	return found
}

// counts returns the noun of which an item is the number, as in "the number of towns", or "".
func (it *item) counts() string {
	if n := len(it.label); n > 1 && len(it.names) < 2 && it.amount == nil && hasRole(it.label[n-1], "count") {
		return it.label[n-2]
	}
	return ""
}

// readIndexes bounds a town by the number of towns, where nothing else does and the samples count from 1.
func (r *reading) readIndexes() {
	s := scope{Draft: r.Draft}
	for _, total := range r.prose.items {
		count := s.of(total)
		if total.counts() == "" || len(count) != 1 || len(count[0].Dimensions()) > 0 {
			continue
		}
		for _, f := range s.namedBy(r.prose.items, total.counts()) {
			if f != count[0] && f.Sees(count[0]) && !f.Counts() && !r.IsWord(f) && len(f.Values) > 0 {
				facts := []*formula.Expr{relate(formula.Int(1), "≤", f.Expr()), relate(f.Expr(), "≤", count[0].Expr())}
				r.later = append(r.later, claim{Claim: draft.Claim{Words: total.words, Facts: facts}, optional: f})
			}
		}
	}
}

// namedBy returns the fields that are each one of some things, or its number.
func (s scope) namedBy(items []*item, noun string) (fields []*draft.Field) {
	for _, it := range items {
		n := len(it.label)
		if n > 1 && it.label[n-2] == noun && hasRole(it.label[n-1], "index") && !it.mixed && len(it.names) < 3 && len(s.of(it)) < 3 {
			fields = append(fields, s.of(it)...)
		}
		for _, g := range it.glossary {
			if f := s.withKey(keyOf(g.name)); g.noun == noun && f != nil && !it.dropped {
				fields = append(fields, f)
			}
		}
	}
	return fields
}
