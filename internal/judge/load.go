package judge

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"slices"
	"strconv"
	"sync"
	"time"
	"unicode/utf8"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// load fetches a case's input, and its answer if the problem brings one. An
// [IllegalError] leaves the case out.
func (p *Problem) load(ctx context.Context, w *Worker, c *problem.Case) (err error) {
	from := c.From
	c.From = problem.Loaded
	switch from {
	case problem.FromTest:
		err = p.loadTest(ctx, w, c)
	case problem.FromSaved:
		err = p.loadSaved(ctx, w, c)
	case problem.FromGenerator:
		err = p.loadGenerated(ctx, w, c)
	case problem.FromShape:
		if failed := p.draw(c); failed != nil {
			return illegal(msg.Of(failed)) // other draws have worked, so go on
		}
	}
	return err
}

func (p *Problem) loadTest(ctx context.Context, w *Worker, c *problem.Case) error {
	test := c.Test
	if test.Answer != nil {
		saved, err := test.Answer.Read()
		if err != nil {
			return err
		}
		c.Answer = text.Restore(saved, p.Spec.Encoding)
		if !bytes.Equal(saved, c.Answer) || !utf8.Valid(saved) {
			c.SavedAnswer = saved
		}
	}
	if test.Generator != nil {
		return p.generate(ctx, w, c, test.Generator)
	}
	saved, err := test.Input.Read()
	c.Input = text.Restore(saved, p.Spec.Encoding)
	switch {
	case err == nil && p.form != nil && test.Answer != nil:
		c.Input, err = p.holdTest(c.Input, cmp.Or(test.Input.Name, c.Name.String()))
		return err
	case err == nil && p.form != nil:
		if c.Input, err = p.holdGiven(c.Input, test.Input.Name); err != nil {
			return illegal(msg.Of(err))
		}
		return nil
	case err != nil || test.Answer != nil || !p.shapeRules():
		return err
	}
	// Nothing vouches for it, and a reference may say anything of an illegal input.
	if _, err := p.readByShape(test.Input.Name, c.Input); err != nil {
		return illegal(msg.Of(err))
	}
	return nil
}

// loadGenerated holds a program to the shape, if there is one too.
func (p *Problem) loadGenerated(ctx context.Context, w *Worker, c *problem.Case) (err error) {
	if c.Generator.Builtin != "" {
		c.Input = p.Builtin.Generators[c.Generator.Builtin](problem.NewRandom(c.Seed), c.Size)
		return nil
	}
	if err := p.generate(ctx, w, c, c.Generator, strconv.FormatUint(c.Seed, 10)); err != nil {
		return err
	}
	switch {
	case p.form != nil:
		c.Input, err = p.holdGiven(text.DecodeBytes(c.Input, ""), c.Name.String())
	case p.shapeRules():
		c.Input, err = p.readByShape(c.Name.String(), c.Input)
	}
	if err != nil {
		return illegal(msg.New("helper:unshapely", err))
	}
	return nil
}

func (p *Problem) generate(ctx context.Context, w *Worker, c *problem.Case, named *problem.Program, args ...string) error {
	generator := p.programs[named]
	c.Name = msg.Join(" ", slices.Insert(args, 0, generator.Name)...)
	request := run.Request{Args: args, Limits: helperLimits(generator)}
	if c.Optional {
		request.Limits.Wall = stuckGenerator
	}
	kept := p.shared
	if c.Fresh {
		kept = nil
	}
	result, err := kept.run(ctx, w, generator, request)
	if err == nil && c.Optional && crowdedOut(result) {
		result, err = w.run(ctx, generator, run.Request{Args: args, Limits: helperLimits(generator)})
	}
	if err == nil && !result.OK() {
		err = &generatorError{HelperError{msg.New("helper:generator"), generator, result, nil}, c.Name}
	}
	c.Input = result.Stdout
	return err
}

// stuckGenerator is how long a generator that does no work is waited for, on a seed that can be spared.
const stuckGenerator = 3 * time.Second

// generatorError is the failure of one call of a generator.
type generatorError struct {
	HelperError
	call msg.Message
}

func (e *generatorError) Message() msg.Message {
	return msg.New("helper:generating", e.call, &e.HelperError)
}

func (e *generatorError) Error() string { return e.Message().String() }

func (e *generatorError) Unwrap() error { return &e.HelperError }

// readByShape takes what simpan or a generator wrote, which the user's encoding does not concern.
func (p *Problem) readByShape(name string, written []byte) ([]byte, error) {
	return p.Shape.Read(scan.Bytes(text.DecodeBytes(written, ""), name))
}

func (p *Problem) loadSaved(ctx context.Context, w *Worker, c *problem.Case) (err error) {
	switch {
	case p.Builtin.ReadSaved != nil:
		c.Input, err = p.Builtin.ReadSaved(c.Name.String(), c.Input)
	case p.Spec.Game != "":
		c.Input, err = p.readByShape(c.Name.String(), c.Input)
	case p.Spec.OnlyTests:
		c.Test = p.findTest(ctx, w, c.Input)
		if c.Test != nil {
			return p.loadTest(ctx, w, c)
		}
		err = msg.Errorf("judge:unknown-answer")
	default:
		c.Input, c.Warnings, err = p.Admit(ctx, w, c.Name.String(), c.Input, "")
		if !errors.As(err, new(*scan.Error)) && !errors.As(err, new(*shape.ViolationError)) {
			return err
		}
	}
	if err != nil {
		return illegal(msg.Of(err))
	}
	return nil
}

// testIndex holds the problem's tests by their inputs, once one is sought.
type testIndex struct {
	once    sync.Once
	byInput map[digest]*problem.Test
}

func (p *Problem) findTest(ctx context.Context, w *Worker, input []byte) *problem.Test {
	p.tests.once.Do(func() {
		p.tests.byInput = map[digest]*problem.Test{}
		tests := slices.Concat(p.Spec.Samples, p.Spec.Tests)
		for i := range slices.Backward(tests) {
			// The context may end with this one case, and the index outlives it.
			if c := (problem.Case{Test: &tests[i]}); p.loadTest(context.WithoutCancel(ctx), w, &c) == nil {
				p.tests.byInput[sha256.Sum256(c.Input)] = c.Test
			}
		}
	})
	return p.tests.byInput[sha256.Sum256(input)]
}
