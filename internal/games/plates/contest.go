package plates

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	rules "example.com/simpan/plates"
)

// The contest's number of plates is a multiple of step. The upper limit is ours.
const (
	step      = 4
	maxPlates = 2000
)

const sample = "8 here\nBBRBRBBR\n"

func contest() game.Contest {
	var generators []game.Generator
	for _, c := range colorings() {
		generators = append(generators, game.Generator{Name: c.name, Make: func(random *rand.Rand, size int) []byte {
			return header(c.paint(random, size-size%step), players()[random.IntN(2)])
		}})
	}
	return game.Contest{
		Limits:     run.Limits{CPU: 1500 * time.Millisecond, Memory: 1024 << 20},
		Shape:      fmt.Sprintf("n: %d..%d, first: %q | %q where n %% %[1]d == 0; plates: [RB]{n}", step, maxPlates, rules.Everyone, rules.Here),
		Samples:    []string{sample},
		Generators: generators,
		Sizes:      []int{step, maxPlates},
		Interactive: &game.Interactive{
			ReadStart: func(in *scan.Reader) ([]byte, error) {
				position, err := readStart(in, solveMaxPlates)
				if err != nil {
					return nil, err
				}
				return header(position.Colors(), position.ToMove()), in.End(msg.New("the plates"))
			},
			Problem:  judge.Problem{Cases: cases, Interactor: interact, Shrinker: shrinker(), Read: readSaved},
			Subtasks: subtasks(),
		},
	}
}

func players() []rules.Player { return []rules.Player{rules.Everyone, rules.Here} }

func header(colors []rules.Color, first rules.Player) []byte {
	return fmt.Appendf(nil, "%d %s\n%s\n", len(colors), first, string(colors))
}

func subtasks() []judge.Subtask {
	const anyone rules.Player = ""
	var list []judge.Subtask
	for i, s := range []struct {
		points float64
		plates int // at most
		first  rules.Player
		allRed bool
		label  string
	}{
		{1, 4, rules.Everyone, false, "N = 4, everyone first"},
		{1, 4, rules.Here, false, "N = 4, here first"},
		{2, 4, anyone, true, "N = 4, all red"},
		{4, 4, anyone, false, "N = 4"},
		{6, 8, anyone, false, "N ≤ 8"},
		{11, 12, anyone, false, "N ≤ 12"},
		{18, maxPlates, anyone, true, "all red"},
		{24, maxPlates, rules.Everyone, false, "everyone first"},
		{24, maxPlates, rules.Here, false, "here first"},
		{9, maxPlates, anyone, false, "any"},
	} {
		fits := func(input []byte) bool {
			words := bytes.Fields(input) // a case begins with its header
			first, colors := rules.Player(words[1]), words[2]
			return len(colors) <= s.plates && (s.first == anyone || s.first == first) &&
				(!s.allRed || !slices.Contains(colors, byte(rules.Blue)))
		}
		list = append(list, judge.Subtask{Name: fmt.Sprintf("%d: %s", i+1, s.label), Points: s.points, Fits: fits})
	}
	return list
}
