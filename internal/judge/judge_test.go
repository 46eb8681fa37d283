package judge

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/shrink"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/text/msg"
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

func line(n int) []byte { return fmt.Appendln(nil, n) }

func wrongWhen(wrong func(n int) bool) *Program {
	return Func("program", func(input []byte) ([]byte, error) {
		if wrong(number(input)) {
			return []byte("wrong\n"), nil
		}
		return input, nil
	})
}

func never(int) bool { return false }

// pretend makes a program whose runs end as a test says, with no clock involved.
func pretend(result func(run.Request) run.Result) *Program {
	return &Program{Program: &build.Program{Name: "program"}, call: result}
}

func shell(t *testing.T, script string) *problem.Program {
	return &problem.Program{Source: build.Source{Argv: []string{testenv.Need(t, "sh"), "-c", script}}, Flag: "--flag"}
}

// echo is the problem before it is prepared.
type echo struct {
	problem.Spec
	Builtin
}

func echoProblem(planned ...int) *echo {
	e := &echo{Spec: problem.Spec{
		Limits: run.Limits{CPU: 200 * time.Millisecond}, RandomCases: 50,
		Reference: &problem.Program{Builtin: "helper:reference", Flag: "--against"},
	}}
	for _, n := range planned {
		e.Tests = append(e.Tests, problem.Test{Name: "planned", Input: problem.File{Data: line(n)}})
	}
	e.Builtin.Reference = func(input []byte) ([]byte, error) { return input, nil }
	e.Draw = func(random *rand.Rand) problem.Case {
		return problem.Case{Name: msg.Verbatim("drawn"), Input: line(random.IntN(1 << random.IntN(20)))}
	}
	return e
}

// halving is a poor way to shrink, which also proposes a larger input.
func (e *echo) halving() *echo {
	e.Method = &shrink.Method{
		Measure: func(input []byte) (token.Size, bool) { return token.Measure(input).Size, true },
		Passes: []shrink.Pass{{Label: "halve", Run: func(g *shrink.Gate) {
			g.Offer(line(number(g.Current()) + 1))
			g.Offer(line(number(g.Current()) / 2))
		}}},
	}
	return e
}

// enumerable lets the judge list every smaller input.
func (e *echo) enumerable() *echo {
	e.Shape = &problem.Shape{Source: "n: 0..1e9"}
	return e
}

