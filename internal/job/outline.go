package job

// Saying what a problem is, and what its inputs look like, without building or running anything.

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"

	"example.com/simpan/internal/formats"
	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/formats/icpc"
	"example.com/simpan/internal/formats/own"
	"example.com/simpan/internal/formats/testcaseac"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/infer"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/text/msg"
)

// Outline asks what [Judge] would make of a folder. With an error, it still tells what it had learnt.
type Outline struct {
	Problem string
	// Of the Flags, it heeds the limits and the tolerance, and whether there is a reference.
	Flags Flags
	// Programs, like the reference, may show that the inputs are a function's arguments.
	Programs []build.Source
}

// Outlined is a problem as it was understood. Its files are named by their paths, and are empty if there are none.
type Outlined struct {
	// Game sums up the game, if it is one, and Facts the limits.
	Game, Facts msg.Message
	Interactive bool
	Warnings    []msg.Message

	StatementFile, ShapeFile, ReferenceFile string
	// Reading is the shape that was found, where none is written. A Draft is not in force.
	Reading string
	Draft   bool
	Doubts  []msg.Message

	// Tests begin with the samples. A new one belongs in TestsDir, with an answer that has AnswerEnding.
	Tests                  []problem.Test
	TestsDir, AnswerEnding string

	calls *problem.Calls
}

// HasTest reports whether an input is that of one of the Tests.
func (o Outlined) HasTest(input []byte) bool {
	return slices.ContainsFunc(o.Tests, func(test problem.Test) bool { return hasInput(test, input, "") })
}

func (j Outline) run(ctx context.Context, emit func(Event)) (o Outlined, err error) {
	o.TestsDir, o.AnswerEnding = filepath.Join(j.Problem, TestsDir), ".out"
	if g, isGame := gameIn(j.Problem); isGame {
		return o, o.takeGame(g, j)
	}
	// The folder's own reference would be built, were none given.
	f, err := formats.Open(ctx, j.Problem, &problem.Spec{Reference: new(problem.Program)})
	if err != nil {
		return o, err
	}
	defer f.Close()
	o.takeFiles(f)
	if o.ReferenceFile == "" && j.Flags.Against == "" {
		f.Flags.Reference = nil
	}
	err = describeFolder(ctx, f, Description{}, emit)
	s := f.Spec
	o.takeSpec(s, j.Flags)
	switch {
	case o.ShapeFile != "":
	case s.Shape != nil:
		o.Reading, o.Doubts = s.Shape.Source, s.Shape.Doubts
		if len(o.Tests) == 0 {
			o.Doubts = append(o.Doubts, msg.New("statement:note.no-sample"))
		}
	case len(s.Generators) == 0 && s.Validator == nil && s.Interactor == nil:
		err = o.propose(ctx, f, err, emit)
	}
	if reference := cmp.Or(j.Flags.Against, o.ReferenceFile); reference != "" {
		s.Reference = &problem.Program{Source: build.Source{Path: reference}}
	}
	s.NoticeFunctions(ctx, j.Programs)
	o.calls = s.Calls
	if err == nil && s.Shape == nil && len(s.Generators) == 0 && !f.Empty.IsZero() {
		err = f.NoTests(f.Empty)
	}
	return o, err
}

func (o *Outlined) takeGame(g game.Game, j Outline) error {
	s, err := g.Spec()
	if err != nil {
		return err
	}
	addGameTests(s, j.Problem)
	o.takeSpec(s, j.Flags)
	if o.Game = g.Summary; s.Shape != nil {
		o.Reading = s.Shape.Source
	}
	return nil
}

func (o *Outlined) takeFiles(f *folder.Folder) {
	shown := func(files ...string) string {
		if len(files) == 0 || files[0] == "" {
			return ""
		}
		return f.Show(files[0])
	}
	o.StatementFile, o.ShapeFile, o.ReferenceFile = shown(f.Statement), shown(f.Shapes...), shown(f.References()...)
	switch {
	case icpc.Holds(f):
		o.TestsDir, o.AnswerEnding, o.ReferenceFile = f.Show("data/secret"), ".ans", ""
	case testcaseac.HasSettings(f) || testcaseac.Holds(f) && !own.Holds(f):
		o.TestsDir = f.Shown
	case !own.Holds(f): // beside nothing but tests, it is no reference
		o.ReferenceFile = ""
	}
}

func (o *Outlined) takeSpec(s *problem.Spec, flags Flags) {
	o.Interactive, o.Tests = s.Interactor != nil, slices.Concat(s.Samples, s.Tests)
	timeLimit := msg.Duration(cmp.Or(flags.Limits.CPU, s.Limits.CPU))
	for _, warning := range s.Warnings {
		if warning.ID != "folder:time-assumed" {
			o.Warnings = append(o.Warnings, warning)
		} else if flags.Limits.CPU == 0 {
			timeLimit = msg.New("outline:assumed", timeLimit)
		}
	}
	facts := []msg.Message{timeLimit, msg.Bytes(cmp.Or(flags.Limits.Memory, s.Limits.Memory)), msg.New("count:test", len(o.Tests))}
	if s.Game == "" && len(s.Generators) > 0 {
		facts = append(facts, msg.New("count:generator", len(s.Generators)))
	}
	if tolerance := cmp.Or(flags.Tolerance, max(s.Comparison.Absolute, s.Comparison.Relative)); tolerance > 0 {
		facts = append(facts, msg.New("outline:tolerance", tolerance))
	}
	o.Facts = msg.Join(" · ", facts...)
}

// propose drafts a shape for a problem that has none. It returns the error that stands, with no draft in its words.
func (o *Outlined) propose(ctx context.Context, f *folder.Folder, unread error, emit func(Event)) error {
	d, _ := Description{}.over(f) // any failure is in unread
	for _, test := range answeredTests(f.Spec, infer.MaxSamples/2) {
		d.Samples = append(d.Samples, Typed(test.Name, string(test.Input.Data)))
	}
	reading, err := d.run(ctx, emit)
	if refused, ok := errors.AsType[*infer.SampleError](err); ok {
		if reading = refused.Draft; unread != nil {
			unread = refused
		}
	}
	if reading != nil {
		var drafted problem.Spec
		takeReading(&drafted, reading)
		o.Reading, o.Doubts, o.Draft = reading.Shape, drafted.Shape.Doubts, true
		o.Tests = slices.Concat(o.Tests, drafted.Samples[:max(0, len(drafted.Samples)-len(d.Samples))])
	}
	return unread
}
