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
		v.classes = [classes]bool{number: true, rankWord: true, pair: true, joker: true, playing: v.open || len(v.names) > 0}
	}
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

// fingerprint is the same for decks that hold the same words in any order.
func fingerprint(deck []token) (sum uint64) {
	for _, t := range deck {
		hash := uint64(t.class)<<16 | uint64(t.value) + 1
		if t.isText() {
			for _, c := range t.text {
				hash = hash*1_000_003 + uint64(c)
			}
		}
		for range 3 {
			hash *= 0x9e3779b97f4a7c15
			hash ^= hash >> 31
		}
		sum += hash
	}
	return sum
}

// commonest returns the first of the items with the commonest key, and how many
// have that key.
func commonest[T any, K comparable](items []T, key func(T) K) (first T, times int) {
	keys, counts := make([]K, len(items)), map[K]int{}
	for i, item := range items {
		keys[i] = key(item)
		counts[keys[i]]++
	}
	for i, k := range keys {
		if counts[k] > times {
			first, times = items[i], counts[k]
		}
	}
	return first, times
}

// agree reports whether most of two or more decks hold the same several cards.
func agree(decks [][]token) bool {
	if len(decks) < 2 {
		return false
	}
	usual, times := commonest(decks, fingerprint)
	return 2*times > len(decks) && len(usual) > 1
}

// doubles reports whether a deck holds some card twice.
func doubles(deck []token) bool { return len(tally(deck)) < len(deck) }

// tally counts the copies of each card.
func tally(deck []token) map[uint64]int {
	copies := make(map[uint64]int, min(len(deck), 64))
	for i := range deck {
		copies[fingerprint(deck[i:i+1])]++
	}
	return copies
}

// identical reports whether two decks are in the same order.
func identical(a, b []token) bool {
	return slices.EqualFunc(a, b, func(a, b token) bool { return a.card == b.card && (!a.isText() || a.text == b.text) })
}
