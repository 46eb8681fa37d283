//go:build !linux

package spawn

import (
	"os"

	"example.com/simpan/internal/text/msg"
)

// New returns the best Spawner that this system has.
func New(options Options) (Spawner, error) { return newDirect(options) }

// ServeIfHelper does nothing: only Linux has a helper process.
func ServeIfHelper() {}

// Unenforced lists what this system cannot enforce.
func Unenforced() []msg.Message { return unenforcedInGroup() }

// SeesWaiting reports whether this system shows what a process is blocked on.
func SeesWaiting() bool { return false }

// File returns an empty file to be a standard stream of the Spawner's next Job.
func File(s Spawner, name string) (*os.File, error) { return diskFile(s.Dir(), name) }

// Pipe returns the fastest kind of pipe that Process.Kill can interrupt.
func Pipe() (r, w *os.File, err error) { return os.Pipe() }

// AwaitBriefly does nothing: only on Linux is it known to beat a plain read.
func AwaitBriefly(*os.File) {}
