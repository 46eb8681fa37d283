// Package mix says how far from mixed a deck is after each pass of a shuffle.
//
// The measure is total variation distance: the most by which the chance of any
// event differs from its chance under a uniform shuffle. It falls from nearly 1
// for a new deck to 0 for a mixed one.
//
// Each model gives an endless sequence of rows, from pass 1; stop when you like.
package mix

import "fmt"

// The sizes that a deck can have.
const (
	MinCards = 2
	MaxCards = 1000
)

// A Row is the state of the deck after some passes.
type Row struct {
	Passes   int
	Distance float64
	// Exact is false where Distance is only a lower bound, which can show that a
	// deck is not mixed but never that it is.
	Exact bool

	// Separation, where Exact, is the largest share of its due chance that any
	// order of the deck still lacks.
	Separation float64
	// OneCard and KeptPairs, where not Exact, are the two bounds of which
	// Distance is the larger.
	OneCard, KeptPairs float64
}

func checkCards(cards int) error {
	if cards < MinCards || cards > MaxCards {
		return fmt.Errorf("the deck's size is %d, expected %d to %d cards", cards, MinCards, MaxCards)
	}
	return nil
}
