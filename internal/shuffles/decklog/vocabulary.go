package decklog

import "slices"

// A vocabulary says which words of a log are cards.
type vocabulary struct {
	classes [classes]bool
	names   map[string]bool // of the cards that are known only by their text
	open    bool            // any word is such a card
}

// learnVocabulary takes any word if words behave like cards, else playing cards
// if there are any to speak of, else numbers. A start order's words all count.
func learnVocabulary(rows []row, start []token) *vocabulary {
	var seen [classes]int
	total := 0
	for _, r := range rows {
		for _, t := range r.tokens {
			seen[t.class]++
			total++
		}
	}
	v := &vocabulary{names: map[string]bool{}}
	v.add(start)
	words := seen[prose] + seen[suitWord]
	moved, alone := recurring(rows)
	v.open = start == nil && (5*moved >= total || 10*words > 6*total && 4*alone >= words)
	if !v.open && 8*seen[playing] >= total && words < 4*seen[playing] {
		v.classes[playing], v.classes[joker] = true, true
	} else {
		v.classes = [classes]bool{number: true, rankWord: true, joker: true, playing: v.open || len(v.names) > 0}
	}
	v.classes[compound] = true
	return v
}

// recurring counts the words that come back at another place in a row, or alone
// in one. Cards do that, where the words of headings and timestamps do not.
func recurring(rows []row) (moved, alone int) {
	places := map[string]int{}
	for _, r := range rows {
		for place, t := range r.tokens {
			if !t.isText() {
				continue
			}
			first, seen := places[t.text]
			if !seen {
				places[t.text] = place
			}
			moved += count(seen && first != place)
			alone += count(seen && len(r.tokens) == 1)
		}
	}
	return moved, alone
}

// add makes a card of each word that has only its text.
func (v *vocabulary) add(tokens []token) {
	for _, t := range tokens {
		if t.isText() {
			v.names[t.text] = true
		}
	}
}

// has reports whether a word is a card.
func (v *vocabulary) has(t *token) bool {
	return v.classes[t.class] || t.isText() && (v.open || v.names[t.text])
}

// firstNonCard returns the index of a deck's first word that is no card, or -1.
func (v *vocabulary) firstNonCard(deck []token) int {
	return slices.IndexFunc(deck, func(t token) bool { return !v.has(&t) })
}

// mostly reports whether most of a column is cards.
func (v *vocabulary) mostly(column []token) bool {
	return 2*countFunc(column, func(t token) bool { return v.has(&t) }) > len(column)
}
