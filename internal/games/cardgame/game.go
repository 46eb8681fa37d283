// Package cardgame is the take-away card game as a contest problem.
package cardgame

import (
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/msg"
)

// Game describes the game to the commands.
func Game() game.Game {
	return game.Game{
		Name:    "cardgame",
		Aliases: []string{"16882"},
		Summary: msg.New("game:cardgame.summary"),
		Input:   msg.New("game:cardgame.input"),
		Contest: contest,
		Solve:   solve,
		Explain: explainInput,
		Play:    playRules(),
	}
}
