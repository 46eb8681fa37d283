// Package play runs a two-player game between a person and the perfect player.
// It owns the history, undo, hints and the review, for every game and for the
// terminal and the page alike; a game brings only its Rules.
package play

import (
	"fmt"
	"math/rand/v2"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// Rules is what a game needs in order to be played.
type Rules struct {
	// Read reads a game's input.
	Read func(in *scan.Reader) (Start, error)
	// Random returns an input for Read, of a size from MinSize to MaxSize.
	Random                        func(random *rand.Rand, size int) string
	MinSize, DefaultSize, MaxSize int
}

// Start is where a game begins.
type Start struct {
	Summary  msg.Message // the rules in a few lines
	MoveForm msg.Message // how a move is typed
	Sides    [2]string   // the first mover first
	NewBoard func() Board
	Moves    []Move // already made, and not to be undone
}

// A Move belongs to one game. Its String is what ReadMove reads.
type Move interface{ fmt.Stringer }

// Board is a position that moves change. Players are named as in Start.Sides.
type Board interface {
	ToMove() string
	// Winner is who wins under best play, or who has won.
	Winner() string
	// Moves lists the legal moves. The game is over when there are none.
	Moves() []Move
	// Wins reports whether a legal move wins for the player to move.
	Wins(Move) bool
	// ReadMove reads a legal move, and does not make it.
	ReadMove(in *scan.Reader) (Move, error)
	// Play makes a legal move: one from Moves or ReadMove.
	Play(Move)

	// Text shows the position in a terminal, as whole lines.
	Text(msg.Locale) string
	// View is the position for the page, as a value that marshals to JSON.
	View() any
}
