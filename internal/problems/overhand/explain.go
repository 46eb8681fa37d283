package overhand

import (
	"example.com/simpan/internal/explain"
	"example.com/simpan/internal/game"
	"example.com/simpan/internal/scan"
)

func explainInput(in *scan.Reader, settings game.Settings) (explain.Explanation, error) {
	cards := settings.Get(deckSize)
	return explain.NewOverhand(cards, func(each func(int, ...int) error) error {
		return ReadRounds(in, cards, each)
	})
}
