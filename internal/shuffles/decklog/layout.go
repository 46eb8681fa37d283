package decklog

import (
	"slices"

	"example.com/simpan/shuffle/audit"
)

// A layout says how rows make up decks, and assembles them.
type layout struct {
	*columns
	split gap // a gap this firm ends a deck
	size  int // if not 0, so does this many cards

	deck      []token
	gap       gap
	key       card // what the last row began with
	textLines int
}

// add takes the next row, and calls each for a deck that it ends.
func (l *layout) add(r *row, each func([]token) error) error {
	l.gap = max(l.gap, r.gap)
	if !l.holdsCards(r) {
		if !r.beside && !r.list {
			l.gap = headingGap
			l.textLines++
		}
		return nil
	}
	cards, gap := l.cards(r), l.gap
	// In a table with a row for each card, the first column numbers the decks.
	if key := r.tokens[0].card; len(cards) == 1 && len(r.tokens) > 1 && key.class == number && key != l.key {
		l.key, gap = key, max(gap, keyGap)
	}
	l.gap = noGap
	switch {
	case len(cards) == 0:
		return nil
	case l.split == noGap:
		return each(cards)
	case gap >= l.split || l.size > 0 && len(l.deck) >= l.size:
		if err := l.flush(each); err != nil {
			return err
		}
	}
	// A deck past the limit is refused, so the rest of it need not be kept.
	if len(l.deck) <= sampleTokens {
		l.deck = append(l.deck, cards...)
	}
	return nil
}

func (l *layout) flush(each func([]token) error) error {
	deck := l.deck
	l.deck = l.deck[:0]
	if len(deck) == 0 {
		return nil
	}
	return each(deck)
}

// assemble returns the decks of the sample. Unless that is the whole log, the
// last may stay behind, unfinished.
func (l *layout) assemble(rows []row, whole bool) (decks [][]token) {
	l.deck, l.gap, l.textLines = nil, noGap, 0
	keep := func(deck []token) error {
		if l.split != noGap {
			deck = slices.Clone(deck)
		}
		decks = append(decks, deck)
		return nil
	}
	for i := range rows {
		_ = l.add(&rows[i], keep) // keep never fails
	}
	if whole || len(decks) == 0 {
		_ = l.flush(keep)
	}
	return decks
}

// learnLayout finds the layout under which most decks hold the same cards, or
// failing that the one that gives the likeliest deals. It returns the sample's decks.
func learnLayout(rows []row, whole bool, start []token) (*layout, [][]token) {
	l := &layout{columns: learnColumns(rows, learnVocabulary(rows, start))}
	lines := l.assemble(rows, whole)
	if len(lines) < 2 || agree(lines) {
		return l, lines
	}
	splits := []gap{lineGap, keyGap, commentGap, blankGap, headingGap}
	for _, l.split = range splits {
		if decks := l.assemble(rows, whole); agree(decks) {
			return l, decks
		}
	}
	if columns := transpose(lines); whole && agree(columns) {
		return l, columns
	}
	if decks := l.cutStream(rows, whole, lines, len(start)); decks != nil {
		return l, decks
	}
	usual, _ := commonest(lines, length)
	for _, l.split = range splits {
		if decks := l.assemble(rows, whole); areDeals(decks, len(usual)) {
			return l, decks
		}
	}
	// Far more cards than a deck holds, one to a line, are the top card of each.
	if len(usual) > 1 || len(lines) > audit.MaxCards || start != nil && len(lines) > 2*len(start) {
		l.split = noGap
	}
	return l, l.assemble(rows, whole)
}

func length(deck []token) int { return len(deck) }

// areDeals reports whether blocks of lines, of the given length, are a deal each.
func areDeals(blocks [][]token, line int) bool {
	usual, times := commonest(blocks, length)
	if len(blocks) < 2 || len(usual) <= line {
		return false
	}
	return line == 1 || 2*times > len(blocks) && 10*countFunc(blocks, doubles) <= len(blocks)
}

// transpose returns the columns of a table, or nil if it is ragged.
func transpose(lines [][]token) [][]token {
	if len(lines) > audit.MaxCards {
		return nil
	}
	columns := make([][]token, len(lines[0]))
	for _, line := range lines {
		if len(line) != len(columns) {
			return nil
		}
		for i, t := range line {
			columns[i] = append(columns[i], t)
		}
	}
	return columns
}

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
	nearly := countFunc(decks, func(deck []token) bool { return len(deck) == size && 10*len(tally(deck)) >= 9*size })
	return size >= 2*unmistakable && 2*nearly > len(decks)
}
