//go:build unix

package spawn

import (
	"fmt"
	"syscall"

	"golang.org/x/sys/unix"
)

// DescribeCrash names an Exit's Crash and says what it means. If the crash is
// the system's way of enforcing a limit, it returns that too.
func DescribeCrash(crash uint32) (string, Stop) {
	signal := syscall.Signal(crash)
	meaning, stop := signal.String(), NotStopped
	switch signal {
	case syscall.SIGSEGV, syscall.SIGBUS:
		meaning = "a bad memory access, such as an index out of range or a null pointer"
	case syscall.SIGFPE:
		meaning = "an integer division or remainder by zero"
	case syscall.SIGABRT:
		meaning = "aborted by a failed assertion, an uncaught exception or a corrupted heap"
	case syscall.SIGILL, syscall.SIGTRAP:
		meaning = "an illegal instruction, often from a function that does not return its value"
	case syscall.SIGPIPE:
		meaning = "a write to an output that was closed"
	case syscall.SIGXFSZ:
		meaning, stop = "a file grew past its limit", StoppedForOutput
	}
	name := unix.SignalName(signal)
	if name == "" {
		name = fmt.Sprint("signal ", crash)
	}
	return fmt.Sprintf("%s (%s)", name, meaning), stop
}
