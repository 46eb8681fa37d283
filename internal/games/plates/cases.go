package plates

// A case is a game's two header lines, then any moves of an earlier game for
// the opponent to repeat, and last, if it has one, "opponent STYLE SEED".

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/shrink"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/internal/text/token"
	rules "example.com/simpan/plates"
)

const opponentWord = "opponent"

type coloring struct {
	name  msg.Message
	paint func(random *rand.Rand, plates int) []rules.Color
}

// colorings lean to an even red count, since with an odd one here wins unaided.
func colorings() []coloring {
	return []coloring{
		{msg.New("cases:plates.all-red"), func(_ *rand.Rand, plates int) []rules.Color { return slices.Repeat([]rules.Color{rules.Red}, plates) }},
		{msg.New("cases:plates.an-odd-number-red"), func(random *rand.Rand, plates int) []rules.Color {
			return scattered(random, plates, 1+2*random.IntN(plates/2))
		}},
		{msg.New("cases:plates.an-even-number-red"), func(random *rand.Rand, plates int) []rules.Color {
			return scattered(random, plates, 2*random.IntN(plates/2))
		}},
		{msg.New("cases:plates.half-red"), func(random *rand.Rand, plates int) []rules.Color { return scattered(random, plates, plates/2) }},
	}
}

func scattered(random *rand.Rand, plates, red int) []rules.Color {
	colors := slices.Repeat([]rules.Color{rules.Blue}, plates)
	for _, plate := range random.Perm(plates)[:red] {
		colors[plate] = rules.Red
	}
	return colors
}

func newCase(random *rand.Rand, what msg.Message, colors []rules.Color, first rules.Player, s style) problem.Case {
	return problem.Case{
		Name:  msg.New("cases:plates.game", what, len(colors), first, msg.New("cases:plates.style."+msg.ID(s))),
		Input: fmt.Appendf(header(colors, first), "%s %s %d\n", opponentWord, s, random.Uint32()),
	}
}

func randomCase(random *rand.Rand, plates int) problem.Case {
	all := colorings()
	c := all[random.IntN(len(all))]
	return newCase(random, c.name, c.paint(random, plates), players()[random.IntN(2)], styles[random.IntN(len(styles))])
}

// series plays every start of four plates, and each coloring with each first
// player at growing sizes, so that every subtask gets all it allows.
func series(random *rand.Rand) (planned []problem.Case) {
	add := func(what msg.Message, colors []rules.Color, first rules.Player) {
		planned = append(planned, newCase(random, what, colors, first, styles[(len(planned)+1)%len(styles)]))
	}
	for blue := range 1 << step {
		colors := make([]rules.Color, step)
		for i := range colors {
			colors[i] = []rules.Color{rules.Red, rules.Blue}[blue>>i&1]
		}
		for _, first := range players() {
			add(msg.New("cases:plates.every-start"), colors, first)
		}
	}
	for _, round := range []struct{ plates, games int }{
		{4, 5}, {8, 5}, {12, 5}, {16, 2}, {20, 2}, {36, 1}, {100, 2}, {500, 1}, {maxPlates - step, 1}, {maxPlates, 2},
	} {
		for _, c := range colorings() {
			for _, first := range players() {
				for range round.games {
					add(c.name, c.paint(random, round.plates), first)
				}
			}
		}
	}
	return planned
}

func draw(random *rand.Rand) problem.Case {
	return randomCase(random, step*(1+random.IntN(4<<random.IntN(4))))
}

// A script is a case, read.
type script struct {
	position *rules.Position
	moves    []rules.Move
	style    style
	seed     uint64
}

func readScript(name string, input []byte) (s script, err error) {
	input, opponent, chosen := bytes.Cut(input, []byte(opponentWord))
	s.style = level
	if chosen {
		if _, err := fmt.Sscan(string(opponent), &s.style, &s.seed); err != nil {
			return s, msg.Errorf("cases:plates.opponent", name, opponentWord)
		}
	}
	in := scan.Bytes(text.DecodeBytes(input, ""), name)
	if s.position, err = readStart(in, maxPlates); err != nil {
		return s, err
	}
	if s.position.Len()%step != 0 {
		return s, msg.Errorf("cases:plates.step", name, step)
	}
	for {
		if more, err := in.More(); !more {
			return s, err
		}
		move, err := readMove(in, s.position)
		if err != nil {
			return s, err
		}
		s.moves = append(s.moves, move)
	}
}

func readSaved(name string, saved []byte) ([]byte, error) {
	s, err := readScript(name, saved)
	if err != nil {
		return nil, err
	}
	exact := header(s.position.Colors(), s.position.ToMove())
	for _, move := range s.moves {
		exact = fmt.Appendln(exact, move)
	}
	return fmt.Appendln(exact, opponentWord, s.style, s.seed), nil
}

// shrinking looks for a lost game with fewer plates. Cutting plates out of a
// game would change every answer to it, so it plays new games.
func shrinking() *shrink.Method {
	return &shrink.Method{
		Measure: func(input []byte) (token.Size, bool) { return token.Size{Letters: int64(platesIn(input))}, true },
		Passes:  []shrink.Pass{{Label: "fewer plates", Once: true, Run: playFewer}},
	}
}

func platesIn(input []byte) int { return len(bytes.Fields(input)[2]) }

func playFewer(g *shrink.Gate) {
	random := problem.NewRandom(0)
	loses := func(plates, games int) bool {
		for ; games > 0 && !g.Closed(); games-- {
			if g.Offer(randomCase(random, plates).Input) {
				return true
			}
		}
		return false
	}
	// Small sizes are tried in turn, and the rest by halving.
	const small = 16
	won, lost := 0, platesIn(g.Current())
	for won+step < lost {
		plates, games := won+step, 48
		if won >= small {
			plates, games = (won+lost)/2/step*step, 12
		}
		if loses(plates, games) {
			lost = plates
		} else {
			won = plates
		}
	}
}
