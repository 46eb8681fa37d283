package judge

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/problem/aim"
	"example.com/simpan/internal/problem/call"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/lang"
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
	// Sanitize makes a hazard the verdict RTE. Fresh starts a new process for every run.
	Sanitize, Fresh bool
	// All goes on after a failure until every case that always runs has, and lists those in the report.
	All bool
	// AsGiven is for a look at one case: it is not shrunk, and the report holds it even if it passes.
	AsGiven bool
	// First are cases to run before the problem's own.
	First []problem.Case
	// OnProgress may be nil.
	OnProgress func(Progress)
}

// Progress is how far judging has come. A Total of 0 is unknown.
type Progress struct {
	Phase       Phase
	Done, Total int
	// Smallest is the smallest failing input so far, which has so many Tokens.
	Smallest []byte
	Tokens   int64
}

// A Phase is one part of judging.
type Phase string

// The phases, in order. Resampling takes the place of the two before it where nothing can be shrunk.
const (
	Building   Phase = "building"
	Hunting    Phase = "hunting"
	Timing     Phase = "timing"
	Shrinking  Phase = "shrinking"
	Proving    Phase = "proving"
	Resampling Phase = "resampling"
	Sanitizing Phase = "sanitizing"
	// Drawing is that of [Problem.DrawTests].
	Drawing Phase = "drawing"
)

// referee holds one program's judging.
type referee struct {
	*Problem
	program *Program
	options Options
	limits  run.Limits
	workers []*Worker

	report *Report
	scorer scorer
	plan   *aim.Plan // nil if the shape makes no inputs
	// answerable is what the reference is known to manage. crashedOn is the first case that it crashed on.
	answerable                *aim.Cap
	referenceMisses, withheld atomic.Int64
	crashedOn                 problem.Case
	// onlyFresh rules out warm runs, and isShrinking lets their failures stand for now.
	onlyFresh, hasBegun atomic.Bool
	isShrinking         bool
	reruns              reruns
	// sought is set where the program is a checked build, which fails only by those hazards.
	sought func(lang.Hazard) bool
	// wanted, if set, picks the Optional cases that are worth a run, given whether one would go unanswered.
	wanted func(input []byte, withheld bool) bool
	passed map[digest]bool // for inputs already run: whether they were accepted
}

// BuildAndJudge is Judge for a source, whose failure to compile is its verdict.
func (p *Problem) BuildAndJudge(ctx context.Context, source build.Source, options Options) (*Report, error) {
	options.progress(Progress{Phase: Building})
	profile := build.Profile{Defines: p.Spec.Defines, Encoding: p.Spec.Encoding}
	source.Calling = p.Spec.Calls.Calling()
	checked, stop := startCheckedBuild(ctx, source, profile)
	defer stop()
	program, err := Build(ctx, source, profile)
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
	program.checked = checked
	return p.Judge(ctx, program, options)
}

// Judge tries a program. An error is a [RefereeError] or an [UndecidedError]. If
// ctx ends first, the report holds what was found until then.
func (p *Problem) Judge(ctx context.Context, program *Program, options Options) (*Report, error) {
	// A hunt keeps so little that the collector would run every few cases. These pages are never touched.
	defer runtime.KeepAlive(make([]byte, 16<<20))
	if err := p.giveForm(program); err != nil {
		return nil, err
	}
	r := p.newReferee(program, options)
	report := r.report
	defer r.closeWorkers()
	schedule, release := r.newSchedule(r.deadline())
	defer release()
	if r.plan = schedule.plan; r.plan != nil {
		r.answerable = &r.plan.Answerable
	}
	cases := &queue{options.First, schedule.next}

	began := time.Now()
	err := r.hunt(ctx, schedule, cases)
	huntTook := time.Since(began)
	if err == nil && report.Failure != nil {
		err = r.examine(ctx, report.Failure, cases)
	}
	if err == nil {
		err = r.seekHazards(ctx, huntTook)
	}
	if f := report.Failure; f != nil {
		report.Verdict, f.Size = f.Verdict, token.Measure(f.ShownInput())
		r.noteLeniency(f)
	}
	if ctx.Err() != nil {
		report.interrupt()
		return report, nil
	}
	if errors.As(err, new(*UndecidedError)) || errors.As(err, new(*call.Error)) {
		return nil, err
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

// newReferee returns one whose workers must be closed.
func (p *Problem) newReferee(program *Program, options Options) *referee {
	report := p.newReport(program.Program, options.Seed)
	r := &referee{
		Problem: p, program: program, options: options, limits: report.Limits,
		report: report, scorer: p.newScorer(), answerable: new(aim.Cap), passed: map[digest]bool{},
	}
	r.onlyFresh.Store(options.Fresh)
	for range cmp.Or(options.Jobs, runtime.GOMAXPROCS(0)) {
		r.workers = append(r.workers, new(Worker))
	}
	return r
}

func (p *Problem) newReport(program *build.Program, seed uint64) *Report {
	limits, exact := p.Spec.LimitsFor(program.Language), p.Spec.ExactLimits
	limits.CPU, limits.Memory = cmp.Or(exact.CPU, limits.CPU), cmp.Or(exact.Memory, limits.Memory)
	var doubts []msg.Message
	if p.Spec.Shape != nil {
		doubts = p.Spec.Shape.Doubts
	}
	return &Report{
		Doubts: doubts, Problem: p.Spec.Title, Program: program.Name, Language: program.Language.Name, Limits: limits.WithDefaults(),
		Seed: seed, Verdict: AC, Warnings: slices.Concat(p.Spec.Warnings, program.Warnings), Repeatable: true, Shape: p.Shape,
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
