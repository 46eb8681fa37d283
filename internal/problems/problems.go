// Package problems is the one list of simpan's games.
package problems

import (
	"slices"
	"strings"

	"example.com/simpan/internal/game"
	"example.com/simpan/internal/problems/cardgame"
	"example.com/simpan/internal/problems/overhand"
	"example.com/simpan/internal/problems/plates"
	"example.com/simpan/internal/problems/tournament"
)

// All returns every game.
func All() []game.Game {
	return []game.Game{overhand.Game(), cardgame.Game(), tournament.Game(), plates.Game()}
}

// Find returns the game with the given name or alias.
func Find(name string) (game.Game, bool) {
	for _, g := range All() {
		if strings.EqualFold(g.Name, name) || slices.Contains(g.Aliases, name) {
			return g, true
		}
	}
	return game.Game{}, false
}
