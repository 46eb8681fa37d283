package proc

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"example.com/simpan/internal/proc/spawn"
)

// ServeIfHelper never returns in a process that a Runner or Build started as
// its helper, and otherwise does nothing. main and TestMain call it first.
func ServeIfHelper() { spawn.ServeIfHelper() }

// Unenforced lists what this platform cannot enforce, each as words that
// complete "cannot enforce ...".
func Unenforced() []string { return spawn.Unenforced() }

// Runner runs one case at a time, in a scratch folder that is emptied before
// each. It is for one goroutine; cancel a case's context to end it from another.
type Runner struct {
	spawner spawn.Spawner
	env     []string
	stderr  excerpt
	session *Session // the latest, while its pipes are open
	dirty   bool     // the scratch folder may hold something
	closed  bool
}

// NewRunner makes a Runner, which must be closed.
func NewRunner() (*Runner, error) {
	spawner, err := spawn.New(spawn.Options{Parent: absolute(os.TempDir()), Confine: true})
	if err != nil {
		return nil, fmt.Errorf("cannot set up a scratch folder: %w", err)
	}
	return &Runner{spawner: spawner, env: runEnv(spawner.Dir())}, nil
}

// Close ends whatever still runs and removes the scratch folder.
func (r *Runner) Close() error {
	if r.closed {
		return nil
	}
	r.closed = true
	r.endSession()
	return r.spawner.Close()
}

// Run runs one case. An error is the referee's own failure, or ctx's.
//
// Standard input and output are files, as on most judges. Solutions count on
// that: they size or map their input, and Node's process.exit drops output
// that is still on its way into a pipe.
func (r *Runner) Run(ctx context.Context, program *Program, spec Spec) (Result, error) {
	spec.Limits = spec.Limits.WithDefaults()
	supplied := map[string][]byte{}
	for _, name := range program.inputs {
		supplied[name] = spec.Stdin
	}
	job, err := r.prepare(program, spec, supplied)
	if err != nil {
		return Result{}, err
	}
	if job.Stdin, err = r.stream("stdin", spec.Stdin); err != nil {
		return Result{}, err
	}
	defer job.Stdin.Close()
	if job.Stdout, err = r.stream("stdout", nil); err != nil {
		return Result{}, err
	}
	defer job.Stdout.Close()

	running, err := launch(ctx, r.spawner, job, &r.stderr)
	if err != nil {
		return Result{}, err
	}
	result, err := r.finish(running, program, spec)
	if err != nil {
		return Result{}, err
	}
	keep := job.Output
	if info, err := job.Stdout.Stat(); err == nil && info.Size() > job.Output {
		result.Outcome, keep = OverOutput, min(keep, excerptBytes)
	}
	if result.Stdout, err = readUpTo(job.Stdout, keep); err != nil {
		return Result{}, fmt.Errorf("cannot read the program's output: %w", err)
	}
	for _, name := range program.outputs {
		if len(result.Stdout) == 0 {
			result.Stdout = collect(r.spawner.Dir(), []string{name}, job.Output+1)[name]
		}
		if int64(len(result.Stdout)) > job.Output {
			result.Outcome = OverOutput
		}
	}
	return result, nil
}

// prepare sets out the scratch folder, and returns the job but for its streams.
func (r *Runner) prepare(program *Program, spec Spec, supplied map[string][]byte) (spawn.Job, error) {
	if r.closed {
		return spawn.Job{}, errors.New("the runner is closed")
	}
	r.endSession()
	job := spawn.Job{
		Argv:   slices.Concat(program.argv(spec.Limits), spec.Args),
		Env:    slices.Concat(r.env, program.env),
		Limits: spec.Limits.enforced(),
	}
	dir := r.spawner.Dir()
	var err error
	if r.dirty {
		err = spawn.Empty(dir)
	}
	r.dirty = true
	for _, files := range []map[string][]byte{program.files, supplied, spec.Files} {
		err = errors.Join(err, place(dir, files, 0o600))
		for _, data := range files {
			job.Disk += int64(len(data))
		}
	}
	for _, name := range program.outputs {
		_, _ = prepare(dir, name) // if that fails, the program finds out
	}
	if err != nil {
		err = fmt.Errorf("cannot prepare the scratch folder: %w", err)
	}
	return job, err
}

// stream returns a file that holds data, positioned at its start.
func (r *Runner) stream(name string, data []byte) (*os.File, error) {
	file, err := spawn.File(r.spawner, name)
	if err == nil && len(data) > 0 {
		if _, err = file.Write(data); err == nil {
			_, err = file.Seek(0, io.SeekStart)
		}
	}
	if err != nil {
		file.Close()
		return nil, fmt.Errorf("cannot prepare the program's %s: %w", name, err)
	}
	return file, nil
}

// finish waits for a case, and looks at what it left behind.
func (r *Runner) finish(running *running, program *Program, spec Spec) (Result, error) {
	result, err := running.wait()
	if err != nil {
		return Result{}, err
	}
	dir := r.spawner.Dir()
	r.dirty = !spawn.IsEmpty(dir)
	switch {
	case result.Outcome != OverMemory && r.dirty && spawn.Overfull(dir, running.limits.Disk):
		result.Outcome = OverOutput
	case result.Outcome == Exited && diedForMemory(result):
		result.Outcome = OverMemory
	}
	if program.userNames != nil && len(result.Stderr) > 0 {
		result.Stderr = []byte(program.userNames(string(result.Stderr)))
	}
	result.Files = collect(dir, spec.Collect, running.limits.Disk)
	return result, nil
}
