package game

import (
	"bytes"
	"io"
	"math/rand/v2"
	"time"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shrink"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

const (
	smallestCases = 12
	randomCases   = 100
	deadline      = 12 * time.Second
)

// Spec returns the game as a problem. Its programs are in [Game.Builtin].
func (g Game) Spec() (*problem.Spec, error) {
	contest := g.Contest()
	publication, err := contest.Export.publication(g.Name, contest.Interactive != nil)
	s := &problem.Spec{
		Title: msg.Verbatim(g.Name), Game: g.Name, Limits: contest.Limits,
		RandomCases: randomCases, Deadline: deadline, Publication: publication,
	}
	samples := contest.Samples
	if interactive := contest.Interactive; interactive != nil {
		s.Interactor = &problem.Checker{Program: problem.Program{Builtin: "helper:interactor"}}
		s.Subtasks, samples = interactive.Subtasks, interactive.Samples
	} else {
		s.Shape, s.Smallest, s.Sizes = &problem.Shape{Name: g.Name, Source: contest.Shape}, smallestCases, contest.Sizes
		s.Reference = &problem.Program{Builtin: "helper:reference", Name: "simpan solve"}
		for _, generator := range contest.Generators {
			s.Generators = append(s.Generators, problem.Program{Builtin: generator.Name.ID})
		}
	}
	for _, sample := range samples {
		s.Samples = append(s.Samples, problem.Test{Input: problem.File{Data: []byte(sample)}})
	}
	return s, err
}

// Builtin returns the code that the game's Spec names.
func (g Game) Builtin() judge.Builtin {
	contest := g.Contest()
	builtin := contest.Builtin
	builtin.Reference, builtin.Explain = g.answer, g.explanation
	builtin.Generators = map[msg.ID]func(*rand.Rand, int) []byte{}
	for _, generator := range contest.Generators {
		builtin.Generators[generator.Name.ID] = generator.Make
	}
	return builtin
}

// Proposing returns a pass that offers, once, what smaller makes of the failing input.
func Proposing(label string, smaller func(input []byte) [][]byte) []shrink.Pass {
	return []shrink.Pass{{Label: label, Once: true, Run: func(g *shrink.Gate) {
		for _, candidate := range smaller(g.Current()) {
			g.Offer(candidate)
		}
	}}}
}

func (g Game) answer(input []byte) ([]byte, error) {
	var answer bytes.Buffer
	err := g.Solve(scan.Bytes(input, "input"), &answer, nil)
	return answer.Bytes(), err
}

func (g Game) explanation(input []byte) judge.Explanation {
	explanation, err := g.Explain(scan.Bytes(input, "input"), nil)
	if err != nil {
		return nil // a report is still of use without one
	}
	return explanation
}

// Validate reads an input as solve does, holds it to the contest's limits, and
// returns its exact form. A mistake is placed in the user's own text.
func (g Game) Validate(name string, input []byte) ([]byte, error) {
	contest := g.Contest()
	legal, err := shape.Parse(contest.Shape, g.Name)
	if err != nil {
		return nil, err
	}
	if contest.Interactive == nil {
		err = g.Solve(scan.Bytes(input, name), io.Discard, nil)
	} else {
		// Solve takes spellings that the shape cannot.
		var respelled []byte
		respelled, err = contest.Interactive.ReadStart(scan.Bytes(input, name))
		if exact, illegal := legal.Read(scan.Bytes(respelled, name)); err == nil && illegal == nil {
			return exact, nil
		}
	}
	if err != nil {
		return nil, err
	}
	return legal.Read(scan.Bytes(input, name))
}
