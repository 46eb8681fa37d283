package decklog

import (
	"slices"

	"example.com/simpan/shuffle/audit"
)

// cutStream finds the size of decks that run on over the lines with nothing
// between them. It returns nil if no size fits.
func (l *layout) cutStream(rows []row, whole bool, lines [][]token, startSize int) [][]token {
	different := len(usualCards(lines))
	for _, l.size = range []int{period(lines), different, startSize} {
		if l.size <= len(lines[0]) {
			continue
		}
		switch decks := l.assemble(rows, whole); {
		case len(decks) == 1 && isWhole(decks[0]),
			agree(decks) && (len(decks) > 2 || l.size >= unmistakable),
			l.size == different && areNearlyWhole(decks, l.size):
			return decks
		}
	}
	l.size = 0
	return nil
}

// period returns how many cards the lines before the first repeat hold.
func period(lines [][]token) int {
	var cards []token
	for _, line := range lines {
		longer := slices.Concat(cards, line)
		if doubles(longer) || len(longer) > audit.MaxCards {
			break
		}
		cards = longer
	}
	return len(cards)
}

// usualCards returns one of each card, leaving out those that are seldom seen.
func usualCards(decks [][]token) (cards []token) {
	all := slices.Concat(decks...)
	times := tally(all)
	kinds := len(times)
	for i, t := range all {
		if key := fingerprint(all[i : i+1]); 2*times[key]*kinds > len(all) {
			cards, times[key] = append(cards, t), 0
		}
	}
	return cards
}

// isWhole reports whether a deck is one pack, or all of a run of numbers.
func isWhole(deck []token) bool {
	sorted := slices.SortedFunc(slices.Values(deck), ascending)
	return deck[0].class != number && len(deck) >= 52 && !doubles(deck) || areSteps(sorted, isOne)
}

// areNearlyWhole recognises decks after a lost card has put them out of step.
// None agree, but each has few cards twice, where part of a shoe would have many.
func areNearlyWhole(decks [][]token, size int) bool {
	nearly := 0
	for _, deck := range decks {
		nearly += count(len(deck) == size && 10*len(tally(deck)) >= 9*size)
	}
	return size >= 2*unmistakable && 2*nearly > len(decks)
}
