package judge

// The referee's side of a case comes first, so that its failure can never be taken for the program's.

import (
	"context"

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
	if mayGoUnanswered(c) && r.Spec.Game == "" {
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
	case result.OK() && len(result.Stdout) == 0 && r.Reference.Function != nil:
		return msg.About(r.Reference.Name, msg.New("function:no-return", r.Reference.Function.Name)).Err()
	case result.OK() && len(result.Stdout) == 0 && r.Reference.OnlyDefinesSolution:
		return msg.Errorf("helper:only-defines", r.Reference.Name)
	case result.OK():
		c.Answer = r.answerOf(t, result)
		return nil
	}
	t.unanswered = &HelperError{msg.New("helper:reference"), r.Reference, result, c.Input}
	switch {
	case t.referenceWasSlow() && !mayGoUnanswered(c):
		return t.unanswered
	case !t.referenceWasSlow() && !c.Large:
		t.leftOut = t.unanswered // the input may break a rule that nothing states
	}
	return nil
}

func mayGoUnanswered(c *problem.Case) bool { return c.Optional || c.AnswerOptional }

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
	if mayGoUnanswered(c) || stated > limits.CPU {
		limits.CPU = stated
	}
	result, err := r.shared.run(ctx, w, r.Reference, run.Request{Stdin: c.Input, Limits: wait.limits(limits)})
	if err == nil && !c.Optional && wait != crowdedWait && crowdedOut(result) {
		return r.runReference(ctx, w, c, crowdedWait)
	}
	return result, err
}
