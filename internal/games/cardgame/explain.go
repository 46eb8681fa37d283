package cardgame

import (
	"example.com/simpan/internal/games/explain"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/scan"
)

func explainInput(in *scan.Reader, _ game.Settings) (explain.Explanation, error) {
	cards, err := readTable(in, explain.MaxSize)
	if err != nil {
		return nil, err
	}
	return explain.NewCardgame(cards)
}

// readTable reads the whole input, of at most limit cards, into memory.
func readTable(in *scan.Reader, limit int64) ([]int64, error) {
	var cards []int64
	err := readCards(in, limit, func(batch ...int64) error {
		cards = append(cards, batch...)
		return nil
	})
	return cards, err
}
