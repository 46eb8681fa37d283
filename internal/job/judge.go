package job

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"time"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/judge/report"
	"example.com/simpan/internal/outfile"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// Judge asks for programs to be judged on one problem, with one seed. It goes
// on past a program that cannot be judged, whose entry then says why. The class
// is empty only if the problem could not be prepared. A job that is stopped
// returns what it had found, with its context's error.
type Judge struct {
	// Problem is a game, or a folder, zip or saved problem. A game's name is the game,
	// whatever is on disk. With none, the Flags are the whole problem.
	Problem  string
	Flags    Flags
	Programs []Program
	Options  judge.Options
	// Save is a folder that keeps failing cases, and JUnit a file for a report.
	Save, JUnit string
	// Report is a folder for a table and each program's own page, worded in Locale.
	Report string
	Locale msg.Locale
}

// Program is one to judge.
type Program struct {
	Source build.Source
	// Reproduce is a command line that judges it alone again.
	Reproduce string
}

func (p Program) name() string { return cmp.Or(p.Source.Path, display.CommandLine(p.Source.Argv)) }

// Judging is how far one program has come, out of so many.
type Judging struct {
	Program, Programs int
	judge.Progress
}

// Step implements [Event].
func (e Judging) Step() (msg.Message, int64, int64) {
	label := msg.New("stress:phase." + msg.ID(e.Phase))
	if e.Phase == judge.Shrinking {
		label = msg.About(label, msg.New("count:token", e.Tokens))
	}
	if e.Done > 0 {
		label = msg.New("stress:counted", label, e.Done)
	}
	if len(e.Smallest) > 0 {
		const preview = 200 // more than a terminal's line
		label = msg.Join(" ", label, msg.Verbatim(display.Quote(string(e.Smallest[:min(len(e.Smallest), preview)]))))
	}
	if e.Programs > 1 {
		label = msg.New("stress:program-of", e.Program, e.Programs, label)
	}
	return label, int64(e.Done), int64(e.Total)
}

func (j Judge) run(ctx context.Context, emit func(Event)) (report.Class, error) {
	class, err := j.judge(ctx, emit)
	if ctx.Err() != nil {
		class.Seed, class.Interrupted, err = j.Options.Seed, true, ctx.Err()
	}
	return class, err
}

func (j Judge) judge(ctx context.Context, emit func(Event)) (class report.Class, err error) {
	if err := j.check(); err != nil {
		return class, err
	}
	if err := j.Flags.judged(build.Source{}).Check(); err != nil {
		return class, err
	}
	for _, program := range j.Programs {
		j.Flags.solutions = append(j.Flags.solutions, j.Flags.judged(program.Source))
	}
	p, err := j.Flags.prepare(ctx, j.Problem, emit)
	if err != nil {
		return class, err
	}
	defer p.close()
	return j.judgeAll(ctx, p.Problem, emit)
}

// check refuses what would otherwise fail only after the work.
func (j Judge) check() error {
	f := j.Flags
	switch {
	case f.InputFile != "" && !filepath.IsLocal(f.InputFile):
		return Usagef("stress:input-file", f.InputFile)
	case j.Problem == "" && f.Against == "" && f.Interactor == "" && f.Checker != "":
		return Usagef("stress:missing-reference")
	case j.Problem == "" && f.Inputs.IsZero() && f.Gen == "" && f.Validator == "" && f.From.IsZero():
		return Usagef("stress:missing-inputs")
	}
	if j.Report != "" {
		var names []string
		for _, program := range j.Programs {
			names = append(names, program.name())
		}
		if err := report.CheckFolder(j.Report, names); err != nil {
			return err
		}
	}
	if j.JUnit != "" {
		return outfile.Check(j.JUnit)
	}
	return nil
}

func (j Judge) judgeAll(ctx context.Context, p *judge.Problem, emit func(Event)) (_ report.Class, err error) {
	// They are read once, so that no program is given a case for the sake of one judged before it.
	if j.Save != "" {
		if j.Options.First, err = report.Saved(j.Save); err != nil {
			return report.Class{}, err
		}
	}
	class := report.Class{Problem: p.Spec.Title, Seed: j.Options.Seed}
	if len(j.Programs) > 1 {
		p.Share()
	}
	for i, program := range j.Programs {
		j.Options.OnProgress = func(progress judge.Progress) { emit(Judging{i + 1, len(j.Programs), progress}) }
		began := time.Now()
		entry := j.judgeOne(ctx, p, program)
		entry.Elapsed = time.Since(began)
		if entry.Report != nil || ctx.Err() == nil {
			class.Entries = append(class.Entries, entry)
		}
		if ctx.Err() != nil {
			return class, nil
		}
	}
	if j.JUnit != "" {
		err = outfile.Write(j.JUnit, class.JUnit())
	}
	if j.Report != "" && err == nil {
		class.Written, err = class.WriteFolder(j.Report, j.Locale)
	}
	return class, err
}

func (j Judge) judgeOne(ctx context.Context, p *judge.Problem, program Program) report.Entry {
	source := j.Flags.judged(program.Source)
	source.InputFile, source.OutputFile = p.Spec.InputFile, p.Spec.OutputFile
	e := report.Entry{Name: program.name(), Reproduce: program.Reproduce}
	e.Report, e.Err = p.BuildAndJudge(ctx, source, j.Options)
	if e.Err != nil {
		e.Err = j.explainReference(ctx, p, e)
		return e
	}
	if unenforced := run.Unenforced(); len(unenforced) > 0 {
		e.Warnings = append(e.Warnings, msg.New("stress:unenforced", msg.Or(unenforced)))
	}
	if j.Save != "" && e.Failure != nil {
		e.Saved, e.Err = report.Save(j.Save, e.Failure)
	}
	return e
}

// explainReference adds to a failure of the user's own reference what it takes to mend it.
func (j Judge) explainReference(ctx context.Context, p *judge.Problem, e report.Entry) error {
	err := e.Err
	failure, ok := errors.AsType[*judge.HelperError](err)
	switch {
	case ctx.Err() != nil || !ok || p.Spec.FastReference || p.Spec.Game != "" || failure.Program != p.Reference:
		return err
	case failure.Run.Outcome == run.OverCPU && !j.Flags.From.IsZero():
		return msg.WithHint(err, msg.New("stress:slow-reference"))
	case failure.Run.Outcome != run.Exited:
		return err
	}
	if crash := p.ShrinkCrash(ctx, failure, j.Options); crash != nil {
		failure.Run, failure.Input = crash.Run, crash.Case.Input
		if j.Save != "" {
			path, saveErr := report.Save(j.Save, crash)
			if saveErr != nil {
				return errors.Join(err, saveErr)
			}
			err = msg.WithHint(err, msg.New("stress:saved", path))
		}
	}
	if shape := p.Spec.Shape; shape != nil && len(shape.Doubts) > 0 {
		err = msg.WithHint(err, msg.Join("\n", msg.New("report:doubts"), msg.Join("\n", shape.Doubts...)))
	}
	return msg.WithHint(err, msg.New("report:reproduce", e.Reproduce))
}
