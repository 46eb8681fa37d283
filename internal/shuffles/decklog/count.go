package decklog

import (
	"cmp"
	"errors"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/shuffle/audit"
)

// firstForeign, plus its place in the deck, numbers a word that is not of the
// pack, so that the auditor's error can name it.
const firstForeign = audit.MaxCards + 1

func (r *reader) checkSize(cards int, first token) error {
	if cards < audit.MinCards || cards > audit.MaxCards {
		return r.ErrorAt(first.pos(), "decklog:deck-size", cards, audit.MinCards, audit.MaxCards)
	}
	return nil
}

// newAuditor numbers the pack's cards. An error in the pack is placed at the first deck.
func (r *reader) newAuditor(first []token) error {
	if err := r.checkSize(len(r.pack.start), first[0]); err != nil {
		return err
	}
	if at := r.layout.firstNonCard(first); at >= 0 && !r.pack.partial && r.pack.dealt != len(r.pack.start) {
		return r.ErrorAt(first[at].pos(), "decklog:unknown-card", display.Quote(first[at].name()))
	}
	r.byText = map[string]int16{}
	var start []int
	for _, t := range r.pack.start {
		if r.number(&t) < 0 {
			r.names = append(r.names, t.name())
			if t.isText() {
				r.byText[t.text] = int16(len(r.names))
			} else {
				r.numbers[t.class][t.value] = int16(len(r.names))
			}
		}
		start, r.result.Start = append(start, r.number(&t)), append(r.result.Start, t.name())
	}
	var err error
	r.auditor, err = audit.New(start, audit.Options{
		Alpha: r.options.Alpha, Seed: r.options.Seed, Name: r.cardName, Dealt: r.pack.dealt, CopiesUnknown: r.pack.copiesUnknown,
	})
	if err != nil {
		return &scan.Error{File: r.Name, Pos: first[0].pos(), Cause: msg.Of(err)}
	}
	return nil
}

// number returns -1 for a word that is not of the pack.
func (r *reader) number(t *token) int {
	if t.isText() {
		return int(r.byText[t.text]) - 1
	}
	return int(r.numbers[t.class][t.value]) - 1
}

func (r *reader) cardName(number int) string {
	if number >= firstForeign {
		return display.Quote(r.tokens[number-firstForeign].name())
	}
	return display.Clip(r.names[number], 40)
}

// addDeck gives one deck to the auditor.
func (r *reader) addDeck(tokens []token) error {
	r.echoed = r.echo != nil && !r.echoed && identical(tokens, r.echo)
	if r.echoed {
		return nil
	}
	if r.pack.partial {
		if at := r.layout.firstNonCard(tokens); at >= r.pack.dealt {
			return r.damage(tokens[at].pos(), msg.New("decklog:not-a-card", display.Quote(tokens[at].name())))
		}
		tokens = tokens[:min(len(tokens), r.pack.dealt)]
	}
	r.tokens, r.deck = tokens, r.deck[:0]
	for i := range tokens {
		number := r.number(&tokens[i])
		if number < 0 {
			number = firstForeign + i
		}
		r.deck = append(r.deck, number)
	}
	err := r.auditor.Add(r.deck)
	wrong, wrongCards := errors.AsType[*audit.DeckError](err)
	if !wrongCards {
		return err
	}
	at := tokens[max(wrong.Place, 0)].pos()
	if r.pack.wrongStart {
		return r.ErrorAt(at, "decklog:wrong-start", wrong.Unwrap())
	}
	return r.damage(at, msg.New("decklog:damaged", wrong.Unwrap()))
}

func (r *reader) damage(at scan.Pos, cause msg.Message) error {
	placed := &scan.Error{File: r.Name, Pos: at, Cause: cause}
	if !r.options.SkipBad {
		return &DamagedError{Placed: placed}
	}
	r.result.Damaged++
	r.firstDamage = cmp.Or(r.firstDamage, placed)
	return nil
}
