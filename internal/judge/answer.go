package judge

// The referee's side of a case comes first, so that its failure can never be taken for the program's.

import (
	"bytes"
	"context"
	"errors"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/problem/aim"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/token"
)

// maxUnanswered is how many of a generator's inputs run with no answer. The hunt
// then skips such inputs, for the sake of those that the reference can manage.
const maxUnanswered = 16

var errUnwanted = msg.Errorf("judge:unwanted")

// prepare loads and validates the input, and finds its answer if it can.
func (r *referee) prepare(ctx context.Context, w *Worker, t *Trial, wait wait) error {
	c := &t.Case
	if err := r.load(ctx, w, c); err != nil {
		return err
	}
	t.size = token.Measure(c.Input)
	if len(c.Input) > maxWarmInput {
		w.warm = false
	}
	if c.Answer != nil {
		return nil
	}
	if c.Optional && r.Spec.Game == "" {
		t.extents = aim.Measure(r.Shape, c.Input)
	}
	withheld := r.Reference != nil && (c.Alone || c.Optional && !r.answerable.Allows(t.extents))
	if c.Optional && r.wanted != nil && !r.wanted(c.Input, withheld) || withheld && c.Generator != nil && r.withheld.Add(1) > maxUnanswered {
		return errUnwanted
	}
	if err := r.Validate(ctx, w, c.Input); err != nil || r.Reference == nil || withheld {
		return err
	}
	return r.askReference(ctx, w, t, wait)
}

func (r *referee) askReference(ctx context.Context, w *Worker, t *Trial, wait wait) error {
	c := &t.Case
	result, err := r.runReference(ctx, w, c, wait)
	t.cost += result.CPU
	switch {
	case err != nil:
		return err
	case result.OK() && len(result.Stdout) == 0 && r.Reference.OnlyDefinesSolution:
		return msg.Errorf("helper:only-defines", r.Reference.Name)
	case result.OK():
		c.Answer = r.answerOf(t, result)
		return nil
	}
	t.unanswered = &HelperError{msg.New("helper:reference"), r.Reference, result, c.Input}
	switch {
	case t.referenceWasSlow() && !c.Optional:
		return t.unanswered
	case !t.referenceWasSlow() && !c.Large:
		t.leftOut = t.unanswered // the input may break a rule that nothing states
	}
	return nil
}

func (t *Trial) referenceWasSlow() bool {
	return t.unanswered != nil && t.unanswered.Run.Outcome != run.Exited && t.unanswered.Run.Outcome != run.OverOutput
}

// runReference gives a brute force little time for a case that can be spared,
// and less once it has missed twice, since each miss costs all of that time.
func (r *referee) runReference(ctx context.Context, w *Worker, c *problem.Case, wait wait) (run.Result, error) {
	limits, stated := helperLimits(r.Reference), max(r.Spec.Limits.CPU, r.Spec.ExactLimits.CPU)
	if r.Spec.FastReference {
		stated = max(stated, 2*r.Reference.Language.Allow(r.Spec.Limits).CPU)
	}
	if c.Optional && r.referenceMisses.Load() >= 2 {
		stated /= 2
	}
	if c.Optional || stated > limits.CPU {
		limits.CPU = stated
	}
	result, err := w.run(ctx, r.Reference, run.Request{Stdin: c.Input, Limits: wait.limits(limits)})
	if err == nil && !c.Optional && wait != crowdedWait && crowdedOut(result) {
		return r.runReference(ctx, w, c, crowdedWait)
	}
	return result, err
}

// auditChecker shows the checker the answer itself, after it has rejected the
// program's output. An answer's file may hold only a hint for its checker, so
// there a second rejection is an error only if the program printed the same.
func (r *referee) auditChecker(ctx context.Context, w *Worker, t *Trial, fromReference bool) error {
	c := t.Case
	ruling, err := r.check(ctx, w, &c, c.Answer)
	switch {
	case errors.As(err, new(*HelperError)) && !fromReference, err == nil && ruling.Accepted:
		return nil
	case err != nil:
		return err
	case r.checker.Protocol == problem.ICPC && !fromReference:
		return nil
	case fromReference || bytes.Equal(bytes.TrimSpace(c.Answer), bytes.TrimSpace(t.Run.Stdout)):
		return &checkerError{HelperError{r.checker.role, r.checker.program, run.Result{}, c.Input}, c.Answer, ruling.Reason}
	}
	t.Case.Warnings = append(t.Case.Warnings, msg.New("coverage:rejects-file", r.checker.program.Name))
	return nil
}

// checkerError is a checker's rejection of the right answer.
type checkerError struct {
	HelperError
	answer []byte
	reason msg.Message
}

func (e *checkerError) Message() msg.Message {
	return e.withInput(msg.New("coverage:rejects-answer", e.Role, e.Program.Name, e.reason), msg.New("coverage:the-answer"), e.answer)
}

func (e *checkerError) Error() string { return e.Message().String() }

func (e *checkerError) Unwrap() error { return &e.HelperError }

// auditReference holds the reference to the problem's own answers, once it has been the ground for a WA.
func (r *referee) auditReference(ctx context.Context) error {
	for _, sample := range r.answeredSamples() {
		sample.Optional = true
		result, err := r.runReference(ctx, r.workers[0], &sample, firstWait)
		if err != nil || !result.OK() {
			continue
		}
		if ruling, err := r.check(ctx, r.workers[0], &sample, result.Stdout); err == nil && !ruling.Accepted {
			r.warnf("coverage:wrong-reference", r.Reference.Name, ruling.Reason)
			break
		}
	}
	return ctx.Err()
}
