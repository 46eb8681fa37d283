package judge

import (
	"cmp"
	"context"
	"slices"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/problem/aim"
)

// A subtask keeps this many of its largest cases, and as many of the others.
const keptOfSubtask = 12

// Freeze returns the Spec with the cases that always run written out as tests,
// with their answers, so that nothing need be run to publish it.
func (p *Problem) Freeze(ctx context.Context, seed uint64) (*problem.Spec, error) {
	frozen, samples := *p.Spec, len(p.Spec.Samples)
	tests, err := p.requiredTests(ctx, seed)
	if err != nil {
		return nil, err
	}
	frozen.Samples, frozen.Tests, frozen.Subtasks = tests[:samples], tests[samples:], slices.Clone(frozen.Subtasks)
	// Each subtask has a seed of its own, since a package can share a test between
	// groups only by a link, which a zip does not keep.
	for i := range frozen.Subtasks {
		seed++
		tests, err := p.requiredTests(ctx, seed)
		if err != nil {
			return nil, err
		}
		tests = slices.DeleteFunc(tests[samples:], func(t problem.Test) bool { return !p.Builtin.Fits(i, t.Input.Data) })
		for random := problem.NewRandom(seed); len(tests) > 2*keptOfSubtask; {
			drop := random.IntN(len(tests) - keptOfSubtask) // the plan ends with its largest
			tests = slices.Delete(tests, drop, drop+1)
		}
		frozen.Subtasks[i].Tests = tests
	}
	return &frozen, nil
}

func (p *Problem) requiredTests(ctx context.Context, seed uint64) (tests []problem.Test, err error) {
	r := &referee{Problem: p, answerable: new(aim.Cap)}
	var w Worker
	defer w.Close()
	for _, c := range p.Required(seed) {
		t := &Trial{Case: c}
		if err := r.prepare(ctx, &w, t, firstWait); err != nil || t.leftOut != nil {
			return nil, RefereeError{cmp.Or(err, t.leftOut)}
		}
		tests = append(tests, problem.Test{Name: t.Case.Name.String(), Input: problem.File{Data: t.Case.Input}, Answer: &problem.File{Data: t.Case.Answer}})
	}
	return tests, ctx.Err()
}
