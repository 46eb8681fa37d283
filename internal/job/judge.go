package job

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"example.com/simpan/internal/formats"
	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/games"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/judge/report"
	"example.com/simpan/internal/outfile"
	"example.com/simpan/internal/problem"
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
	// Problem is a game, or a folder or zip. A game's name is the game, whatever
	// is on disk. With none, the Flags are the whole problem.
	Problem  string
	Flags    Flags
	Programs []Program
	Options  judge.Options
	// Save is a folder that keeps failing cases, and JUnit a file for a report.
	Save, JUnit string
}

// Program is one to judge.
type Program struct {
	Source build.Source
	// Reproduce is a command line that judges it alone again.
	Reproduce string
}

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
	g, isGame := games.Find(j.Problem)
	if isGame && j.Flags.Checker == "" {
		j.Flags.Testlib = "" // nothing would be built with it
	}
	flags, err := j.Flags.spec(ctx, emit)
	if err != nil {
		return class, err
	}
	emit(Preparing{})
	var p *judge.Problem
	switch {
	case j.Problem == "":
		p, err = prepareFlags(ctx, flags)
	case isGame:
		p, err = prepareGame(ctx, g, flags)
	default:
		opened, failed := openFolder(ctx, j.Problem, flags)
		if failed != nil {
			return class, failed
		}
		defer opened.Close()
		opened.Spec.Override(flags)
		deriveShape(ctx, opened.Spec)
		p, err = judge.Prepare(ctx, opened.Spec, judge.Builtin{})
	}
	if err != nil {
		return class, err
	}
	return j.judgeAll(ctx, p, emit)
}

// check refuses what would otherwise fail only after the work.
func (j Judge) check() error {
	f := j.Flags
	switch {
	case f.InputFile != "" && !filepath.IsLocal(f.InputFile):
		return Usagef("stress:input-file", f.InputFile)
	case j.Problem == "" && f.Against == "" && f.Checker != "":
		return Usagef("stress:missing-reference")
	case j.Problem == "" && f.Inputs.IsZero() && f.Gen == "" && f.Validator == "" && f.From.IsZero():
		return Usagef("stress:missing-inputs")
	case j.JUnit != "":
		return outfile.Check(j.JUnit)
	}
	return nil
}

func prepareFlags(ctx context.Context, spec *problem.Spec) (*judge.Problem, error) {
	spec.Complete()
	if spec.Shape == nil && len(spec.Generators)+len(spec.Tests) == 0 { // the validator is all there is
		var err error
		if spec.Shape, err = derivedShape(ctx, spec); err != nil {
			return nil, err
		}
	}
	p, err := judge.Prepare(ctx, spec, judge.Builtin{})
	if err != nil {
		return nil, err
	}
	spec.Title = msg.New("stress:title-alone")
	if p.Reference != nil {
		spec.Title = msg.New("stress:title", p.Reference.Name)
	}
	if len(spec.Tests) == 0 {
		return p, nil
	}
	// The user's own input is refused, where a generated one would be left out.
	var w judge.Worker
	defer w.Close()
	test := &spec.Tests[0]
	input, warnings, err := p.Admit(ctx, &w, test.Name, test.Input.Data, spec.Encoding)
	switch {
	case errors.As(err, new(*judge.IllegalError)):
		return nil, msg.About(test.Name, err).Err()
	case errors.As(err, new(*judge.HelperError)):
		return nil, judge.RefereeError{Err: err}
	}
	test.Input.Data = input
	for _, warning := range warnings {
		spec.Warnings = append(spec.Warnings, msg.About(test.Name, warning))
	}
	return p, err
}

func prepareGame(ctx context.Context, g game.Game, flags *problem.Spec) (*judge.Problem, error) {
	spec, err := g.Spec()
	switch {
	case err != nil:
		return nil, err
	case flags.Interactor != nil:
		return nil, Usagef("stress:game-interactor", g.Name)
	case spec.Interactor != nil && flags.Rules():
		return nil, Usagef("stress:game-interactive", g.Name)
	}
	spec.Override(flags)
	return judge.Prepare(ctx, spec, g.Builtin())
}

func openFolder(ctx context.Context, name string, flags *problem.Spec) (*folder.Folder, error) {
	if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
		return nil, Usagef("stress:unknown-problem", name, msg.And(games.Names()))
	}
	return formats.Open(ctx, name, flags)
}

func (j Judge) judgeAll(ctx context.Context, p *judge.Problem, emit func(Event)) (_ report.Class, err error) {
	// They are read once, so that no program is given a case for the sake of one judged before it.
	if j.Save != "" {
		if j.Options.First, err = report.Saved(j.Save); err != nil {
			return report.Class{}, err
		}
	}
	class := report.Class{Problem: p.Spec.Title, Seed: j.Options.Seed}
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
	return class, err
}

func (j Judge) judgeOne(ctx context.Context, p *judge.Problem, program Program) report.Entry {
	source := program.Source
	source.InputFile = j.Flags.InputFile
	e := report.Entry{Name: cmp.Or(source.Path, display.CommandLine(source.Argv)), Reproduce: program.Reproduce}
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
	case ctx.Err() != nil || !ok || j.Flags.Against == "" || failure.Program != p.Reference:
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
