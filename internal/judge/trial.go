package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/problem/call"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/shape/walk"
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

	size    token.Measurement
	extents walk.Extents
	cost    time.Duration // of the program and the reference
	crash   lang.Crash
	hazards []lang.Hazard
	// printedAnswer is what a reference printed, if it also wrote its answer to a file.
	printedAnswer []byte
	// leftOut says why the program was not tried.
	leftOut error
	// unanswered is the reference's failure.
	unanswered *HelperError
	// checked says that the output was ruled on, and undecided that only a checker could have.
	checked, undecided bool
	// warm says that a warm runner had a part in it.
	warm bool
	// doubtful marks a verdict that a busy machine could have caused.
	doubtful bool
	// form makes the input JSON, which shown then keeps.
	form  *call.Form
	shown []byte
}

// ShownInput is the input as a report gives it.
func (t *Trial) ShownInput() []byte {
	if t.Replay != nil {
		return t.Replay
	}
	if t.form == nil {
		return t.Case.Input
	}
	if t.shown == nil {
		t.shown = t.form.Show(t.Case.Input)
	}
	return t.shown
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

// attempt runs one case once.
func (r *referee) attempt(ctx context.Context, w *Worker, c problem.Case, wait wait) (*Trial, error) {
	t := &Trial{Case: c, form: r.form}
	err := r.prepare(ctx, w, t, wait)
	_, generator := errors.AsType[*generatorError](err)
	// While shrinking, a failure is in hand, whatever a function makes of this input.
	isSpare := func(err error) bool { return r.isShrinking && errors.As(err, new(*call.Error)) }
	if errors.As(err, new(*IllegalError)) || errors.Is(err, errUnwanted) || isSpare(err) || generator && c.Optional {
		t.leftOut, err = err, nil
	}
	if err != nil || t.leftOut != nil {
		return t, err
	}
	if r.Spec.Interactor != nil {
		t.checked = true
		err = r.converse(ctx, w, t, wait)
	} else {
		err = r.runProgram(ctx, w, t, wait)
	}
	if isSpare(err) {
		t.leftOut, err = err, nil
	}
	if r.sought != nil {
		r.ruleOnHazards(t)
	}
	return t, err
}

func (r *referee) runProgram(ctx context.Context, w *Worker, t *Trial, wait wait) (err error) {
	t.checked = t.Case.Answer != nil || r.checksAlone()
	if t.Run, err = w.run(ctx, r.program, run.Request{Stdin: t.Case.Input, Limits: wait.limits(r.limitsFor(t.Case))}); err != nil || r.sought != nil {
		return err
	}
	t.cost += t.Run.CPU
	if t.Run.OK() {
		err = r.ruleOnOutput(ctx, w, t)
	} else {
		t.blameRun()
	}
	if err == nil {
		err = r.reconsider(ctx, w, t, wait)
	}
	if err != nil || t.Verdict != WA {
		return err
	}
	return r.doubtRejection(ctx, w, t)
}

// checksAlone reports whether a checker rules with no answer to go by: one of
// cph's, or the user's where the problem has no answers at all.
func (p *Problem) checksAlone() bool {
	if p.checker == nil || p.checker.Protocol == problem.CPH {
		return p.checker != nil
	}
	hasAnswer := func(t problem.Test) bool { return t.Answer != nil }
	return p.Reference == nil && p.checker.Flag != "" && !slices.ContainsFunc(p.Spec.Samples, hasAnswer) && !slices.ContainsFunc(p.Spec.Tests, hasAnswer)
}

// limitsFor lets a program print as much as the answer takes, or as a reference may where that is unknown.
func (r *referee) limitsFor(c problem.Case) run.Limits {
	limits := r.limits
	limits.Output = max(limits.Output, 2*int64(len(c.Answer)))
	if c.Answer == nil && c.Large {
		limits.Output = max(limits.Output, helperLimits(r.program).Output)
	}
	return limits
}

// ruleOnOutput accepts whatever cannot be checked.
func (r *referee) ruleOnOutput(ctx context.Context, w *Worker, t *Trial) (err error) {
	ruling := Ruling{Accepted: true}
	if t.checked {
		ruling, err = r.check(ctx, w, &t.Case, t.Run.Stdout)
	}
	t.rule(ruling)
	return err
}

// doubtRejection lets a WA stand only if what ruled on it was fit to.
func (r *referee) doubtRejection(ctx context.Context, w *Worker, t *Trial) error {
	silent := len(bytes.TrimSpace(t.Run.Stdout)) == 0
	if silent {
		t.Reason = r.silence()
	}
	switch {
	case r.checker != nil && t.Case.Answer == nil:
	case r.checker != nil:
		return r.auditChecker(ctx, w, t, !t.Case.HasOwnAnswer())
	case r.Spec.SeveralAnswers && !silent:
		t.rule(Ruling{Accepted: true})
		t.checked, t.undecided = false, true
	}
	return nil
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
	switch {
	case r.program.Function != nil:
		return msg.New("function:no-return", r.program.Function.Name)
	case r.program.OnlyDefinesSolution:
		return msg.New("judge:only-defines")
	case r.form != nil:
		return msg.New("function:not-found")
	}
	return msg.New("judge:silent")
}
