// Package cardgame is the take-away card game as a contest problem.
package cardgame

import "example.com/simpan/internal/games/game"

// Game describes the game to the commands.
func Game() game.Game {
	return game.Game{
		Name:    "cardgame",
		Aliases: []string{"16882"},
		Summary: "who takes the last card?",
		Input:   "the number of cards, then the number on each",
		Contest: contest,
		Export:  export,
		Solve:   solve,
		Explain: explainInput,
		Play:    playRules(),
	}
}
