package judge

import (
	"sync/atomic"
	"testing"
	"time"

	"example.com/simpan/internal/program/run"
)

// twoFaced is a program that goes by one rule when it is run fresh, and by another when warm.
func twoFaced(wrong func(n int, warm bool) bool) *Program {
	return pretend(func(r run.Request) run.Result {
		result := run.Result{Stdout: r.Stdin, Warm: r.Warm}
		if wrong(number(r.Stdin), r.Warm) {
			result.Stdout = []byte("wrong\n")
		}
		if r.Warm {
			result.CPU = time.Second
		}
		return result
	})
}

func TestAWarmRunDecidesNothing(t *testing.T) {
	p := shaped(t, "n: 1..1e9")
	report := mustJudge(t, p, twoFaced(func(_ int, warm bool) bool { return warm }), Options{Cases: 100})
	if report.Verdict != AC || report.Cases != 100 {
		t.Errorf("wrong only when warm: %s on %d cases", report.Verdict, report.Cases)
	}
	if report := mustJudge(t, p, twoFaced(func(int, bool) bool { return false }), Options{Cases: 100}); report.MaxTime != 0 {
		t.Errorf("a warm run's time of %v was reported", report.MaxTime)
	}
	f := mustJudge(t, shaped(t, "n: 1..1e9", "5000"), twoFaced(func(n int, warm bool) bool { return n >= 1000 || warm }), Options{}).Failure
	if number(f.Case.Input) != 1000 || f.Run.Warm {
		t.Errorf("shrunk to %q, warm: %t", f.Case.Input, f.Run.Warm)
	}
	p.Reference = twoFaced(func(_ int, warm bool) bool { return warm })
	if report := mustJudge(t, p, wrongWhen(never), Options{Cases: 100}); report.Verdict != AC {
		t.Errorf("against a reference that is wrong when warm: %s", report.Verdict)
	}
}

func TestWhichRunsAreWarm(t *testing.T) {
	for _, fresh := range []bool{false, true} {
		var warm, warmAndLarge atomic.Int64
		program := pretend(func(r run.Request) run.Result {
			if r.Warm {
				warm.Add(1)
			}
			if r.Warm && (len(r.Stdin) > maxWarmInput || number(r.Stdin[:4]) == 9000) {
				warmAndLarge.Add(1)
			}
			return run.Result{Stdout: r.Stdin, Warm: r.Warm}
		})
		mustJudge(t, shaped(t, "n: 1..9000; a[n]: 1..1e9"), program, Options{Cases: 200, Fresh: fresh})
		if got := warm.Load(); fresh && got > 0 || !fresh && got < 150 || warmAndLarge.Load() > 0 {
			t.Errorf("with Fresh %t: %d warm runs, %d of them large", fresh, got, warmAndLarge.Load())
		}
	}
}
