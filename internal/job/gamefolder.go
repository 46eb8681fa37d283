package job

// A folder that stands for a game, so that programs and tests of one's own have a place.

import (
	"os"
	"path/filepath"
	"strings"

	"example.com/simpan/internal/games"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text"
)

const (
	// GameFile holds nothing but the name of the game.
	GameFile = "game.txt"
	// TestsDir is where a problem of the user's own keeps its tests.
	TestsDir = "tests"
)

func gameIn(dir string) (game.Game, bool) {
	saved, _ := problem.File{Path: filepath.Join(dir, GameFile)}.ReadUpTo(64) // most folders have none
	return games.Find(strings.TrimSpace(string(text.DecodeBytes(saved, ""))))
}

// addGameTests takes only the inputs, since the game knows their answers.
func addGameTests(s *problem.Spec, dir string) {
	entries, _ := os.ReadDir(filepath.Join(dir, TestsDir)) // there may be none
	for _, entry := range entries {
		if name := TestsDir + "/" + entry.Name(); s.Interactor == nil && filepath.Ext(name) == ".in" {
			whole := filepath.Join(dir, name)
			s.Tests = append(s.Tests, problem.Test{Name: name, Input: problem.File{Name: whole, Path: whole}})
		}
	}
}
