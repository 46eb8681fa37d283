// Package overhand follows a deck through an overhand shuffle and rules on
// whether the shuffle was fair.
//
// In each round some cards are taken from the bottom of the deck, and dropped
// from the top of the hand onto the top of the deck a packet at a time.
package overhand

import (
	"errors"
	"fmt"
)

// The sizes that a deck can have.
const (
	MinCards = 2
	MaxCards = 10000
)

// Errors from NewDeck and Shuffle, to be tested with errors.Is.
var (
	ErrDeckSize = errors.New("deck size out of range")
	ErrTake     = errors.New("cannot take that many cards")
	ErrPacket   = errors.New("a packet needs at least one card")
	ErrOverdrop = errors.New("more cards dropped than held")
)

// Verdict is the referee's ruling on a shuffle.
type Verdict string

// The verdicts, spelled as the contest prints them.
const (
	Fair  Verdict = "fair"  // fewer pairs kept than WeakPairs
	Weak  Verdict = "weak"  // at least that many
	Trick Verdict = "trick" // every card is where it began
)

// WeakPairs returns how many kept pairs make a shuffle of a deck of that size
// weak: 25 for 52 cards.
func WeakPairs(cards int) int {
	return max(1, (cards-1)/2)
}

// Deck is a deck whose cards began as 0, 1, 2… from the top. Use NewDeck.
type Deck struct {
	// In a ring the bottom cards already lie just before the top one, so a
	// round rearranges only the cards that it takes.
	ring []uint16
	top  int
	hand []uint16
}

// NewDeck returns an unshuffled deck of MinCards to MaxCards cards.
func NewDeck(cards int) (*Deck, error) {
	if cards < MinCards || cards > MaxCards {
		return nil, fmt.Errorf("%w: %d is not %d to %d", ErrDeckSize, cards, MinCards, MaxCards)
	}
	d := &Deck{ring: make([]uint16, cards), hand: make([]uint16, cards)}
	for i := range d.ring {
		d.ring[i] = uint16(i)
	}
	return d, nil
}

// Shuffle plays one round: it takes from one card to the whole deck, drops the
// given packets, and then whatever is left. An error leaves the deck as it
// was. It costs O(take).
func (d *Deck) Shuffle(take int, packets ...int) error {
	if err := d.check(take, packets); err != nil {
		return err
	}
	d.top = (d.top + len(d.ring) - take) % len(d.ring)
	hand := d.hand[:take]
	copy(hand[copy(hand, d.ring[d.top:]):], d.ring)
	for _, size := range packets {
		d.place(len(hand)-size, hand[:size])
		hand = hand[size:]
	}
	d.place(0, hand)
	return nil
}

func (d *Deck) check(take int, packets []int) error {
	if take < 1 || take > len(d.ring) {
		return fmt.Errorf("%w: %d from a deck of %d", ErrTake, take, len(d.ring))
	}
	held := take
	for _, size := range packets {
		if size < 1 {
			return fmt.Errorf("%w, not %d", ErrPacket, size)
		}
		if size > held {
			return fmt.Errorf("%w: %d with %d left", ErrOverdrop, size, held)
		}
		held -= size
	}
	return nil
}

// place writes cards into the deck, the first of them depth cards from the top.
func (d *Deck) place(depth int, cards []uint16) {
	at := (d.top + depth) % len(d.ring)
	copy(d.ring, cards[copy(d.ring[at:], cards):])
}

// Cards returns a copy of the deck, top first.
func (d *Deck) Cards() []int {
	cards := make([]int, len(d.ring))
	for i := range cards {
		cards[i] = int(d.ring[(d.top+i)%len(d.ring)])
	}
	return cards
}

// KeptPairs counts the cards that still lie right on the card they began on.
// It costs O(cards).
func (d *Deck) KeptPairs() int {
	cards, kept := d.Cards(), 0
	for i := 1; i < len(cards); i++ {
		if cards[i] == cards[i-1]+1 {
			kept++
		}
	}
	return kept
}

// Verdict rules on the rounds so far. It costs O(cards).
func (d *Deck) Verdict() Verdict {
	switch kept := d.KeptPairs(); {
	case kept == len(d.ring)-1: // only the first order keeps every pair
		return Trick
	case kept >= WeakPairs(len(d.ring)):
		return Weak
	default:
		return Fair
	}
}
