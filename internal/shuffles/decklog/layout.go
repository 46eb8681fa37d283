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

	draws bool // each card is a deal

	deck      []token
	places    []int // of its cards, if a column gives them
	gap       gap
	key       token
	textLines int
}

// add takes the next row, and calls each for a deck that it ends.
func (l *layout) add(r *row, each func([]token)) {
	l.gap = max(l.gap, r.gap)
	if !l.holdsCards(r) {
		if !r.beside && !r.list {
			l.gap = headingGap
			l.textLines++
		}
		return
	}
	rec, gap := l.read(r), l.gap
	l.gap = noGap
	// A table says where its decks end, whatever lies between its rows.
	if rec.key != nil || rec.place != nil {
		gap = lineGap
	}
	if rec.key != nil && !rec.key.is(l.key) {
		l.key, gap = *rec.key, keyGap
	} else if rec.place != nil && slices.Contains(l.places, whole(*rec.place)) {
		gap = keyGap
	}
	switch {
	case len(rec.cards) == 0:
		return
	case l.draws:
		for i := range rec.cards {
			each(rec.cards[i : i+1])
		}
		return
	case l.split == noGap:
		each(rec.cards)
		return
	case gap >= l.split || l.size > 0 && len(l.deck) >= l.size:
		l.flush(each)
	}
	// A deck past the limit is refused, so the rest of it need not be kept.
	if rec.place == nil && len(l.deck) <= sampleTokens {
		l.deck = append(l.deck, rec.cards...)
	} else if rec.place != nil && len(l.deck) <= audit.MaxCards {
		at, _ := slices.BinarySearch(l.places, whole(*rec.place))
		l.deck, l.places = slices.Insert(l.deck, at, rec.cards...), slices.Insert(l.places, at, whole(*rec.place))
	}
}

func (l *layout) flush(each func([]token)) {
	if len(l.deck) > 0 {
		each(l.deck)
	}
	l.deck, l.places = l.deck[:0], l.places[:0]
}

// assemble returns the decks of the sample. Unless that is the whole log, the
// last may stay behind, unfinished.
func (l *layout) assemble(rows []row, whole bool) (decks [][]token) {
	l.deck, l.places, l.gap, l.textLines = nil, nil, noGap, 0
	keep := func(deck []token) { decks = append(decks, slices.Clone(deck)) }
	for i := range rows {
		l.add(&rows[i], keep)
	}
	if whole || len(decks) == 0 {
		l.flush(keep)
	}
	return decks
}

// learn finds the layout under which most decks hold the same cards, or failing
// that the one that gives the likeliest deals. It returns the sample's decks.
func (l *layout) learn(rows []row, whole bool, o Options) [][]token {
	if l.draws = o.Form == Draws; slices.Contains(l.roles, position) || slices.Contains(o.Columns, deckKey) {
		l.split = keyGap
	}
	lines := l.assemble(rows, whole)
	if len(lines) < 2 || agree(lines) || l.draws || l.split != noGap {
		return lines
	}
	splits := []gap{lineGap, keyGap, commentGap, blankGap, headingGap}
	for _, l.split = range splits {
		if decks := l.assemble(rows, whole); agree(decks) {
			return decks
		}
	}
	if o.Form != Deals {
		if columns := transpose(lines); whole && len(lines) <= audit.MaxCards && agree(columns) {
			return columns
		}
		for _, l.split = range []gap{headingGap, headingGap + 1} {
			if decks := l.cutStream(rows, whole, lines, len(o.Start)); decks != nil {
				return decks
			}
		}
	}
	usual, _ := commonest(lines, length)
	for _, l.split = range splits {
		if decks := l.assemble(rows, whole); areDeals(decks, len(usual)) {
			return decks
		}
	}
	// Many cards that make no pack, one to a line, are each the top card of a deck.
	many := len(lines) > 2*len(o.Start) && (o.Start != nil || len(lines) > 60 && isUneven(slices.Concat(lines...)))
	if len(usual) > 1 || o.Form == Deals || o.Form != Decks && (many || len(lines) > audit.MaxCards) {
		l.split = noGap
	}
	return l.assemble(rows, whole)
}

// isUneven reports whether a deck has more copies of some cards than of others, jokers apart.
func isUneven(deck []token) bool {
	sets := setsOf(slices.DeleteFunc(slices.Clone(deck), func(t token) bool { return t.class == joker }))
	return len(sets[0]) != len(sets[len(sets)-1])
}

// areDeals reports whether blocks of lines, of the given length, are a deal each.
func areDeals(blocks [][]token, line int) bool {
	usual, times := commonest(blocks, length)
	if len(blocks) < 2 || len(usual) <= line {
		return false
	}
	return line == 1 || 2*times > len(blocks) && 10*countFunc(blocks, doubles) <= len(blocks)
}

// cutStream finds the size of decks that run on over the lines with nothing
// between them. It returns nil if no size fits.
func (l *layout) cutStream(rows []row, whole bool, lines [][]token, startSize int) [][]token {
	// A deck lasts until a card comes again.
	period, different := len(stretches(slices.Concat(lines...), nil, -1)[0]), len(usualCards(lines))
	for _, l.size = range []int{period, different, startSize} {
		if l.size <= len(lines[0]) {
			continue
		}
		switch decks := l.assemble(rows, whole); {
		case len(decks) == 1 && isPack(decks[0]),
			agree(decks) && (len(decks) > 2 || l.size >= unmistakable) && (l.size > 2 || !slices.ContainsFunc(decks, doubles)), // half of a coin's tosses agree
			l.size == different && areNearlyWhole(decks, l.size):
			return decks
		}
	}
	l.size = 0
	return nil
}

// usualCards returns one of each card, leaving out those that are seldom seen.
func usualCards(decks [][]token) []token {
	all := slices.Concat(decks...)
	copies := tally(all)
	return slices.DeleteFunc(distinct(all), func(t token) bool { return 2*copies[t.hash()]*len(copies) <= len(all) })
}

// isPack reports whether a deck is one pack, or all of a run of numbers.
func isPack(deck []token) bool {
	return deck[0].class != number && len(deck) >= 52 && !doubles(deck) || areSteps(slices.SortedFunc(slices.Values(deck), ascending), 1)
}

// areNearlyWhole recognises decks after a lost card has put them out of step.
// None agree, but each has few cards twice, where part of a shoe would have many.
func areNearlyWhole(decks [][]token, size int) bool {
	nearly := countFunc(decks, func(deck []token) bool { return len(deck) == size && 10*kinds(deck) >= 9*size })
	return size >= 2*unmistakable && nearly > 1 && 2*nearly > len(decks)
}
