package decklog

import (
	"cmp"
	"errors"
	"slices"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/shuffle/audit"
)

// firstForeign, plus its place in the deck, numbers a word that is not of the
// pack, so that the auditor's error can name it.
const firstForeign = audit.MaxCards + 1

func (f *file) checkSize(cards int, first token) error {
	if cards < audit.MinCards || cards > audit.MaxCards {
		return f.errorAt(first, "decklog:deck-size", cards, audit.MinCards, audit.MaxCards)
	}
	return nil
}

// take counts a deck, or holds it until the pack is known.
func (l *Log) take(d deck) error {
	if l.auditor != nil {
		return l.count(d)
	}
	d.cards = slices.Clone(d.cards)
	if l.held, l.heldSize = append(l.held, d), l.heldSize+len(d.cards); l.heldSize < sampleTokens {
		return nil
	}
	return l.release()
}

// release learns the pack from the decks that were held, and counts them.
func (l *Log) release() (err error) {
	if l.auditor != nil {
		return nil
	}
	var decks [][]token
	for _, d := range l.held {
		decks = append(decks, d.cards)
	}
	l.first = l.held[0]
	l.pack, l.result.StartGiven = learnPack(decks, l.first.layout, l.Options), l.Start != nil
	err = l.newAuditor(l.first)
	for i := 0; i < len(l.held) && err == nil; i++ {
		err = l.count(l.held[i])
	}
	l.held = nil
	return err
}

// newAuditor numbers the pack's cards. An error in the pack is placed at the first deck.
func (l *Log) newAuditor(first deck) (err error) {
	cards := first.cards
	if err := first.checkSize(len(l.pack.start), cards[0]); err != nil {
		return err
	}
	if at := first.firstNonCard(cards); at >= 0 && !l.pack.partial && l.pack.dealt != len(l.pack.start) {
		return first.errorAt(cards[at], "decklog:unknown-card", display.Quote(cards[at].name()))
	}
	// With no other deck to compare it with, anything at all could pass for one.
	sparse := whole(slices.MaxFunc(cards, ascending))-whole(slices.MinFunc(cards, ascending)) > 2*len(cards) && sorts(cards) == 1
	if len(l.held) == 1 && l.Start == nil && l.Form == "" && (isUneven(cards) || sparse) {
		return first.errorAt(cards[0], "decklog:lone-deck", len(cards))
	}
	l.byText = map[string]int16{}
	var start []int
	for _, t := range l.pack.start {
		if l.number(&t) < 0 {
			if l.names = append(l.names, t.name()); t.isText() {
				l.byText[t.text] = int16(len(l.names))
			} else {
				l.numbers[t.class][t.value] = int16(len(l.names))
			}
		}
		start, l.result.Start = append(start, l.number(&t)), append(l.result.Start, t.name())
	}
	l.auditor, err = audit.New(start, audit.Options{
		Alpha: l.Alpha, Seed: l.Seed, Name: l.cardName, Dealt: l.pack.dealt, CopiesUnknown: l.pack.copiesUnknown, Suits: suits(l.pack.start) * count(l.Start == nil),
	})
	if err != nil {
		return &scan.Error{File: first.Name, Pos: cards[0].pos(), Cause: msg.Of(err)}
	}
	return nil
}

// number returns -1 for a word that is not of the pack.
func (l *Log) number(t *token) int {
	if t.isText() {
		return int(l.byText[t.text]) - 1
	}
	return int(l.numbers[t.class][t.value]) - 1
}

func (l *Log) cardName(number int) string {
	if number >= firstForeign {
		return display.Quote(l.tokens[number-firstForeign].name())
	}
	return display.Clip(l.names[number], 40)
}

// count gives one deck to the auditor.
func (l *Log) count(d deck) (err error) {
	if l.pack.partial {
		if at := d.firstNonCard(d.cards); at >= l.pack.dealt {
			return l.damage(d.errorAt(d.cards[at], "decklog:not-a-card", display.Quote(d.cards[at].name())))
		}
		d.cards = d.cards[:min(len(d.cards), l.pack.dealt)]
	}
	l.tokens, l.deck = d.cards, l.deck[:0]
	for i := range d.cards {
		number := l.number(&d.cards[i])
		if number < 0 {
			number = firstForeign + i
		}
		l.deck = append(l.deck, number)
	}
	if d.times < 0 {
		err = l.auditor.Add(l.deck)
	} else {
		err = l.auditor.AddCounted(l.deck, d.times)
	}
	switch wrong, wrongCards := errors.AsType[*audit.DeckError](err); {
	case err == nil:
		return nil
	case !wrongCards:
		return &scan.Error{File: d.Name, Pos: d.cards[0].pos(), Cause: msg.Of(err)}
	case l.pack.misfit != "":
		return d.errorAt(d.cards[max(wrong.Place, 0)], l.pack.misfit, wrong.Unwrap())
	default:
		return l.damage(d.errorAt(d.cards[max(wrong.Place, 0)], "decklog:damaged", wrong.Unwrap()))
	}
}

func (l *Log) damage(placed *scan.Error) error {
	if !l.SkipBad {
		return &DamagedError{Placed: placed}
	}
	l.result.Damaged++
	l.firstDamage = cmp.Or(l.firstDamage, placed)
	return nil
}
