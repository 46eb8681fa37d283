// Package plates is the plate-flipping game as an interactive contest problem.
package plates

import "example.com/simpan/internal/games/game"

// Game describes the game to the commands.
func Game() game.Game {
	return game.Game{
		Name:    "plates",
		Aliases: []string{"27473"},
		Summary: "win the interactive plate-flipping game",
		Input:   `the number of plates and who moves first ("4 here"), the plates ("RRBB"), then each move ("1 3")`,
		Contest: contest,
		Export:  export,
		Solve:   solve,
		Explain: explainInput,
		Play:    playRules(),
	}
}
