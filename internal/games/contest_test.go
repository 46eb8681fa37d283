package games_test

import (
	"bytes"
	"strings"
	"testing"

	"example.com/simpan/internal/games"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/text/scan"
)

func TestEveryGeneratorKeepsToTheLimits(t *testing.T) {
	for _, g := range games.All() {
		legal, err := g.Shape()
		if err != nil {
			t.Fatal(err)
		}
		check := func(origin string, input []byte) {
			exact, err := legal.Read(scan.Bytes(input, origin))
			if err == nil {
				_, err = g.Check(scan.Bytes(input, origin))
			}
			if err != nil || !bytes.Equal(exact, input) {
				t.Fatalf("%s, %s: %v\n%.300s", g.Name, origin, err, input)
			}
		}
		contest, random := g.Contest(), judge.NewRandom(1)
		for _, sample := range contest.Samples {
			check("a sample", []byte(sample))
		}
		if contest.Smallest != nil {
			for c := range contest.Smallest {
				check(c.Name, c.Input)
			}
		}
		for _, generator := range contest.Generators {
			for _, size := range contest.Sizes {
				check(generator.Name, generator.Make(random, size))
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
		contest, random := g.Contest(), judge.NewRandom(2)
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
