package judge

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/token"
)

const (
	defaultShrinkDeadline = 15 * time.Second
	// maxExplained is the most tokens of an input that is worth explaining.
	maxExplained = 120
)

// Failure is the smallest failing case that was found.
type Failure struct {
	*Trial
	// Number and Origin are the place and name of the case that failed first.
	Number int
	Origin msg.Message
	// FoundAt and Size measure that case and the one shown.
	FoundAt, Size token.Measurement
	Minimality    Minimality
	// Varies is set if the program did not always do the same on this input.
	Varies      bool
	Explanation Explanation // nil if there is none
	Growth      *Growth     // of a TLE, if it could be estimated
	Matters     Matters
}

// Minimality is what is known of the inputs smaller than a failure.
type Minimality int

// From least known to most.
const (
	NotShrunk     Minimality = iota
	SmallestFound            // smaller ones were sought
	Minimum                  // every smaller one was tried, and passed
)

// examine makes a failure as small and as well understood as it can.
func (r *referee) examine(ctx context.Context, f *Failure, rest *queue) error {
	if f.Verdict == WA && r.Reference != nil && r.Spec.Game == "" && !f.Case.HasOwnAnswer() {
		if err := r.auditReference(ctx); err != nil {
			return err
		}
	}
	if f.Verdict != TLE && f.Verdict != MLE {
		deadline := cmp.Or(r.options.Deadline, defaultShrinkDeadline)
		limited, cancel := context.WithTimeout(ctx, deadline)
		defer cancel()
		if err := r.shrink(limited, f, rest); err != nil && limited.Err() == nil {
			return err
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if limited.Err() != nil && f.Minimality != Minimum {
			r.noteTiming("judge:shrink-deadline", msg.Duration(deadline))
		}
		if err := r.repeat(ctx, f); err != nil {
			return err
		}
		if limited.Err() == nil {
			f.Matters = r.findWhatMatters(ctx, f)
		}
	}
	if f.Run.Outcome == run.OverCPU {
		r.options.progress(Progress{Phase: Timing})
		f.Growth = r.estimateGrowth(ctx, f.Case)
	}
	if r.Builtin.Explain != nil && token.Measure(f.ShownInput()).Length <= maxExplained && f.Verdict == WA {
		f.Explanation = r.Builtin.Explain(f.ShownInput())
	}
	return ctx.Err()
}

// repeat runs the failing input again to see whether the program varies.
func (r *referee) repeat(ctx context.Context, f *Failure) error {
	times := 10
	if f.Run.Wall > 300*time.Millisecond {
		times = 2
	}
	again := f.Case
	again.Optional, again.Alone = false, again.Answer == nil
	t, err := r.run(ctx, sweepOf(slices.Repeat([]problem.Case{again}, times), func(t *Trial) bool {
		sameOutput := t.Verdict == OLE || bytes.Equal(t.Run.Stdout, f.Run.Stdout) && t.Reason.String() == f.Reason.String()
		return t.doubtful || t.leftOut != nil || t.failsLike(f.Trial) && sameOutput
	}))
	if t != nil && err == nil {
		f.Varies, f.Minimality, r.report.Repeatable = true, min(f.Minimality, SmallestFound), false
	}
	return err
}

// ShrinkCrash judges the reference itself on an input that it crashed on. It
// returns the smallest such crash, or nil if there is none this time.
func (p *Problem) ShrinkCrash(ctx context.Context, crash *HelperError, options Options) *Failure {
	alone := p.unanswered(helperLimits(crash.Program))
	options = Options{Jobs: options.Jobs, Deadline: options.Deadline, First: []problem.Case{{Input: crash.Input}}}
	report, err := alone.Judge(ctx, crash.Program, options)
	if err != nil || report.Verdict != RTE {
		return nil
	}
	return report.Failure
}

// unanswered returns the problem with no cases and no answers, on which a program can only crash or pass a limit.
func (p *Problem) unanswered(limits run.Limits) *Problem {
	spec := &problem.Spec{ExactLimits: limits, Shape: p.Spec.Shape, Validator: p.Spec.Validator, Interactor: p.Spec.Interactor}
	return &Problem{
		Planner: problem.Planner{Spec: spec, Shape: p.Shape}, Builtin: Builtin{Interactor: p.Builtin.Interactor},
		Method: p.Method, programs: p.programs, interactor: p.interactor,
	}
}
