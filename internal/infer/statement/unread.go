package statement

// Whether a sentence has been read to its end, or may still hold a promise.

import (
	"slices"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/page"
	"example.com/simpan/internal/infer/phrase"
)

// understood reports whether nothing is left in a sentence that could be a promise. One
// that lays out a line or explains it may describe its values in any words.
func (sp *speaker) understood() bool {
	promises, ofInput := sp.has("promise"), sp.sentence.Section == page.Input
	switch {
	case sp.has("harmless", "elsewhere") && !sp.sentence.laysOut:
		return true
	case sp.missed || sp.alarmed(sp.sentence.laysOut):
		return false
	case ofInput && sp.sentence.laysOut, !promises && slices.ContainsFunc(sp.marks, func(m *mark) bool { return sp.explained[m] }):
		return true
	case (promises || sp.sentence.Section == page.Constraints) && len(sp.claims) == 0 && !sp.idles():
		return false
	case sp.sentence.Section == page.Constraints && sp.strayed && sp.has("chain") && len(sp.claims) > 0:
		return false
	case promises || sp.has("not"):
		return sp.knows(sp.marks, promises)
	case sp.has("may"):
		return true
	case sp.classifies():
		comment := slices.IndexFunc(sp.marks, func(m *mark) bool { return m.Is("gloss", "explains") })
		if comment >= 0 && ofInput {
			return sp.knows(sp.marks[:comment], true)
		}
		return sp.knows(sp.marks, true)
	}
	return ofInput && sp.has("gloss", "explains", "if", "numbered") || sp.knows(sp.marks, false)
}

// idles reports whether a clause has a phrase that needs nothing of a shape, as "are integers" does.
func (sp *speaker) idles() bool {
	return slices.ContainsFunc(sp.marks, func(m *mark) bool {
		return m.Is("ok", "type", "may", "all-input", "numbered") || m.Is("chain") && (sp.isOfSelector(m.Chain) || len(m.Chain.Groups) == 3 && isIndex(m.Chain.Groups[1][0]))
	})
}

// knows reports whether each word outside a phrase is a filler or describes some item. If it
// is strict, that item must be in the plan; otherwise a sentence may bring its own words.
func (sp *speaker) knows(marks []*mark, strict bool) bool {
	return !slices.ContainsFunc(marks, func(m *mark) bool {
		describes := func(it *item) bool { return slices.Contains(it.label, m.stem) && (!it.dropped || !strict) }
		return m.Is(plainWord) && !sp.isFiller(m) && !slices.ContainsFunc(sp.all, describes) || m.Is("not") || m.Is(plainSign) && sp.tokens[m.From].Kind == formula.Quoted
	})
}

// classifies reports whether a clause goes as "n is a square" does, and not as "n is the number of squares".
func (c *clause) classifies() bool {
	subject := c.at(0)
	if subject.Is("all") {
		subject = c.at(1)
	}
	if !subject.Is("names") {
		return false
	}
	rest := phrase.Find(phrase.Alarms, c.tokens[subject.To:])
	return len(rest) > 0 && rest[0].From == 0 && rest[0].Is("classifies")
}

// alarmed reports whether the words that are in no phrase show a promise.
func (c *clause) alarmed(laysOut bool) bool {
	comment := slices.IndexFunc(c.marks, func(m *mark) bool { return m.Is("gloss") })
	for _, alarm := range phrase.Find(phrase.Alarms, c.tokens) {
		if alarm.Detail == "unless-described" && laysOut && comment >= 0 && alarm.From > c.marks[comment].From {
			continue
		}
		next := slices.IndexFunc(c.marks, func(m *mark) bool { return m.From == alarm.To })
		if alarm.Detail == "unless-read" && (c.at(next).isPredicate() || c.at(next).Is("chain", "graph", "amount", "type")) {
			continue
		}
		if alarm.Is("alarm") && (alarm.Detail != "unless-allowed" || !c.has("may")) && slices.ContainsFunc(c.marks, func(m *mark) bool { return m.Is(plainWord, plainSign) && m.From < alarm.To && alarm.From < m.To }) {
			return true
		}
	}
	return false
}
