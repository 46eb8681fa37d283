package mix

import (
	"fmt"
	"iter"
)

// A Perfect shuffle has no chance in it, so it never mixes the deck.
type Perfect int

// The perfect shuffles. A faro cuts the deck in half and interleaves the halves;
// of an odd deck, the larger half is the one that gives the new top card.
const (
	FaroOut Perfect = iota // the top card stays on top
	FaroIn                 // the top card becomes the second
	Monge                  // cards go one by one into the other hand, above and below in turn
)

// Period returns after how many repeats the deck is back in its first order.
// It costs O(cards²).
func (p Perfect) Period(cards int) (int, error) {
	if err := p.check(cards); err != nil {
		return 0, err
	}
	// The least common multiple of the lengths of the cards' cycles.
	period := 1
	for card := range cards {
		length := 1
		for at := p.move(card, cards); at != card; at = p.move(at, cards) {
			length++
		}
		for step := period; period%length != 0; {
			period += step
		}
	}
	return period, nil
}

// Rows gives the distance of a deck whose order is certain: 1 - 1/cards!.
func (p Perfect) Rows(cards int) (iter.Seq[Row], error) {
	if err := p.check(cards); err != nil {
		return nil, err
	}
	chance := 1.0
	for n := range cards {
		chance /= float64(n + 1)
	}
	return func(yield func(Row) bool) {
		for passes := 1; ; passes++ {
			if !yield(Row{Passes: passes, Distance: 1 - chance, Exact: true, Separation: 1}) {
				return
			}
		}
	}, nil
}

func (p Perfect) check(cards int) error {
	if p < FaroOut || p > Monge {
		return fmt.Errorf("%d is no perfect shuffle", p)
	}
	return checkCards(cards)
}

// move returns where the card at a place goes, counting from 0 at the top.
func (p Perfect) move(place, cards int) int {
	switch {
	case p == FaroOut && 2*place < cards:
		return 2 * place
	case p == FaroOut:
		return 2*(place-(cards+1)/2) + 1
	case p == FaroIn && place < cards/2:
		return 2*place + 1
	case p == FaroIn:
		return 2 * (place - cards/2)
	case place%2 == 1:
		return cards/2 - (place+1)/2
	default:
		return cards/2 + place/2
	}
}
