package tournament

import (
	"example.com/simpan/internal/games/explain"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/scan"
	rules "example.com/simpan/tournament"
)

func explainInput(in *scan.Reader, _ game.Settings) (explain.Explanation, error) {
	var explanation explain.Tournament
	total := 0
	err := readCases(in, explain.MaxSize, func(_, players int, next func([]rules.Card) error) error {
		if total += players; total > explain.MaxSize {
			return in.Errorf("found %d players so far, past the limit of %d for all cases together", total, explain.MaxSize)
		}
		cards := make([]rules.Card, players)
		if err := next(cards); err != nil {
			return err
		}
		return explanation.Add(cards)
	})
	if err != nil {
		return nil, err
	}
	return &explanation, nil
}
