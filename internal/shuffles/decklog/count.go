package decklog

import (
	"errors"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/shuffle/audit"
)

// firstStranger, plus its place in the deck, numbers a word that is not of the
// pack, so that the auditor's error can name it.
const firstStranger = audit.MaxCards + 1

// newAuditor numbers the pack's cards. A fault in the pack is placed at the first deck.
func (r *reader) newAuditor(first []token) error {
	if size := len(r.pack.start); size < audit.MinCards || size > audit.MaxCards {
		return r.errorAt(first[0].pos(), "found a deck of %s, expected %d to %d", plain.Count(size, "card"), audit.MinCards, audit.MaxCards)
	}
	if at := r.layout.stranger(first); at >= 0 && !r.pack.partial && r.pack.dealt != len(r.pack.start) {
		return r.errorAt(first[at].pos(), "found %s, expected a card; give the start order if it is one", display.Quote(first[at].name()))
	}
	for c := range r.numbers {
		r.numbers[c] = make([]int16, maxValue)
	}
	var start []int
	for _, t := range r.pack.start {
		c := r.layout.identify(&t)
		number := &r.numbers[c.class][c.value]
		if *number == 0 {
			r.names = append(r.names, t.name())
			*number = int16(len(r.names))
		}
		start, r.result.Start = append(start, int(*number)-1), append(r.result.Start, t.name())
	}
	var err error
	r.auditor, err = audit.New(start, audit.Options{
		Alpha: r.options.Alpha, Seed: r.options.Seed, Name: r.cardName, Dealt: r.pack.dealt, CopiesUnknown: r.pack.copiesUnknown,
	})
	if err != nil {
		return r.errorAt(first[0].pos(), "%v", err)
	}
	return nil
}

func (r *reader) cardName(number int) string {
	if number >= firstStranger {
		return display.Quote(r.tokens[number-firstStranger].name())
	}
	return display.Clip(r.names[number], 40)
}

// count gives one deck to the auditor.
func (r *reader) count(tokens []token) error {
	if r.echoed = r.echo != nil && !r.echoed && identical(tokens, r.echo); r.echoed {
		return nil
	}
	if r.pack.partial {
		if at := r.layout.stranger(tokens); at >= r.pack.dealt {
			return r.damage(r.errorAt(tokens[at].pos(), "damaged deck: found %s, expected a card", display.Quote(tokens[at].name())))
		}
		tokens = tokens[:min(len(tokens), r.pack.dealt)]
	}
	r.tokens, r.deck = tokens, r.deck[:0]
	for i := range tokens {
		c := r.layout.identify(&tokens[i])
		number := int(r.numbers[c.class][c.value]) - 1
		if number < 0 {
			number = firstStranger + i
		}
		r.deck = append(r.deck, number)
	}
	err := r.auditor.Add(r.deck)
	fault, wrongCards := errors.AsType[*audit.DeckError](err)
	if !wrongCards {
		return err
	}
	at := tokens[max(fault.Place, 0)].pos()
	if r.pack.wrongStart {
		return r.errorAt(at, "the decks do not hold the start order's cards: %v", fault)
	}
	return r.damage(r.errorAt(at, "damaged deck: %v", fault))
}

func (r *reader) damage(placed *scan.Error) error {
	if !r.options.SkipBad {
		return &DamagedError{placed}
	}
	if r.result.Damaged++; r.result.FirstDamage == nil {
		r.result.FirstDamage = placed
	}
	return nil
}
