package job

import (
	"example.com/simpan/internal/games"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/msg"
)

func findGame(name string) (game.Game, error) {
	g, found := games.Find(name)
	if !found {
		return g, Usagef("game:unknown", name, msg.Or(games.Names()))
	}
	return g, nil
}
