package run

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"example.com/simpan/internal/text/msg"
)

// Runner runs one case at a time, in a scratch folder that is emptied before
// each. It is for one goroutine; cancel a case's context to end it from another.
type Runner struct {
	space   *Workspace
	env     []string
	session *Session // the latest, while its pipes are open
	dirty   bool     // the scratch folder may hold something
	closed  bool
	warm    warmRunners
}

// NewRunner makes a Runner, which must be closed.
func NewRunner() (*Runner, error) {
	parent, _ := filepath.Abs(os.TempDir()) // fails only if the current folder is gone
	space, err := openWorkspace(cmp.Or(parent, os.TempDir()), true)
	if err != nil {
		return nil, msg.Errorf("run:no-scratch", err)
	}
	return &Runner{space: space, env: baseEnv(space.Dir)}, nil
}

// Close ends whatever still runs and removes the scratch folder.
func (r *Runner) Close() error {
	if r.closed {
		return nil
	}
	r.closed = true
	r.endSession()
	return errors.Join(r.warm.close(), r.space.Close())
}

// Run runs one case. An error is this machine's failure, or ctx's.
//
// Standard input and output are files, as on most judges. Solutions count on
// that: they size or map their input, and Node's process.exit drops output
// that is still on its way into a pipe.
func (r *Runner) Run(ctx context.Context, command *Command, request Request) (Result, error) {
	if request.Warm && command.Warm != nil && !r.closed {
		r.endSession()
		if result, sure := r.warm.run(ctx, command, request); sure {
			return result, nil
		}
	}
	return r.runBy(ctx, command, request, r.stream, r.space.launch)
}

// runBy runs one case with the given ways to make its streams and to start it.
func (r *Runner) runBy(ctx context.Context, command *Command, request Request,
	stream func(name string, data []byte) (*os.File, error), launch func(context.Context, task) (process, error),
) (Result, error) {
	supplied := map[string][]byte{}
	for _, name := range command.Inputs {
		supplied[name] = request.Stdin
	}
	t, err := r.prepare(command, request, supplied)
	if err != nil {
		return Result{}, err
	}
	if t.stdin, err = stream("stdin", request.Stdin); err != nil {
		return Result{}, err
	}
	defer t.stdin.Close()
	if t.stdout, err = stream("stdout", nil); err != nil {
		return Result{}, err
	}
	defer t.stdout.Close()
	r.backdateInputs(t.stdin, command.Inputs)

	p, err := launch(ctx, t)
	if err != nil {
		return Result{}, err
	}
	result, err := r.finish(p, command, request, t.Disk)
	if err != nil {
		return Result{}, err
	}
	result.InputFiles = r.readInputs(command.Inputs)
	result.InputUnread = len(request.Stdin) > 0 && len(result.InputFiles) == 0 && isUnreadStream(t.stdin)
	keep := t.Output
	if isLarger(t.stdout, t.Output) {
		result.Outcome, keep = OverOutput, min(keep, excerptBytes)
	}
	if result.Stdout, err = readUpTo(t.stdout, keep); err != nil {
		return Result{}, msg.Errorf("run:unreadable-output", err)
	}
	if r.dirty && len(request.Files) == 0 && result.Outcome == Exited {
		r.findOutputFile(&result, command, t.Output)
	}
	return result, nil
}

// prepare sets out the scratch folder, and returns the task but for its streams.
func (r *Runner) prepare(command *Command, request Request, supplied map[string][]byte) (task, error) {
	if r.closed {
		return task{}, msg.Errorf("run:closed")
	}
	r.endSession()
	limits := request.Limits.WithDefaults()
	t := task{
		argv:   slices.Concat(command.Argv(limits), request.Args),
		env:    slices.Concat(r.env, command.Env),
		bounds: boundsOf(limits),
	}
	t.RoughMemory = command.RoughMemory
	if limits.Stack > 0 {
		t.Stack = limits.Stack + megabyte // so that a runtime's own check comes first
	}
	dir := r.space.Dir
	var err error
	if r.dirty {
		err = clearOut(dir)
	}
	r.dirty = true
	for _, files := range []map[string][]byte{command.Files, supplied, request.Files} {
		err = errors.Join(err, place(dir, files, 0o600))
		for _, data := range files {
			t.Disk += int64(len(data))
		}
	}
	if err != nil {
		err = msg.Errorf("run:unprepared-scratch", err)
	}
	return t, err
}

// stream returns a file that holds data, positioned at its start.
func (r *Runner) stream(name string, data []byte) (*os.File, error) {
	file, err := memoryFile(name)
	if err != nil {
		file, err = os.Create(filepath.Join(filepath.Dir(r.space.Dir), name))
	}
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
func (r *Runner) finish(p process, command *Command, request Request, disk int64) (Result, error) {
	result, err := p.wait()
	if err != nil {
		return Result{}, err
	}
	dir := r.space.Dir
	r.dirty = !isCleared(dir)
	switch {
	case result.Outcome != OverMemory && r.dirty && overfull(dir, disk):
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

// baseEnv is what every program's environment holds. Little of the user's is
// passed on, since a setting could, for one, hide a missing flush.
func baseEnv(scratch string) []string {
	inherited := Inherit("PATH", "HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH",
		"SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT", "USERPROFILE", "APPDATA", "LOCALAPPDATA")
	return slices.Concat([]string{"LANG=" + utf8Locale()}, inherited, tempEnv(scratch))
}

// Inherit returns those of the user's variables that are set, for Command.Env.
func Inherit(names ...string) (env []string) {
	for _, name := range names {
		if value, ok := os.LookupEnv(name); ok {
			env = append(env, name+"="+value)
		}
	}
	return env
}

func tempEnv(dir string) []string { return []string{"TMPDIR=" + dir, "TMP=" + dir, "TEMP=" + dir} }

func utf8Locale() string {
	if runtime.GOOS == "darwin" {
		return "en_US.UTF-8"
	}
	return "C.UTF-8"
}
