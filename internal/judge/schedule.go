package judge

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/problem/aim"
	"example.com/simpan/internal/text"
)

// A schedule is the stream of a hunt's cases: the planner's, with those aimed at the shape among them.
type schedule struct {
	planned func() (problem.Case, bool)
	plan    *aim.Plan // nil if the shape makes no inputs
	draws   bool      // the plan gives more than its largest
	// batches hold the largest inputs. Each waits for its turn, or for its time in a slow hunt.
	batches []batch
	due     []problem.Case
	drawn   int
	// began is when the deadline's clock started: after the last case that always runs.
	began time.Time
	// hurried is set once the clock has moved a batch forward.
	hurried bool
}

type batch struct {
	cases []problem.Case
	turn  int
	after time.Duration // 0 for never
}

// newSchedule returns a function that releases it too.
func (r *referee) newSchedule(deadline time.Duration) (*schedule, func()) {
	planned, stop := iter.Pull(r.Cases(r.options.Seed))
	s := &schedule{planned: planned, began: time.Now()}
	s.draws = r.Spec.DrawsFromShape()
	// A shape that only rules on a generator's inputs still gives the largest ones.
	if !s.draws && (!r.shapeRules() || r.Spec.RandomCases == 0) || r.Draw != nil || r.Spec.Game != "" {
		return s, stop
	}
	budget := r.Spec.RandomCases
	if r.options.Cases > 0 {
		budget = r.options.Cases - r.countRequired()
	}
	s.plan = aim.New(aim.Target{
		Shape: r.Shape, Samples: r.answeredSamples(), Hints: r.hints(), Language: r.program.Language.Name, Cases: budget, Exactly: r.options.Cases > 0,
	}, r.options.Seed)
	first, second := s.plan.Largest()
	const opening = 1000 // the largest can take all the time that is left
	s.batches = []batch{{first, min(opening, budget/2), deadline / 5}, {second, budget * 2 / 3, deadline * 3 / 5}}
	return s, stop
}

// answeredSamples returns the problem's first few tests that are short and have answers.
func (r *referee) answeredSamples() (samples []problem.Case) {
	const most, longest = 10, 4 << 10
	for _, test := range slices.Concat(r.Spec.Samples, r.Spec.Tests) {
		if test.Answer == nil || test.Generator != nil || len(samples) == most {
			continue
		}
		input, _ := test.Input.Read() // the hunt reports a file that it cannot read
		answer, _ := test.Answer.Read()
		if len(input) > longest {
			break
		}
		input, _ = r.holdTest(text.Restore(input, r.Spec.Encoding), "")
		samples = append(samples, problem.Case{Input: input, Answer: text.Restore(answer, r.Spec.Encoding)})
	}
	return samples
}

func (s *schedule) next() (problem.Case, bool) {
	if len(s.due) == 0 && s.drawn > 0 {
		s.release(false)
	}
	if len(s.due) > 0 {
		c := s.due[0]
		s.due = s.due[1:]
		s.drawn++
		return c, true
	}
	c, more := s.planned()
	if s.plan == nil || more && !c.Optional {
		return c, more
	}
	s.drawn++
	if more && (s.drawn%2 == 0 || !s.draws) { // a problem's generators have every other turn
		return c, true
	}
	if aimed, ok := s.plan.Next(); ok {
		return aimed, true
	}
	if more || !s.release(true) {
		return c, more
	}
	return s.next()
}

// release makes the next batch due if its turn or time has come, and reports whether there was one.
func (s *schedule) release(now bool) bool {
	if len(s.batches) == 0 {
		return false
	}
	b := s.batches[0]
	inTurn, late := now || s.drawn >= b.turn, b.after > 0 && time.Since(s.began) > b.after
	if inTurn || late {
		s.due, s.batches, s.hurried = b.cases, s.batches[1:], s.hurried || !inTurn && len(b.cases) > 0
	}
	return true
}

// deadline is how long the hunt may take, or 0 for as long as it likes.
func (r *referee) deadline() time.Duration {
	if r.options.Cases > 0 {
		return r.options.Deadline
	}
	return cmp.Or(r.options.Deadline, r.Spec.Deadline)
}

func (r *referee) countRequired() int { return len(r.options.First) + len(r.Required(r.options.Seed)) }
