package job

// Taking a folder's hunt up to the limits that its validator states.

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"example.com/simpan/internal/infer"
	"example.com/simpan/internal/infer/validator"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

const (
	// trials is how many inputs of a derived shape the validator may refuse before the shape is given up.
	trials = 12
	// A folder with no generator gets as long a hunt as one with some.
	derivedCases    = 300
	derivedDeadline = 20 * time.Second
)

// deriveShape gives a Spec the shape of its validator, to draw more inputs from.
// The validator stays the only judge of what is legal. If that shape is of no
// use, the Spec gets a warning in its place.
func deriveShape(ctx context.Context, s *problem.Spec) {
	// With no reference, or with an interactor, nothing here could rule on a new input.
	if s.Shape != nil || s.Validator == nil || s.Validator.Path == "" || s.Reference == nil || s.OnlyTests || s.Interactor != nil {
		return
	}
	derived, err := derivedShape(ctx, s)
	if err != nil {
		s.Warnings = append(s.Warnings, msg.New("validator:stayed", err))
		return
	}
	s.Shape = derived
	if s.RandomCases == 0 {
		s.RandomCases, s.Deadline = derivedCases, derivedDeadline
	}
}

func derivedShape(ctx context.Context, s *problem.Spec) (*problem.Shape, error) {
	if s.Validator.Path == "" {
		return nil, Usagef("stress:missing-inputs")
	}
	name := cmp.Or(s.Validator.Name, s.Validator.Path)
	source, err := problem.File{Name: name, Path: s.Validator.Path}.ReadUpTo(validator.MaxBytes + 1)
	if err != nil {
		return nil, err
	}
	reading, err := validator.Derive(string(text.DecodeBytes(source, s.Encoding)), name, smallTests(s))
	// A draft that refuses some of the folder's tests is only narrow: they run all the same.
	if refused, ok := errors.AsType[*infer.SampleError](err); ok && refused.Message().ID == "statement:sample-refused" {
		reading, err = refused.Draft, nil
	}
	if err != nil {
		return nil, err
	}
	derived := &problem.Shape{Name: name, Source: reading.Shape, Derived: true}
	return derived, tryShape(ctx, s, derived)
}

// smallTests returns a few of a Spec's inputs, which show the bounds that a validator leaves open.
func smallTests(s *problem.Spec) (samples []infer.Sample) {
	const most = 8
	for _, test := range slices.Concat(s.Samples, s.Tests) {
		saved, err := test.Input.ReadUpTo(maxSample)
		if err == nil && len(saved) > 0 && len(saved) < maxSample {
			samples = append(samples, infer.Sample{Input: string(text.DecodeBytes(saved, s.Encoding))})
		}
		if len(samples) == most {
			break
		}
	}
	return samples
}

// tryShape makes sure that the validator accepts some input of a shape, so that
// a hunt does not spend its time on inputs that are all dropped.
func tryShape(ctx context.Context, s *problem.Spec, derived *problem.Shape) error {
	alone := &problem.Spec{Shape: derived, Validator: s.Validator, Encoding: s.Encoding, Include: s.Include, Defines: s.Defines}
	p, err := judge.Prepare(ctx, alone, judge.Builtin{})
	if err != nil {
		return err
	}
	var w judge.Worker
	defer w.Close()
	for seed := range trials {
		input, failed := p.Shape.Sized(uint64(seed), 2+seed)
		if failed != nil {
			return failed
		}
		if err = p.Validate(ctx, &w, input.Text); !errors.As(err, new(*judge.IllegalError)) {
			return err
		}
	}
	return msg.Errorf("validator:all-refused", trials, err)
}