func (e *echo) prepare(t *testing.T) *Problem {
	t.Helper()
	p, err := Prepare(t.Context(), &e.Spec, e.Builtin)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func mustJudge(t *testing.T, p *Problem, program *Program, options Options) *Report {
	t.Helper()
	report, err := p.Judge(t.Context(), program, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func says(m msg.Message, words string) bool { return strings.Contains(m.String(), words) }

func TestRunsExactlyTheCasesAskedFor(t *testing.T) {
	for asked, want := range map[int]int{0: 53, 1: 1, 2: 2, 777: 777} {
		var runs atomic.Int64
		counting := wrongWhen(func(int) bool { return runs.Add(1) < 0 })
		report := mustJudge(t, echoProblem(1, 2, 3).prepare(t), counting, Options{Cases: asked, Jobs: 4})
		if report.Verdict != AC || report.Cases != want || int(runs.Load()) != want {
			t.Errorf("asked for %d: %s on %d cases, in %d runs", asked, report.Verdict, report.Cases, runs.Load())
		}
	}
}

func TestJobsChangeNothing(t *testing.T) {
	for seed := range uint64(30) {
		var results []string
		for _, jobs := range []int{1, 4} {
			report := mustJudge(t, echoProblem().prepare(t), wrongWhen(func(n int) bool { return n%7 == 3 }), Options{Seed: seed, Jobs: jobs, Cases: 500})
			results = append(results, fmt.Sprint(report.Cases, " ", number(report.Failure.Case.Input)))
		}
		if results[0] != results[1] {
			t.Errorf("seed %d: %q", seed, results)
		}
	}
}

func TestShrinkingClaimsOnlyWhatItTried(t *testing.T) {
	crashesAt50 := Func("program", func(input []byte) ([]byte, error) {
		if n := number(input); n == 50 {
			return nil, errors.New("crash")
		} else if n >= 70 {
			return nil, nil
		}
		return input, nil
	})
	from := func(least int) *Program { return wrongWhen(func(n int) bool { return n >= least }) }
	for name, c := range map[string]struct {
		problem *echo
		program *Program
		want    int
		claim   Minimality
	}{
		"no enumeration":      {echoProblem(3200), from(70), 100, SmallestFound},
		"all smaller pass":    {echoProblem(3200).enumerable(), from(70), 70, Minimum},
		"too many to try":     {echoProblem(3200).enumerable(), from(700), 800, SmallestFound},
		"a different failure": {echoProblem(3200).enumerable(), crashesAt50, 70, SmallestFound},
	} {
		f := mustJudge(t, c.problem.halving().prepare(t), c.program, Options{}).Failure
		if number(f.Case.Input) != c.want || f.Minimality != c.claim || f.Verdict != WA || f.Varies {
			t.Errorf("%s: %s on %q with claim %d", name, f.Verdict, f.Case.Input, f.Minimality)
		}
	}
}

func TestShrinkingKeepsToTheSameCrash(t *testing.T) {
	traceback := func(line int, exception string) run.Result {
		stderr := fmt.Appendf(nil, "Traceback (most recent call last):\n  File \"p.py\", line %d, in <module>\n    f()\n%s\n", line, exception)
		return run.Result{ExitCode: 1, Stderr: stderr}
	}
	for name, c := range map[string]struct {
		atZero run.Result
		want   int
	}{
		"another exception": {traceback(3, "ZeroDivisionError: division by zero"), 9},
		"another line":      {traceback(2, "IndexError: list index out of range"), 9},
		"a signal":          {run.Result{ExitCode: -1, Signal: "SIGSEGV"}, 9},
		"other words":       {traceback(3, "IndexError: string index out of range"), 0},
	} {
		program := pretend(func(r run.Request) run.Result {
			switch n := number(r.Stdin); {
			case n == 0:
				return c.atZero
			case n >= 9:
				return traceback(3, "IndexError: list index out of range")
			}
			return run.Result{Stdout: r.Stdin}
		})
		f := mustJudge(t, echoProblem(50).enumerable().prepare(t), program, Options{}).Failure
		if number(f.Case.Input) != c.want || (f.Minimality == Minimum) != (c.want == 0) {
			t.Errorf("%s: shrunk to %q with claim %d", name, f.Case.Input, f.Minimality)
		}
	}
}

func TestTheValidatorGatesCasesAndCandidates(t *testing.T) {
	e := echoProblem(7, 96).halving()
	e.Validator = shell(t, `read n; [ $((n % 4)) = 0 ] || { echo "not a multiple" >&2; exit 1; }`)
	report := mustJudge(t, e.prepare(t), wrongWhen(func(int) bool { return true }), Options{})
	if got := number(report.Failure.Case.Input); got != 12 || report.Cases != 1 || !says(report.Warnings[0], "not a multiple") {
		t.Errorf("shrunk to %d after %d cases, warning %q", got, report.Cases, report.Warnings)
	}
}

func TestKeepsTheShortestWhenNothingCanBeShrunk(t *testing.T) {
	report := mustJudge(t, echoProblem(123456).prepare(t), wrongWhen(func(n int) bool { return n > 20 }), Options{})
	if input := report.Failure.Case.Input; len(input) != len("21\n") || !says(report.Notes[0], "no shape or validator") {
		t.Errorf("kept %q, noting %q", input, report.Notes)
	}
}

func TestNoticesAProgramThatVaries(t *testing.T) {
	var runs atomic.Int64
	report := mustJudge(t, echoProblem(0).halving().enumerable().prepare(t), wrongWhen(func(int) bool { return runs.Add(1)%3 == 1 }), Options{Cases: 1})
	if f := report.Failure; !f.Varies || f.Minimality == Minimum || report.Repeatable {
		t.Errorf("got %+v", f)
	}
}

func TestABrokenHelperIsNeverTheProgramsFault(t *testing.T) {
	for role, spoil := range map[string]func(*problem.Spec){
		"reference": func(s *problem.Spec) { s.Reference = shell(t, "exit 9") },
		"checker":   func(s *problem.Spec) { s.Checker = &problem.Checker{Program: *shell(t, "exit 3")} },
	} {
		e := echoProblem(42)
		spoil(&e.Spec)
		_, err := e.prepare(t).Judge(t.Context(), wrongWhen(never), Options{})
		if !errors.As(err, new(RefereeError)) || !strings.Contains(err.Error(), role) || !strings.Contains(err.Error(), "42") {
			t.Errorf("%s: got %v", role, err)
		}
	}
}

func TestStaysWithinWhatASlowReferenceManages(t *testing.T) {
	p := echoProblem(10).prepare(t)
	p.Reference = pretend(func(r run.Request) run.Result {
		if number(r.Stdin) > 5000 {
			return run.Result{Outcome: run.OverCPU}
		}
		return run.Result{Stdout: r.Stdin}
	})
	report := mustJudge(t, p, wrongWhen(func(n int) bool { return n > 5000 }), Options{Cases: 40, Seed: 1})
	if report.Verdict != AC || report.Cases != 40 || report.Checked < 20 || report.Checked == 40 || report.Largest.Largest < 100 || !says(report.Warnings[0], "too slow") {
		t.Errorf("got %+v", report)
	}
}

// taking is a right program that needs so much time, and so much of the processor's.
func taking(wall, cpu time.Duration) *Program {
	return pretend(func(r run.Request) run.Result {
		if wall > r.Limits.Wall {
			return run.Result{Outcome: run.OverWall, Wall: r.Limits.Wall, CPU: cpu}
		}
		return run.Result{Stdout: r.Stdin, Wall: wall, CPU: cpu}
	})
}

func TestAWallClockMissIsConfirmedAlone(t *testing.T) {
	p := echoProblem(1).prepare(t)
	// Longer than the first wait, of 1.2 s, and shorter than the second, as on a busy machine.
	if report := mustJudge(t, p, taking(1300*time.Millisecond, 0), Options{Cases: 1}); report.Verdict != AC {
		t.Errorf("a delayed program got %s", report.Verdict)
	}
	report := mustJudge(t, p, taking(2500*time.Millisecond, 0), Options{Cases: 1})
	if report.Verdict != TLE || !says(report.Failure.Reason, "sleeps") || report.Failure.Minimality != NotShrunk {
		t.Errorf("a sleeping program got %s: %+v", report.Verdict, report.Failure)
	}
}

func TestAProgramAtWorkIsWaitedFor(t *testing.T) {
	e := echoProblem(1)
	e.ExactLimits.CPU = 600 * time.Millisecond
	// Each outlasts the second wait, of 3.2 s. An eighth of that is 400 ms, and the last wait is 16 s.
	for c, want := range map[[2]time.Duration]Verdict{{3400, 470}: AC, {3400, 390}: TLE, {16_100, 470}: TLE} {
		if report := mustJudge(t, e.prepare(t), taking(c[0]*time.Millisecond, c[1]*time.Millisecond), Options{Cases: 1}); report.Verdict != want {
			t.Errorf("%d ms, %d of them at work: got %s", c[0], c[1], report.Verdict)
		}
	}
}

func TestALongLogKeepsItsEnds(t *testing.T) {
	if got := helperMessage(msg.Message{}, nil, []byte("secret  5\r\n\n1\n2\n3\n4\ntoo many\n")); got.String() != "secret 5 / … / 4 / too many" {
		t.Errorf("got %q", got)
	}
}

func TestTheDeadlineSparesRequiredCases(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slow := wrongWhen(func(int) bool { time.Sleep(5 * time.Millisecond); return false })
		report := mustJudge(t, echoProblem(slices.Repeat([]int{1}, 20)...).prepare(t), slow, Options{Deadline: time.Millisecond, Jobs: 1})
		if report.Cases != 20 || report.Repeatable {
			t.Errorf("ran %d cases, noting %q", report.Cases, report.Notes)
		}
	})
}

func TestSubtasksAreScoredPastAFailure(t *testing.T) {
	e := echoProblem().halving()
	e.Series = func(*rand.Rand) []problem.Case {
		return []problem.Case{{Input: line(500)}, {Input: line(5)}, {Input: line(50)}, {Input: line(600)}}
	}
	e.Subtasks = []problem.Subtask{{Points: 1}, {Points: 2}, {Points: 4}, {Points: 8}}
	e.Fits = func(subtask int, input []byte) bool { return number(input) < []int{0, 10, 100, 1000}[subtask] }
	// Only shrinking, from 500 to 62, shows that the middle subtask fails.
	report := mustJudge(t, e.prepare(t), wrongWhen(func(n int) bool { return n > 60 }), Options{})
	if report.Score.Points != 2 || report.Score.Max != 15 || report.Cases != 3 {
		t.Errorf("scored %+v in %d cases", report.Score, report.Cases)
	}
}
