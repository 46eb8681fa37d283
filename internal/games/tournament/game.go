// Package tournament is the rock-paper-scissors bracket as a contest problem.
package tournament

import "example.com/simpan/internal/games/game"

// Game describes the game to the commands.
func Game() game.Game {
	return game.Game{
		Name:    "tournament",
		Aliases: []string{"4880"},
		Summary: "who wins a rock-paper-scissors bracket?",
		Input:   "the number of cases, then for each the number of players and their cards (1, 2 or 3)",
		Contest: contest,
		Export:  export,
		Solve:   solve,
		Explain: explainInput,
	}
}
