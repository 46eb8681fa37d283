// Package overhand is the overhand shuffle check as a contest problem.
package overhand

import (
	"example.com/simpan/internal/games/game"
	rules "example.com/simpan/overhand"
)

const contestCards = 52

var deckSize = game.Option{
	Name: "cards", Usage: "the deck has `N` cards",
	Default: contestCards, Min: rules.MinCards, Max: rules.MaxCards,
}

// Game describes the game to the commands.
func Game() game.Game {
	return game.Game{
		Name:    "overhand",
		Summary: "is this overhand shuffle fair, weak or a trick?",
		Input:   "a line for each round: the cards taken, then each packet dropped",
		Options: []game.Option{deckSize},
		Contest: contest,
		Export:  export,
		Solve:   solve,
		Explain: explainInput,
	}
}
