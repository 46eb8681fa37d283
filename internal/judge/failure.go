package judge

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/lang"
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
	// Earlier says that it was among the [Options.First].
	Earlier bool
	// FoundAt and Size measure that case and the one shown.
	FoundAt, Size token.Measurement
	Minimality    Minimality
	// Varies is set if the program did not always do the same on this input.
	Varies      bool
	Explanation Explanation // nil if there is none
	Growth      *Growth     // of a TLE, if it could be estimated
	// Diagnosis places a crash, at a line whose text is SourceLine.
	lang.Diagnosis
	SourceLine string
	Matters    Matters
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
	if r.form != nil {
		f.FoundAt = token.Measure(f.ShownInput())
	}
	if f.Verdict == MLE {
		r.diagnose(ctx, f)
	}
	// A limit is passed by degrees, so there is no smallest input, unless a short one recurses without end.
	if shrinks := f.Verdict != TLE && f.Verdict != MLE || f.Recursion && f.size.Length <= maxExplained; shrinks && !r.options.AsGiven {
		if err := r.reduce(ctx, f, rest); err != nil {
			return err
		}
	}
	switch {
	case f.Verdict == RTE:
		r.diagnose(ctx, f)
	case f.Run.Outcome == run.OverCPU:
		r.options.progress(Progress{Phase: Timing})
		f.Growth = r.estimateGrowth(ctx, f.Case)
		if r.program.Language.Name == "Python" {
			r.notef("language:try-pypy")
		}
	case f.Verdict == WA && r.Reference != nil && r.Spec.Game == "" && !f.Case.HasOwnAnswer():
		r.auditReference(ctx)
		r.auditReferenceForHazards(ctx, f)
	case f.Verdict == WA && r.Builtin.Explain != nil && token.Measure(f.ShownInput()).Length <= maxExplained:
		f.Explanation = r.Builtin.Explain(f.ShownInput())
	}
	return ctx.Err()
}

// reduce shrinks a failure, and then tries it again and changes it to learn what it hangs on.
func (r *referee) reduce(ctx context.Context, f *Failure, rest *queue) error {
	deadline := cmp.Or(r.options.Deadline, defaultShrinkDeadline)
	limited, cancel := context.WithTimeout(ctx, deadline)
	defer cancel()
	err := r.shrinkAndConfirm(ctx, limited, f, rest)
	expired := limited.Err() != nil
	if ctx.Err() != nil || err != nil && !expired {
		return cmp.Or(ctx.Err(), err)
	}
	if expired && f.Minimality != Minimum {
		r.noteTiming("judge:shrink-deadline", msg.Duration(deadline))
	}
	if err := r.repeat(ctx, f); err != nil || expired {
		return err
	}
	r.isShrinking = true
	f.Matters = r.findWhatMatters(ctx, f)
	r.isShrinking = false
	return nil
}

// diagnose finds the line at which the program died. In a conversation, it is given what the interactor had said.
func (r *referee) diagnose(ctx context.Context, f *Failure) {
	input := f.Case.Input
	if r.Spec.Interactor != nil {
		input = nil
		for _, turn := range f.Transcript {
			if !turn.FromProgram {
				input = append(input, turn.Text...)
			}
		}
	}
	if checked := r.program.checked; checked != nil && f.Run.Signal != "" {
		<-checked.done // or it would be built twice
	}
	f.Diagnosis = r.workers[0].diagnose(ctx, r.program, run.Request{Stdin: input, Limits: aloneWait.limits(r.limits)}, f.Run)
	f.SourceLine = r.program.SourceLine(f.Location)
}

// repeat runs the failing input again to see whether the program varies.
func (r *referee) repeat(ctx context.Context, f *Failure) error {
	times := 10
	if f.Run.Wall > 50*time.Millisecond {
		times = 4
	}
	if f.Run.Wall > 300*time.Millisecond {
		times = 2
	}
	again := f.Case
	again.Optional, again.Alone, again.Fresh = false, again.Answer == nil, true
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
	options = Options{Jobs: options.Jobs, Fresh: options.Fresh, Deadline: options.Deadline, First: []problem.Case{{Input: crash.Input}}}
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
		Method: p.Method, programs: p.programs, interactor: p.interactor, form: p.form,
	}
}
