package plates

import (
	"bytes"
	"embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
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

//go:embed export
var exportFiles embed.FS

func contest() game.Contest {
	var generators []game.Generator
	for _, c := range colorings() {
		generators = append(generators, game.Generator{Name: c.name, Make: func(random *rand.Rand, size int) []byte {
			return header(c.paint(random, size-size%step), players()[random.IntN(2)])
		}})
	}
	var scoring []problem.Subtask
	for _, s := range subtasks() {
		scoring = append(scoring, problem.Subtask{Cases: s.cases, Points: s.points})
	}
	return game.Contest{
		Limits:     run.Limits{CPU: 1500 * time.Millisecond, Memory: 1024 << 20},
		Shape:      fmt.Sprintf("n: %d..%d, first: %q | %q where n %% %[1]d == 0; plates: [RB]{n}", step, maxPlates, rules.Everyone, rules.Here),
		Samples:    []string{sample},
		Generators: generators,
		Sizes:      []int{step, maxPlates},
		Builtin:    judge.Builtin{Series: series, Draw: draw, Interactor: interact, Fits: fits, ReadSaved: readSaved, Method: shrinking()},
		Interactive: &game.Interactive{
			ReadStart: func(in *scan.Reader) ([]byte, error) {
				position, err := readStart(in, solveMaxPlates)
				if err != nil {
					return nil, err
				}
				return header(position.Colors(), position.ToMove()), in.End(msg.New("cases:plates.the-plates"))
			},
			Samples:  []string{sample + "0 3\n1 2\n0 1\n1 4\n0 6\n0 7\n1 5\n0 0\n"},
			Subtasks: scoring,
		},
		Export: game.Export{
			Title:  "Flipping Plates",
			Credit: "After the 2023 KSA Automata Winter Contest, problem I",
			Files:  exportFiles,
			Values: map[string]int{"STEP": step, "MAX_PLATES": maxPlates},
			Submissions: []string{
				"accepted/mirror.cpp", "accepted/mirror.py", "partially_accepted/search.cpp",
				"wrong_answer/always_second.py", "wrong_answer/buttons_from_one.c", "wrong_answer/never_flips.py",
			},
		},
	}
}

func players() []rules.Player { return []rules.Player{rules.Everyone, rules.Here} }

func header(colors []rules.Color, first rules.Player) []byte {
	return fmt.Appendf(nil, "%d %s\n%s\n", len(colors), first, string(colors))
}

type subtask struct {
	points float64
	plates int          // at most
	first  rules.Player // or anyone
	allRed bool
	cases  msg.Message
}

const anyone rules.Player = ""

func subtasks() []subtask {
	first := func(player rules.Player) msg.Message { return msg.New("cases:plates.first", player) }
	four, allRed := msg.Verbatim("N = 4"), msg.New("cases:plates.all-red")
	return []subtask{
		{1, 4, rules.Everyone, false, msg.Join(", ", four, first(rules.Everyone))},
		{1, 4, rules.Here, false, msg.Join(", ", four, first(rules.Here))},
		{2, 4, anyone, true, msg.Join(", ", four, allRed)},
		{4, 4, anyone, false, four},
		{6, 8, anyone, false, msg.Verbatim("N ≤ 8")},
		{11, 12, anyone, false, msg.Verbatim("N ≤ 12")},
		{18, maxPlates, anyone, true, allRed},
		{24, maxPlates, rules.Everyone, false, first(rules.Everyone)},
		{24, maxPlates, rules.Here, false, first(rules.Here)},
		{9, maxPlates, anyone, false, msg.New("cases:plates.any")},
	}
}

func fits(subtask int, input []byte) bool {
	s, words := subtasks()[subtask], bytes.Fields(input) // a case begins with its header
	first, colors := rules.Player(words[1]), words[2]
	return len(colors) <= s.plates && (s.first == anyone || s.first == first) &&
		(!s.allRed || !slices.Contains(colors, byte(rules.Blue)))
}
