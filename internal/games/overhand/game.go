// Package overhand is the overhand shuffle check as a contest problem.
package overhand

import (
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/msg"
	rules "example.com/simpan/overhand"
)

const contestCards = 52

var deckSize = game.Option{
	Name: "cards", Usage: msg.New("game:overhand.cards"),
	Default: contestCards, Min: rules.MinCards, Max: rules.MaxCards,
}

// Game describes the game to the commands.
func Game() game.Game {
	return game.Game{
		Name:    "overhand",
		Summary: msg.New("game:overhand.summary"),
		Input:   msg.New("game:overhand.input"),
		Options: []game.Option{deckSize},
		Contest: contest,
		Solve:   solve,
		Explain: explainInput,
	}
}
