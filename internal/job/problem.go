package job

// Making one problem of a game or a folder, and the flags that override it.

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"

	"example.com/simpan/internal/formats"
	"example.com/simpan/internal/formats/companion"
	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/games"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

// prepared is a problem that is ready to judge on, until it is closed.
type prepared struct {
	*judge.Problem
	folder *folder.Folder // nil unless it came from one
}

func (p prepared) close() {
	if p.folder != nil {
		_ = p.folder.Close() // a leftover in the temporary folder is no reason to withhold a result
	}
}

// prepare reads the problem called name, which is as in [Judge], and lays the flags over it.
func (f Flags) prepare(ctx context.Context, name string, emit func(Event)) (p prepared, err error) {
	g, isGame := games.Find(name)
	dir := "" // of the game
	if name != "" && !isGame {
		if g, isGame = gameIn(name); !isGame {
			return f.prepareFolder(ctx, name, emit)
		}
		dir = name
	}
	if isGame && (f.Against != "" || f.Gen != "" || f.Validator != "" || !f.Inputs.IsZero()) {
		return p, Usagef("own:game-flags", g.Name)
	}
	if isGame && f.Checker == "" {
		f.Testlib = "" // nothing would be built with it
	}
	flags, err := f.spec(ctx, emit)
	if err != nil {
		return p, err
	}
	emit(Preparing{})
	if isGame {
		p.Problem, err = prepareGame(ctx, g, dir, flags)
	} else {
		flags.NoticeFunctions(ctx, f.solutions)
		p.Problem, err = prepareFlags(ctx, flags)
	}
	if err == nil && !f.From.IsZero() {
		err = admitOnlyTest(ctx, p.Problem)
	}
	return p, err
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
	switch {
	case err != nil:
	case p.Reference != nil:
		spec.Title = msg.New("stress:title", p.Reference.Name)
	case spec.Interactor != nil:
		spec.Title = msg.New("own:title-interactive")
	default:
		spec.Title = msg.New("stress:title-alone")
	}
	return p, err
}

// admitOnlyTest refuses the input of --from, where a generated one would be left out.
func admitOnlyTest(ctx context.Context, p *judge.Problem) error {
	var w judge.Worker
	defer w.Close()
	spec, test := p.Spec, &p.Spec.Tests[0]
	if test.Answer != nil {
		return nil // it is one of the problem's own
	}
	input, warnings, err := p.Admit(ctx, &w, test.Name, test.Input.Data, spec.Encoding)
	switch {
	case errors.As(err, new(*judge.IllegalError)):
		return msg.About(test.Name, err).Err()
	case errors.As(err, new(*judge.HelperError)):
		return judge.RefereeError{Err: err}
	}
	test.Input.Data = input
	for _, warning := range warnings {
		spec.Warnings = append(spec.Warnings, msg.About(test.Name, warning))
	}
	return err
}

func prepareGame(ctx context.Context, g game.Game, dir string, flags *problem.Spec) (*judge.Problem, error) {
	spec, err := g.Spec()
	switch {
	case err != nil:
		return nil, err
	case flags.Interactor != nil:
		return nil, Usagef("stress:game-interactor", g.Name)
	case spec.Interactor != nil && flags.Rules():
		return nil, Usagef("stress:game-interactive", g.Name)
	case spec.Interactor != nil && len(flags.Tests) > 0:
		return nil, Usagef("own:game-from", g.Name)
	}
	if dir != "" {
		addGameTests(spec, dir)
	}
	spec.Override(flags)
	builtin := g.Builtin()
	if len(flags.Tests) > 0 {
		spec.KeepOnly(flags.Tests[0])
		builtin.Series = nil
	}
	return judge.Prepare(ctx, spec, builtin)
}

func (f Flags) prepareFolder(ctx context.Context, name string, emit func(Event)) (p prepared, err error) {
	if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
		return p, Usagef("stress:unknown-problem", name, msg.And(games.Names()))
	}
	described, err := f.Inputs.hold(emit)
	if err != nil {
		return p, err
	}
	f.Inputs = Description{} // it is read together with the folder's
	flags, err := f.spec(ctx, emit)
	if err != nil {
		return p, err
	}
	emit(Preparing{})
	if p.folder, err = formats.Open(ctx, name, flags); err != nil {
		return p, err
	}
	defer func() {
		if err != nil {
			p.close()
		}
	}()
	if err := completeFolder(ctx, p.folder, described, emit); err != nil {
		return p, err
	}
	p.folder.Spec.NoticeFunctions(ctx, f.solutions)
	if p.Problem, err = judge.Prepare(ctx, p.folder.Spec, judge.Builtin{}); err != nil {
		return p, err
	}
	warnOfRefusedTests(p.Problem)
	if !f.From.IsZero() {
		err = admitOnlyTest(ctx, p.Problem)
	}
	return p, err
}

// completeFolder makes the folder's Spec the whole problem.
func completeFolder(ctx context.Context, f *folder.Folder, described Description, emit func(Event)) error {
	s, flags := f.Spec, f.Flags
	if s.Interactor != nil && (flags.Comparison.Numbers || flags.Reference != nil) {
		return Usagef("own:interactive", f.Shown)
	}
	if err := describeFolder(ctx, f, described, emit); err != nil {
		return err
	}
	s.Override(flags)
	if described.IsZero() {
		dropDoubtfulShape(f)
	}
	deriveShape(ctx, s)
	makesInputs := s.Shape != nil || len(s.Generators) > 0
	if makesInputs || s.Reference != nil || s.Validator != nil {
		s.OnlyTests = false
	}
	switch {
	case len(flags.Tests) > 0:
		s.KeepOnly(knownTest(s, flags.Tests[0]))
	case makesInputs && s.RandomCases == 0:
		s.PlanHunt()
	case !makesInputs && !f.Empty.IsZero():
		return f.NoTests(f.Empty)
	case !makesInputs && flags.Reference != nil:
		f.Warnf("own:no-hunt")
	}
	return checkShape(s)
}

// knownTest returns the problem's own test with the same input, for its answer, or else the one given.
func knownTest(s *problem.Spec, given problem.Test) problem.Test {
	for _, test := range slices.Concat(s.Samples, s.Tests) {
		if test.Answer != nil && hasInput(test, given.Input.Data, s.Encoding) {
			test.Name = given.Name
			return test
		}
	}
	return given
}

func hasInput(test problem.Test, input []byte, encoding text.Encoding) bool {
	saved, err := test.Input.ReadUpTo(4*int64(len(input)) + 64) // room for any other saving of it
	return err == nil && test.Generator == nil && bytes.Equal(bytes.TrimSpace(text.Restore(saved, encoding)), bytes.TrimSpace(text.Restore(input, encoding)))
}

// SavedProgram returns the path of the program that a cph file was saved for, or "".
func SavedProgram(name string) (string, error) {
	if !companion.IsFile(name) {
		return "", nil
	}
	saved, err := companion.Load(problem.File{Name: name, Path: name})
	if err != nil {
		return "", err
	}
	return saved.Source(name), nil
}
