package mix

import (
	"fmt"
	"iter"
)

// Overhand gives a lower bound on the distance of an overhand shuffle: the
// larger of two that part of the deck shows.
//
// One is the exact distance of a single card's place, for the worst card of a
// deck of up to 64, and else for the worst of the top, middle and bottom cards.
// The other is that of the number of kept pairs in simulated decks, less a
// sampling error that is exceeded in one row in 10000. The seed fixes them.
//
// A row takes a few milliseconds.
func Overhand(cards int, habits Habits, seed uint64) (iter.Seq[Row], error) {
	if err := checkCards(cards); err != nil {
		return nil, err
	}
	takes, err := newSizes(habits.Takes, cards)
	if err != nil {
		return nil, fmt.Errorf("in the takes, %w", err)
	}
	packets, err := newSizes(habits.Packets, cards)
	if err != nil {
		return nil, fmt.Errorf("in the packets, %w", err)
	}
	return func(yield func(Row) bool) {
		card, decks := newChain(cards, takes, packets), newSimulation(cards, takes, packets, seed)
		for passes := 1; ; passes++ {
			row := Row{Passes: passes, OneCard: card.pass(), KeptPairs: decks.pass()}
			row.Distance = max(row.OneCard, row.KeptPairs)
			if !yield(row) {
				return
			}
		}
	}, nil
}
