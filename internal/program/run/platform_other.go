//go:build !linux

package run

import (
	"context"
	"errors"
	"os"

	"example.com/simpan/internal/text/msg"
)

// openWorkspace cannot confine programs here.
func openWorkspace(parent string, _ bool) (*Workspace, error) { return withoutHelper(parent) }

// ServeIfHelper does nothing: only Linux has a helper process.
func ServeIfHelper() {}

// Unenforced lists what this system cannot enforce.
func Unenforced() []msg.Message { return unenforcedInGroup() }

// SeesWaiting reports whether this system shows what a process is blocked on.
func SeesWaiting() bool { return false }

func memoryFile(string) (*os.File, error) { return nil, errors.ErrUnsupported }

func quickPipe() (r, w *os.File, err error) { return os.Pipe() }

// awaitBriefly does nothing: only on Linux is it known to beat a plain read.
func awaitBriefly(*os.File) bool { return false }

// readPipe calls taking a moment late, which is no matter where waiting is a guess.
func readPipe(pipe *os.File, p []byte, _ bool, taking func()) (int, error) {
	defer taking()
	return pipe.Read(p)
}

// warmRunners never runs a case here: a server needs a helper to watch it and clean up after it.
type warmRunners struct{}

func (*warmRunners) run(context.Context, *Command, Request) (Result, bool) { return Result{}, false }

func (*warmRunners) close() error { return nil }
