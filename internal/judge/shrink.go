package judge

import (
	"context"
	"crypto/sha256"
	"errors"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/shrink"
	"example.com/simpan/internal/text/msg"
)

const (
	// maxProof is the most inputs that are run to prove a minimum.
	maxProof = 400
	// resamples is how many more inputs are drawn where none can be shrunk.
	resamples = 200
)

type digest [sha256.Size]byte

// remember keeps a trial's result for the score, and to spare a second run.
func (r *referee) remember(t *Trial) {
	if r.scorer != nil {
		r.scorer.record(t)
	}
	if r.Method != nil && (t.failed() || r.isConclusive(t)) {
		r.passed[sha256.Sum256(t.Case.Input)] = !t.failed()
	}
}

// isConclusive reports whether a trial passed all that this problem can test.
func (r *referee) isConclusive(t *Trial) bool {
	return t.Verdict == AC && (t.checked || r.Reference == nil)
}

// shrinker answers the gate's one question: does the program fail on this input in the same way?
type shrinker struct {
	*referee
	failure *Failure
	gate    *shrink.Gate
	pool    *pool
	tries   int
	// ran is the trial of the candidate on offer, if a sweep has made it already.
	ran *Trial
}

func (r *referee) shrink(ctx context.Context, f *Failure, rest *queue) error {
	if f.Verdict == WA && r.Reference == nil && r.Spec.Interactor == nil && !r.checksAlone() && !r.Spec.OnlyTests {
		r.notef("judge:not-shrunk", msg.New("judge:no-reference"))
		return nil
	}
	if r.shapeRules() && r.Spec.Game == "" && f.Case.Test != nil && r.Shape.Columns(f.Case.Input) == nil {
		r.notef("judge:not-shrunk", msg.New("own:outside-shape"))
		return nil
	}
	if f.Case.IsSample() && f.Case.HasOwnAnswer() && f.size.Length <= maxExplained && len(r.report.Doubts) > 0 && r.Spec.Validator == nil {
		r.notef("judge:not-shrunk", msg.New("judge:surely-legal"))
		return nil
	}
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	s, method := &shrinker{referee: r, failure: f}, shrink.ByText(nil)
	if r.Method != nil {
		method = *r.Method
	}
	s.gate = shrink.NewGate(ctx, method, f.Case.Input, func(candidate []byte) bool {
		fails, err := s.fails(candidate)
		if err != nil {
			abort(err)
		}
		return fails
	})
	if r.Method == nil {
		return s.resample(ctx, rest)
	}
	needsAnswer := f.Verdict == WA
	r.wanted = func(_ []byte, withheld bool) bool { return !withheld || !needsAnswer }
	f.Minimality, s.pool = SmallestFound, r.newPool(ctx)
	s.gate.Run()
	s.pool.close()
	if ctx.Err() != nil || !r.shapeRules() {
		return context.Cause(ctx)
	}
	return s.prove(ctx)
}

// fails makes a candidate the failure, if the program fails on it in the same way.
func (s *shrinker) fails(candidate []byte) (_ bool, err error) {
	t := s.ran
	if t == nil {
		s.tries++
		s.options.progress(Progress{Phase: Shrinking, Done: s.tries, Tokens: s.failure.size.Tokens, Smallest: s.failure.ShownInput()})
		if s.hasRun(candidate) {
			return false, nil
		}
		t, err = s.pool.result(s.failure.variant(candidate), s.foresee)
	}
	if errors.As(err, new(*HelperError)) {
		return false, nil // the failure in hand is true, whatever this input breaks
	}
	if err != nil {
		return false, err
	}
	if t.leftOut == nil && !t.doubtful {
		s.remember(t)
	}
	if !t.failsLike(s.failure.Trial) {
		return false, nil
	}
	s.failure.Trial = t
	if s.pool != nil {
		s.pool.forget()
	}
	return true, nil
}

func (s *shrinker) hasRun(input []byte) bool {
	_, ran := s.passed[sha256.Sum256(input)]
	return ran
}

func (s *shrinker) foresee() (problem.Case, bool) {
	candidate, more := s.gate.Foresee()
	if candidate == nil || s.hasRun(candidate) {
		return problem.Case{}, more
	}
	return s.failure.variant(candidate), more
}

// variant makes a case of an input derived from the failing one.
func (f *Failure) variant(input []byte) problem.Case {
	return problem.Case{Name: f.Origin, Input: input, Optional: true, Test: f.Case.Test}
}

// offer puts a trial that a sweep made through the gate.
func (s *shrinker) offer(t *Trial) bool {
	s.ran = t
	defer func() { s.ran = nil }()
	return s.gate.Offer(t.Case.Input)
}

// prove runs every smaller input, where they are few. The first to fail in the
// same way is the minimum if all before it pass.
func (s *shrinker) prove(ctx context.Context) error {
	smaller, complete := s.Shape.Below(s.gate.Current(), maxProof)
	if !complete {
		return nil
	}
	var cases []problem.Case
	for _, input := range smaller {
		if !s.passed[sha256.Sum256(input)] {
			cases = append(cases, s.failure.variant(input))
		}
	}
	done, allPassed := 0, true
	t, err := s.run(ctx, sweepOf(cases, func(t *Trial) bool {
		done++
		s.options.progress(Progress{Phase: Proving, Done: done, Total: len(cases)})
		if t.failsLike(s.failure.Trial) {
			return false
		}
		allPassed = allPassed && (s.isConclusive(t) || errors.As(t.leftOut, new(*IllegalError)))
		return true
	}))
	if errors.As(err, new(*HelperError)) {
		return nil
	}
	if err == nil && (t == nil || s.offer(t)) && allPassed {
		s.failure.Minimality = Minimum
	}
	return err
}

// resample keeps the smallest failure among further generated inputs. It is
// all that can be done when nothing says which inputs are legal.
func (s *shrinker) resample(ctx context.Context, rest *queue) error {
	var cases []problem.Case
	for c, more := rest.pop(); more && len(cases) < resamples; c, more = rest.pop() {
		if c.Optional {
			cases = append(cases, c)
		}
	}
	why := msg.New("judge:no-validator")
	if s.Spec.OnlyTests {
		why = msg.New("judge:only-tests")
	} else if reference := s.Spec.Reference; reference != nil && !s.Spec.FastReference {
		why = msg.New("judge:no-shape")
	}
	if len(cases) == 0 {
		s.notef("judge:not-shrunk", why)
		return nil
	}
	s.failure.Minimality = SmallestFound
	s.wanted = func(input []byte, _ bool) bool { return s.gate.Smaller(input) }
	s.notef("judge:resampled", len(cases), why)
	done := 0
	sweep := sweepOf(cases, func(t *Trial) bool {
		done++
		s.options.progress(Progress{Phase: Resampling, Done: done, Total: len(cases)})
		return !t.failsLike(s.failure.Trial)
	})
	for {
		t, err := s.run(ctx, sweep)
		if errors.As(err, new(*HelperError)) {
			continue
		}
		if err != nil || t == nil {
			return err
		}
		s.offer(t)
	}
}
