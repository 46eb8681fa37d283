// Package tournament is the rock-paper-scissors bracket as a contest problem.
package tournament

import (
	"io"
	"strconv"

	"example.com/simpan/internal/games/explain"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	rules "example.com/simpan/tournament"
)

// Game describes the game to the commands.
func Game() game.Game {
	return game.Game{
		Name:    "tournament",
		Aliases: []string{"4880"},
		Summary: msg.New("game:tournament.summary"),
		Input:   msg.New("game:tournament.input"),
		Contest: contest,
		Solve:   solve,
		Explain: explainInput,
	}
}

const (
	solveMaxCases   = 1_000_000
	solveMaxPlayers = 100_000_000
)

func solve(in *scan.Reader, out io.Writer, _ game.Settings) error {
	// The answers wait here, so that bad input prints none of them.
	var answers []byte
	err := readCases(in, solveMaxPlayers, func(number, players int, next func([]rules.Card) error) error {
		winner, err := rules.WinnerFrom(players, next)
		answers = strconv.AppendInt(append(answers, '#'), int64(number), 10)
		answers = strconv.AppendInt(append(answers, ' '), int64(winner), 10)
		answers = append(answers, '\n')
		return err
	})
	if err != nil {
		return err
	}
	_, err = out.Write(answers)
	return err
}

func explainInput(in *scan.Reader, _ game.Settings) (explain.Explanation, error) {
	var explanation explain.Tournament
	total := 0
	err := readCases(in, explain.MaxSize, func(_, players int, next func([]rules.Card) error) error {
		total += players
		if total > explain.MaxSize {
			return in.Errorf("gameinput:too-many-players", total, explain.MaxSize)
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

// readCases reads the whole input. It calls each for every case, numbered from
// 1 and of at most limit players, and each must draw all its cards from next.
func readCases(in *scan.Reader, limit int64, each func(number, players int, next func([]rules.Card) error) error) error {
	cases, err := in.Int(scan.Field{Name: msg.New("gameinput:cases"), Min: 1, Max: solveMaxCases, Limit: true})
	if err != nil {
		return err
	}
	var cards scan.List[rules.Card]
	next := (&cards).Read
	for number := 1; number <= int(cases); number++ {
		players, err := in.Int(scan.Field{Name: msg.New("gameinput:players"), Min: 1, Max: limit, Limit: true})
		if err == nil {
			cards = scan.NewList[rules.Card](in, scan.Field{Name: msg.New("gameinput:card"), Min: int64(rules.Scissors), Max: int64(rules.Paper)}, players)
			err = each(number, int(players), next)
		}
		if err != nil {
			return scan.Within(err, msg.New("gameinput:case-of", number, cases))
		}
	}
	return in.End(msg.New("count:case", cases))
}
