package judge

// The cases of a short hunt, as tests to publish.

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/text/msg"
)

const (
	// Of so many cases that are drawn, all the large ones are kept, and keptSmall others.
	drawn, keptSmall = 120, 30
	largeBytes       = 4 << 10
	// maxDrawnBytes keeps a package small enough to upload.
	maxDrawnBytes = 64 << 20
)

// Drawn is a problem's tests, with the answers.
type Drawn struct {
	// Own are its samples and then its tests, and Generated the rest.
	Own, Generated []problem.Case
	// Unanswered counts the inputs that were too large for the reference, and Unkept those past the limit on bytes.
	Unanswered, Unkept int
}

// DrawTests fails if the reference does, or if one of the problem's own tests is not legal.
func (p *Problem) DrawTests(ctx context.Context, options Options) (d Drawn, err error) {
	options.Cases, options.Jobs = len(p.Required(options.Seed))+drawn, 1
	r := p.newReferee(&Program{Program: new(build.Program)}, options)
	defer r.closeWorkers()
	schedule, release := r.newSchedule(0)
	defer release()
	if schedule.plan != nil {
		r.answerable = &schedule.plan.Answerable
	}
	var small []problem.Case
	seen, room := map[string]bool{}, maxDrawnBytes
	for done := range options.Cases {
		c, more := schedule.next()
		if !more {
			break
		}
		options.progress(Progress{Phase: Drawing, Done: done, Total: options.Cases})
		t := &Trial{Case: c}
		err := r.prepare(ctx, r.workers[0], t, aloneWait)
		isIllegal := errors.As(err, new(*IllegalError))
		switch c = t.Case; {
		case isIllegal && !c.Optional:
			return d, msg.Errorf("export:illegal-test", c.Name, err)
		case isIllegal:
		case errors.Is(err, errUnwanted):
			d.Unanswered++
		case err != nil || t.unanswered != nil && !t.referenceWasSlow():
			return d, RefereeError{cmp.Or[error](err, t.unanswered)}
		case !c.Optional:
			d.Own = append(d.Own, c)
		case t.unanswered != nil:
			r.answerable.Missed(t.extents)
			r.referenceMisses.Add(1)
			d.Unanswered++
		case c.Answer == nil && p.Reference != nil:
			d.Unanswered++
		case seen[string(c.Input)]:
		case !c.Large && len(c.Input) < largeBytes:
			small = append(small, c)
		case len(c.Input)+len(c.Answer) > room:
			d.Unkept++
		default:
			r.answerable.Managed(t.extents)
			d.Generated, room = append(d.Generated, c), room-len(c.Input)-len(c.Answer)
		}
		seen[string(c.Input)] = true
	}
	d.Generated = append(d.Generated, mostVaried(small)...)
	slices.SortStableFunc(d.Generated, func(a, b problem.Case) int { return len(a.Input) - len(b.Input) })
	return d, ctx.Err()
}

// mostVaried keeps the first few, which are the smallest, and then takes the answers in turn, so that a rare one is not lost.
func mostVaried(cases []problem.Case) []problem.Case {
	const smallest = 4
	if len(cases) <= keptSmall {
		return cases
	}
	rest, rounds, met := cases[smallest:], map[string]int{}, map[string]int{}
	slices.Reverse(rest) // the plan goes on with more tiny ones
	for _, c := range rest {
		rounds[string(c.Input)] = met[string(c.Answer)]
		met[string(c.Answer)]++
	}
	slices.SortStableFunc(rest, func(a, b problem.Case) int { return rounds[string(a.Input)] - rounds[string(b.Input)] })
	return cases[:keptSmall]
}

// Exact returns an input as a strict validator wants it spaced, if it is legal.
func (p *Problem) Exact(ctx context.Context, w *Worker, name string, input []byte) (_ []byte, err error) {
	if !p.shapeRules() {
		input, _, err = p.Admit(ctx, w, name, input, "")
		return input, err
	}
	if input, err = p.readByShape(name, input); err != nil {
		return nil, err
	}
	return input, p.Validate(ctx, w, input)
}
