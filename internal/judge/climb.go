package judge

import (
	"context"
	"slices"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/shape/generate"
	"example.com/simpan/internal/text/msg"
)

// timings is what a hunt has seen of the program's speed.
type timings struct {
	slowest *Trial
	largest []time.Duration // on the inputs at the limits
}

func (s *timings) note(t *Trial) {
	if s.slowest == nil || t.Run.CPU > s.slowest.Run.CPU {
		s.slowest = t
	}
	if t.Case.Large {
		s.largest = append(s.largest, t.Run.CPU)
	}
}

// areSuspect reports whether the slowest case is near the limit, or far slower than others as large.
func (s *timings) areSuspect(limit time.Duration) bool {
	const noise = 30 * time.Millisecond
	if len(s.largest) < 3 {
		return false
	}
	slices.Sort(s.largest)
	return s.slowest.Run.CPU > min(limit/4, 3*s.largest[len(s.largest)/2]+noise)
}

// climb varies the slowest input, and keeps each change that makes the program slower still.
// Its runs depend on the clock, so they are not counted unless one fails.
func (h *hunter) climb(ctx context.Context) error {
	const budget, perRound, patience = 4 * time.Second, 4, 3
	if h.plan == nil || h.plan.Whole > 0 || h.expired || h.report.Failure != nil || !h.timings.areSuspect(h.limits.CPU) {
		return nil
	}
	end := time.Now().Add(budget)
	if deadline := h.deadline(); deadline > 0 && h.schedule.began.Add(deadline).Before(end) {
		end = h.schedule.began.Add(deadline)
	}
	random, slowest := problem.NewRandom(h.options.Seed), h.timings.slowest
	for misses := 0; misses < patience && time.Now().Add(slowest.Run.Wall).Before(end); misses++ {
		h.options.progress(Progress{Phase: Timing})
		parent, before := h.Shape.Columns(slowest.Case.Input), slowest.Run.CPU
		var cases []problem.Case
		for i := 0; i < perRound && parent != nil; i++ {
			// An input that is slow while still small is worth growing.
			aim := generate.Aim{Full: slowest.Case.Large, Hints: h.plan.Hints}
			if input, ok := h.Shape.Vary(random.Uint64(), parent, aim); ok {
				cases = append(cases, problem.Case{Name: msg.New("aim:climbed"), Input: input.Text, Optional: true, Large: aim.Full, Alone: true, Fresh: true})
			}
		}
		t, err := h.run(ctx, sweepOf(cases, func(t *Trial) bool {
			if t.leftOut == nil && t.Run.CPU > slowest.Run.CPU && !t.failed() {
				slowest, h.report.MaxTime = t, max(h.report.MaxTime, t.Run.CPU)
			}
			return !t.failed()
		}))
		if err == nil && t != nil {
			t, err = h.settle(ctx, t)
		}
		if err != nil {
			return err
		}
		if t != nil && t.failed() {
			h.record(t)
			h.report.Repeatable = false
			return nil
		}
		if slowest.Run.CPU > before*11/10 {
			misses = -1
		}
	}
	return nil
}
