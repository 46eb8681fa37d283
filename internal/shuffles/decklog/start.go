package decklog

import (
	"errors"
	"io"
	"slices"

	"example.com/simpan/internal/text/scan"
	"example.com/simpan/shuffle/audit"
)

// A Start is the order of the deck before the shuffle.
type Start struct{ cards []token }

// ReadStart reads one deck, decoded, in any form that a log can have. Errors are *scan.Error.
func ReadStart(text io.Reader, name string) (*Start, error) {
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
	return &Start{cards}, nil
}

// startVocabulary cannot tell names by their recurring. It takes every word if
// most are names or all are letters, and else those that come after a card in a row of cards.
func startVocabulary(rows []row) *vocabulary {
	v := learnVocabulary(rows, nil)
	names := func(tokens []token) (names int) {
		for _, t := range tokens {
			names += count(t.class >= suitWord)
		}
		return names
	}
	var named, letters, total int
	for _, r := range rows {
		named, total = named+names(r.tokens), total+len(r.tokens)
		for _, t := range r.tokens {
			letters += count(len(t.text) == 1)
		}
	}
	for _, r := range rows {
		from := len(r.tokens)
		if 3*named > 2*total || letters == total {
			from, v.classes[playing] = 0, true
		} else if 3*names(r.tokens) < len(r.tokens) {
			from = slices.IndexFunc(r.tokens, func(t token) bool { return t.class < suitWord })
		}
		for _, t := range r.tokens[from:] {
			if t.class >= suitWord {
				v.add(t.text)
			}
		}
	}
	return v
}
