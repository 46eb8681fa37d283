package decklog

import (
	"slices"
	"strings"
)

// These make one card of several words.

// joinPairs turns each rank beside a suit into one card, in place. A suit's bare
// letter may be a card in its own right, so it is joined only if all can be.
func joinPairs(tokens []token, fields bool) []token {
	first, last, suits, letters := len(tokens), -1, 0, false
	for i, t := range tokens {
		if t.class == suitWord {
			suits++
			first, last, letters = min(first, i), i, letters || len(t.text) == 1 && !fields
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
	numbered := len(tokens) <= 4 && sorts(tokens[:max(0, len(tokens)-2)]) <= 1 || suits == 1 && len(tokens) <= 5 && first > 0 && tokens[first].cell != tokens[0].cell
	crowded := 2*suits < len(tokens)-count(len(tokens) > 4) && !numbered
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

// joinPhrases makes one card of each name in "Red 5, Wild Draw Four, Blue Skip",
// if most of the items between separators are short names.
func joinPhrases(tokens []token) []token {
	isProse := func(t token) bool { return t.class == prose }
	if !slices.ContainsFunc(tokens, isProse) {
		return tokens
	}
	var joined []token
	var names, items, from int
	for end := 1; end <= len(tokens); end++ {
		if end < len(tokens) && tokens[end].item == tokens[from].item {
			continue
		}
		words := tokens[from:end]
		if len(words) <= 4 && slices.ContainsFunc(words, isProse) && (len(words) == 1 || words[len(words)-1].class != playing) {
			names, words = names+1, []token{joinWords(words, prose)}
		}
		joined, items, from = append(joined, words...), items+1, end
	}
	if names < 3 || 3*names < 2*items {
		return tokens
	}
	return joined
}

// joinWords makes one card of several words. Numbers alone are written as (12,3).
func joinWords(words []token, as class) token {
	names := make([]string, len(words))
	for i, t := range words {
		names[i] = t.name()
	}
	joined := words[0]
	joined.card, joined.text = card{class: as}, strings.Join(names, " ")
	if sorts(words) == 1 {
		joined.text = "(" + strings.Join(names, ",") + ")"
	}
	return joined
}
