package cardgame

import (
	"fmt"
	"io"
	"math"

	rules "example.com/simpan/cardgame"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

const (
	solveMaxCards = 100_000_000
	batchSize     = 8192
)

func solve(in *scan.Reader, out io.Writer, _ game.Settings) error {
	var tally rules.Tally
	if err := readCards(in, solveMaxCards, tally.Add); err != nil {
		return err
	}
	_, err := fmt.Fprintln(out, tally.Winner())
	return err
}

// readCards reads the whole input, of at most limit cards, and hands them to
// each in batches that are valid only during the call.
func readCards(in *scan.Reader, limit int64, each func(cards ...int64) error) error {
	count, err := in.Int(scan.Field{Name: msg.New("the number of cards"), Min: 1, Max: limit, Limit: true})
	if err != nil {
		return err
	}
	list := scan.NewList[int64](in, scan.Field{Name: msg.New("card"), Min: 1, Max: math.MaxInt64, Limit: true}, count)
	batch := make([]int64, min(count, batchSize))
	for left := count; left > 0; left -= int64(len(batch)) {
		batch = batch[:min(left, batchSize)]
		if err := list.Read(batch); err != nil {
			return err
		}
		if err := each(batch...); err != nil {
			return err
		}
	}
	return in.End(msg.New("count:card", count))
}
