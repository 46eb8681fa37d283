// Package stress makes a problem out of what a contestant has to hand: a
// reference, and a shape, a generator or a failing input.
package stress

import (
	"context"
	"errors"
	"iter"
	"time"

	"example.com/simpan/internal/infer"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shrink"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/scan"
)

// Setup is the user's material. It needs a Reference, and one of Shape,
// Generator and From. The cases come from the last of those three that is set.
type Setup struct {
	Reference *judge.Program
	Checker   judge.Checker
	Validator judge.Validator
	Shape     *shape.Shape
	Generator *judge.Program
	From      *File
}

// File is an input that the user already has.
type File struct {
	Name string
	Text []byte
}

// Problem returns the problem to judge, or why Setup.From is no legal input or
// the shape has none.
func (s Setup) Problem(ctx context.Context) (*judge.Problem, error) {
	problem := &judge.Problem{
		Name:          "the same output as " + s.Reference.Name,
		Limits:        run.Limits{CPU: 2 * time.Second, Memory: 256 << 20},
		OptionalCases: 1000,
		Deadline:      20 * time.Second,
		Reference:     s.Reference,
		Checker:       s.Checker,
		Validator:     s.Validator,
	}
	switch {
	case s.Shape != nil:
		problem.Read, problem.Shrinker = Reader(s.Shape), ShapeShrinker(s.Shape)
	case s.Validator != nil:
		problem.Shrinker = TextShrinker()
	}
	switch {
	case s.From != nil:
		input, err := s.readFrom(ctx)
		if err != nil {
			return nil, err
		}
		problem.Cases, problem.OptionalCases = only(judge.Case{Name: s.From.Name, Input: input}), 0
	case s.Generator != nil:
		problem.Cases = s.generatorCases
	default:
		if _, err := s.Shape.Generate(0, 1); err != nil {
			return nil, err
		}
		problem.Cases = func(seed uint64) iter.Seq[judge.Case] { return shapeCases(s.Shape, seed) }
	}
	return problem, nil
}

func (s Setup) readFrom(ctx context.Context) ([]byte, error) {
	read := func(_ string, text []byte) ([]byte, error) { return tidy(text), nil }
	if s.Shape != nil {
		read = Reader(s.Shape)
	}
	input, err := read(s.From.Name, s.From.Text)
	if err != nil || s.Validator == nil {
		return input, err
	}
	var w judge.Worker
	defer w.Close()
	err = s.Validator(ctx, &w, input)
	if illegal, ok := errors.AsType[judge.Illegal](err); ok {
		return nil, errors.New(s.From.Name + ": " + illegal.Why)
	}
	if err != nil {
		return nil, judge.RefereeError{Err: err}
	}
	return input, nil
}

// generatorCases holds a generator to the shape, if there is one too.
func (s Setup) generatorCases(seed uint64) iter.Seq[judge.Case] {
	random := judge.NewRandom(seed)
	return judge.Endless(nil, func() judge.Case {
		c := judge.Seeded(s.Generator, random)
		if generate := c.Load; s.Shape != nil {
			c.Load = func(ctx context.Context, w *judge.Worker, c *judge.Case) (err error) {
				if err = generate(ctx, w, c); err != nil {
					return err
				}
				if c.Input, err = Reader(s.Shape)(c.Name, c.Input); err != nil {
					return judge.Illegal{Why: "it does not fit the shape: " + err.Error()}
				}
				return nil
			}
		}
		return c
	})
}

// Reader returns a Problem's Read for a shape.
func Reader(legal *shape.Shape) func(name string, text []byte) ([]byte, error) {
	return func(name string, saved []byte) ([]byte, error) {
		return legal.Read(scan.Bytes(text.DecodeBytes(saved, ""), name))
	}
}

// ShapeShrinker shrinks the inputs of a shape.
func ShapeShrinker(legal *shape.Shape) *judge.Shrinker {
	return &judge.Shrinker{Method: shrink.ByShape(legal), Below: legal.Below}
}

// TextShrinker shrinks an input that has no shape. Its problem needs a Validator.
func TextShrinker() *judge.Shrinker { return &judge.Shrinker{Method: shrink.ByText(infer.Shapes)} }
