package judge

import (
	"context"
	"errors"

	"example.com/simpan/internal/proc"
)

// Program is something that turns an input into an output: a built program, or
// a Go function in its place.
type Program struct {
	*proc.Program
	call func(input []byte) ([]byte, error)
}

// Func makes a Program that runs in this process, under no limits. An error
// from call counts as a crash. It cannot hold a conversation.
func Func(name string, call func(input []byte) ([]byte, error)) *Program {
	return &Program{&proc.Program{Name: name}, call}
}

// Worker runs one job's programs. Its zero value is ready, and must be closed.
type Worker struct {
	// The second runner is for an interactor, which runs beside the program.
	runners [2]*proc.Runner
}

// Run runs a program to its end. An error is the referee's own failure, or ctx's.
func (w *Worker) Run(ctx context.Context, program *Program, spec proc.Spec) (proc.Result, error) {
	if program.call != nil {
		output, err := program.call(spec.Stdin)
		if err != nil {
			return proc.Result{ExitCode: 1, Stdout: output, Stderr: []byte(err.Error())}, ctx.Err()
		}
		return proc.Result{Stdout: output}, ctx.Err()
	}
	runner, err := w.runner(0)
	if err != nil {
		return proc.Result{}, err
	}
	return runner.Run(ctx, program.Program, spec)
}

// StartBeside starts a program next to the one being judged.
func (w *Worker) StartBeside(ctx context.Context, program *Program, spec proc.Spec) (*proc.Session, error) {
	return w.start(ctx, 1, program, spec)
}

func (w *Worker) start(ctx context.Context, slot int, program *Program, spec proc.Spec) (*proc.Session, error) {
	runner, err := w.runner(slot)
	if err != nil {
		return nil, err
	}
	return runner.Start(ctx, program.Program, spec)
}

func (w *Worker) runner(slot int) (runner *proc.Runner, err error) {
	if w.runners[slot] == nil {
		w.runners[slot], err = proc.NewRunner()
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
