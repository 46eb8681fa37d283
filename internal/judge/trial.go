package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	proc "example.com/simpan/internal/program/run"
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

// Trial is one case, tried.
type Trial struct {
	Case    Case // loaded, and with its Answer
	Verdict Verdict
	Ruling
	Run        proc.Result
	Transcript []Turn

	size Size
	// leftOut says why the program was not tried: an Illegal, errTooLarge, or
	// the Fault of a Reference that ran out of time or memory.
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

func (t *Trial) failsLike(other *Trial) bool {
	return t.failed() && t.Verdict == other.Verdict && t.Kind == other.Kind
}

// patience says how long to wait for a program that is not using its
// processor time. The first wait is short, as a miss is tried again alone.
type patience int

const (
	amongOthers patience = iota + 1
	alone
	// crowded is for a program that was still at work when its wait ran out.
	crowded patience = 10
)

// crowdedOut tells a program that a busy machine held back from one that sleeps.
func crowdedOut(run proc.Result) bool {
	return run.Outcome == proc.OverWall && run.CPU > run.Wall/8
}

func (p patience) limits(limits proc.Limits) proc.Limits {
	limits.Wall = time.Duration(p) * (limits.CPU + time.Second)
	return limits
}

// try runs one case. The reference goes first, so that its failure can never
// be taken for the program's.
func (r *referee) try(ctx context.Context, w *Worker, c Case, p patience) (*Trial, error) {
	t := &Trial{Case: c}
	err := r.prepare(ctx, w, t, p)
	if errors.As(err, new(Illegal)) || errors.Is(err, errTooLarge) {
		t.leftOut, err = err, nil
	}
	if err != nil || t.leftOut != nil {
		return t, err
	}
	if r.problem.Interactor != nil {
		return t, r.converse(ctx, w, t, p)
	}
	if t.Run, err = w.Run(ctx, r.program, proc.Request{Stdin: t.Case.Input, Limits: p.limits(r.limits)}); err != nil {
		return t, err
	}
	if !t.Run.OK() {
		t.blameRun()
		return t, nil
	}
	ruling, err := r.checker(ctx, w, t.Case, t.Run.Stdout)
	t.rule(ruling)
	if t.Verdict == WA && len(bytes.TrimSpace(t.Run.Stdout)) == 0 {
		t.Reason = r.silence()
	}
	return t, err
}

// prepare loads and validates the input, and finds its answer.
func (r *referee) prepare(ctx context.Context, w *Worker, t *Trial, p patience) error {
	c := &t.Case
	if load := c.Load; load != nil {
		c.Load = nil
		if err := load(ctx, w, c); err != nil {
			return err
		}
	}
	if t.size = measure(c.Input); c.Optional && !r.reach.allows(t.size) {
		return errTooLarge
	}
	if c.Answer != nil {
		return nil
	}
	if r.problem.Validator != nil {
		if err := r.problem.Validator(ctx, w, c.Input); err != nil {
			return err
		}
	}
	reference := r.problem.Reference
	if reference == nil {
		return nil
	}
	run, err := r.runReference(ctx, w, c, p)
	if err != nil {
		return err
	}
	if run.OK() && len(run.Stdout) == 0 && reference.OnlyDefinesSolution {
		return fmt.Errorf("the reference %s only defines solution(...): it must read standard input and print the answer", reference.Name)
	}
	if run.OK() {
		c.Answer = append([]byte{}, run.Stdout...) // not nil, even if empty
		return nil
	}
	fault := &Fault{"reference", reference, run, c.Input}
	if c.Optional && run.Outcome != proc.Exited && run.Outcome != proc.OverOutput {
		t.leftOut = fault
		return nil
	}
	return fault
}

// runReference gives a brute force little time for a case that can be spared,
// since finding what it cannot manage costs that time more than once.
func (r *referee) runReference(ctx context.Context, w *Worker, c *Case, p patience) (proc.Result, error) {
	reference := r.problem.Reference
	limits := HelperLimits(reference)
	stated := max(r.problem.Limits.CPU, r.options.TimeLimit, r.problem.ReferenceTime)
	if c.Optional || stated > limits.CPU {
		limits.CPU = stated
	}
	run, err := w.Run(ctx, reference, proc.Request{Stdin: c.Input, Limits: p.limits(limits)})
	if err == nil && !c.Optional && p != crowded && crowdedOut(run) {
		return r.runReference(ctx, w, c, crowded)
	}
	return run, err
}

func (t *Trial) rule(ruling Ruling) {
	t.Ruling, t.Verdict = ruling, WA
	if ruling.Accepted {
		t.Verdict = AC
	}
}

// blameRun gives the verdict for a run that did not end well.
func (t *Trial) blameRun() {
	switch t.Run.Outcome {
	case proc.OverCPU, proc.OverWall:
		t.Verdict = TLE
	case proc.OverMemory:
		t.Verdict = MLE
	case proc.OverOutput:
		t.Verdict = OLE
	default:
		t.Verdict = RTE
	}
	t.Accepted, t.Reason = false, "the program "+Ending(t.Run)
	t.Kind = fmt.Sprint(t.Run.ExitCode, t.Run.Signal)
	if t.Verdict != RTE {
		t.Kind = ""
	}
	t.doubtful = t.Run.Outcome == proc.OverWall
}

func (r *referee) silence() string {
	if r.program.OnlyDefinesSolution {
		return "the program printed nothing: it only defines solution(...), but it must read standard input and print the answer"
	}
	return "the program printed nothing: it must read standard input and print the answer"
}
