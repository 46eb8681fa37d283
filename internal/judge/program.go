package judge

import (
	"context"
	"errors"
	"strings"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/problem/call"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// Program is something that turns an input into an output: a built program, or
// a Go function in its place.
type Program struct {
	*build.Program
	call func(run.Request) run.Result
	// checked is nil unless hazards are sought.
	checked *checkedBuild
	// form is set for a program that is given its input as JSON.
	form *call.Form
}

// Func makes a Program that runs in this process, under no limits. An error
// from call counts as a crash. It cannot hold a conversation.
func Func(name string, call func(input []byte) ([]byte, error)) *Program {
	return &Program{Program: &build.Program{Name: name}, call: func(request run.Request) run.Result {
		output, err := call(request.Stdin)
		if err != nil {
			return run.Result{ExitCode: 1, Stdout: output, Stderr: []byte(err.Error())}
		}
		return run.Result{Stdout: output}
	}}
}

// Worker runs one case's programs at a time. Its zero value is ready, and must be closed.
type Worker struct {
	// The second runner is for an interactor, which runs beside the program.
	runners [2]*run.Runner
	// warm allows warm runs, and wasWarm tells of one.
	warm, wasWarm bool
}

// allowWarm applies to the runs that follow. It reports whether any since the last call was warm.
func (w *Worker) allowWarm(allowed bool) (wasWarm bool) {
	wasWarm, w.warm, w.wasWarm = w.wasWarm, allowed, false
	return wasWarm
}

// run runs a program to its end. An error is the referee's own failure, or ctx's.
func (w *Worker) run(ctx context.Context, program *Program, request run.Request) (result run.Result, err error) {
	request.Warm = w.warm
	defer func() { w.wasWarm = w.wasWarm || result.Warm }()
	if program.call != nil {
		return program.call(request), ctx.Err()
	}
	runner, err := w.runner(0)
	if err != nil {
		return run.Result{}, err
	}
	result, err = program.translated(request, func(request run.Request) (run.Result, error) { return program.Run(ctx, runner, request) })
	if result.MetGuard() {
		program.Note(msg.New("run:met-guard", program.Name))
	}
	return result, err
}

func (w *Worker) start(ctx context.Context, slot int, program *Program, request run.Request) (*run.Session, error) {
	runner, err := w.runner(slot)
	if err == nil {
		err = program.Rehearse(ctx, runner, request)
	}
	if err != nil {
		return nil, err
	}
	return runner.Start(ctx, program.Current(), request)
}

func (w *Worker) runner(slot int) (runner *run.Runner, err error) {
	if w.runners[slot] == nil {
		w.runners[slot], err = run.NewRunner()
	}
	return w.runners[slot], err
}

// Close ends the worker's processes and removes its folders.
func (w *Worker) Close() (err error) {
	for _, runner := range w.runners {
		if runner != nil {
			err = errors.Join(err, runner.Close())
		}
	}
	return err
}

// RefereeError wraps any failure of the referee's side, as opposed to a
// mistake in what the user asked for.
type RefereeError struct{ Err error }

// Message is that of Err.
func (e RefereeError) Message() msg.Message { return msg.Of(e.Err) }

func (e RefereeError) Error() string { return e.Err.Error() }

func (e RefereeError) Unwrap() error { return e.Err }

// Build is [build.Build], with what is the machine's fault as a [RefereeError].
func Build(ctx context.Context, source build.Source, profile build.Profile) (*Program, error) {
	built, err := build.Build(ctx, source, profile)
	if errors.As(err, new(*build.ToolError)) {
		return nil, RefereeError{err}
	}
	if err != nil {
		return nil, err
	}
	return &Program{Program: built}, nil
}

// BuildHelper builds a program that comes with a problem. Its failure to compile
// is a [RefereeError], and so is any failure of one that no flag named.
func BuildHelper(ctx context.Context, helper *problem.Program, profile build.Profile) (*Program, error) {
	program, err := Build(ctx, helper.Source, helper.Within(profile))
	if failed, ok := errors.AsType[*build.CompileError](err); ok {
		// Not wrapped, so that it cannot pass for the judged program's CE.
		err = RefereeError{msg.Errorf("build:does-not-compile", failed.Name, strings.TrimSpace(failed.Output.String()))}
		if failed.MissingHeader == "testlib.h" {
			err = RefereeError{msg.Errorf("helper:needs-testlib", failed.Name)}
		}
	}
	switch {
	case helper.Flag != "" && err != nil:
		return nil, msg.About(helper.Flag, err).Err()
	case err != nil:
		return nil, RefereeError{msg.Of(err).Replace(helper.Path, helper.Shown).Err()}
	case helper.Name != "":
		program.Name = helper.Name
	}
	return program, nil
}

// diagnose tells where a failed run died.
func (w *Worker) diagnose(ctx context.Context, program *Program, request run.Request, result run.Result) lang.Diagnosis {
	runner, err := w.runner(0)
	if err != nil || program.call != nil {
		return lang.Diagnosis{}
	}
	request.Stdin = program.shown(request.Stdin)
	return program.Diagnose(ctx, runner, request, result)
}
