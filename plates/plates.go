// Package plates plays the plate-flipping game perfectly.
//
// N plates stand in a circle, each showing red or blue, and button k lies
// between plates k and (k+1) mod N. Two players take turns to press a button
// that has not been pressed, and choose whether its two plates flip. When all
// are pressed, Everyone wins if red and blue are equal in number, and Here
// wins otherwise.
//
// A [Position] knows its winner in O(1) and a winning move in O(log N).
package plates

import (
	"errors"
	"fmt"
)

// Errors from this package, to be tested with errors.Is.
var (
	ErrTooFewPlates = errors.New("the game needs at least two plates")
	ErrColor        = errors.New("a plate is R or B")
	ErrPlayer       = errors.New("a player is everyone or here")
	ErrNoSuchButton = errors.New("no such button")
	ErrPressed      = errors.New("button already pressed")
	ErrGameOver     = errors.New("the game is over")
)

// Player is one of the two sides.
type Player string

// The players, spelled as in the contest.
const (
	Everyone Player = "everyone" // wants as many red plates as blue
	Here     Player = "here"     // wants anything else
)

// Opponent returns the other player.
func (p Player) Opponent() Player {
	if p == Everyone {
		return Here
	}
	return Everyone
}

// Color is the side that a plate shows. []Color("RBBR") is a circle of four.
type Color byte

// The colors, as the contest writes them.
const (
	Red  Color = 'R'
	Blue Color = 'B'
)

func (c Color) flipped() Color { return c ^ Red ^ Blue }

// Move presses a button, and flips its two plates or leaves them.
type Move struct {
	Button int
	Flip   bool
}

// String writes the move as the contest does: "1 4" flips at button 4.
func (m Move) String() string {
	if m.Flip {
		return fmt.Sprint("1 ", m.Button)
	}
	return fmt.Sprint("0 ", m.Button)
}
