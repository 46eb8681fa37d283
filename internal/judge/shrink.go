package judge

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"slices"
	"time"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/shrink"
)

const (
	defaultShrinkDeadline = 15 * time.Second
	// maxProof is the most inputs that are run to prove a minimum.
	maxProof = 400
	// resamples is how many more inputs are drawn where none can be shrunk.
	resamples = 200
	// maxExplained is the most tokens of an input that is worth explaining.
	maxExplained = 120
)

type digest [sha256.Size]byte

// remember keeps a trial's result for the score, and to spare a second run.
func (r *referee) remember(t *Trial) {
	if r.scorer != nil {
		r.scorer.Record(t)
	}
	if r.problem.Shrinker != nil {
		r.passed[sha256.Sum256(t.Case.Input)] = !t.failed()
	}
}

// examine makes a failure as small and as well understood as it can.
func (r *referee) examine(ctx context.Context, f *Failure, rest *queue) error {
	if f.Verdict != TLE && f.Verdict != MLE {
		deadline := cmp.Or(r.options.Deadline, defaultShrinkDeadline)
		limited, cancel := context.WithTimeout(ctx, deadline)
		defer cancel()
		if err := r.reduce(limited, f, rest); err != nil && limited.Err() == nil {
			return err
		}
		if limited.Err() != nil && f.Minimality != Minimum {
			r.intervened("Shrinking stopped at its deadline of %s; --deadline gives it longer.", plain.Duration(deadline))
		}
		if err := r.repeat(ctx, f); err != nil {
			return err
		}
	}
	f.Size = measure(f.ShownInput())
	if r.problem.Explain != nil && f.Size.Length <= maxExplained && f.Verdict == WA {
		f.Explanation = r.problem.Explain(f.ShownInput())
	}
	return ctx.Err()
}

func (r *referee) reduce(ctx context.Context, f *Failure, rest *queue) error {
	shrinker := r.problem.Shrinker
	if shrinker == nil {
		return r.resample(ctx, f, rest)
	}
	f.Minimality = SmallestFound
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	tries := 0
	shrink.NewGate(ctx, shrinker.Method, f.Case.Input, func(candidate []byte) bool {
		tries++
		r.options.Progress("shrinking: "+plain.Count(f.size.Tokens, "token"), tries, 0)
		accepted, err := r.offer(ctx, f, candidate)
		if err != nil {
			abort(err)
		}
		return accepted
	}).Run()
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if shrinker.Below != nil {
		return r.prove(ctx, f)
	}
	return nil
}

// offer runs a candidate. One that fails in the same way takes the failure's place.
func (r *referee) offer(ctx context.Context, f *Failure, candidate []byte) (bool, error) {
	key := sha256.Sum256(candidate)
	if _, tried := r.passed[key]; tried {
		return false, nil
	}
	r.passed[key] = false
	t, err := r.try(ctx, r.workers[0], f.variant(candidate), amongOthers)
	if errors.As(err, new(*Fault)) {
		return false, nil // the failure in hand is true, whatever this input breaks
	}
	return err == nil && r.adopt(f, t), err
}

// variant makes a case of an input derived from the failing one.
func (f *Failure) variant(input []byte) Case {
	return Case{Name: f.Origin, Input: bytes.Clone(input), Optional: true, Tag: f.Case.Tag}
}

// adopt takes a smaller trial as the failure, if it fails in the same way.
func (r *referee) adopt(f *Failure, t *Trial) bool {
	if t.leftOut == nil && !t.doubtful {
		r.remember(t)
	}
	if !t.failsLike(f.Trial) {
		return false
	}
	f.Trial = t
	return true
}

// prove runs every smaller input, where they are few. The first to fail in the
// same way is the minimum if all before it pass.
func (r *referee) prove(ctx context.Context, f *Failure) error {
	smaller, complete := r.problem.Shrinker.Below(f.Case.Input, maxProof)
	if !complete {
		return nil
	}
	var cases []Case
	for _, input := range smaller {
		if !r.passed[sha256.Sum256(input)] {
			cases = append(cases, f.variant(input))
		}
	}
	done, allPassed := 0, true
	t, err := r.run(ctx, sweep{queue: queueOf(cases), admits: admitAll, carryOn: func(t *Trial) bool {
		done++
		r.options.Progress("trying every smaller input", done, len(cases))
		if t.failsLike(f.Trial) {
			return false
		}
		allPassed = allPassed && (t.Verdict == AC || errors.As(t.leftOut, new(Illegal)))
		return true
	}})
	if errors.As(err, new(*Fault)) {
		return nil
	}
	if err == nil && t != nil {
		r.adopt(f, t)
	}
	if err == nil && allPassed {
		f.Minimality = Minimum
	}
	return err
}

// resample keeps the shortest failure among further generated inputs. It is
// all that can be done when nothing says which inputs are legal.
func (r *referee) resample(ctx context.Context, f *Failure, rest *queue) error {
	var cases []Case
	for len(cases) < resamples {
		c, more := rest.pop()
		if !more {
			break
		}
		if c.Optional {
			cases = append(cases, onlyIfShorter(c, f))
		}
	}
	why := cmp.Or(r.problem.WhyNotShrunk, "with no shape or validator, simpan cannot tell whether a smaller input is legal")
	if len(cases) == 0 {
		r.note("The input was not shrunk: %s.", why)
		return nil
	}
	f.Minimality = SmallestFound
	r.note("This is the shortest failure among %d more generated inputs. It was not shrunk: %s.", len(cases), why)
	done := 0
	s := sweep{queue: queueOf(cases), admits: admitAll, carryOn: func(t *Trial) bool {
		done++
		r.options.Progress("looking for a shorter failure", done, len(cases))
		return !t.failsLike(f.Trial)
	}}
	for {
		t, err := r.run(ctx, s)
		if errors.As(err, new(*Fault)) {
			continue
		}
		if err != nil || t == nil {
			return err
		}
		r.adopt(f, t)
	}
}

func onlyIfShorter(c Case, f *Failure) Case {
	load := c.Load
	c.Load = func(ctx context.Context, w *Worker, c *Case) (err error) {
		if load != nil {
			err = load(ctx, w, c)
		}
		if err == nil && len(c.Input) >= len(f.Case.Input) {
			err = errTooLarge
		}
		return err
	}
	return c
}

// repeat runs the failing input again to see whether the program varies.
func (r *referee) repeat(ctx context.Context, f *Failure) error {
	times := 10
	if f.Run.Wall > 300*time.Millisecond {
		times = 2
	}
	again := f.Case
	again.Optional = false
	t, err := r.run(ctx, sweep{queue: queueOf(slices.Repeat([]Case{again}, times)), admits: admitAll, carryOn: func(t *Trial) bool {
		sameOutput := t.Verdict == OLE || bytes.Equal(t.Run.Stdout, f.Run.Stdout) && t.Reason == f.Reason
		return t.doubtful || t.failsLike(f.Trial) && sameOutput
	}})
	if t != nil && err == nil {
		f.Varies, f.Minimality, r.report.Repeatable = true, min(f.Minimality, SmallestFound), false
	}
	return err
}
