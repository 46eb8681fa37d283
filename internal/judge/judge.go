package judge

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"runtime"
	"time"

	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// Options are the user's choices. Zero values take the problem's defaults.
type Options struct {
	Seed uint64
	Jobs int
	// Cases asks for exactly this many, with no deadline unless one is given.
	Cases int
	// Deadline bounds the hunt's Optional cases, and then again the shrinking.
	Deadline time.Duration
	// These limits are exact: the language gets no allowance on them.
	TimeLimit   time.Duration
	MemoryLimit int64
	// First are cases to run before the problem's own.
	First []Case
	// Progress is told of each step. A total of 0 is unknown.
	Progress func(step string, done, total int)
}

// Report is the outcome of judging one program.
type Report struct {
	Problem  string
	Program  string
	Language string
	Limits   run.Limits // in force
	Seed     uint64

	Verdict   Verdict
	Cases     int
	MaxTime   time.Duration
	MaxMemory int64
	Largest   Size // the most of each measure among the cases
	Score     *Score
	Failure   *Failure
	// CompilerOutput is set with the verdict CE.
	CompilerOutput string

	// Warnings concern the program or the problem; Notes, how the run went.
	Warnings, Notes []string
	// Repeatable is false if a time limit or a deadline affected the result.
	Repeatable bool
}

// Failure is the smallest failing case that was found.
type Failure struct {
	*Trial
	// Number and Origin are the place and name of the case that failed first.
	Number int
	Origin string
	// FoundAt and Size measure that case and the one shown.
	FoundAt, Size Size
	Minimality    Minimality
	// Varies is set if the program did not always do the same on this input.
	Varies      bool
	Explanation string
}

// Minimality is what is known of the inputs smaller than a failure.
type Minimality int

// From least known to most.
const (
	NotShrunk     Minimality = iota
	SmallestFound            // smaller ones were sought
	Minimum                  // every smaller one was tried, and passed
)

// referee holds one program's judging.
type referee struct {
	problem *Problem
	program *Program
	options Options
	limits  run.Limits
	checker Checker
	workers []*Worker

	report *Report
	scorer Scorer
	reach  reach
	passed map[digest]bool // for inputs already tried: whether they were accepted
}

// Judge tries program on problem. An error is a [RefereeError].
func Judge(ctx context.Context, problem *Problem, program *Program, options Options) (report *Report, err error) {
	r := newReferee(problem, program, options)
	defer func() {
		for _, w := range r.workers {
			if leftover := w.Close(); leftover != nil { // no reason to withhold a verdict
				r.report.Warnings = append(r.report.Warnings, "A temporary folder could not be removed: "+leftover.Error())
			}
		}
		if err != nil {
			report, err = nil, RefereeError{err}
		}
	}()
	next, stop := iter.Pull(problem.Cases(options.Seed))
	defer stop()
	cases := &queue{options.First, next}

	if err := r.hunt(ctx, cases); err != nil {
		return nil, err
	}
	if failure := r.report.Failure; failure != nil {
		if err := r.examine(ctx, failure, cases); err != nil {
			return nil, err
		}
		r.report.Verdict = failure.Verdict
	}
	if r.scorer != nil {
		r.report.Score = new(r.scorer.Score())
	}
	return r.report, nil
}

func newReferee(problem *Problem, program *Program, options Options) *referee {
	r := &referee{
		problem: problem, program: program, options: options, checker: problem.Checker,
		limits: program.Language.Allow(problem.Limits), reach: newReach(), passed: map[digest]bool{},
	}
	r.limits.CPU = cmp.Or(options.TimeLimit, r.limits.CPU)
	r.limits.Memory = cmp.Or(options.MemoryLimit, r.limits.Memory)
	r.limits = r.limits.WithDefaults()
	if r.checker == nil {
		r.checker = Tokens(0)
	}
	if r.options.Progress == nil {
		r.options.Progress = func(string, int, int) {}
	}
	for range cmp.Or(options.Jobs, runtime.GOMAXPROCS(0)) {
		r.workers = append(r.workers, new(Worker))
	}
	if problem.NewScorer != nil {
		r.scorer = problem.NewScorer()
	}
	r.report = newReport(problem, program.Name, options.Seed)
	r.report.Language, r.report.Limits = program.Language.Name, r.limits
	r.report.Warnings = append(r.report.Warnings, msg.English.Strings(program.Warnings)...)
	return r
}

func newReport(problem *Problem, program string, seed uint64) *Report {
	return &Report{
		Problem: problem.Name, Program: program, Seed: seed, Verdict: AC,
		Warnings: append([]string{}, problem.Warnings...), Repeatable: true,
	}
}

// Source builds a program and judges it. Failing to compile is its verdict.
func Source(ctx context.Context, problem *Problem, source build.Source, options Options) (*Report, error) {
	program, err := Build(ctx, source, build.Profile{})
	if failed, ok := errors.AsType[*build.CompileError](err); ok {
		report := newReport(problem, failed.Name, options.Seed)
		report.Verdict, report.CompilerOutput = CE, failed.Output.String()
		report.Limits.CPU = cmp.Or(options.TimeLimit, problem.Limits.CPU)
		report.Limits.Memory = cmp.Or(options.MemoryLimit, problem.Limits.Memory)
		if problem.NewScorer != nil {
			report.Score = new(problem.NewScorer().Score())
		}
		return report, nil
	}
	if err != nil {
		return nil, err
	}
	return Judge(ctx, problem, program, options)
}
