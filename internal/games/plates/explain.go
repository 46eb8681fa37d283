package plates

import (
	"example.com/simpan/internal/games/explain"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	rules "example.com/simpan/plates"
)

func explainInput(in *scan.Reader, _ game.Settings) (explain.Explanation, error) {
	position, err := readStart(in, explain.MaxSize)
	if err != nil {
		return nil, err
	}
	return explain.NewPlates(position, movesSoFar(in, position))
}

// movesSoFar returns a function that reads the next move, until the input
// ends. Each move must be played in position before the next is read.
func movesSoFar(in *scan.Reader, position *rules.Position) func() (move rules.Move, more bool, err error) {
	number := 0
	return func() (rules.Move, bool, error) {
		if position.Over() {
			return rules.Move{}, false, in.End(msg.New("count:move", number))
		}
		if more, err := in.More(); !more {
			return rules.Move{}, false, err
		}
		number++
		move, err := readMove(in, position)
		if err != nil {
			return move, false, scan.Within(err, msg.New("move %d", number))
		}
		return move, true, nil
	}
}
