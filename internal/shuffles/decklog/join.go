package decklog

import (
	"iter"
	"slices"
)

// These make one card of several words.

// joinPairs turns each rank beside a suit into one card, in place. A suit's bare
// letter may be a card in its own right, so it is joined only if all can be.
func joinPairs(tokens []token) []token {
	first, last, suits, letters := -1, -1, 0, false
	for i, t := range tokens {
		if t.class == suitWord {
			suits++
			if first < 0 {
				first = i
			}
			last, letters = i, letters || len(t.text) == 1
		}
	}
	if suits == 0 {
		return tokens
	}
	isRank := func(i int) bool {
		return 0 <= i && i < len(tokens) && tokens[i].isRank()
	}
	side := -1
	if isRank(last+1) && (!isRank(first-1) || tokens[first-1].cell != tokens[first].cell && tokens[last+1].cell == tokens[last].cell) {
		side = 1
	}
	// Besides the cards a row may have its number, or one card its deck and place.
	crowded := 2*suits < len(tokens)-count(len(tokens) > 4) && !isNumberedCard(tokens)
	for i, t := range tokens {
		if letters && t.class == suitWord && (!isRank(i+side) || crowded) {
			return tokens
		}
	}
	joined := tokens[:0]
	for i := 0; i < len(tokens); i++ {
		t, rank, suit := tokens[i], i+count(side > 0), i+count(side < 0)
		if isRank(rank) && suit < len(tokens) && tokens[suit].class == suitWord {
			t.card = playingCard(tokens[rank].value, tokens[suit].value)
			t.text = t.name()
			i++
		}
		joined = append(joined, t)
	}
	return joined
}

func isNumberedCard(tokens []token) bool {
	return len(tokens) <= 4 && !slices.ContainsFunc(tokens[:len(tokens)-2], func(t token) bool { return t.class != number })
}

// joinPhrases makes one card of each name in "Red 5, Wild Draw Four, Blue Skip",
// in place, if most of the items between separators are short names.
func joinPhrases(tokens []token) []token {
	const mostWords = 4
	isProse := func(t token) bool { return t.class == prose }
	if !slices.ContainsFunc(tokens, isProse) {
		return tokens
	}
	isName := func(words []token) bool { return len(words) <= mostWords && slices.ContainsFunc(words, isProse) }
	var names, all int
	for words := range items(tokens) {
		names, all = names+count(isName(words)), all+1
	}
	if names < 3 || 3*names < 2*all {
		return tokens
	}
	joined := tokens[:0]
	for words := range items(tokens) {
		if len(words) > 1 && isName(words) {
			joined = append(joined, phrase(words))
		} else {
			joined = append(joined, words...)
		}
	}
	return joined
}

// items yields the runs of words that no separator parts.
func items(tokens []token) iter.Seq[[]token] {
	return func(yield func([]token) bool) {
		for rest := tokens; len(rest) > 0; {
			end := 1
			for end < len(rest) && rest[end].item == rest[0].item {
				end++
			}
			if !yield(rest[:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

func phrase(words []token) token {
	joined := words[0]
	joined.card, joined.text = card{class: prose}, joined.name()
	for _, t := range words[1:min(len(words), maxLabel)] {
		joined.text += " " + t.name()
	}
	return joined
}

func isPair(tokens []token) bool {
	return len(tokens) == 2 && tokens[0].class == number && tokens[1].class == number && tokens[0].value|tokens[1].value < 256
}

// joinNumbers makes one card of a pair.
func joinNumbers(two []token) token {
	joined := two[0]
	joined.card = card{pair, two[0].value<<8 | two[1].value}
	return joined
}
