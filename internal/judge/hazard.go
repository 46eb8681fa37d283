package judge

// A program can pass every case and still do what its language forbids, which
// another machine will punish. So some of the cases run again in a checked build.

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/token"
)

const (
	maxHazards = 5
	// checkedGrace is how long a failure that is in hand waits for the checked build.
	checkedGrace = 300 * time.Millisecond
	// hazardShrinking is shared among all of a program's hazards.
	hazardShrinking = 8 * time.Second
)

// Hazard is one that a checked build reported, with the smallest input found to cause it.
type Hazard struct {
	lang.Hazard
	SourceLine string
	Input      []byte
}

// A checkedBuild is made beside the main one.
type checkedBuild struct {
	done    chan struct{}
	program *Program
	err     error
}

// startCheckedBuild returns a function that stops it too.
func startCheckedBuild(ctx context.Context, source build.Source, profile build.Profile) (*checkedBuild, func()) {
	ctx, cancel := context.WithCancel(ctx)
	b := &checkedBuild{done: make(chan struct{})}
	profile.Checked = true
	go func() {
		defer close(b.done)
		b.program, b.err = Build(ctx, source, profile)
	}()
	return b, func() {
		cancel()
		<-b.done
	}
}

// reruns picks, from a hunt's cases, those for the checked build.
type reruns struct {
	// first always run; rest as long as there is time.
	first, rest, largest []numbered
	atLimits             int
}

type numbered struct {
	problem.Case
	number int
}

func (k *reruns) consider(t *Trial, number int) {
	const first, most, largest, atLimits, small = 30, 1500, 2, 3, 16 << 10
	c := numbered{t.Case, number}
	c.Answer, c.SavedAnswer = nil, nil
	switch isSmall := len(c.Input) <= small; {
	case t.failed(), isSmall && (number <= first || c.Large):
		k.first = append(k.first, c)
	case c.Large && k.atLimits < atLimits:
		k.first, k.atLimits = append(k.first, c), k.atLimits+1
	case isSmall && len(k.rest) < most:
		k.rest = append(k.rest, c)
	case !isSmall && k.atLimits == 0:
		k.largest = append(k.largest, c)
		slices.SortStableFunc(k.largest, func(a, b numbered) int { return len(b.Input) - len(a.Input) })
		k.largest = k.largest[:min(len(k.largest), largest)]
	}
}

// cases takes the rest from all through the hunt, and not only from its start.
func (k *reruns) cases() (cases []problem.Case, numbers []int) {
	const stride = 16
	slices.SortStableFunc(k.rest, func(a, b numbered) int { return a.number%stride - b.number%stride })
	always := len(k.first) + len(k.largest)
	for i, c := range slices.Concat(k.first, k.largest, k.rest) {
		c.Optional = i >= always
		cases, numbers = append(cases, c.Case), append(numbers, c.number)
	}
	return cases, numbers
}

// awaitChecked returns nil, and says why, if there is no checked build to run.
func (r *referee) awaitChecked(ctx context.Context) *Program {
	b := r.program.checked
	if b == nil {
		return nil
	}
	var impatient <-chan time.Time
	if f := r.report.Failure; f != nil && f.Verdict != RTE && !r.options.Sanitize {
		impatient = time.After(checkedGrace)
	}
	select {
	case <-b.done:
	case <-ctx.Done():
		return nil
	case <-impatient:
		r.notef("judge:not-sanitized")
		return nil
	}
	if b.err != nil && (r.options.Sanitize || !errors.As(b.err, new(*build.NoChecksError))) {
		r.report.Warnings = append(r.report.Warnings, msg.Of(b.err))
	}
	return b.program
}

