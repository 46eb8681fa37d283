package judge

import (
	"bytes"
	"cmp"
	"context"
	"errors"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/msg"
)

// maxLeftOutInARow ends a hunt whose inputs are all refused or too large.
const maxLeftOutInARow = 500

// hunter runs cases up to the first failure, and past it for a score.
type hunter struct {
	*referee
	optionalRan, total int
	leftOutInARow      int
	illegal            int
	lastIllegal        error
	answered           bool  // some case had an answer that was not blank
	cautioned          bool  // a ruling's Caveat has been reported
	tooSlow            error // the reference's last failure for want of time or memory
}

func (r *referee) hunt(ctx context.Context, cases *queue) error {
	h := &hunter{referee: r, total: r.options.Cases}
	if h.total == 0 {
		h.total = h.countRequired() + r.Spec.RandomCases
	}
	s := sweep{queue: cases, admits: h.admits, carryOn: h.carryOn}
	deadline := r.options.Deadline
	if r.options.Cases == 0 {
		deadline = cmp.Or(deadline, r.Spec.Deadline)
	}
	if deadline > 0 {
		clock, cancel := context.WithTimeout(context.Background(), deadline)
		defer cancel()
		s.expired = clock.Done()
	}
	for h.leftOutInARow < maxLeftOutInARow && (r.report.Failure == nil || r.scorer != nil) {
		t, err := r.run(ctx, s)
		if err == nil && t != nil && t.doubtful {
			t, err = r.try(ctx, r.workers[0], t.Case, aloneWait)
		}
		if err == nil && t != nil && crowdedOut(t.Run) {
			t, err = r.try(ctx, r.workers[0], t.Case, crowdedWait)
		}
		if errors.Is(err, errExpired) {
			h.noteTiming("judge:hunt-deadline", msg.Duration(deadline))
			break
		}
		if err != nil {
			return err
		}
		if t == nil {
			break
		}
		h.record(t)
	}
	return h.conclude()
}

func (h *hunter) countRequired() int { return len(h.options.First) + len(h.Required(h.options.Seed)) }

func (h *hunter) admits(c problem.Case, pending int) admission {
	failed := h.report.Failure != nil
	switch {
	case h.options.Cases > 0 && h.report.Cases+pending >= h.options.Cases,
		c.Optional && h.options.Cases == 0 && h.optionalRan+pending >= h.Spec.RandomCases,
		c.Optional && failed:
		return hold
	case failed && !h.scorer.wants(c):
		return drop
	}
	return admit
}

// carryOn records the trials that change nothing for the cases after them.
func (h *hunter) carryOn(t *Trial) bool {
	if t.failed() || errors.As(t.leftOut, new(*HelperError)) || h.leftOutInARow >= maxLeftOutInARow {
		return false
	}
	h.record(t)
	return true
}

func (h *hunter) record(t *Trial) {
	if t.leftOut != nil {
		h.leaveOut(t)
		return
	}
	report := h.report
	report.Cases++
	report.MaxTime, report.MaxMemory = max(report.MaxTime, t.Run.CPU), max(report.MaxMemory, t.Run.PeakMemory)
	h.sizeCap.noteManaged(t.size)
	h.leftOutInARow = 0
	h.answered = h.answered || len(bytes.TrimSpace(t.Case.Answer)) > 0
	if t.Case.Optional {
		h.optionalRan++
	}
	if !t.Caveat.IsZero() && !h.cautioned {
		h.cautioned = true
		h.warnf("compare:caveat", report.Cases, t.Case.Name, t.Caveat)
	}
	h.remember(t)
	if t.failed() && report.Failure == nil {
		report.Failure = &Failure{Trial: t, Number: report.Cases, Origin: t.Case.Name, FoundAt: t.size}
	}
	if t.Verdict == TLE {
		report.Repeatable = false
	}
	h.options.progress(Progress{Phase: Hunting, Done: report.Cases, Total: h.total})
}

func (h *hunter) leaveOut(t *Trial) {
	h.leftOutInARow++
	switch {
	case errors.As(t.leftOut, new(*HelperError)):
		h.tooSlow = t.leftOut
		h.sizeCap.noteTooSlow(t.size)
	case errors.Is(t.leftOut, errTooLarge):
	case t.Case.Optional:
		h.illegal++
		h.lastIllegal = t.leftOut
	default:
		h.lastIllegal = t.leftOut
		h.warnf("judge:left-out", t.Case.Name, t.leftOut)
	}
}

// conclude says what kept the hunt from covering all that was asked.
func (h *hunter) conclude() error {
	report := h.report
	report.Largest = h.sizeCap.managed
	switch {
	case report.Cases > 0:
	case h.tooSlow != nil:
		return msg.Errorf("judge:none-small", h.tooSlow)
	case h.lastIllegal != nil:
		return msg.Errorf("judge:none-legal", h.lastIllegal)
	default:
		return msg.Errorf("judge:none-tested")
	}
	if h.tooSlow != nil {
		h.noteTiming("judge:slow-reference", DescribeSize(report.Largest))
	}
	if report.Largest.Tokens == 0 && h.Reference != nil && h.optionalRan > 0 {
		h.warnf("judge:all-empty")
	}
	if !h.answered && h.Reference != nil && !h.Spec.Rules() && h.Spec.Reference.Flag != "" {
		h.warnf("judge:silent-reference", h.Reference.Name)
	}
	if h.scorer != nil && report.Cases == h.options.Cases && report.Cases < h.countRequired() {
		h.notef("judge:partial-score", msg.New("count:case", report.Cases))
	}
	if h.illegal > 0 {
		h.notef("judge:illegal-inputs", h.illegal, h.lastIllegal)
	}
	if report.Failure == nil && report.Cases < h.options.Cases && report.Repeatable {
		h.notef("judge:fewer-cases", report.Cases, h.options.Cases)
	}
	return nil
}
