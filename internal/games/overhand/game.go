// Package overhand is the overhand shuffle check as a contest problem.
package overhand

import (
	"fmt"
	"io"

	"example.com/simpan/internal/games/explain"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	rules "example.com/simpan/overhand"
)

const contestCards = 52

var deckSize = game.Option{
	Name: "cards", Usage: msg.New("game:overhand.cards"),
	Default: contestCards, Min: rules.MinCards, Max: rules.MaxCards,
}

// Game describes the game to the commands.
func Game() game.Game {
	return game.Game{
		Name:    "overhand",
		Summary: msg.New("game:overhand.summary"),
		Input:   msg.New("game:overhand.input"),
		Options: []game.Option{deckSize},
		Contest: contest,
		Solve:   solve,
		Explain: explainInput,
	}
}

func solve(in *scan.Reader, out io.Writer, settings game.Settings) error {
	cards := settings.Get(deckSize)
	deck, err := rules.NewDeck(cards)
	if err != nil {
		return err
	}
	if err := ReadRounds(in, cards, deck.Shuffle); err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, deck.Verdict())
	return err
}

func explainInput(in *scan.Reader, settings game.Settings) (explain.Explanation, error) {
	cards := settings.Get(deckSize)
	return explain.NewOverhand(cards, func(each func(int, ...int) error) error {
		return ReadRounds(in, cards, each)
	})
}

// ReadRounds reads the whole input for a deck of the given size and calls each
// for every round. The packets are valid only during the call.
func ReadRounds(in *scan.Reader, cards int, each func(take int, packets ...int) error) error {
	var packets []int
	for {
		take, err := in.Int(scan.Field{Name: msg.New("gameinput:taken"), Min: 1, Max: int64(cards)})
		if err != nil {
			return err
		}
		if packets, err = readPackets(in, packets[:0], take); err != nil {
			return err
		}
		if err := each(int(take), packets...); err != nil {
			return err
		}
		if more, err := in.More(); !more {
			return err
		}
	}
}

func readPackets(in *scan.Reader, packets []int, held int64) ([]int, error) {
	for {
		more, err := in.MoreOnLine()
		switch {
		case err != nil:
			return nil, err
		case !more && len(packets) == 0:
			// One number alone is more likely a list saved as a column than a cut.
			return nil, in.MissingOnLine(msg.New("gameinput:first-packet"))
		case !more:
			return packets, nil
		}
		size, err := in.Int(scan.Field{Name: msg.New("gameinput:packet"), Min: 1, Max: rules.MaxCards})
		if err != nil {
			return nil, err
		}
		if size > held {
			return nil, in.Errorf("gameinput:overdrop", held, size)
		}
		held -= size
		packets = append(packets, int(size))
	}
}
