// Package judge tries a program on a problem's cases, and shrinks the first
// one that it fails. It knows no game and no file layout: games, input shapes
// and problem folders each describe themselves as a [Problem].
package judge

import (
	"context"
	"iter"
	"time"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/shrink"
)

// Problem is everything that a program is judged by. It needs Cases, and
// either an Interactor or a way to an answer: a Reference, or an Answer in
// each case. Its functions are called from several goroutines at once.
type Problem struct {
	Name   string
	Limits run.Limits // for a compiled language

	// Cases yields the same cases for the same seed: first those that always
	// run, then any Optional ones, which may be endless.
	Cases func(seed uint64) iter.Seq[Case]
	// Unless the user asks otherwise, Optional cases stop after this many, or
	// once the hunt has taken this long.
	OptionalCases int
	Deadline      time.Duration

	Reference *Program
	// ReferenceTime, if longer than the time limit, is what the Reference gets.
	ReferenceTime time.Duration

	Checker    Checker // nil compares tokens line by line
	Interactor Interactor

	// Read, if set, turns text from outside, such as a saved case, into an
	// exact input, or says why it is none.
	Read func(name string, text []byte) ([]byte, error)
	// Revive, if set, finishes a case made from a saved input: it may find its
	// Answer or Tag, or return an [Illegal] error.
	Revive func(ctx context.Context, w *Worker, c *Case) error
	// Validator gates every input that comes without an answer.
	Validator Validator
	// Shrinker is nil where nothing can tell that a smaller input is legal.
	Shrinker *Shrinker
	// WhyNotShrunk, if set, says why there is no Shrinker.
	WhyNotShrunk string
	// NewScorer is nil where a program only passes or fails.
	NewScorer func() Scorer
	// Explain, if set, says why the expected answer to a small input is right.
	Explain func(input []byte) string
	// Warnings are shown with every report.
	Warnings []string
}

// Case is one input. Large or computed ones are loaded only when they run.
type Case struct {
	Name   string // where it comes from: "sample 1", "all equal, size 100"
	Input  []byte
	Answer []byte // nil asks the Reference
	// Load, if set, fills in Input, and perhaps Answer and Name. An [Illegal]
	// error leaves the case out.
	Load func(ctx context.Context, w *Worker, c *Case) error
	// Optional marks one of many like it. It may be left out when time runs
	// short or the Reference cannot manage it.
	Optional bool
	// Tag is the problem's own, for its Checker, Interactor or Scorer.
	Tag any
}

// SavedCase makes a case of an input that an earlier run kept.
func (p *Problem) SavedCase(name string, text []byte) Case {
	return Case{Name: name, Input: text, Load: func(ctx context.Context, w *Worker, c *Case) (err error) {
		if p.Read != nil {
			if c.Input, err = p.Read(name, text); err != nil {
				return Illegal{err.Error()}
			}
		}
		if p.Revive != nil {
			return p.Revive(ctx, w, c)
		}
		return nil
	}}
}

// Illegal is the error for an input that the problem does not allow.
type Illegal struct{ Why string } //nolint:errname // reads as judge.Illegal

func (e Illegal) Error() string { return e.Why }

// A Validator returns nil, an [Illegal], or its own failure.
type Validator func(ctx context.Context, w *Worker, input []byte) error

// A Checker rules on a program's output for c, whose Answer is filled in.
type Checker func(ctx context.Context, w *Worker, c Case, output []byte) (Ruling, error)

// An Interactor plays the other side of a conversation and rules on it.
type Interactor func(ctx context.Context, w *Worker, c Case, talk *Conversation) (Ruling, error)

// Ruling is a Checker's or Interactor's decision.
type Ruling struct {
	Accepted bool
	Reason   string
	// Kind tells one way of being wrong from another. Shrinking keeps it.
	Kind string
	// Points is the case's own score, where a checker gives one.
	Points *float64
	// Difference is where the output first departs from the answer.
	Difference *Difference

	// CutShort says that an Interactor rejected only because the program's
	// output ended, so that a crash or a limit is the better verdict.
	CutShort bool
	// Replay is shown and saved in place of an interactive case's input.
	Replay []byte
	// LosingMove numbers the move that lost a game; 0 is the choice of side.
	LosingMove *int
}

// A Shrinker proposes smaller inputs.
type Shrinker struct {
	shrink.Method
	// Below, if set, lets the judge prove a minimum. It returns every legal input
	// smaller than input, in ascending order, or false if there are more than limit.
	Below func(input []byte, limit int) ([][]byte, bool)
}
