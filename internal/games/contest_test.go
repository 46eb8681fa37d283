package games_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/internal/games"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/scan"
)

func TestEveryGeneratorKeepsToTheLimits(t *testing.T) {
	for _, g := range games.All() {
		check := func(origin string, input []byte) {
			exact, err := g.Validate(origin, input)
			if err != nil || !bytes.Equal(exact, input) {
				t.Fatalf("%s, %s: %v\n%.300s", g.Name, origin, err, input)
			}
		}
		contest, random := g.Contest(), problem.NewRandom(1)
		for _, sample := range contest.Samples {
			check("a sample", []byte(sample))
		}
		if contest.Interactive == nil && contest.Builtin.Series != nil {
			for _, c := range contest.Builtin.Series(random) {
				check(c.Name.String(), c.Input)
			}
		}
		for _, generator := range contest.Generators {
			for _, size := range contest.Sizes {
				check(generator.Name.String(), generator.Make(random, size))
			}
		}
		for range 300 {
			check("a random input", contest.Random(random, 0))
		}
	}
}

// Uniform inputs would nearly all have one answer.
func TestRandomInputsReachEveryAnswer(t *testing.T) {
	for name, answers := range map[string][]string{"overhand": {"fair", "weak", "trick"}, "cardgame": {"koosaga", "cubelover"}} {
		g, _ := games.Find(name)
		contest, random := g.Contest(), problem.NewRandom(2)
		var printed strings.Builder
		for range 300 {
			if err := g.Solve(scan.New(bytes.NewReader(contest.Random(random, 0)), name), &printed, nil); err != nil {
				t.Fatal(err)
			}
		}
		for _, answer := range answers {
			if count := strings.Count(printed.String(), answer); count < 20 {
				t.Errorf("%s: only %d of 300 are %s", name, count, answer)
			}
		}
	}
}

func TestAGamesSpecIsPlainData(t *testing.T) {
	for _, g := range games.All() {
		spec, err := g.Spec()
		if err != nil {
			t.Fatal(err)
		}
		saved, err := json.Marshal(spec)
		var loaded problem.Spec
		if err := errors.Join(err, json.Unmarshal(saved, &loaded)); err != nil {
			t.Fatal(err)
		}
		var inputs [2][]string
		for i, s := range []*problem.Spec{spec, &loaded} {
			p, err := judge.Prepare(t.Context(), s, g.Builtin())
			if err != nil {
				t.Fatal(err)
			}
			frozen, err := p.Freeze(t.Context(), 3)
			if err != nil {
				t.Fatal(err)
			}
			for _, test := range slices.Concat(frozen.Samples, frozen.Tests) {
				inputs[i] = append(inputs[i], test.Name, string(test.Input.Data), string(test.Answer.Data))
			}
		}
		if len(inputs[0]) < 300 || !slices.Equal(inputs[0], inputs[1]) {
			t.Errorf("%s: saved and loaded, it has other cases", g.Name)
		}
	}
}
