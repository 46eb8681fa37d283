package overhand

import (
	"example.com/simpan/internal/games/explain"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/scan"
)

func explainInput(in *scan.Reader, settings game.Settings) (explain.Explanation, error) {
	cards := settings.Get(deckSize)
	return explain.NewOverhand(cards, func(each func(int, ...int) error) error {
		return ReadRounds(in, cards, each)
	})
}
