package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/token"
)

// Verdict is what a program gets for a case, or for a whole problem.
type Verdict string

// The verdicts.
const (
	AC   Verdict = "AC"   // accepted
	WA   Verdict = "WA"   // wrong answer
	TLE  Verdict = "TLE"  // time limit exceeded
	MLE  Verdict = "MLE"  // memory limit exceeded
	RTE  Verdict = "RTE"  // run-time error
	OLE  Verdict = "OLE"  // output limit exceeded
	IDLE Verdict = "IDLE" // both sides of a conversation wait
	CE   Verdict = "CE"   // compile error
)

// Meaning spells a verdict out.
func (v Verdict) Meaning() msg.Message {
	return msg.New("judge:verdict." + msg.ID(strings.ToLower(string(v))))
}

// Trial is one case, tried.
type Trial struct {
	Case    problem.Case // loaded, and with its Answer
	Verdict Verdict
	Ruling
	Run        run.Result
	Transcript []Turn

	size  token.Measurement
	crash lang.Crash
	// leftOut says why the program was not tried: an IllegalError, errTooLarge,
	// or the HelperError of a reference that ran out of time or memory.
	leftOut error
	// doubtful marks a verdict that a busy machine could have caused.
	doubtful bool
}

// ShownInput is the input as a report gives it.
func (t *Trial) ShownInput() []byte {
	if t.Replay != nil {
		return t.Replay
	}
	return t.Case.Input
}

func (t *Trial) failed() bool { return t.leftOut == nil && t.Verdict != AC }

// failsLike is what "the same failure" means: the same verdict, the same
// exception or signal, and the same place where both are known.
func (t *Trial) failsLike(other *Trial) bool {
	samePlace := t.crash == other.crash || t.crash.Line == 0 || other.crash.Line == 0
	return t.failed() && t.Verdict == other.Verdict && t.Kind == other.Kind && t.crash.Exception == other.crash.Exception && samePlace
}

// A wait is how long a program that is not using its processor time is waited
// for, in units of its time limit plus a second.
type wait int

const (
	firstWait wait = 1 // short, as a miss is tried again
	aloneWait wait = 2
	// crowdedWait is for a program that was still at work when its wait ran out.
	crowdedWait wait = 10
)

// crowdedOut tells a program that a busy machine held back from one that sleeps.
func crowdedOut(result run.Result) bool {
	return result.Outcome == run.OverWall && result.CPU > result.Wall/8
}

func (w wait) limits(limits run.Limits) run.Limits {
	limits.Wall = time.Duration(w) * (limits.CPU + time.Second)
	return limits
}

// try runs one case. The reference goes first, so that its failure can never
// be taken for the program's.
func (r *referee) try(ctx context.Context, w *Worker, c problem.Case, wait wait) (*Trial, error) {
	t := &Trial{Case: c}
	err := r.prepare(ctx, w, t, wait)
	if errors.As(err, new(*IllegalError)) || errors.Is(err, errTooLarge) {
		t.leftOut, err = err, nil
	}
	if err != nil || t.leftOut != nil {
		return t, err
	}
	if r.Spec.Interactor != nil {
		return t, r.converse(ctx, w, t, wait)
	}
	if t.Run, err = w.run(ctx, r.program, run.Request{Stdin: t.Case.Input, Limits: wait.limits(r.limits)}); err != nil {
		return t, err
	}
	if !t.Run.OK() {
		t.blameRun()
		return t, r.reconsider(ctx, w, t, wait)
	}
	ruling, err := r.check(ctx, w, &t.Case, t.Run.Stdout)
	t.rule(ruling)
	if t.Verdict == WA && len(bytes.TrimSpace(t.Run.Stdout)) == 0 {
		t.Reason = r.silence()
	}
	if err != nil {
		return t, err
	}
	return t, r.reconsider(ctx, w, t, wait)
}

// prepare loads and validates the input, and finds its answer.
func (r *referee) prepare(ctx context.Context, w *Worker, t *Trial, wait wait) error {
	c := &t.Case
	if err := r.load(ctx, w, c); err != nil {
		return err
	}
	t.size = token.Measure(c.Input)
	if c.Optional && (!r.sizeCap.allows(t.size) || r.wanted != nil && !r.wanted(c.Input)) {
		return errTooLarge
	}
	if c.Answer != nil {
		return nil
	}
	if err := r.Validate(ctx, w, c.Input); err != nil || r.Reference == nil {
		return err
	}
	result, err := r.runReference(ctx, w, c, wait)
	switch {
	case err != nil:
		return err
	case result.OK() && len(result.Stdout) == 0 && r.Reference.OnlyDefinesSolution:
		return msg.Errorf("helper:only-defines", r.Reference.Name)
	case result.OK():
		c.Answer = append([]byte{}, result.Stdout...) // not nil, even if empty
		return nil
	}
	failure := &HelperError{msg.New("helper:reference"), r.Reference, result, c.Input}
	if c.Optional && result.Outcome != run.Exited && result.Outcome != run.OverOutput {
		t.leftOut = failure
		return nil
	}
	return failure
}

// runReference gives a brute force little time for a case that can be spared,
// since finding what it cannot manage costs that time more than once.
func (r *referee) runReference(ctx context.Context, w *Worker, c *problem.Case, wait wait) (run.Result, error) {
	limits, stated := helperLimits(r.Reference), max(r.Spec.Limits.CPU, r.Spec.ExactLimits.CPU)
	if r.Spec.FastReference {
		stated = max(stated, 2*r.Reference.Language.Allow(r.Spec.Limits).CPU)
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

func (t *Trial) rule(ruling Ruling) {
	t.Ruling, t.Verdict = ruling, WA
	if ruling.Accepted {
		t.Verdict = AC
	}
}

// blameRun gives the verdict for a run that did not end well.
func (t *Trial) blameRun() {
	t.Accepted, t.Reason, t.Kind = false, msg.New("judge:program", ending(t.Run)), ""
	t.doubtful = t.Run.Outcome == run.OverWall
	switch t.Run.Outcome {
	case run.OverCPU, run.OverWall:
		t.Verdict = TLE
	case run.OverMemory:
		t.Verdict = MLE
	case run.OverOutput:
		t.Verdict = OLE
	default:
		t.Verdict, t.Kind, t.crash = RTE, fmt.Sprint(t.Run.ExitCode, t.Run.Signal), lang.ReadCrash(t.Run.Stderr)
	}
}

func (r *referee) silence() msg.Message {
	if r.program.OnlyDefinesSolution {
		return msg.New("judge:only-defines")
	}
	return msg.New("judge:silent")
}
