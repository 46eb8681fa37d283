package judge

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
)

// shaped is a problem as flags give it, whose reference repeats the input.
func shaped(t *testing.T, source string, first ...string) *Problem {
	t.Helper()
	e := echoProblem()
	e.Draw, e.Shape, e.Limits = nil, &problem.Shape{Source: source}, run.Limits{}
	for _, input := range first {
		e.Tests = append(e.Tests, problem.Test{Name: "given", Input: problem.File{Data: []byte(input)}})
	}
	e.Complete()
	return e.prepare(t)
}

func values(input []byte) (all []float64) {
	for field := range strings.FieldsSeq(string(input)) {
		v, _ := strconv.ParseFloat(field, 64)
		all = append(all, v)
	}
	return all
}

// timed is a right program whose time follows from its input.
func timed(seconds func(v []float64) float64) *Program {
	return pretend(func(r run.Request) run.Result {
		if s := seconds(values(r.Stdin)); s <= r.Limits.CPU.Seconds() {
			return run.Result{Stdout: r.Stdin, CPU: time.Millisecond + time.Duration(s*float64(time.Second))}
		}
		return run.Result{Outcome: run.OverCPU, CPU: r.Limits.CPU}
	})
}

func wrongOn(wrong func(v []float64) bool) *Program {
	return Func("program", func(input []byte) ([]byte, error) {
		if wrong(values(input)) {
			return []byte("wrong\n"), nil
		}
		return input, nil
	})
}

func warns(report *Report, words string) bool {
	return strings.Contains(fmt.Sprint(report.Warnings), words)
}

func TestASlowReferenceHidesNothing(t *testing.T) {
	for seed := range uint64(5) {
		p := shaped(t, "n: 1..60, x: 1..1e18")
		p.Reference = timed(func(v []float64) float64 { return math.Pow(2, v[0]) / 1e7 })
		for name, c := range map[string]struct {
			program *Program
			want    Verdict
		}{
			"wrong on a large x":      {wrongOn(func(v []float64) bool { return v[1] > 1e17 }), WA},
			"wrong on a middling n":   {wrongOn(func(v []float64) bool { return v[0] == 17 }), WA},
			"slow on the largest n":   {timed(func(v []float64) float64 { return 3 * math.Floor(v[0]/60) }), TLE},
			"wrong where none can be": {wrongOn(func(v []float64) bool { return v[0] > 30 }), AC},
		} {
			report := mustJudge(t, p, c.program, Options{Seed: seed, Cases: 600})
			if report.Verdict != c.want || c.want == AC && (!warns(report, "n above") || warns(report, "x above") || report.Checked < 500) {
				t.Errorf("seed %d, %s: %s with %d checked, warning %q", seed, name, report.Verdict, report.Checked, report.Warnings)
			}
		}
	}
}

func TestSlowTestsLeaveTheHuntItsTime(t *testing.T) {
	hunt := func(testTakes time.Duration, isWrong bool) (report *Report) {
		synctest.Test(t, func(t *testing.T) {
			program := wrongOn(func(v []float64) bool {
				if time.Sleep(time.Second); v[0] == 123456789 {
					time.Sleep(testTakes)
				}
				return isWrong && v[0] == 3
			})
			report = mustJudge(t, shaped(t, "n: 1..1e9", "123456789"), program, Options{Jobs: 1, Deadline: 30500 * time.Millisecond})
		})
		return report
	}
	if quick, slow := hunt(0, false), hunt(time.Minute, false); quick.Cases != 31 || slow.Cases != 31 || !warns(slow, "cut the hunt short") {
		t.Errorf("%d cases after a quick test, and %d after a slow one, warning %q", quick.Cases, slow.Cases, slow.Warnings)
	}
	if quick, slow := hunt(0, true), hunt(time.Minute, true); slow.Verdict != WA || slow.Cases != quick.Cases {
		t.Errorf("%s on case %d after a slow test; want WA on case %d", slow.Verdict, slow.Cases, quick.Cases)
	}
}

func TestSaysHowTimeGrows(t *testing.T) {
	for _, c := range []struct {
		shape, input string
		seconds      func(v []float64) float64
		want         string
	}{
		{"n: 1..2e5", "200000", func(v []float64) float64 { return v[0] * v[0] / 1e9 }, "as about n^2: 268 ms at n = 16384, so about 40 s at 200000"},
		{"k: 1..1e18, n: 1..1e12", "1000000000000000000 1000000000000", func(v []float64) float64 { return v[1] / 1e8 }, "in step with n"},
		{"n: 1..1e18", "1000000000000000000", func(v []float64) float64 { return math.Sqrt(v[0]) / 1e7 }, "n^0.5"},
		{"n: 1..1000", "1000", func(v []float64) float64 { return math.Pow(2, v[0]) / 1e7 }, "exponentially with n"},
		{"n: 1..900; a[n]: 1..1e9", "900\n" + strings.Repeat("1000000000 ", 900), func(v []float64) float64 { return v[0] * v[0] * v[0] / 1e7 }, "n^3"},
		{"n: 1..2e5", "200000", func(v []float64) float64 { return 9 * math.Floor(v[0]/2e5) }, ""},
	} {
		got := ""
		if growth := mustJudge(t, shaped(t, c.shape, c.input), timed(c.seconds), Options{}).Failure.Growth; growth != nil {
			got = growth.Message().String()
		}
		if !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s: got %q, want %q", c.shape, got, c.want)
		}
	}
}

