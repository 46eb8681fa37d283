package plates

import (
	"fmt"
	"io"

	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	rules "example.com/simpan/plates"
)

// solve plays the winning side of the protocol. It stops at the last move
// without waiting for the input to end, as the protocol demands.
func solve(in *scan.Reader, out io.Writer, _ game.Settings) error {
	position, err := readStart(in, solveMaxPlates)
	if err != nil {
		return err
	}
	side := position.Winner()
	if _, err := fmt.Fprintln(out, side); err != nil {
		return err
	}
	for number := 1; !position.Over(); number++ {
		var move rules.Move
		if position.ToMove() == side {
			move, _ = position.BestMove() // the winner always has one
			_, err = fmt.Fprintln(out, move)
		} else {
			move, err = readMove(in, position)
		}
		if err == nil {
			err = position.Play(move)
		}
		if err != nil {
			return scan.Within(err, msg.New("move %d of %d", number, position.Len()))
		}
	}
	return nil
}
