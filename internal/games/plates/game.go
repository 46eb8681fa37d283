// Package plates is the plate-flipping game as an interactive contest problem.
package plates

import (
	"embed"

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
		Title:  "Flipping Plates",
		Source: "After the 2023 KSA Automata Winter Contest, problem I",
		Files:  exportFiles,
		Values: map[string]int{"STEP": step, "MAX_PLATES": maxPlates},
		Submissions: []string{
			"accepted/mirror.cpp", "accepted/mirror.py", "partially_accepted/search.cpp",
			"wrong_answer/always_second.py", "wrong_answer/buttons_from_one.c", "wrong_answer/never_flips.py",
		},
	}
}
