// Package tournament is the rock-paper-scissors bracket as a contest problem.
package tournament

import (
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/msg"
)

// Game describes the game to the commands.
func Game() game.Game {
	return game.Game{
		Name:    "tournament",
		Aliases: []string{"4880"},
		Summary: msg.New("game:tournament.summary"),
		Input:   msg.New("game:tournament.input"),
		Contest: contest,
		Solve:   solve,
		Explain: explainInput,
	}
}
