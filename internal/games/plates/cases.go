package plates

// A case is a game's two header lines, then any moves of an earlier game for
// the opponent to repeat, and last, if it has one, "opponent STYLE SEED".

import (
	"bytes"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/shrink"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/internal/text/token"
	rules "example.com/simpan/plates"
)

const opponentWord = "opponent"

type coloring struct {
	name  string
	paint func(random *rand.Rand, plates int) []rules.Color
}

// colorings lean to an even red count, since with an odd one here wins unaided.
func colorings() []coloring {
	return []coloring{
		{"all red", func(_ *rand.Rand, plates int) []rules.Color { return slices.Repeat([]rules.Color{rules.Red}, plates) }},
		{"an odd number red", func(random *rand.Rand, plates int) []rules.Color {
			return scattered(random, plates, 1+2*random.IntN(plates/2))
		}},
		{"an even number red", func(random *rand.Rand, plates int) []rules.Color {
			return scattered(random, plates, 2*random.IntN(plates/2))
		}},
		{"half red", func(random *rand.Rand, plates int) []rules.Color { return scattered(random, plates, plates/2) }},
	}
}

func scattered(random *rand.Rand, plates, red int) []rules.Color {
	colors := slices.Repeat([]rules.Color{rules.Blue}, plates)
	for _, plate := range random.Perm(plates)[:red] {
		colors[plate] = rules.Red
	}
	return colors
}

func newCase(random *rand.Rand, what string, colors []rules.Color, first rules.Player, s style) judge.Case {
	return judge.Case{
		Name:  fmt.Sprintf("%s, size %d, %s first, against %s play", what, len(colors), first, s),
		Input: fmt.Appendf(header(colors, first), "%s %s %d\n", opponentWord, s, random.Uint32()),
	}
}

func randomCase(random *rand.Rand, plates int) judge.Case {
	all := colorings()
	c := all[random.IntN(len(all))]
	return newCase(random, c.name, c.paint(random, plates), players()[random.IntN(2)], styles[random.IntN(len(styles))])
}

// cases plays the sample, every start of four plates, and each coloring with
// each first player at growing sizes, so that every subtask gets all it allows.
func cases(seed uint64) iter.Seq[judge.Case] {
	random := judge.NewRandom(seed)
	planned := []judge.Case{{Name: "sample 1", Input: []byte(sample + "0 3\n1 2\n0 1\n1 4\n0 6\n0 7\n1 5\n0 0\n")}}
	add := func(what string, colors []rules.Color, first rules.Player) {
		planned = append(planned, newCase(random, what, colors, first, styles[len(planned)%len(styles)]))
	}
	for blue := range 1 << step {
		colors := make([]rules.Color, step)
		for i := range colors {
			colors[i] = []rules.Color{rules.Red, rules.Blue}[blue>>i&1]
		}
		for _, first := range players() {
			add("every start", colors, first)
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
	return judge.Endless(planned, func() judge.Case {
		return randomCase(random, step*(1+random.IntN(4<<random.IntN(4))))
	})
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
	if s.style = level; chosen {
		if _, err := fmt.Sscan(string(opponent), &s.style, &s.seed); err != nil {
			return s, fmt.Errorf("%s: expected a style and a seed after %q", name, opponentWord)
		}
	}
	in := scan.Bytes(text.DecodeBytes(input, ""), name)
	if s.position, err = readStart(in, maxPlates); err != nil {
		return s, err
	}
	if s.position.Len()%step != 0 {
		return s, fmt.Errorf("%s: the number of plates is not a multiple of %d", name, step)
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

func readSaved(name string, text []byte) ([]byte, error) {
	s, err := readScript(name, text)
	if err != nil {
		return nil, err
	}
	exact := header(s.position.Colors(), s.position.ToMove())
	for _, move := range s.moves {
		exact = fmt.Appendln(exact, move)
	}
	return fmt.Appendln(exact, opponentWord, s.style, s.seed), nil
}

// shrinker looks for a lost game with fewer plates. Cutting plates out of a
// game would change every answer to it, so it plays new games.
func shrinker() *judge.Shrinker {
	return &judge.Shrinker{Method: shrink.Method{
		Measure: func(input []byte) (token.Size, bool) { return token.Size{Letters: int64(platesIn(input))}, true },
		Passes:  []shrink.Pass{{Label: "play with fewer plates", Once: true, Run: playFewer}},
	}}
}

func platesIn(input []byte) int { return len(bytes.Fields(input)[2]) }

func playFewer(g *shrink.Gate) {
	random := judge.NewRandom(0)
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
