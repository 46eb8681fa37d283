package judge

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/problem/aim"
)

// A hunt gives up when so many cases in a row are left out, or when its helpers fail so often with no success.
const (
	maxLeftOutInARow  = 500
	maxBarrenCrashes  = 30
	maxBarrenAttempts = 4
)

// hunter runs cases up to the first failure, and past it for a score or for [Options.All].
type hunter struct {
	*referee
	coverage
	timings  timings
	schedule *schedule
	clock    *time.Timer // nil with no deadline
	// quota is how many Optional cases to run, and total how many in all.
	quota, total                 int
	optionalRan                  int
	leftOutInARow, droppedInARow int
	quickest                     time.Duration
}

func (r *referee) hunt(ctx context.Context, schedule *schedule, cases *queue) error {
	h := &hunter{referee: r, coverage: newCoverage(), schedule: schedule, quota: r.Spec.RandomCases, total: r.options.Cases}
	if r.plan != nil && r.plan.Whole > 0 && len(r.Spec.Generators) == 0 {
		h.quota = r.plan.Whole
	}
	if h.total == 0 {
		h.total = h.countRequired() + h.quota
	}
	s := sweep{queue: cases, admits: h.admits, carryOn: h.carryOn}
	if deadline := r.deadline(); deadline > 0 {
		h.clock = time.NewTimer(deadline)
		s.expired = h.clock.C
	}
	for !h.isBarren() && (r.report.Failure == nil || r.scorer != nil || r.options.All) {
		t, err := r.run(ctx, s)
		if err == nil && t != nil {
			t, err = r.settle(ctx, t)
		}
		if errors.Is(err, errExpired) {
			h.expired = true
			break
		}
		if err != nil {
			return err
		}
		if t == nil {
			break
		}
		h.doubtCrash(t)
		h.record(t)
	}
	if err := h.climb(ctx); err != nil {
		return err
	}
	return h.conclude(ctx)
}

// settle tries again, alone, a case that a busy machine may have failed.
func (r *referee) settle(ctx context.Context, t *Trial) (_ *Trial, err error) {
	if t.doubtful {
		t, err = r.try(ctx, r.workers[0], t.Case, aloneWait)
	}
	if err == nil && crowdedOut(t.Run) {
		t, err = r.try(ctx, r.workers[0], t.Case, crowdedWait)
	}
	return t, err
}

// doubtCrash leaves out a large input on which both programs crash, if it likely breaks a rule that
// was not understood: the reference has crashed on a short one too, so size is not the cause.
func (h *hunter) doubtCrash(t *Trial) {
	bothCrashed := t.Verdict == RTE && t.unanswered != nil && !t.referenceWasSlow()
	if bothCrashed && len(h.report.Doubts) > 0 && h.crash != nil && len(h.crash.Input) <= maxExplained {
		t.leftOut = t.unanswered
	}
}

func (h *hunter) isBarren() bool {
	return h.leftOutInARow >= maxLeftOutInARow || h.report.Checked == 0 && h.crashes >= maxBarrenCrashes
}

func (h *hunter) admits(c problem.Case, pending int) admission {
	failed := h.report.Failure != nil
	switch {
	case h.options.Cases > 0 && h.report.Cases+pending >= h.options.Cases,
		c.Optional && h.options.Cases == 0 && h.optionalRan+pending >= h.quota,
		c.Optional && failed,
		c.Turn > 0 && pending >= aim.Lag-1:
		return hold
	case failed && !h.options.All && !h.scorer.wants(c):
		return drop
	case c.From == problem.FromGenerator && h.generators[c.Generator].isBroken():
		if h.droppedInARow++; h.droppedInARow > 2*len(h.Spec.Generators) {
			return hold // nothing else is left
		}
		return drop
	}
	h.droppedInARow = 0
	return admit
}

// carryOn records the trials that change nothing for the cases after them.
func (h *hunter) carryOn(t *Trial) bool {
	if t.failed() || t.referenceWasSlow() || h.isBarren() {
		return false
	}
	h.record(t)
	return true
}

func (h *hunter) record(t *Trial) {
	slog.Debug("case", "name", t.Case.Name, "bytes", len(t.Case.Input), "warm", t.warm, "cost", t.cost)
	if !t.Case.Optional && h.clock != nil { // or slow tests would leave the other cases no time
		h.schedule.began = time.Now()
		h.clock.Reset(h.deadline())
	}
	h.noteHelpers(h.referee, t)
	if t.leftOut != nil {
		h.leftOutInARow++
		return
	}
	h.leftOutInARow = 0
	report := h.report
	report.count(t)
	if h.options.AsGiven {
		report.Given = t
	}
	h.noteRun(h.referee, t)
	h.remember(t)
	h.timings.note(t)
	if h.program.checked != nil {
		h.reruns.consider(t, report.Cases)
	}
	h.teach(t)
	if t.Case.Optional {
		h.optionalRan++
	} else if h.options.All {
		report.Tests = append(report.Tests, TestResult{t.Case.Name, t.Verdict, t.checked, t.Run.CPU})
	}
	if t.failed() && report.Failure == nil {
		report.Failure = &Failure{Trial: t, Number: report.Cases, Origin: t.Case.Name, FoundAt: t.size}
		report.Failure.Earlier = slices.ContainsFunc(h.options.First, func(c problem.Case) bool { return c.Name.String() == t.Case.Name.String() })
	}
	if t.Verdict == TLE {
		report.Repeatable = false
	}
	h.options.progress(Progress{Phase: Hunting, Done: report.Cases, Total: h.total})
}

// teach steers the inputs still to come by a case's answer and, in a hunt that is falling behind, by its time.
func (h *hunter) teach(t *Trial) {
	const slack = 30 * time.Millisecond
	if h.quickest == 0 || t.cost < h.quickest {
		h.quickest = t.cost
	}
	quick := t.cost <= 4*h.quickest+slack
	if t.checked {
		h.answerable.Managed(t.extents)
	}
	if t.checked && quick {
		h.answerable.Loosen(t.extents)
	}
	if t.Case.Turn == 0 {
		return
	}
	if t.Case.Answer != nil {
		h.plan.Learn(t.Case, t.Case.Answer)
	} else {
		h.plan.Learn(t.Case, t.Run.Stdout)
	}
	switch {
	case quick:
		h.plan.Quick.Managed(t.extents)
	case h.isBehind() && h.plan.Quick.Allows(t.extents):
		h.plan.Quick.Missed(t.extents)
		h.report.Repeatable = false
	}
}

// isBehind reports whether the hunt, at its pace so far, will not end by its deadline.
func (h *hunter) isBehind() bool {
	deadline, spent := h.deadline(), time.Since(h.schedule.began)
	return deadline > 0 && spent > deadline/10 && spent.Seconds()/deadline.Seconds() > float64(h.report.Cases)/float64(h.total)
}
