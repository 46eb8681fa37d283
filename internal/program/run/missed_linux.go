package run

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// tracerFlag makes this binary the tracer: it starts the command that follows,
// and stops it at every system call. That is slow, so no judged run has one.
const tracerFlag = "--simpan-tracer"

// maxMissed bounds the names that one run lists.
const maxMissed = 32

func tracerArgv() []string { return []string{self, tracerFlag} }

// traceIfAsked never returns in a tracer. Where tracing is denied, it lists nothing.
func traceIfAsked() {
	if len(os.Args) < 3 || os.Args[1] != tracerFlag {
		return
	}
	runtime.LockOSThread() // ptrace belongs to one thread
	leader, err := syscall.ForkExec(os.Args[2], os.Args[2:], &syscall.ProcAttr{
		Env: os.Environ(), Files: []uintptr{0, 1, 2}, Sys: &syscall.SysProcAttr{Ptrace: true},
	})
	if err == nil {
		listMissed(leader)
	}
	os.Exit(0)
}

// listMissed saves each name at once, since a limit may end the run at any time.
func listMissed(leader int) {
	const options = unix.PTRACE_O_TRACESYSGOOD | unix.PTRACE_O_EXITKILL | unix.PTRACE_O_TRACEEXEC |
		unix.PTRACE_O_TRACECLONE | unix.PTRACE_O_TRACEFORK | unix.PTRACE_O_TRACEVFORK
	const atSystemCall = syscall.SIGTRAP | 0x80
	scratch, _ := syscall.Getwd() // without it, only relative names are seen
	var list string
	for strings.Count(list, "\x00") < maxMissed {
		var status syscall.WaitStatus
		pid, err := syscall.Wait4(-1, &status, syscall.WALL, nil)
		switch {
		case errors.Is(err, syscall.EINTR):
			continue
		case err != nil, pid == leader && !status.Stopped():
			return
		}
		// The calls below fail only for a process that has ended.
		signal := status.StopSignal()
		switch signal {
		case atSystemCall:
			signal = 0
			name := missedBy(pid, scratch)
			if name != "" && !strings.Contains("\x00"+list, "\x00"+name+"\x00") {
				list += name + "\x00"
				_ = os.WriteFile(missedList, []byte(list), 0o600)
			}
		case syscall.SIGTRAP, syscall.SIGSTOP: // tracing's own
			signal = 0
			_ = unix.PtraceSetOptions(pid, options)
		}
		_ = unix.PtraceSyscall(pid, int(signal))
	}
}

// missedBy returns what a stopped process is about to open in vain, or "".
func missedBy(pid int, scratch string) string {
	name, flags := opening(pid)
	name = filepath.Clean(strings.TrimPrefix(name, scratch+"/"))
	folder := ""
	if flags&unix.O_CREAT != 0 {
		name, folder = filepath.Dir(name), "/"
	}
	if _, err := os.Lstat(name); !errors.Is(err, fs.ErrNotExist) || !filepath.IsLocal(name) || flags&unix.O_DIRECTORY != 0 {
		return ""
	}
	return name + folder
}

// opening returns the arguments of the openat that a process has stopped before, if it has.
func opening(pid int) (name string, flags uint64) {
	var call struct { // the kernel's ptrace_syscall_info
		stage  uint8
		_      [23]byte
		number uint64
		args   [6]uint64
	}
	_, _, errno := unix.Syscall6(unix.SYS_PTRACE, unix.PTRACE_GET_SYSCALL_INFO, uintptr(pid), unsafe.Sizeof(call), uintptr(unsafe.Pointer(&call)), 0, 0)
	if errno != 0 || call.stage != unix.PTRACE_SYSCALL_INFO_ENTRY || call.number != unix.SYS_OPENAT || int32(call.args[0]) != unix.AT_FDCWD {
		return "", 0
	}
	text := make([]byte, 512)
	n, _ := unix.PtracePeekData(pid, uintptr(call.args[1]), text) // it may stop at the end of a page
	if text, _, whole := bytes.Cut(text[:n], []byte{0}); whole {
		return string(text), call.args[2]
	}
	return "", 0
}
