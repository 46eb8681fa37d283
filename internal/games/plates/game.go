// Package plates is the plate-flipping game as an interactive contest problem.
package plates

import (
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/msg"
)

// Game describes the game to the commands.
func Game() game.Game {
	return game.Game{
		Name:    "plates",
		Aliases: []string{"27473"},
		Summary: msg.New("game:plates.summary"),
		Input:   msg.New("game:plates.input"),
		Contest: contest,
		Solve:   solve,
		Explain: explainInput,
		Play:    playRules(),
	}
}
