// Package cardgame is the take-away card game as a contest problem.
package cardgame

import (
	"embed"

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
		Export:  export,
		Solve:   solve,
		Explain: explainInput,
		Play:    playRules(),
	}
}

//go:embed export
var exportFiles embed.FS

func export() game.Export {
	return game.Export{
		Title:  "The Last Card",
		Source: "After Baekjoon Online Judge, problem 16882",
		Files:  exportFiles,
		Values: map[string]int{"MAX_CARDS": maxCards, "MAX_NUMBER": maxNumber},
		Submissions: []string{
			"accepted/parity.c", "accepted/counter.py",
			"wrong_answer/exactly_once.py", "wrong_answer/largest_only.py", "wrong_answer/stops_short.c", "wrong_answer/xor.cpp",
			"time_limit_exceeded/recount.cpp",
		},
	}
}
