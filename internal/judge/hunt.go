package judge

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"

	"example.com/simpan/internal/plain"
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
	tooSlow            error // the reference's last Fault for want of time or memory
}

func (r *referee) hunt(ctx context.Context, cases *queue) error {
	h := &hunter{referee: r, total: r.options.Cases}
	if h.total == 0 {
		h.total = h.countRequired() + r.problem.OptionalCases
	}
	s := sweep{queue: cases, admits: h.admits, carryOn: h.carryOn}
	deadline := r.options.Deadline
	if r.options.Cases == 0 {
		deadline = cmp.Or(deadline, r.problem.Deadline)
	}
	if deadline > 0 {
		clock, cancel := context.WithTimeout(context.Background(), deadline)
		defer cancel()
		s.expired = clock.Done()
	}
	for h.leftOutInARow < maxLeftOutInARow && (r.report.Failure == nil || r.scorer != nil) {
		t, err := r.run(ctx, s)
		if err == nil && t != nil && t.doubtful {
			t, err = r.try(ctx, r.workers[0], t.Case, alone)
		}
		if err == nil && t != nil && crowdedOut(t.Run) {
			t, err = r.try(ctx, r.workers[0], t.Case, crowded)
		}
		if errors.Is(err, errExpired) {
			h.intervened("The hunt stopped at its deadline of %s; --deadline or --cases lets it go on.", plain.Duration(deadline))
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

func (h *hunter) countRequired() int {
	count := len(h.options.First)
	for c := range h.problem.Cases(h.options.Seed) {
		if c.Optional {
			break
		}
		count++
	}
	return count
}

func (h *hunter) admits(c Case, pending int) admission {
	failed := h.report.Failure != nil
	switch {
	case h.options.Cases > 0 && h.report.Cases+pending >= h.options.Cases,
		c.Optional && h.options.Cases == 0 && h.optionalRan+pending >= h.problem.OptionalCases,
		c.Optional && failed:
		return hold
	case failed && !h.scorer.Wants(c):
		return drop
	}
	return admit
}

// carryOn records the trials that change nothing for the cases after them.
func (h *hunter) carryOn(t *Trial) bool {
	if t.failed() || errors.As(t.leftOut, new(*Fault)) || h.leftOutInARow >= maxLeftOutInARow {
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
	h.reach.noteManaged(t.size)
	h.leftOutInARow = 0
	h.answered = h.answered || len(bytes.TrimSpace(t.Case.Answer)) > 0
	if t.Case.Optional {
		h.optionalRan++
	}
	if h.remember(t); t.failed() && report.Failure == nil {
		report.Failure = &Failure{Trial: t, Number: report.Cases, Origin: t.Case.Name, FoundAt: t.size}
	}
	if t.Verdict == TLE {
		report.Repeatable = false
	}
	h.options.Progress("judging", report.Cases, h.total)
}

func (h *hunter) leaveOut(t *Trial) {
	h.leftOutInARow++
	switch {
	case errors.As(t.leftOut, new(*Fault)):
		h.tooSlow = t.leftOut
		h.reach.noteTooSlow(t.size)
	case errors.Is(t.leftOut, errTooLarge):
	case t.Case.Optional:
		h.illegal++
		h.lastIllegal = t.leftOut
	default:
		h.lastIllegal = t.leftOut
		h.report.Warnings = append(h.report.Warnings, fmt.Sprintf("%s was left out: %v", t.Case.Name, t.leftOut))
	}
}

// conclude says what kept the hunt from covering all that was asked.
func (h *hunter) conclude() error {
	report := h.report
	report.Largest = h.reach.managed
	switch {
	case report.Cases > 0:
	case h.tooSlow != nil:
		return fmt.Errorf("no input was small enough: %w", h.tooSlow)
	case h.lastIllegal != nil:
		return fmt.Errorf("no input was legal, so nothing was tested; of the last, %w", h.lastIllegal)
	default:
		return errors.New("no case was tested")
	}
	if h.tooSlow != nil {
		h.intervened("The reference is too slow or too hungry for larger inputs, so the largest tested had %s.", report.Largest)
	}
	if report.Largest.Tokens == 0 && h.problem.Reference != nil && h.optionalRan > 0 {
		report.Warnings = append(report.Warnings, "Every input was empty")
	}
	if !h.answered && h.problem.Reference != nil && h.problem.Checker == nil {
		report.Warnings = append(report.Warnings, fmt.Sprintf("The reference %s printed nothing on any input", h.problem.Reference.Name))
	}
	if h.scorer != nil && report.Cases == h.options.Cases && report.Cases < h.countRequired() {
		h.note("The score rests on the %s that --cases allowed, so a full run may give another.", plain.Count(report.Cases, "case"))
	}
	if h.illegal > 0 {
		h.note("%s left out as illegal; of the last, %v", plain.Count(h.illegal, "generated input"), h.lastIllegal)
	}
	if report.Failure == nil && report.Cases < h.options.Cases && report.Repeatable {
		h.note("Only %d of the %d cases asked for could be had.", report.Cases, h.options.Cases)
	}
	return nil
}

func (r *referee) note(format string, args ...any) {
	r.report.Notes = append(r.report.Notes, fmt.Sprintf(format, args...))
}

// intervened notes something that depended on the clock.
func (r *referee) intervened(format string, args ...any) {
	r.note(format, args...)
	r.report.Repeatable = false
}

// String describes the size as it reads after "had".
func (s Size) String() string {
	text := fmt.Sprintf("%s on %s (%s)", plain.Count(s.Tokens, "token"), plain.Count(s.Lines, "line"), plain.Bytes(s.Bytes))
	if s.Largest > 0 {
		text += fmt.Sprintf(", with numbers up to %d", s.Largest)
	}
	return text
}
