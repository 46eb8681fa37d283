package run

import (
	"encoding/binary"
	"fmt"
	"os"
	"runtime"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// waiting reports whether the descendants of the helper can do nothing until more
// input comes. Their threads cannot all be read at one instant, so it looks
// twice, and believes what it saw only if none has run in between.
func (c *client) waiting(input, output *os.File) bool {
	info, err := input.Stat()
	if err != nil || !isEmpty(input) || !isEmpty(output) {
		return false
	}
	pipe := fmt.Sprintf("pipe:[%d]", info.Sys().(*syscall.Stat_t).Ino)
	first, stuck := look(c.helper.Process.Pid, pipe)
	if !stuck {
		return false
	}
	second, stuck := look(c.helper.Process.Pid, pipe)
	return stuck && first == second && isEmpty(input) && isEmpty(output)
}

func isEmpty(pipe *os.File) (empty bool) {
	raw, err := pipe.SyscallConn()
	return err == nil && raw.Control(func(fd uintptr) {
		unread, err := unix.IoctlGetUint32(int(fd), unix.TIOCINQ)
		empty = err == nil && unread == 0
	}) == nil && empty
}

// look reports whether some thread waits on pipe and no other will wake by
// itself. The record changes whenever a thread runs.
func look(helper int, pipe string) (record string, stuck bool) {
	var seen strings.Builder
	for _, pid := range descendants(helper) {
		for _, dir := range threads(pid) {
			switch (thread{dir, pipe}).activity() {
			case active:
				return "", false
			case wantsInput:
				stuck = true
			}
			seen.WriteString(dir + " " + readProc(dir+"/schedstat"))
		}
	}
	return seen.String(), stuck
}

type activity int

const (
	active     activity = iota // running, or asleep for a set time
	wantsInput                 // blocked on the pipe, with no timeout
	parked                     // on a lock or a child, as runtimes' own threads are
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
		return blocked(t.isInput(arg(0)), false)
	case unix.SYS_NANOSLEEP, unix.SYS_CLOCK_NANOSLEEP, unix.SYS_RESTART_SYSCALL:
		return active
	case unix.SYS_EPOLL_PWAIT:
		return blocked(t.epollHasInput(arg(0)), int32(arg(3)) >= 0)
	case unix.SYS_EPOLL_PWAIT2:
		return blocked(t.epollHasInput(arg(0)), arg(3) != 0)
	case oldPoll:
		return blocked(t.pollHasInput(arg(0), arg(1)), int32(arg(2)) >= 0)
	case unix.SYS_PPOLL:
		return blocked(t.pollHasInput(arg(0), arg(1)), arg(2) != 0)
	case unix.SYS_PSELECT6:
		if arg(4) != 0 {
			return active // with no descriptors, this is how some languages sleep
		}
		return blocked(t.selectHasInput(arg(1), arg(0)), false)
	}
	return parked
}

func blocked(onInput, timed bool) activity {
	switch {
	case !onInput:
		return parked
	case timed:
		return active
	}
	return wantsInput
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
		case 232: // epoll_wait
			return unix.SYS_EPOLL_PWAIT
		}
	}
	return call
}

func (t thread) isInput(fd int64) bool {
	link, _ := os.Readlink(fmt.Sprintf("%s/fd/%d", t.dir, int32(fd)))
	return link == t.pipe
}

func (t thread) epollHasInput(epoll int64) bool {
	for line := range strings.Lines(readProc(fmt.Sprintf("%s/fdinfo/%d", t.dir, int32(epoll)))) {
		if fields := strings.Fields(line); len(fields) > 1 && fields[0] == "tfd:" && t.isInput(number(fields[1])) {
			return true
		}
	}
	return false
}

// maxPolled bounds how many of a poll's or a select's descriptors are looked at.
const maxPolled = 64

func (t thread) pollHasInput(address, count int64) bool {
	const pollFDSize = 8
	for fds := t.peek(address, pollFDSize*min(uint32(count), maxPolled)); len(fds) >= pollFDSize; fds = fds[pollFDSize:] {
		if t.isInput(int64(binary.NativeEndian.Uint32(fds))) {
			return true
		}
	}
	return false
}

func (t thread) selectHasInput(address, count int64) bool {
	set := t.peek(address, maxPolled/8)
	for fd := range min(count, maxPolled) {
		if set != nil && binary.NativeEndian.Uint64(set)>>fd&1 == 1 && t.isInput(fd) {
			return true
		}
	}
	return false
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
