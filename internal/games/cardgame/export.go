package cardgame

import (
	"embed"

	"example.com/simpan/internal/games/game"
)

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
