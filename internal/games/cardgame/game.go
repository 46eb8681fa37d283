// Package cardgame is the take-away card game as a contest problem.
package cardgame

import (
	"fmt"
	"io"
	"math"

	rules "example.com/simpan/cardgame"
	"example.com/simpan/internal/games/explain"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// Game describes the game to the commands.
func Game() game.Game {
	return game.Game{
		Name:    "cardgame",
		Aliases: []string{"16882"},
		Summary: msg.New("game:cardgame.summary"),
		Input:   msg.New("game:cardgame.input"),
		Contest: contest,
		Solve:   solve,
		Explain: explainInput,
		Play:    playRules(),
	}
}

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

// readCards reads the whole input, of at most limit cards, and hands them to
// each in batches that are valid only during the call.
func readCards(in *scan.Reader, limit int64, each func(cards ...int64) error) error {
	count, err := in.Int(scan.Field{Name: msg.New("gameinput:cards"), Min: 1, Max: limit, Limit: true})
	if err != nil {
		return err
	}
	list := scan.NewList[int64](in, scan.Field{Name: msg.New("gameinput:card"), Min: 1, Max: math.MaxInt64, Limit: true}, count)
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
