// Package cardgame solves a take-away game. Numbered cards lie on a table; a
// move picks one and removes it with every card of a smaller number; whoever
// cannot move loses.
//
// The player to move wins exactly when some number occurs an odd number of
// times, and only by picking the largest such number: that leaves every count
// even, and any move from there makes one odd again.
//
// A [Position] plays the game. A [Tally] only finds the winner, from a stream
// of cards of any length.
package cardgame

import (
	"errors"
	"fmt"
)

// Errors from this package, to be tested with errors.Is.
var (
	ErrCardNumber = errors.New("card numbers start at 1")
	ErrNoSuchCard = errors.New("no such card on the table")
	ErrGameOver   = errors.New("the game is over")
)

// Player is one of the two sides.
type Player string

// The players, spelled as the contest prints them.
const (
	Koosaga   Player = "koosaga" // moves first
	Cubelover Player = "cubelover"
)

// Opponent returns the other player.
func (p Player) Opponent() Player {
	if p == Koosaga {
		return Cubelover
	}
	return Koosaga
}

func checkCards(cards []int64) error {
	for _, card := range cards {
		if card < 1 {
			return fmt.Errorf("%w, not %d", ErrCardNumber, card)
		}
	}
	return nil
}
