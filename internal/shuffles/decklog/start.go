package decklog

import (
	"errors"
	"io"
	"slices"

	"example.com/simpan/internal/text/scan"
	"example.com/simpan/shuffle/audit"
)

// A Start is the order of the deck before the shuffle.
type Start []token

// ReadStart reads one deck, decoded, in any form that a log can have. Errors are *scan.Error.
func ReadStart(text io.Reader, name string) (Start, error) {
	r := &reader{Cursor: scan.NewCursor(text, name)}
	err := readRows(&r.Cursor, func(next *row) error {
		if r.sampled+len(next.tokens) > maxRowTokens {
			return r.ErrorAt(next.tokens[0].pos(), "decklog:long-start", maxRowTokens, audit.MaxCards)
		}
		r.keep(next)
		return nil
	})
	if unclosed, ok := errors.AsType[*DamagedError](err); ok {
		err = unclosed.Placed
	}
	if err != nil {
		return nil, err
	}
	noCards := r.noCards()
	if r.sampled == 1 {
		r.sample[0].spellOut()
	}
	l := &layout{columns: learnColumns(r.sample, startVocabulary(r.sample))}
	cards := slices.Concat(l.assemble(r.sample, true)...)
	if len(cards) == 0 {
		return nil, noCards
	}
	if err := r.checkSize(len(cards), cards[0]); err != nil {
		return nil, err
	}
	return cards, nil
}

// startVocabulary cannot tell names by their recurring. It takes every word if
// most are names or all are letters, and else those that come after a card in a row of cards.
func startVocabulary(rows []row) *vocabulary {
	v := learnVocabulary(rows, nil)
	var all []token
	for _, r := range rows {
		all = append(all, r.tokens...)
	}
	if 3*countFunc(all, token.isText) > 2*len(all) || !slices.ContainsFunc(all, func(t token) bool { return len(t.text) != 1 }) {
		v.add(all)
		v.classes[playing] = true
		return v
	}
	for _, r := range rows {
		if 3*countFunc(r.tokens, token.isText) < len(r.tokens) {
			v.add(r.tokens[slices.IndexFunc(r.tokens, func(t token) bool { return !t.isText() }):])
		}
	}
	return v
}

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
