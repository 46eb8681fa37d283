package run

import (
	"errors"
	"os"
	"time"

	"golang.org/x/sys/unix"

	"example.com/simpan/internal/text/msg"
)

// self is this binary, even if its file has since been replaced.
const self = "/proc/self/exe"

// SeesWaiting reports whether [Session.Waiting] is exact here, which takes /proc.
// Otherwise it means at most that the program has used no CPU time since the last call.
func SeesWaiting() bool {
	_, err := os.Stat(self)
	return err == nil
}

// Unenforced lists what this system cannot enforce, each as words that
// complete "cannot enforce ...".
func Unenforced() []msg.Message {
	switch {
	case !SeesWaiting():
		return unenforcedInGroup()
	case landlockVersion() < 1:
		return []msg.Message{msg.New("run:unenforced.landlock")}
	}
	return nil
}

// memoryFile returns an empty file that is on no disk.
func memoryFile(name string) (*os.File, error) {
	fd, err := unix.MemfdCreate(name, unix.MFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(fd), name), nil
}

// quickPipe returns the fastest kind of pipe that a kill can interrupt. Here
// nothing survives one to hold the far end, so it can block in the kernel,
// which spares each round trip Go's poller.
func quickPipe() (r, w *os.File, err error) {
	var fds [2]int
	if err := unix.Pipe2(fds[:], unix.O_CLOEXEC); err != nil {
		return nil, nil, os.NewSyscallError("pipe2", err)
	}
	return os.NewFile(uintptr(fds[0]), "pipe"), os.NewFile(uintptr(fds[1]), "pipe"), nil
}

// withDescriptor calls use unless pipe is closed. Unlike Fd, it keeps a Close
// meanwhile from freeing the number for another worker's file.
func withDescriptor(pipe *os.File, use func(fd uintptr)) {
	if raw, err := pipe.SyscallConn(); err == nil {
		_ = raw.Control(use)
	}
}

// awaitBriefly reports whether pipe can be read within the time that a quick
// program takes to answer. Going to sleep and being woken costs more than that.
func awaitBriefly(pipe *os.File) (ready bool) {
	const quickAnswer = 60 * time.Microsecond
	withDescriptor(pipe, func(fd uintptr) {
		wanted := []unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}
		for start := time.Now(); !ready && time.Since(start) < quickAnswer; {
			_, _, _ = unix.RawSyscall(unix.SYS_SCHED_YIELD, 0, 0, 0) // the program may want this very processor
			n, _ := unix.Poll(wanted, 0)
			ready = n > 0
		}
	})
	return ready
}

// readPipe reads pipe, which may be known to be ready, and calls taking before any byte has left it.
func readPipe(pipe *os.File, p []byte, ready bool, taking func()) (int, error) {
	withDescriptor(pipe, func(fd uintptr) {
		wanted := []unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}
		for !ready {
			_, err := unix.Poll(wanted, -1)
			ready = !errors.Is(err, unix.EINTR)
		}
	})
	taking()
	return pipe.Read(p)
}
