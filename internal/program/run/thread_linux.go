package run

import (
	"encoding/binary"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// An activity is what a thread is doing. Of the things that one call waits on, the greatest counts.
type activity int

const (
	parked     activity = iota // until another thread or process of the program acts
	wantsInput                 // blocked on the pipe, with no timeout
	active                     // running, asleep for a set time, or not understood
)

// thread is a thread's folder in /proc, and the name there of the input pipe.
type thread struct{ dir, pipe string }

func (t thread) activity() activity {
	switch readStat(t.dir).state {
	case "S":
	case "Z":
		return parked
	default:
		return active
	}
	// The call's number and six arguments, or else "running".
	fields := strings.Fields(readProc(t.dir + "/syscall"))
	if len(fields) < 7 {
		return active
	}
	arg := func(i int) int64 { return number(fields[1+i]) }
	switch modern(number(fields[0])) {
	case unix.SYS_READ, unix.SYS_READV, unix.SYS_SPLICE:
		return t.reading(arg(0))
	case unix.SYS_EPOLL_PWAIT:
		return unlessTimed(int32(arg(3)) >= 0, t.inEpoll(arg(0)))
	case unix.SYS_EPOLL_PWAIT2:
		return unlessTimed(arg(3) != 0, t.inEpoll(arg(0)))
	case oldPoll:
		return unlessTimed(int32(arg(2)) >= 0, t.inPoll(arg(0), arg(1)))
	case unix.SYS_PPOLL:
		return unlessTimed(arg(2) != 0, t.inPoll(arg(0), arg(1)))
	case unix.SYS_PSELECT6:
		return unlessTimed(arg(4) != 0, t.inSelect(arg(1), arg(0)))
	case unix.SYS_FUTEX:
		return unlessTimed(arg(3) != 0 && !t.keepsHouse(arg(1), arg(3)), parked)
	case unix.SYS_RT_SIGTIMEDWAIT:
		return unlessTimed(arg(2) != 0, parked)
	case unix.SYS_WAIT4, unix.SYS_WAITID, unix.SYS_RT_SIGSUSPEND:
		return parked
	}
	return active
}

func unlessTimed(timed bool, otherwise activity) activity {
	if timed {
		return active
	}
	return otherwise
}

// keepsHouse tells the timed wait of a runtime's own thread, which runs none of
// the program's code, from the program's. Java names such threads. Go's has no
// name, but sleeps for a whole minute when the program has set no timer.
func (t thread) keepsHouse(operation, timeout int64) bool {
	const privateWait, minute = 128, 60
	if length := t.peek(timeout, 8); int32(operation) == privateWait && length != nil {
		return binary.NativeEndian.Uint64(length) == minute
	}
	name := readProc(t.dir + "/comm")
	return slices.ContainsFunc([]string{
		"VM Thread", "VM Periodic", "C1 Compiler", "C2 Compiler", "G1 ", "Sweeper thread", "Service Thread", "Monitor Deflat", "Common-Cleaner",
	}, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// oldPoll stands for poll, which newer architectures have no number for.
const oldPoll = -2

// modern maps the old calls that x86-64 keeps to those with the same arguments.
func modern(call int64) int64 {
	if runtime.GOARCH == "amd64" {
		switch call {
		case 7:
			return oldPoll
		case 23: // select
			return unix.SYS_PSELECT6
		case 34: // pause
			return unix.SYS_RT_SIGSUSPEND
		case 232: // epoll_wait
			return unix.SYS_EPOLL_PWAIT
		}
	}
	return call
}

// reading is the activity of waiting on one descriptor.
func (t thread) reading(fd int64) activity {
	switch link, _ := os.Readlink(fmt.Sprintf("%s/fd/%d", t.dir, int32(fd))); link {
	case t.pipe:
		return wantsInput
	case "anon_inode:[timerfd]":
		return active
	}
	return parked
}

func (t thread) inEpoll(epoll int64) (most activity) {
	for line := range strings.Lines(readProc(fmt.Sprintf("%s/fdinfo/%d", t.dir, int32(epoll)))) {
		if fields := strings.Fields(line); len(fields) > 1 && fields[0] == "tfd:" {
			most = max(most, t.reading(number(fields[1])))
		}
	}
	return most
}

// maxPolled bounds how many of a poll's or a select's descriptors are looked at.
const maxPolled = 64

func (t thread) inPoll(address, count int64) (most activity) {
	const pollFDSize = 8
	for fds := t.peek(address, pollFDSize*min(uint32(count), maxPolled)); len(fds) >= pollFDSize; fds = fds[pollFDSize:] {
		most = max(most, t.reading(int64(binary.NativeEndian.Uint32(fds))))
	}
	return most
}

func (t thread) inSelect(address, count int64) (most activity) {
	set := t.peek(address, maxPolled/8)
	for fd := range min(count, maxPolled) {
		if set != nil && binary.NativeEndian.Uint64(set)>>fd&1 == 1 {
			most = max(most, t.reading(fd))
		}
	}
	return most
}

// peek reads the thread's memory, or returns nil.
func (t thread) peek(address int64, size uint32) []byte {
	memory, err := os.Open(t.dir + "/mem")
	if err != nil {
		return nil
	}
	defer memory.Close()
	data := make([]byte, size)
	if _, err := memory.ReadAt(data, address); err != nil {
		return nil
	}
	return data
}