func TestClimbsToASlowInput(t *testing.T) {
	// No one style makes both lists sorted, each the other way.
	descents := func(v []float64) (share float64) {
		for i := 1; i < len(v); i++ {
			if v[i] < v[i-1] {
				share += 1 / float64(len(v))
			}
		}
		return share
	}
	program := timed(func(v []float64) float64 {
		n := int(v[0])
		return float64(n) / 3000 * (2.1 - descents(v[1:n+1]) - min(0.6, math.Abs(v[n+1]-v[n+2])/20))
	})
	p := shaped(t, "n: 2..3000; a[n]: 1..1e9; b[n]: 1..1e9")
	h := &hunter{referee: p.newReferee(program, Options{Jobs: 2})}
	defer h.closeWorkers()
	var release func()
	h.schedule, release = h.newSchedule(0)
	defer release()
	h.coverage, h.plan = newCoverage(), h.schedule.plan
	first, _ := h.plan.Largest()
	random := first[slices.IndexFunc(first, func(c problem.Case) bool { return c.Large })+1]
	for range 3 {
		trial, err := h.try(t.Context(), h.workers[0], random, firstWait)
		if err != nil || trial.failed() {
			t.Fatal(err, trial.Verdict)
		}
		h.record(trial)
	}
	if err := h.climb(t.Context()); err != nil || h.report.Failure == nil || h.report.Failure.Verdict != TLE {
		t.Errorf("climbed only to %v: %v", h.report.MaxTime, err)
	}
}

func TestSaysWhatMatters(t *testing.T) {
	p := shaped(t, "n: 1..9, k: 1..1000; a[n]: 1..1000", "4 500\n7 900 3 4\n")
	f := mustJudge(t, p, wrongOn(func(v []float64) bool { return v[0] > 1 && v[3] >= 40 }), Options{}).Failure
	if got := fmt.Sprintf("%q %q %q %s", f.Case.Input, f.Matters.Free, f.Matters.Passing, f.Matters.Changed); got != `"2 1\n1 40\n" ["k" "a[1]"] "2 1\n1 39\n" a[2]` {
		t.Errorf("got %s", got)
	}
}

func TestAHuntAndItsShrinkingRepeatWithAnyJobs(t *testing.T) {
	p := shaped(t, "n: 1..1000; a[n]: 1..1e6")
	program := wrongOn(func(v []float64) bool { return len(v) > 6 && int(v[2]+v[5])%97 == 13 && v[3] > 5000 })
	for seed := range uint64(4) {
		var results []string
		for _, jobs := range []int{1, 3, 64} {
			report := mustJudge(t, p, program, Options{Seed: seed, Jobs: jobs, Cases: 3000})
			results = append(results, fmt.Sprintf("%d %q", report.Cases, report.Failure.Case.Input))
		}
		if len(slices.Compact(results)) > 1 {
			t.Errorf("seed %d: %q", seed, results)
		}
	}
}

func TestShrinkingUsesEveryWorker(t *testing.T) {
	took := func(jobs int) (elapsed time.Duration) {
		synctest.Test(t, func(t *testing.T) {
			p := shaped(t, "n: 1..99; a[n]: 1..1000", "12\n911 22 33 844 55 66 777 88 99 610 11 512\n")
			program := wrongOn(func(v []float64) bool {
				time.Sleep(time.Millisecond)
				return len(slices.DeleteFunc(v, func(x float64) bool { return x < 500 })) >= 5
			})
			began := time.Now()
			mustJudge(t, p, program, Options{Jobs: jobs})
			elapsed = time.Since(began)
		})
		return elapsed
	}
	if alone, together := took(1), took(4); together > alone/2 {
		t.Errorf("%v of pretended time with one worker, and %v with four", alone, together)
	}
}

func TestAnInterruptKeepsWhatWasFound(t *testing.T) {
	for stopAt, want := range map[int64]Verdict{1: "", 8: WA} {
		ctx, interrupt := context.WithCancel(t.Context())
		var runs atomic.Int64
		program := wrongOn(func(v []float64) bool {
			if runs.Add(1) == stopAt {
				interrupt()
			}
			return v[0] > 1000
		})
		report, err := shaped(t, "n: 1..1e9", "999999").Judge(ctx, program, Options{Jobs: 1})
		if err != nil || !report.Interrupted || report.Verdict != want || want == WA && values(report.Failure.Case.Input)[0] <= 1000 {
			t.Errorf("stopped at run %d: %+v, %v", stopAt, report, err)
		}
		interrupt()
	}
}
