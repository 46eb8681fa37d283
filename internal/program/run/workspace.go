package run

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"example.com/simpan/internal/program/run/spawn"
)

// A Workspace is a temporary folder for the user's own tools, such as a
// compiler. They get the user's environment, and may write anywhere.
type Workspace struct{ spawn.Spawner }

// NewWorkspace makes a Workspace in parent that holds files. It must be closed.
func NewWorkspace(parent string, files map[string][]byte) (*Workspace, error) {
	spawner, err := spawn.New(spawn.Options{Parent: parent})
	if err != nil {
		return nil, err
	}
	if err := place(spawner.Dir(), files, 0o700); err != nil {
		spawner.Close()
		return nil, err
	}
	return &Workspace{spawner}, nil
}

// Run runs a tool with no input and with env added. All that it prints is the Result's Stderr.
func (w *Workspace) Run(ctx context.Context, argv, env []string, limits Limits) (Result, error) {
	nothing, err := os.Open(os.DevNull)
	if err != nil {
		return Result{}, err
	}
	defer nothing.Close()
	env = slices.Concat(os.Environ(), tempEnv(filepath.Dir(w.Dir())), []string{"LC_ALL=" + utf8Locale()}, env)
	env = (&exec.Cmd{Env: env}).Environ() // keeps the last value of each
	job := spawn.Job{Argv: argv, Env: env, Stdin: nothing, Limits: limits.enforced()}
	job.Stack = 64 * megabyte // a threaded tool would reserve the rest many times over
	_, wait, err := launch(ctx, w.Spawner, job, new(excerpt))
	if err != nil {
		return Result{}, err
	}
	return wait()
}
