package decklog

import (
	"errors"
	"io"
	"slices"

	"example.com/simpan/internal/plain"
	"example.com/simpan/shuffle/audit"
)

// A Start is the order of the deck before the shuffle.
type Start struct{ cards []token }

// ReadStart reads one deck, in any form that a log can have. Errors are *scan.Error.
func ReadStart(text io.Reader, name string) (*Start, error) {
	r := &reader{source: newSource(text, name)}
	err := readRows(r.source, func(next *row) error {
		if r.sampled += len(next.tokens); r.sampled > maxRowTokens {
			return r.errorAt(next.tokens[0].pos(), "found over %d words, expected one deck of at most %d cards", maxRowTokens, audit.MaxCards)
		}
		r.keep(next)
		return nil
	})
	if unclosed, ok := errors.AsType[unclosedError](err); ok {
		err = unclosed.placed
	}
	if err != nil {
		return nil, err
	}
	first := r.firstWord()
	if r.sampled == 1 {
		r.sample[0].spellOut()
	}
	l := &layout{columns: learnColumns(r.sample, startVocabulary(r.sample))}
	cards := slices.Concat(l.assemble(r.sample, true)...)
	switch {
	case len(cards) == 0:
		return nil, r.noCards(first)
	case len(cards) < audit.MinCards || len(cards) > audit.MaxCards:
		return nil, r.errorAt(cards[0].pos(), "found a deck of %s, expected %d to %d", plain.Count(len(cards), "card"), audit.MinCards, audit.MaxCards)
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
