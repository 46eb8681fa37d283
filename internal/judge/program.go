package judge

import (
	"context"
	"errors"

	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
)

// Program is something that turns an input into an output: a built program, or
// a Go function in its place.
type Program struct {
	*build.Program
	call func(run.Request) run.Result
}

// Func makes a Program that runs in this process, under no limits. An error
// from call counts as a crash. It cannot hold a conversation.
func Func(name string, call func(input []byte) ([]byte, error)) *Program {
	return &Program{&build.Program{Name: name}, func(request run.Request) run.Result {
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
}

// run runs a program to its end. An error is the referee's own failure, or ctx's.
func (w *Worker) run(ctx context.Context, program *Program, request run.Request) (run.Result, error) {
	if program.call != nil {
		return program.call(request), ctx.Err()
	}
	runner, err := w.runner(0)
	if err != nil {
		return run.Result{}, err
	}
	return runner.Run(ctx, program.Command, request)
}

func (w *Worker) start(ctx context.Context, slot int, program *Program, request run.Request) (*run.Session, error) {
	runner, err := w.runner(slot)
	if err != nil {
		return nil, err
	}
	return runner.Start(ctx, program.Command, request)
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
