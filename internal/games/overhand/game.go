// Package overhand is the overhand shuffle check as a contest problem.
package overhand

import (
	"embed"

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
		Export:  export,
		Solve:   solve,
		Explain: explainInput,
	}
}

//go:embed export
var exportFiles embed.FS

func export() game.Export {
	return game.Export{
		Title:  "A Fair Shuffle",
		Source: "After Code Golf Stack Exchange, question 53068",
		Files:  exportFiles,
		Values: map[string]int{
			"CARDS": contestCards, "MAX_TAKE": maxTake, "MAX_ROUNDS": maxRounds, "WEAK_PAIRS": rules.WeakPairs(contestCards),
		},
		Submissions: []string{
			"accepted/rotate.cpp", "accepted/slices.py",
			"wrong_answer/counts_breaks.py", "wrong_answer/cut_is_trick.py", "wrong_answer/either_order.c", "wrong_answer/weak_from_26.py",
			"run_time_error/empty_hand.py",
		},
	}
}
