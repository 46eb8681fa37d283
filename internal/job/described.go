package job

import (
	"context"
	"errors"
	"strings"

	"example.com/simpan/internal/infer"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/problem/call"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

// Description is what the user says of a problem's inputs: a Written shape, or
// what to find one from. Given both, the written one stands, and the rest gives
// only samples and limits.
type Description struct {
	Written Input
	Shape
}

// IsZero reports whether nothing was said.
func (d Description) IsZero() bool { return d.Written.IsZero() && !d.infers() }

func (d Description) infers() bool { return !d.Statement.IsZero() || len(d.Samples) > 0 }

// fill puts into a Spec all that the description tells.
func (d Description) fill(ctx context.Context, s *problem.Spec, emit func(Event)) error {
	if d.infers() {
		reading, err := d.run(ctx, emit)
		refused, isDraft := errors.AsType[*infer.SampleError](err)
		switch {
		case isDraft && d.Written.IsZero():
			return msg.Join[any]("\n", err, msg.New("stress:draft"), msg.Verbatim(strings.TrimSpace(refused.Draft.Shape))).Err()
		case isDraft:
			reading = refused.Draft
		case err != nil:
			return err
		}
		takeReading(s, reading)
	}
	if d.Written.IsZero() {
		return nil
	}
	name, source, err := d.Written.readWhole(emit, msg.New("stress:a-shape"))
	if d.Written.typed == nil {
		source = text.Restore(source, d.Written.encoding)
	}
	s.Shape = &problem.Shape{Name: name, Source: string(source)}
	return err
}

// inferredShape is the name of one in errors, which 'simpan shape' prints.
const inferredShape = "simpan shape"

func takeReading(s *problem.Spec, r *infer.Reading) {
	s.Shape = &problem.Shape{Name: inferredShape, Source: r.Shape}
	if r.Function != nil {
		s.Calls = &problem.Calls{Signatures: []call.Signature{{Owner: inferredShape, Function: r.Function}}, Stated: true}
	}
	if len(r.Guessed) > 0 {
		s.Shape.Doubts = append(s.Shape.Doubts, msg.New("statement:note.guessed", strings.Join(r.Guessed, ", ")))
	}
	for _, sentence := range r.Unread {
		s.Shape.Doubts = append(s.Shape.Doubts, msg.New("statement:note.unread", sentence))
	}
	for _, sample := range r.Samples {
		test := problem.Test{Input: problem.File{Data: []byte(sample.Input)}}
		if sample.Output != "" {
			test.Answer = &problem.File{Data: []byte(sample.Output)}
		}
		s.Samples = append(s.Samples, test)
	}
	s.Limits, s.SeveralAnswers = run.Limits{CPU: r.TimeLimit, Memory: r.MemoryLimit}, r.SeveralAnswers != ""
	s.SetTolerance(r.Tolerance)
}

// parse returns the shape alone, and warns of what is doubtful in it. The form is nil unless a statement asks for a function.
func (d Description) parse(ctx context.Context, emit func(Event)) (_ *shape.Shape, form *call.Form, _ error) {
	var s problem.Spec
	if err := d.fill(ctx, &s, emit); err != nil {
		return nil, nil, err
	}
	legal, err := s.Shape.Parse()
	if err != nil {
		return nil, nil, err
	}
	for _, warning := range append(legal.Warnings(), s.Shape.Doubts...) {
		emit(Warning{warning})
	}
	if s.Calls != nil {
		form, err = call.NewForm(legal, s.Calls.Signatures, true)
	}
	return legal, form, err
}
