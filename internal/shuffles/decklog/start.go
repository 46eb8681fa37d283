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
	f := &file{Cursor: scan.NewCursor(text, name), log: new(Log)}
	err := readRows(&f.Cursor, func(next *row) error {
		if f.keep(next); f.sampled > maxRowTokens {
			return f.errorAt(next.tokens[0], "decklog:long-start", maxRowTokens, audit.MaxCards)
		}
		return nil
	})
	if unclosed, ok := errors.AsType[*DamagedError](err); ok {
		return nil, unclosed.Placed
	} else if err != nil {
		return nil, err
	}
	noCards := f.noCards()
	if f.sampled == 1 {
		f.sample[0].spellOut()
	}
	rows := f.reshaped()
	l := &layout{columns: learnColumns(rows, startVocabulary(rows), nil, true), split: headingGap + 1}
	cards := slices.Concat(l.assemble(rows, true)...)
	if len(cards) == 0 {
		return nil, noCards
	}
	return cards, f.checkSize(len(cards), cards[0])
}

// startVocabulary cannot tell names by their recurring. It takes every word if
// most are names or all are letters, and else those that come after a card in a row of cards.
func startVocabulary(rows []row) *vocabulary {
	v := learnVocabulary(rows, nil)
	all := slices.Concat(wordsOf(rows)...)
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

// learnStart returns the decks without any first line that is not a shuffle.
// Programs often print the deck before they shuffle it, once or each time; that
// is then the start order, unless one is given.
func (f *file) learnStart(decks [][]token) [][]token {
	first, line, known := decks[0], decks[0][0].line, []token(f.log.Start)
	if known == nil {
		known = arrange(first, f.vocabulary)
	}
	mayBeStart := len(decks) > 1 && len(first) > 5 && (len(first) > len(decks[1]) || agree(decks[:2])) && f.firstNonCard(first) < 0
	switch before := f.learnEchoes(decks); {
	case f.echoes != nil:
		first = before
	case mayBeStart && len(first) >= 2*unmistakable && orderliness(first) >= 0.8 && len(decks[1]) > 1 && orderliness(decks[1]) < 0.5,
		mayBeStart && identical(first, known) && (len(first) >= unmistakable || agree(decks)) && !identical(decks[1], known):
		f.log.note("decklog:first-is-start", line)
		decks = decks[1:]
	case len(decks) > 1 && len(first) >= unmistakable && isRun(first) && areSteps(first, 1) && !areSteps(decks[1], 1):
		f.log.note("decklog:header", line)
		decks, first = decks[1:], nil
	default:
		first = nil
	}
	if f.log.Start == nil && f.log.auditor == nil {
		f.log.Start = first
	}
	return decks
}

// An echo is a deck that comes at every so many, and says nothing new.
type echo struct {
	period, since int
	deck          []token
	follows       bool // it is the deck before, and not always the same one
}

func (e *echo) drops(cards []token) bool {
	if e.since++; e.since >= e.period && identical(cards, e.deck) {
		e.since = 0
		return true
	}
	if e.follows {
		e.deck = append(e.deck[:0], cards...)
	}
	return false
}

// learnEchoes finds the echoes among the decks, and returns the start order if they show it.
func (f *file) learnEchoes(decks [][]token) (start []token) {
	for period := 2; period <= 4 && len(decks) >= 2*period; period++ {
		for phase := range period + 1 {
			e := echo{period, period - 1 - phase%period, decks[phase%period], phase == period}
			trial := echo{period, e.since, slices.Clone(e.deck), e.follows}
			rest := slices.DeleteFunc(slices.Clone(decks), trial.drops)
			if dropped := len(decks) - len(rest); dropped < len(decks)/period || dropped*(len(e.deck)-1) < 18 || len(e.deck) < 2 || kinds(combine(transpose(decks[:period]))) == 1 && kinds(combine(transpose(rest))) == 1 {
				continue
			}
			e.deck, f.echoes = slices.Clone(e.deck), append(f.echoes, &e)
			if e.follows {
				f.log.note("decklog:repeated-last", decks[period][0].line)
			} else if f.log.note("decklog:repeated-start", e.deck[0].line); phase == 0 {
				start = e.deck
			}
			f.learnEchoes(rest)
			return start
		}
	}
	return nil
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
