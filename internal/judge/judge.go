package judge

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"runtime"
	"slices"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/token"
)

// Options are the user's choices for one run. Zero values take the problem's defaults.
type Options struct {
	Seed uint64
	Jobs int
	// Cases asks for exactly this many, with no deadline unless one is given.
	Cases int
	// Deadline bounds the hunt's Optional cases, and then again the shrinking.
	Deadline time.Duration
	// First are cases to run before the problem's own.
	First []problem.Case
	// OnProgress may be nil.
	OnProgress func(Progress)
}

// Progress is how far judging has come. A Total of 0 is unknown.
type Progress struct {
	Phase       Phase
	Done, Total int
	Tokens      int64 // of the smallest failing input so far
}

// A Phase is one part of judging.
type Phase string

// The phases, in order. Resampling takes the place of the two before it where nothing can be shrunk.
const (
	Building   Phase = "building"
	Hunting    Phase = "hunting"
	Shrinking  Phase = "shrinking"
	Proving    Phase = "proving"
	Resampling Phase = "resampling"
)

// Report is the outcome of judging one program.
type Report struct {
	Problem  msg.Message
	Program  string
	Language string
	Limits   run.Limits // in force
	Seed     uint64

	Verdict   Verdict
	Cases     int
	MaxTime   time.Duration
	MaxMemory int64
	Largest   token.Measurement // the most of each measure among the cases
	Score     *Score
	Failure   *Failure
	// CompilerOutput is set with the verdict CE.
	CompilerOutput msg.Message

	// Warnings concern the program or the problem; Notes, how the run went.
	Warnings, Notes []msg.Message
	// Repeatable is false if a time limit or a deadline affected the result.
	Repeatable bool
}

// referee holds one program's judging.
type referee struct {
	*Problem
	program *Program
	options Options
	limits  run.Limits
	workers []*Worker

	report  *Report
	scorer  scorer
	sizeCap sizeCap
	// wanted, if set, picks the Optional cases that are worth a run.
	wanted func(input []byte) bool
	passed map[digest]bool // for inputs already run: whether they were accepted
}

// BuildAndJudge is Judge for a source, whose failure to compile is its verdict.
func (p *Problem) BuildAndJudge(ctx context.Context, source build.Source, options Options) (*Report, error) {
	options.progress(Progress{Phase: Building})
	program, err := Build(ctx, source, build.Profile{Defines: p.Spec.Defines, Encoding: p.Spec.Encoding})
	if failed, ok := errors.AsType[*build.CompileError](err); ok {
		report := p.newReport(&build.Program{Name: failed.Name}, options.Seed)
		report.Verdict, report.CompilerOutput = CE, failed.Output
		if scorer := p.newScorer(); scorer != nil {
			report.Score = new(scorer.score())
		}
		return report, nil
	}
	if err != nil {
		return nil, err
	}
	return p.Judge(ctx, program, options)
}

// Judge tries a program. An error is a [RefereeError].
func (p *Problem) Judge(ctx context.Context, program *Program, options Options) (*Report, error) {
	report := p.newReport(program.Program, options.Seed)
	r := &referee{
		Problem: p, program: program, options: options, limits: report.Limits,
		report: report, scorer: p.newScorer(), sizeCap: noSizeCap(), passed: map[digest]bool{},
	}
	for range cmp.Or(options.Jobs, runtime.GOMAXPROCS(0)) {
		r.workers = append(r.workers, new(Worker))
	}
	defer r.closeWorkers()
	next, stop := iter.Pull(p.Cases(options.Seed))
	defer stop()
	cases := &queue{options.First, next}

	err := r.hunt(ctx, cases)
	if err == nil && report.Failure != nil {
		err = r.examine(ctx, report.Failure, cases)
		report.Verdict = report.Failure.Verdict
	}
	if err != nil {
		return nil, RefereeError{err}
	}
	r.warnOfObserved()
	if r.scorer != nil {
		report.Score = new(r.scorer.score())
		if report.Score.Forfeited {
			r.warnf("icpc:forfeited")
		}
	}
	return report, nil
}

func (p *Problem) newReport(program *build.Program, seed uint64) *Report {
	limits, exact := p.Spec.LimitsFor(program.Language), p.Spec.ExactLimits
	limits.CPU, limits.Memory = cmp.Or(exact.CPU, limits.CPU), cmp.Or(exact.Memory, limits.Memory)
	return &Report{
		Problem: p.Spec.Title, Program: program.Name, Language: program.Language.Name, Limits: limits.WithDefaults(),
		Seed: seed, Verdict: AC, Warnings: slices.Concat(p.Spec.Warnings, program.Warnings), Repeatable: true,
	}
}

// closeWorkers only warns, as a leftover is no reason to withhold a verdict.
func (r *referee) closeWorkers() {
	for _, w := range r.workers {
		if err := w.Close(); err != nil {
			r.warnf("judge:leftover", err)
		}
	}
}

func (o Options) progress(p Progress) {
	if o.OnProgress != nil {
		o.OnProgress(p)
	}
}

func (r *referee) warnf(id msg.ID, args ...any) {
	r.report.Warnings = append(r.report.Warnings, msg.New(id, args...))
}

func (r *referee) notef(id msg.ID, args ...any) {
	r.report.Notes = append(r.report.Notes, msg.New(id, args...))
}

// noteTiming notes something that depended on the clock.
func (r *referee) noteTiming(id msg.ID, args ...any) {
	r.notef(id, args...)
	r.report.Repeatable = false
}
