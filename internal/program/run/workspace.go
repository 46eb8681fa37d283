package run

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// A Workspace is a temporary folder, and a way to run one process at a time in it.
type Workspace struct {
	// Dir is the scratch folder. The folder above it is the Workspace's too.
	Dir    string
	helper helperID // zero if it has none
	start  func(task) (process, error)
	remove func() error
	buffer [4 * excerptBytes]byte // for the standard error
}

// A helperID names the two threads of a helper that have children.
type helperID struct {
	Process int32 // its first thread, to which the kernel hands orphans
	Starter int32 // the one that starts programs
}

// NewWorkspace makes a Workspace in parent that holds files. It must be closed.
// It is for the user's own tools, such as a compiler, which may write anywhere.
func NewWorkspace(parent string, files map[string][]byte) (*Workspace, error) {
	w, err := openWorkspace(parent, false)
	if err != nil {
		return nil, err
	}
	if err := place(w.Dir, files, 0o700); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// withoutHelper makes a Workspace whose programs are children of this process.
func withoutHelper(parent string) (*Workspace, error) {
	dir, err := makeScratch(parent)
	return &Workspace{Dir: dir, start: startChild, remove: func() error { return removeScratch(dir) }}, err
}

// Close removes the folder.
func (w *Workspace) Close() error { return w.remove() }

// Run runs a tool with no input, and with env added to the user's environment.
// All that it prints is the Result's Stderr.
func (w *Workspace) Run(ctx context.Context, argv, env []string, limits Limits) (Result, error) {
	nothing, err := os.Open(os.DevNull)
	if err != nil {
		return Result{}, err
	}
	defer nothing.Close()
	env = slices.Concat(os.Environ(), tempEnv(filepath.Dir(w.Dir)), []string{"LC_ALL=" + utf8Locale()}, env)
	env = (&exec.Cmd{Env: env}).Environ() // keeps the last value of each
	t := task{argv: argv, env: env, stdin: nothing, bounds: boundsOf(limits)}
	t.Stack = 64 * megabyte // a threaded tool would reserve the rest many times over
	p, err := w.launch(ctx, t)
	if err != nil {
		return Result{}, err
	}
	return p.wait()
}
