package game

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"slices"
	"time"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shrink"
	"example.com/simpan/internal/stress"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

const (
	tinyCases   = 12
	randomCases = 100
	deadline    = 12 * time.Second
)

// Shape returns the contest's limits on an input.
func (g Game) Shape() (*shape.Shape, error) {
	return shape.Parse(g.Contest().Shape, g.Name)
}

// Check reads an input as solve does, without holding it to the contest's limits.
// Where solve takes spellings that the Shape cannot, it returns the plain one.
func (g Game) Check(in *scan.Reader) (respelled []byte, err error) {
	if interactive := g.Contest().Interactive; interactive != nil {
		return interactive.ReadStart(in)
	}
	return nil, g.Solve(in, io.Discard, nil)
}

// Problem returns the game as the judge takes it.
func (g Game) Problem() (*judge.Problem, error) {
	contest := g.Contest()
	var problem judge.Problem
	if interactive := contest.Interactive; interactive != nil {
		problem = interactive.Problem
		problem.NewScorer = func() judge.Scorer { return judge.Subtasks(interactive.Subtasks) }
	} else {
		legal, err := g.Shape()
		if err != nil {
			return nil, err
		}
		problem = judge.Problem{
			Cases:     func(seed uint64) iter.Seq[judge.Case] { return contest.cases(legal, seed) },
			Reference: judge.Func("simpan solve", g.answer),
			Read:      stress.Reader(legal),
			Shrinker:  contest.shrinker(legal),
		}
	}
	problem.Name, problem.Limits, problem.Explain = g.Name, contest.Limits, g.explanation
	problem.OptionalCases, problem.Deadline = randomCases, deadline
	return &problem, nil
}

func (g Game) answer(input []byte) ([]byte, error) {
	var answer bytes.Buffer
	err := g.Solve(scan.Bytes(input, "input"), &answer, nil)
	return answer.Bytes(), err
}

func (g Game) explanation(input []byte) string {
	explanation, err := g.Explain(scan.Bytes(input, "input"), nil)
	if err != nil {
		return "" // a report is still of use without one
	}
	return explanation.Text(msg.English)
}

// cases yields the samples, the smallest inputs, every generator at every
// size, and then random cases without end.
func (c Contest) cases(legal *shape.Shape, seed uint64) iter.Seq[judge.Case] {
	var planned []judge.Case
	for i, sample := range c.Samples {
		planned = append(planned, judge.Case{Name: fmt.Sprint("sample ", i+1), Input: []byte(sample)})
	}
	planned = append(planned, stress.Tiny(legal, tinyCases)...)
	if c.Smallest != nil {
		for small := range c.Smallest {
			planned = append(planned, small)
		}
	}
	random := judge.NewRandom(seed)
	for _, size := range c.Sizes {
		for _, generator := range c.Generators {
			planned = append(planned, generator.generated(random.Uint64(), size))
		}
	}
	return judge.Endless(planned, func() judge.Case {
		generator, size := c.pick(random, 0)
		return generator.generated(random.Uint64(), size)
	})
}

// shrinker lets a game's own candidates go before the shape's.
func (c Contest) shrinker(legal *shape.Shape) *judge.Shrinker {
	s := stress.ShapeShrinker(legal)
	if c.Smaller != nil {
		s.Passes = slices.Insert(s.Passes, 0, shrink.Pass{Label: "the game's own", Once: true, Run: func(g *shrink.Gate) {
			for _, candidate := range c.Smaller(g.Current()) {
				g.Offer(candidate)
			}
		}})
	}
	return s
}