// seekHazards gives the cases that can be spared an eighth of the time that the hunt took, or the whole deadline with Sanitize.
func (r *referee) seekHazards(ctx context.Context, huntTook time.Duration) error {
	checked := r.awaitChecked(ctx)
	if checked == nil {
		return ctx.Err()
	}
	checked.form = r.program.form
	limits := r.limits
	limits.CPU *= build.CheckedSlowdown
	seeker := r.unanswered(limits).newReferee(checked, r.options)
	seeker.workers, seeker.options.OnProgress = r.workers, nil
	budget := min(huntTook/8, 3*time.Second)
	if r.options.Sanitize {
		budget = cmp.Or(r.deadline(), r.Spec.Deadline, time.Minute)
	}
	found, err := seeker.sweepForHazards(ctx, r.options, r.rerunCases(), budget)
	for _, f := range found {
		hazard := seeker.shrinkHazard(ctx, f, hazardShrinking/time.Duration(len(found)))
		r.report.Hazards = append(r.report.Hazards, hazard)
		if r.options.Sanitize && len(r.report.Hazards) == 1 {
			r.failOn(f, hazard)
		}
	}
	return cmp.Or(err, ctx.Err())
}

// rerunCases leaves out an input on which the program would only run out of time again.
func (r *referee) rerunCases() *reruns {
	k := &r.reruns
	if f := r.report.Failure; f != nil {
		k.first = slices.DeleteFunc(k.first, func(c numbered) bool { return c.number == f.Number })
		if f.Verdict == WA || f.Verdict == RTE {
			k.first = slices.Insert(k.first, 0, numbered{problem.Case{Name: f.Origin, Input: f.Case.Input, Test: f.Case.Test}, f.Number})
		}
		if !r.options.Sanitize { // the failure matters more, and must not wait
			k.first, k.rest, k.largest = k.first[:min(len(k.first), 10)], nil, nil
		}
	}
	return k
}

// sweepForHazards returns the first case of each hazard, as a failure whose only hazard is that one.
func (r *referee) sweepForHazards(ctx context.Context, options Options, k *reruns, budget time.Duration) (found []*Failure, err error) {
	cases, numbers := k.cases()
	r.sought = func(lang.Hazard) bool { return true }
	done := 0
	s := sweepOf(cases, func(t *Trial) bool {
		for _, hazard := range t.hazards {
			isKnown := slices.ContainsFunc(found, func(f *Failure) bool { return sameHazard(f.hazards[0], hazard) })
			if !isKnown && len(found) < maxHazards {
				own := *t
				own.hazards = []lang.Hazard{hazard}
				found = append(found, &Failure{Trial: &own, Number: numbers[done], Origin: t.Case.Name, FoundAt: t.size})
			}
		}
		done++
		options.progress(Progress{Phase: Sanitizing, Done: done, Total: len(cases)})
		return true
	})
	s.expired = time.After(budget)
	if _, err = r.run(ctx, s); errors.Is(err, errExpired) || errors.As(err, new(*HelperError)) {
		err = nil
	}
	return found, err
}

func sameHazard(a, b lang.Hazard) bool { return a.Kind == b.Kind && a.Location == b.Location }

// ruleOnHazards fails a run of a checked build for a sought hazard, and for nothing else.
func (r *referee) ruleOnHazards(t *Trial) {
	t.hazards = slices.DeleteFunc(r.program.Hazards(t.Run), func(h lang.Hazard) bool { return !r.sought(h) })
	t.rule(Ruling{Accepted: true})
	t.crash, t.doubtful = lang.Crash{}, false
	if len(t.hazards) > 0 {
		t.Verdict, t.Accepted = RTE, false
	}
}

func (r *referee) shrinkHazard(ctx context.Context, f *Failure, budget time.Duration) Hazard {
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	first := f.hazards[0]
	r.sought = func(h lang.Hazard) bool { return sameHazard(h, first) }
	clear(r.passed)
	_ = r.shrink(ctx, f, sweepOf(nil, nil).queue) // however it ends, f is true
	return Hazard{f.hazards[0], r.program.SourceLine(first.Location), f.ShownInput()}
}

// failOn makes a hazard the verdict.
func (r *referee) failOn(f *Failure, hazard Hazard) {
	f.Reason, f.Run.Stdout, f.Run.Stderr = hazard.Message, nil, nil
	f.Location, f.SourceLine, f.Size = hazard.Location, hazard.SourceLine, token.Measure(f.ShownInput())
	r.report.Failure = f
	if r.scorer != nil {
		r.scorer.record(f.Trial)
	}
}
