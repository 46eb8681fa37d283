package decklog

import (
	"cmp"
	"slices"
)

// areAnagrams reports whether most rows are one word of the same characters, as
// when a small deck is printed as 312 or CAB.
func areAnagrams(rows []row) bool {
	if len(rows) < 2 {
		return false
	}
	usual, times := commonest(rows, row.sortedCharacters)
	characters := []rune(usual.sortedCharacters())
	return 2*times > len(rows) && len(characters) > 2
}

// characters are those of a row's only word, unless that is a card by its name.
func (r row) characters() []rune {
	if len(r.tokens) != 1 || r.tokens[0].class != number && r.tokens[0].class != prose {
		return nil
	}
	return []rune(cmp.Or(r.tokens[0].text, r.tokens[0].name()))
}

func (r row) sortedCharacters() string {
	characters := r.characters()
	slices.Sort(characters)
	return string(characters)
}

// spellOut makes a card of each character of a row's only word.
func (r *row) spellOut() {
	var cards []token
	for i, c := range r.characters() {
		for _, t := range parseWord(string(c)) {
			t.line, t.column = r.tokens[0].line, r.tokens[0].column+int32(i)
			cards = append(cards, t)
		}
	}
	if len(cards) > 0 {
		r.tokens = cards
	}
}
