package run

import (
	"fmt"
	"os"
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
	first, stuck := look(c.id, pipe)
	if !stuck {
		return false
	}
	second, stuck := look(c.id, pipe)
	return stuck && first == second && isEmpty(input) && isEmpty(output)
}

func isEmpty(pipe *os.File) (empty bool) {
	withDescriptor(pipe, func(fd uintptr) {
		unread, err := unix.IoctlGetUint32(int(fd), unix.TIOCINQ)
		empty = err == nil && unread == 0
	})
	return empty
}

// look reports whether some thread waits on pipe and no other will wake by
// itself. The record changes whenever a thread runs.
func look(helper helperID, pipe string) (record string, stuck bool) {
	var seen strings.Builder
	for _, pid := range helper.descendants() {
		if awaitsAlarm(pid) {
			return "", false
		}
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

// awaitsAlarm reports whether a process may have set an alarm. The kernel does
// not show that, so a handler for the signal has to stand for it, but not in a
// runtime that handles every signal, as Go's does.
func awaitsAlarm(pid int) bool {
	_, rest, _ := strings.Cut(readProc(procPath(pid)+"/status"), "\nSigCgt:\t")
	mask, _, _ := strings.Cut(rest, "\n")
	handles := func(signal syscall.Signal) bool { return number("0x"+mask)>>(signal-1)&1 == 1 }
	return handles(syscall.SIGALRM) && !handles(syscall.SIGPWR)
}
