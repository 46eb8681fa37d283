package judge_test

import (
	"errors"
	"fmt"
	"iter"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/shrink"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/text/token"
)

func TestMain(m *testing.M) {
	run.ServeIfHelper()
	os.Exit(m.Run())
}

// The problem of these tests is to repeat one number.

func number(input []byte) int {
	n, _ := strconv.Atoi(strings.TrimSpace(string(input)))
	return n
}

func text(n int) []byte { return fmt.Appendln(nil, n) }

func wrongWhen(wrong func(n int) bool) *judge.Program {
	return judge.Func("program", func(input []byte) ([]byte, error) {
		if wrong(number(input)) {
			return []byte("wrong\n"), nil
		}
		return input, nil
	})
}

func never(int) bool { return false }

func shell(t *testing.T, script string) *judge.Program {
	t.Helper()
	program, err := judge.Build(t.Context(), build.Source{Argv: []string{testenv.Need(t, "sh"), "-c", script}}, build.Profile{})
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func echoProblem(planned ...int) *judge.Problem {
	return &judge.Problem{
		Limits: run.Limits{CPU: 200 * time.Millisecond}, Reference: wrongWhen(never), OptionalCases: 50,
		Cases: func(seed uint64) iter.Seq[judge.Case] {
			var cases []judge.Case
			for _, n := range planned {
				cases = append(cases, judge.Case{Name: "planned", Input: text(n)})
			}
			random := judge.NewRandom(seed)
			return judge.Endless(cases, func() judge.Case { return judge.Case{Name: "drawn", Input: text(random.IntN(1 << random.IntN(20)))} })
		},
	}
}

// halver is a poor shrinker, which also proposes a larger input.
func halver() *judge.Shrinker {
	return &judge.Shrinker{Method: shrink.Method{
		Measure: func([]byte) (token.Size, bool) { return token.Size{}, true },
		Passes: []shrink.Pass{{Label: "halve", Run: func(g *shrink.Gate) {
			n := number(g.Current())
			_ = g.Offer(text(n+1)) || g.Offer(text(n/2))
		}}},
	}}
}

func enumeratingHalver() *judge.Shrinker {
	s := halver()
	s.Below = func(input []byte, limit int) (smaller [][]byte, complete bool) {
		for n := range min(number(input), limit) {
			smaller = append(smaller, text(n))
		}
		return smaller, number(input) <= limit
	}
	return s
}

func mustJudge(t *testing.T, problem *judge.Problem, program *judge.Program, options judge.Options) *judge.Report {
	t.Helper()
	report, err := judge.Judge(t.Context(), problem, program, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestRunsExactlyTheCasesAskedFor(t *testing.T) {
	for asked, want := range map[int]int{0: 53, 1: 1, 2: 2, 777: 777} {
		var runs atomic.Int64
		counting := wrongWhen(func(int) bool { return runs.Add(1) < 0 })
		report := mustJudge(t, echoProblem(1, 2, 3), counting, judge.Options{Cases: asked, Jobs: 4})
		if report.Verdict != judge.AC || report.Cases != want || int(runs.Load()) != want {
			t.Errorf("asked for %d: %s on %d cases, in %d runs", asked, report.Verdict, report.Cases, runs.Load())
		}
	}
}

func TestJobsChangeNothing(t *testing.T) {
	for seed := range uint64(30) {
		var results []string
		for _, jobs := range []int{1, 4} {
			report := mustJudge(t, echoProblem(), wrongWhen(func(n int) bool { return n%7 == 3 }), judge.Options{Seed: seed, Jobs: jobs, Cases: 500})
			results = append(results, fmt.Sprint(report.Cases, " ", number(report.Failure.Case.Input)))
		}
		if results[0] != results[1] {
			t.Errorf("seed %d: %q", seed, results)
		}
	}
}

func TestShrinkingClaimsOnlyWhatItTried(t *testing.T) {
	crashesAt50 := judge.Func("program", func(input []byte) ([]byte, error) {
		if n := number(input); n == 50 {
			return nil, errors.New("crash")
		} else if n >= 70 {
			return nil, nil
		}
		return input, nil
	})
	from := func(least int) *judge.Program { return wrongWhen(func(n int) bool { return n >= least }) }
	for name, c := range map[string]struct {
		shrinker *judge.Shrinker
		program  *judge.Program
		want     int
		claim    judge.Minimality
	}{
		"no enumeration":      {halver(), from(70), 100, judge.SmallestFound},
		"all smaller pass":    {enumeratingHalver(), from(70), 70, judge.Minimum},
		"too many to try":     {enumeratingHalver(), from(700), 800, judge.SmallestFound},
		"a different failure": {enumeratingHalver(), crashesAt50, 70, judge.SmallestFound},
	} {
		problem := echoProblem(3200)
		problem.Shrinker = c.shrinker
		f := mustJudge(t, problem, c.program, judge.Options{}).Failure
		if number(f.Case.Input) != c.want || f.Minimality != c.claim || f.Verdict != judge.WA || f.Varies {
			t.Errorf("%s: %s on %q with claim %d", name, f.Verdict, f.Case.Input, f.Minimality)
		}
	}
}

func TestTheValidatorGatesCasesAndCandidates(t *testing.T) {
	problem := echoProblem(7, 96)
	problem.Shrinker = halver()
	problem.Validator = judge.RunValidator(shell(t, `read n; [ $((n % 4)) = 0 ] || { echo "not a multiple" >&2; exit 1; }`), 0)
	report := mustJudge(t, problem, wrongWhen(func(int) bool { return true }), judge.Options{})
	if got := number(report.Failure.Case.Input); got != 12 || report.Cases != 1 || !strings.Contains(report.Warnings[0], "not a multiple") {
		t.Errorf("shrunk to %d after %d cases, warning %q", got, report.Cases, report.Warnings)
	}
}

func TestKeepsTheShortestWhenNothingCanBeShrunk(t *testing.T) {
	report := mustJudge(t, echoProblem(123456), wrongWhen(func(n int) bool { return n > 20 }), judge.Options{})
	if input := report.Failure.Case.Input; len(input) != len("21\n") || !strings.Contains(report.Notes[0], "no shape or validator") {
		t.Errorf("kept %q, noting %q", input, report.Notes)
	}
}

func TestNoticesAProgramThatVaries(t *testing.T) {
	var runs atomic.Int64
	problem := echoProblem(0)
	problem.Shrinker = enumeratingHalver()
	report := mustJudge(t, problem, wrongWhen(func(int) bool { return runs.Add(1)%3 == 1 }), judge.Options{Cases: 1})
	if f := report.Failure; !f.Varies || f.Minimality == judge.Minimum || report.Repeatable {
		t.Errorf("got %+v", f)
	}
}

func TestABrokenHelperIsNeverTheProgramsFault(t *testing.T) {
	for role, spoil := range map[string]func(*judge.Problem){
		"reference": func(p *judge.Problem) { p.Reference = shell(t, "exit 9") },
		"checker":   func(p *judge.Problem) { p.Checker = judge.RunChecker(shell(t, "exit 3")) },
	} {
		problem := echoProblem(42)
		spoil(problem)
		_, err := judge.Judge(t.Context(), problem, wrongWhen(never), judge.Options{})
		if !errors.As(err, new(judge.RefereeError)) || !strings.Contains(err.Error(), role) || !strings.Contains(err.Error(), "42") {
			t.Errorf("%s: got %v", role, err)
		}
	}
}

func TestStaysWithinASlowReferencesReach(t *testing.T) {
	t.Parallel()
	problem := echoProblem(10)
	problem.Reference = shell(t, `read n; i=0; while [ $n -gt 5000 ] && [ $i -lt 9000000 ]; do i=$((i+1)); done; echo $n`)
	report := mustJudge(t, problem, wrongWhen(func(n int) bool { return n > 5000 }), judge.Options{Cases: 40, Seed: 1})
	if report.Verdict != judge.AC || report.Cases != 40 || report.Largest.Largest < 100 || !strings.Contains(report.Notes[0], "too slow") {
		t.Errorf("got %+v", report)
	}
}

func TestAWallClockMissIsConfirmedAlone(t *testing.T) {
	t.Parallel()
	// Longer than the first wait and shorter than the second, as on a busy machine.
	if report := mustJudge(t, echoProblem(1), shell(t, "sleep 1.3; cat"), judge.Options{Cases: 1}); report.Verdict != judge.AC {
		t.Errorf("a delayed program got %s", report.Verdict)
	}
	report := mustJudge(t, echoProblem(1), shell(t, "sleep 20"), judge.Options{Cases: 1})
	if report.Verdict != judge.TLE || !strings.Contains(report.Failure.Reason, "sleeps") || report.Failure.Minimality != judge.NotShrunk {
		t.Errorf("a sleeping program got %s: %+v", report.Verdict, report.Failure)
	}
}

func TestAProgramAtWorkIsWaitedFor(t *testing.T) {
	t.Parallel()
	// It outlasts the second wait, of 3.2 s, with a share of the processor that a crowd might leave it.
	// It counts its children's time as the judge does, since python3 may be a launcher that starts some.
	const script = "import os, time\nend = time.time() + 3.4\nwhile sum(os.times()[:4]) < 0.47: pass\ntime.sleep(max(0, end - time.time()))\nprint(input())"
	program, err := judge.Build(t.Context(), build.Source{Argv: []string{testenv.Need(t, "python3"), "-c", script}}, build.Profile{})
	if err != nil {
		t.Fatal(err)
	}
	if report := mustJudge(t, echoProblem(1), program, judge.Options{Cases: 1, TimeLimit: 600 * time.Millisecond}); report.Verdict != judge.AC {
		t.Errorf("got %s: %s", report.Verdict, report.Failure.Reason)
	}
}

func TestALongLogKeepsItsEnds(t *testing.T) {
	if got := judge.Said([]byte("secret  5\r\n\n1\n2\n3\n4\ntoo many\n")); got != "secret 5 / … / 4 / too many" {
		t.Errorf("got %q", got)
	}
}

func TestTheDeadlineSparesRequiredCases(t *testing.T) {
	slow := wrongWhen(func(int) bool { time.Sleep(5 * time.Millisecond); return false })
	report := mustJudge(t, echoProblem(slices.Repeat([]int{1}, 20)...), slow, judge.Options{Deadline: time.Millisecond, Jobs: 1})
	if report.Cases < 20 || report.Cases == 70 || report.Repeatable {
		t.Errorf("ran %d cases, noting %q", report.Cases, report.Notes)
	}
}

func TestSubtasksAreScoredPastAFailure(t *testing.T) {
	below := func(bound int) func([]byte) bool { return func(input []byte) bool { return number(input) < bound } }
	problem := echoProblem(500, 5, 50, 600)
	problem.Shrinker = halver()
	problem.NewScorer = func() judge.Scorer {
		return judge.Subtasks([]judge.Subtask{{"none", 1, below(0)}, {"small", 2, below(10)}, {"middle", 4, below(100)}, {"all", 8, below(1000)}})
	}
	// Only shrinking, from 500 to 62, shows that the middle subtask fails.
	report := mustJudge(t, problem, wrongWhen(func(n int) bool { return n > 60 }), judge.Options{})
	if report.Score.Points != 2 || report.Score.Max != 15 || report.Cases != 3 {
		t.Errorf("scored %+v in %d cases", report.Score, report.Cases)
	}
}

func TestTokens(t *testing.T) {
	for _, c := range []struct {
		output    string
		tolerance float64
		reason    string
	}{
		{"1 2000\n3\n", 0, ""},
		{" 1  2000 \r\n3\t\r\n\r\n", 0, ""},
		{"1 2000\n3", 0, ""},
		{"1 2000 3\n", 0, `wrong lines: "3" is on line 1 and belongs on line 2`},
		{"1\n2000\n4\n", 0, `line 3 has "4" in place of "3"`},
		{"1 2000\n", 0, `the output ends where line 2 should have "3"`},
		{"1 2000\n3\n0\n", 0, `line 3 goes on with "0"`},
		{"1.0 2000\n3\n", 0, `"1.0" in place of "1"`},
		{"1.0009 2001\n3e0\n", 1e-3, ""},
		{"1.002 2000\n3\n", 1e-3, `"1.002" in place of "1"`},
		{"nan 2000\n3\n", 1e-3, `"nan" in place of "1"`},
	} {
		ruling, _ := judge.Tokens(c.tolerance)(t.Context(), nil, judge.Case{Answer: []byte("1 2000\n3\n")}, []byte(c.output))
		if ruling.Accepted != (c.reason == "") || !strings.Contains(ruling.Reason, c.reason) {
			t.Errorf("%q: got %+v, want %q", c.output, ruling, c.reason)
		}
	}
}
