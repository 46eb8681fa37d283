// Package judge tries a program on a problem's cases, and shrinks the first one
// that it fails. It knows no game and no file layout, only a [problem.Spec].
package judge

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/simpan/internal/infer"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/problem/call"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shrink"
	"example.com/simpan/internal/text/msg"
)

// Problem is a Spec made ready: its shape parsed and its programs built. Any
// number of programs may be judged on it.
type Problem struct {
	problem.Planner
	Builtin Builtin
	// Reference is nil where every input comes with its answer, or needs none.
	Reference *Program
	// Method is nil where nothing can tell that a smaller input is legal.
	Method *shrink.Method

	programs            map[*problem.Program]*Program
	checker, interactor *checker
	tests               testIndex
	shared              *shared
	form                *call.Form // nil unless the inputs are a function's arguments
}

// Builtin is the Go code that a game has in place of programs. Any part may be
// missing. Its functions are called from several goroutines at once.
type Builtin struct {
	Generators map[msg.ID]func(random *rand.Rand, size int) []byte
	// Series and Draw are as in [problem.Planner].
	Series func(*rand.Rand) []problem.Case
	Draw   func(*rand.Rand) problem.Case

	Reference  func(input []byte) ([]byte, error)
	Interactor func(c problem.Case, talk *Conversation) (Ruling, error)
	// Fits reports whether an input counts for one of the Spec's Subtasks.
	Fits func(subtask int, input []byte) bool

	// ReadSaved turns a saved case into an exact input, where no shape can.
	ReadSaved func(name string, saved []byte) ([]byte, error)
	// Passes go before the shape's, and Method replaces them all.
	Passes []shrink.Pass
	Method *shrink.Method
	// Explain says why the answer to a small input is right, or returns nil.
	Explain func(input []byte) Explanation
}

// An Explanation is whole lines of text.
type Explanation interface{ Text(msg.Locale) string }

// Prepare parses a Spec's shape and builds its programs.
func Prepare(ctx context.Context, spec *problem.Spec, builtin Builtin) (*Problem, error) {
	legal, err := spec.Shape.Parse()
	if err != nil {
		return nil, err
	}
	p := &Problem{
		Planner: problem.Planner{Spec: spec, Shape: legal, Series: builtin.Series, Draw: builtin.Draw},
		Builtin: builtin, Method: builtin.Method,
	}
	switch {
	case p.Method != nil:
	case p.shapeRules():
		p.Method = new(shrink.ByShape(legal))
		p.Method.Passes = slices.Concat(builtin.Passes, p.Method.Passes)
	case spec.Validator != nil:
		p.Method = new(shrink.ByText(p.guessShapes))
	}
	if err := p.settleForm(); err != nil {
		return nil, err
	}
	if err := p.build(ctx); err != nil {
		return nil, msg.WithHint(err, spec.BuildHint)
	}
	return p, p.shareForm()
}

// shapeRules reports whether the shape says which inputs are legal, and does not only make some.
func (p *Problem) shapeRules() bool { return p.Shape != nil && !p.Spec.Shape.Derived }

// guessShapes puts a derived shape first, for an input that it reads.
func (p *Problem) guessShapes(input []byte) iter.Seq[*shape.Shape] {
	return func(yield func(*shape.Shape) bool) {
		if p.Shape == nil || p.Shape.Columns(input) == nil || yield(p.Shape) {
			infer.Shapes(input)(yield)
		}
	}
}

// build works side by side, as each program with testlib.h takes seconds.
func (p *Problem) build(ctx context.Context) error {
	named := p.Spec.Programs()
	built, errs := make([]*Program, len(named)), make([]error, len(named))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, program := range named {
		if program.Builtin == "" {
			group.Go(func() error {
				built[i], errs[i] = BuildHelper(ctx, program, p.Spec.Profile())
				return nil
			})
		}
	}
	_ = group.Wait()
	p.programs = map[*problem.Program]*Program{}
	for i, program := range named {
		p.programs[program] = built[i]
		if errs[i] != nil && program.Flag == "" {
			return errs[i] // a folder's programs tend to fail for one reason
		}
	}
	p.Reference = p.programs[p.Spec.Reference]
	if reference := p.Spec.Reference; reference != nil && reference.Builtin != "" {
		p.Reference = Func(reference.Name, p.Builtin.Reference)
	}
	p.programs[p.Spec.Validator].enableAssertions()
	p.checker, p.interactor = p.newChecker(p.Spec.Checker, false), p.newChecker(p.Spec.Interactor, true)
	return errors.Join(errs...)
}
