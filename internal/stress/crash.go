package stress

import (
	"context"
	"iter"
	"slices"

	"example.com/simpan/internal/judge"
)

// ShrinkCrash judges a problem's reference on an input that it crashed on, with
// any output accepted. It returns the smallest such crash, or nil if there is
// none this time.
func ShrinkCrash(ctx context.Context, problem *judge.Problem, input []byte, options judge.Options) *judge.Failure {
	alone := &judge.Problem{
		Limits:    judge.HelperLimits(problem.Reference),
		Cases:     only(judge.Case{Input: input}),
		Validator: problem.Validator,
		Shrinker:  problem.Shrinker,
		Checker: func(context.Context, *judge.Worker, judge.Case, []byte) (judge.Ruling, error) {
			return judge.Ruling{Accepted: true}, nil
		},
	}
	report, err := judge.Judge(ctx, alone, problem.Reference, judge.Options{Jobs: options.Jobs, Deadline: options.Deadline})
	if err != nil || report.Verdict != judge.RTE {
		return nil
	}
	return report.Failure
}

func only(c judge.Case) func(seed uint64) iter.Seq[judge.Case] {
	return func(uint64) iter.Seq[judge.Case] { return slices.Values([]judge.Case{c}) }
}
