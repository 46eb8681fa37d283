// Package plates is the plate-flipping game as an interactive contest problem.
package plates

import (
	"fmt"
	"io"
	"strconv"
	"unicode"

	"example.com/simpan/internal/games/explain"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	rules "example.com/simpan/plates"
)

// Game describes the game to the commands.
func Game() game.Game {
	return game.Game{
		Name:    "plates",
		Aliases: []string{"27473"},
		Summary: msg.New("game:plates.summary"),
		Input:   msg.New("game:plates.input"),
		Contest: contest,
		Solve:   solve,
		Explain: explainInput,
		Play:    playRules(),
	}
}

const solveMaxPlates = 10_000_000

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
			return scan.Within(err, msg.New("gameinput:move-of", number, position.Len()))
		}
	}
	return nil
}

func explainInput(in *scan.Reader, _ game.Settings) (explain.Explanation, error) {
	position, err := readStart(in, explain.MaxSize)
	if err != nil {
		return nil, err
	}
	return explain.NewPlates(position, func(play func(rules.Move) error) error { return readMoves(in, position, play) })
}

// readStart reads the two header lines of a game of at most limit plates.
func readStart(in *scan.Reader, limit int64) (*rules.Position, error) {
	count, err := in.Int(scan.Field{Name: msg.New("gameinput:plates"), Min: 2, Max: limit, Limit: true})
	if err != nil {
		return nil, err
	}
	expected := msg.New("gameinput:first-mover", rules.Everyone, rules.Here)
	name, err := in.Word(expected, 100)
	if err != nil {
		return nil, err
	}
	first := rules.Player(name)
	if first != rules.Everyone && first != rules.Here {
		return nil, in.Errorf("scan:unexpected", display.Quote(name), expected)
	}
	colors, err := readColors(in, int(count))
	if err != nil {
		return nil, err
	}
	return rules.New(colors, first)
}

func readColors(in *scan.Reader, count int) ([]rules.Color, error) {
	var colors []rules.Color
	expected := func() msg.Message { return msg.New("gameinput:plate", len(colors)+1, count) }
	for len(colors) < count || in.MidToken() {
		letter, err := in.Letter(expected)
		switch color := rules.Color(unicode.ToUpper(letter)); {
		case err != nil:
			return nil, err
		case len(colors) == count:
			return nil, in.Errorf("gameinput:surplus-plate", string(letter), count)
		case letter > unicode.MaxASCII || color != rules.Red && color != rules.Blue:
			return nil, in.Errorf("scan:unexpected", strconv.Quote(string(letter)), expected())
		default:
			colors = append(colors, color)
		}
	}
	return colors, nil
}

// readMove reads a move that is legal in position, and does not make it.
func readMove(in *scan.Reader, position *rules.Position) (rules.Move, error) {
	flip, err := in.Int(scan.Field{Name: msg.New("gameinput:flip"), Min: 0, Max: 1})
	if err != nil {
		return rules.Move{}, err
	}
	button, err := in.Int(scan.Field{Name: msg.New("gameinput:button"), Min: 0, Max: int64(position.Len() - 1)})
	if err != nil {
		return rules.Move{}, err
	}
	if position.Pressed(int(button)) {
		return rules.Move{}, in.Errorf("gameinput:pressed", button)
	}
	return rules.Move{Button: int(button), Flip: flip == 1}, nil
}

// readMoves reads the rest of the input. It is for play to make each move in position.
func readMoves(in *scan.Reader, position *rules.Position, play func(rules.Move) error) error {
	for number := 1; !position.Over(); number++ {
		if more, err := in.More(); !more {
			return err
		}
		move, err := readMove(in, position)
		if err == nil {
			err = play(move)
		}
		if err != nil {
			return scan.Within(err, msg.New("gameinput:move", number))
		}
	}
	return in.End(msg.New("count:move", position.Len()))
}
