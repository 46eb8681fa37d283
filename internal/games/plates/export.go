package plates

import (
	"embed"

	"example.com/simpan/internal/games/game"
)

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
