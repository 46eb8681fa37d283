package judge

// Before a WA stands, what ruled on it is put to the test.

import (
	"bytes"
	"context"
	"errors"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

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
func (r *referee) auditReference(ctx context.Context) {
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
}

// auditReferenceForHazards looks into a WA that needs a long list or a large
// number, where a brute force may well overrun its own arrays or overflow.
func (r *referee) auditReferenceForHazards(ctx context.Context, f *Failure) {
	const longList, largeNumber, budget = 100, 30_000, 6 * time.Second
	named := r.Spec.Reference
	if r.Spec.FastReference || named.Path == "" || f.size.Length < longList && f.size.Largest < largeNumber {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	profile := r.Spec.Profile()
	profile.Checked = true
	checked, err := Build(ctx, named.Source, profile)
	if err != nil {
		return // most languages have no such build
	}
	result, _ := r.workers[0].run(ctx, checked, run.Request{Stdin: f.Case.Input, Limits: helperLimits(checked)})
	if hazards := checked.Hazards(result); len(hazards) > 0 {
		r.warnf("coverage:hazardous-reference", r.Reference.Name, hazards[0].Message)
	}
}
