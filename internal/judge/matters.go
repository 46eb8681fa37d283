package judge

import (
	"context"
	"slices"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/shrink"
)

const (
	// maxProbed is the most values of an input that is short enough to probe.
	maxProbed   = 16
	probeBudget = 2 * time.Second
)

// Matters says which parts of a small failing input the failure hangs on.
type Matters struct {
	// Free names the values with which it still failed in the same way, whatever was tried in their place.
	Free []string
	// Passing is the nearest input that passes, if one differs in a single value, which is Changed.
	Passing []byte
	Changed string
}

// findWhatMatters changes one value at a time. It says nothing if that takes long.
func (r *referee) findWhatMatters(ctx context.Context, f *Failure) (matters Matters) {
	if !r.shapeRules() || f.Varies || f.Minimality == NotShrunk || f.Replay != nil {
		return matters
	}
	ctx, cancel := context.WithTimeout(ctx, probeBudget)
	defer cancel()
	all := shrink.FindNeighbours(r.Shape, f.Case.Input, maxProbed)
	// Other values come before counts, since they change the least.
	slices.SortStableFunc(all, func(a, b shrink.Neighbours) int { return min(1, len(b.Far)) - min(1, len(a.Far)) })
	for _, value := range all {
		var cases []problem.Case
		for _, input := range slices.Concat(value.Near, value.Far) {
			cases = append(cases, f.variant(input))
		}
		if matters.Passing != nil && len(value.Far) == 0 {
			continue
		}
		alike, unlike := 0, 0
		_, err := r.run(ctx, sweepOf(cases, func(t *Trial) bool {
			switch {
			case t.failsLike(f.Trial):
				alike++
			case t.leftOut == nil:
				unlike++
			}
			isNear := slices.ContainsFunc(value.Near, func(input []byte) bool { return slices.Equal(input, t.Case.Input) })
			if matters.Passing == nil && isNear && r.isConclusive(t) {
				matters.Passing, matters.Changed = t.ShownInput(), value.Name
			}
			return unlike == 0 || matters.Passing == nil && isNear
		}))
		if err != nil {
			return Matters{}
		}
		if unlike == 0 && alike > 1 && len(value.Far) > 0 {
			matters.Free = append(matters.Free, value.Name)
		}
	}
	return matters
}
