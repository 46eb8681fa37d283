package mix

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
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

// Habits describe an overhand shuffler. In each pass, some cards are taken from
// the bottom of the deck, and dropped from the top of the hand onto the deck in
// packets until none are left. Each size is drawn afresh.
type Habits struct {
	// Takes[n] and Packets[n] are how often n cards are taken, and dropped, in
	// any unit. A packet larger than the hand is the whole hand.
	Takes, Packets []float64
}

// EvenHabits takes the whole deck and parts it at each gap with a chance of one
// in meanPacket, which must be at least 1.
func EvenHabits(cards int, meanPacket float64) (Habits, error) {
	if err := checkCards(cards); err != nil {
		return Habits{}, err
	}
	if valid := meanPacket >= 1; !valid {
		return Habits{}, fmt.Errorf("the mean packet is %v, expected at least 1 card", meanPacket)
	}
	h := Habits{make([]float64, cards+1), make([]float64, cards+1)}
	h.Takes[cards] = 1
	longer := 1.0 // the chance of a packet of at least the size
	for size := 1; size < cards && longer > 1e-30; size++ {
		h.Packets[size] = longer / meanPacket
		longer *= 1 - 1/meanPacket
	}
	h.Packets[cards] = longer
	return h, nil
}

// sizes is a law of the sizes of takes or packets.
type sizes []option

type option struct {
	size   int
	chance float64
}

func newSizes(weights []float64, cards int) (s sizes, err error) {
	total := 0.0
	for size, weight := range weights {
		if weight == 0 {
			continue
		}
		if valid := weight > 0; !valid || size < 1 || size > cards {
			return nil, fmt.Errorf("size %d has the weight %v, expected positive weights on sizes from 1 to %d", size, weight, cards)
		}
		s = append(s, option{size, weight})
		total += weight
	}
	if total == 0 || math.IsInf(total, 1) {
		return nil, errors.New("the weights have no finite, positive sum")
	}
	for i := range s {
		s[i].chance /= total
	}
	return s, nil
}

func (s sizes) draw(random *rand.PCG) int {
	left := float64(random.Uint64()>>11) * 0x1p-53
	for _, o := range s {
		left -= o.chance
		if left < 0 {
			return o.size
		}
	}
	return s[len(s)-1].size
}
