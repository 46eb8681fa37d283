// Package tournament is the rock-paper-scissors bracket as a contest problem.
package tournament

import (
	"embed"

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
		Export:  export,
		Solve:   solve,
		Explain: explainInput,
	}
}

//go:embed export
var exportFiles embed.FS

func export() game.Export {
	return game.Export{
		Title:  "Scissors, Rock, Paper",
		Source: "After SW Expert Academy, problem 4880",
		Files:  exportFiles,
		Values: map[string]int{"MAX_CASES": maxCases, "MIN_PLAYERS": minPlayers, "MAX_PLAYERS": maxPlayers},
		Submissions: []string{
			"accepted/range.cpp", "accepted/halves.py",
			"wrong_answer/odd_to_the_right.c", "wrong_answer/queue.py", "wrong_answer/tie_to_the_right.py",
		},
	}
}
