// Package games is the one list of simpan's games.
package games

import (
	"slices"
	"strings"

	"example.com/simpan/internal/games/cardgame"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/games/overhand"
	"example.com/simpan/internal/games/plates"
	"example.com/simpan/internal/games/tournament"
)

// All returns every game.
func All() []game.Game {
	return []game.Game{overhand.Game(), cardgame.Game(), tournament.Game(), plates.Game()}
}

// Names returns the name of every game.
func Names() (names []string) {
	for _, g := range All() {
		names = append(names, g.Name)
	}
	return names
}

// Playable returns the names of the games in which two players take turns.
func Playable() []string {
	return slices.DeleteFunc(Names(), func(name string) bool {
		g, _ := Find(name)
		return g.Play == nil
	})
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
