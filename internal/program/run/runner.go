package run

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"example.com/simpan/internal/program/run/spawn"
	"example.com/simpan/internal/text/msg"
)

// ServeIfHelper never returns in a process that a Runner or Workspace started as
// its helper, and otherwise does nothing. main and TestMain call it first.
func ServeIfHelper() { spawn.ServeIfHelper() }

// Unenforced lists what this platform cannot enforce, each as words that
// complete "cannot enforce ...".
func Unenforced() []msg.Message { return spawn.Unenforced() }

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
	parent, _ := filepath.Abs(os.TempDir()) // fails only if the current folder is gone
	spawner, err := spawn.New(spawn.Options{Parent: cmp.Or(parent, os.TempDir()), Confine: true})
	if err != nil {
		return nil, msg.Errorf("run:no-scratch", err)
	}
	return &Runner{spawner: spawner, env: baseEnv(spawner.Dir())}, nil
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

// Run runs one case. An error is this machine's failure, or ctx's.
//
// Standard input and output are files, as on most judges. Solutions count on
// that: they size or map their input, and Node's process.exit drops output
// that is still on its way into a pipe.
func (r *Runner) Run(ctx context.Context, command *Command, request Request) (Result, error) {
	request.Limits = request.Limits.WithDefaults()
	supplied := map[string][]byte{}
	for _, name := range command.Inputs {
		supplied[name] = request.Stdin
	}
	job, err := r.prepare(command, request, supplied)
	if err != nil {
		return Result{}, err
	}
	if job.Stdin, err = r.stream("stdin", request.Stdin); err != nil {
		return Result{}, err
	}
	defer job.Stdin.Close()
	if job.Stdout, err = r.stream("stdout", nil); err != nil {
		return Result{}, err
	}
	defer job.Stdout.Close()

	_, wait, err := launch(ctx, r.spawner, job, &r.stderr)
	if err != nil {
		return Result{}, err
	}
	result, err := r.finish(wait, command, request, job.Disk)
	if err != nil {
		return Result{}, err
	}
	keep := job.Output
	if info, err := job.Stdout.Stat(); err == nil && info.Size() > job.Output {
		result.Outcome, keep = OverOutput, min(keep, excerptBytes)
	}
	if result.Stdout, err = readUpTo(job.Stdout, keep); err != nil {
		return Result{}, msg.Errorf("run:unreadable-output", err)
	}
	for _, name := range command.Outputs {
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
func (r *Runner) prepare(command *Command, request Request, supplied map[string][]byte) (spawn.Job, error) {
	if r.closed {
		return spawn.Job{}, msg.Errorf("run:closed")
	}
	r.endSession()
	job := spawn.Job{
		Argv:   slices.Concat(command.Argv(request.Limits), request.Args),
		Env:    slices.Concat(r.env, command.Env),
		Limits: request.Limits.enforced(),
	}
	dir := r.spawner.Dir()
	var err error
	if r.dirty {
		err = spawn.Empty(dir)
	}
	r.dirty = true
	for _, files := range []map[string][]byte{command.Files, supplied, request.Files} {
		err = errors.Join(err, place(dir, files, 0o600))
		for _, data := range files {
			job.Disk += int64(len(data))
		}
	}
	for _, name := range command.Outputs {
		_, _ = prepare(dir, name) // if that fails, the program finds out
	}
	if err != nil {
		err = msg.Errorf("run:unprepared-scratch", err)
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
		return nil, msg.Errorf("run:unprepared-stream", name, err)
	}
	return file, nil
}

// finish waits for a case, and looks at what it left behind.
func (r *Runner) finish(wait func() (Result, error), command *Command, request Request, disk int64) (Result, error) {
	result, err := wait()
	if err != nil {
		return Result{}, err
	}
	dir := r.spawner.Dir()
	r.dirty = !spawn.IsEmpty(dir)
	switch {
	case result.Outcome != OverMemory && r.dirty && spawn.Overfull(dir, disk):
		result.Outcome = OverOutput
	case result.Outcome == Exited && command.OutOfMemory != nil && command.OutOfMemory(result):
		result.Outcome = OverMemory
	}
	if command.Rename != nil && len(result.Stderr) > 0 {
		result.Stderr = []byte(command.Rename(string(result.Stderr)))
	}
	result.Files = collect(dir, request.Collect, disk)
	return result, nil
}
