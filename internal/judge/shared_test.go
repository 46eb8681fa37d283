package judge_test

import (
	"bytes"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
)

// hunted judges a right program for each constant. It returns the inputs that each met, and how often the reference ran.
func hunted(t *testing.T, share bool, constants ...int64) (inputs [][]string, asked int64) {
	t.Helper()
	spec := &problem.Spec{Shape: &problem.Shape{Source: "n: 1..3000; a[n]: 1..1e9"}, Reference: &problem.Program{Builtin: "count:case"}}
	spec.Complete()
	var calls atomic.Int64
	first := func(input []byte) []byte { return bytes.Fields(input)[1] }
	p, err := judge.Prepare(t.Context(), spec, judge.Builtin{Reference: func(input []byte) ([]byte, error) {
		calls.Add(1)
		return first(input), nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	if share {
		p.Share()
	}
	for _, constant := range constants {
		var mu sync.Mutex
		var met []string
		program := judge.Func("program", func(input []byte) ([]byte, error) {
			mu.Lock()
			defer mu.Unlock()
			met = append(met, string(input))
			return first(input), nil
		})
		program.Constants.Numbers = []int64{constant}
		if report, err := p.Judge(t.Context(), program, judge.Options{Seed: 1, Cases: 500}); err != nil || report.Verdict != judge.AC {
			t.Fatal(report, err)
		}
		inputs = append(inputs, slices.Sorted(slices.Values(met)))
	}
	return inputs, calls.Load()
}

func TestAClassSharesItsAnswersAndEachMeetsTheCasesThatItWouldAlone(t *testing.T) {
	t.Parallel()
	constants := []int64{1000, 4242, 99991, 1000}
	together, asked := hunted(t, true, constants...)
	alone, askedAlone := hunted(t, false, constants...)
	for i := range constants {
		if !slices.Equal(together[i], alone[i]) {
			t.Errorf("program %d met other inputs in a class", i)
		}
	}
	distinct := int64(len(slices.Compact(slices.Sorted(slices.Values(slices.Concat(together...))))))
	t.Log(asked, distinct, askedAlone)
	if asked > distinct+10 || asked > askedAlone/2 {
		t.Errorf("the reference ran %d times for %d inputs, and %d times with no sharing", asked, distinct, askedAlone)
	}
}
