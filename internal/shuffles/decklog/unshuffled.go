package decklog

// unmistakable is how many cards no shuffle leaves in order by chance.
const unmistakable = 10

// learnStart learns the pack, and returns the decks without any first line that
// is not a shuffle. Programs often print the deck before they shuffle it, once or
// each time; that is then the start order, unless one is given.
func (r *reader) learnStart(decks [][]token, start []token) [][]token {
	first, line := decks[0], decks[0][0].line
	known := start
	if known == nil {
		known = arrange(first, r.layout.vocabulary)
	}
	mayBeStart := len(decks) > 1 && len(first) >= unmistakable && fingerprint(first) == fingerprint(decks[1]) && r.layout.firstNonCard(first) < 0
	switch {
	case mayBeStart && alternates(decks):
		r.note("decklog:repeated-start", line)
		r.echo = first
	case mayBeStart && len(first) >= 2*unmistakable && orderliness(first) >= 0.8 && orderliness(decks[1]) < 0.5,
		mayBeStart && identical(first, known) && !identical(decks[1], known):
		r.note("decklog:first-is-start", line)
		decks = decks[1:]
	case len(decks) > 1 && isHeader(first, decks[1]):
		r.note("decklog:header", line)
		decks, first = decks[1:], nil
	default:
		first = nil
	}
	if start == nil {
		start = first
	}
	r.pack, r.result.StartGiven = learnPack(decks, r.layout, start), start != nil
	return decks
}

// alternates reports whether the first deck comes back after each of the others.
func alternates(decks [][]token) bool {
	for i, deck := range decks {
		if identical(deck, decks[0]) != (i%2 == 0) {
			return false
		}
	}
	return len(decks) >= 4
}

// orderliness is the share of cards that follow on from the one before, as in a
// new pack: by number, by rank in a suit, or by suit in a rank.
func orderliness(deck []token) float64 {
	following := 0
	for i, t := range deck[1:] {
		step := int(t.value) - int(deck[i].value)
		following += count(step == 1 || step == -1 || t.class == playing && step != 0 && step%ranksPerSuit == 0)
	}
	return float64(following) / float64(len(deck)-1)
}

func isHeader(first, second []token) bool {
	return len(first) >= unmistakable && first[0].value <= 1 && areSteps(first, isOne) && !areSteps(second, isOne)
}
