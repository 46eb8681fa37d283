package run

import (
	"errors"
	"os"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"example.com/simpan/internal/text/msg"
)

// A family is a helper's one program and all its descendants. The helper
// adopts orphans, so the family is exactly the helper's descendants.
//
// The kernel's ru_maxrss for a child is never below the size of the parent
// that started it, which would hide the true size of a small program. So the
// leader is traced, only to read its own peak at the moment that it exits.
type family struct {
	helper    helperID
	leader    int
	reapedCPU atomic.Int64

	traced    bool  // it has made its first stop
	inherited int64 // the helper's part in its ru_maxrss
	peak      int64 // the most that is known to be the family's own
}

// ptraceDenied is set once tracing has failed, as it does under a debugger.
var ptraceDenied bool

func startFamily(t task, helper helperID) (*family, error) {
	setLimit(syscall.RLIMIT_STACK, t.Stack)
	setLimit(syscall.RLIMIT_FSIZE, t.Disk+1)
	var files []uintptr
	for _, fd := range t.descriptors() {
		files = append(files, uintptr(fd))
	}
	start := func(trace bool) (int, error) {
		return syscall.ForkExec(t.argv[0], t.argv, &syscall.ProcAttr{
			Dir: t.dir, Env: t.env, Files: files,
			Sys: &syscall.SysProcAttr{Setsid: true, Ptrace: trace, Pdeathsig: syscall.SIGKILL},
		})
	}
	trace := !ptraceDenied && !t.RoughMemory && len(t.control) == 0 // a traced server would stop at the end of each child
	pid, err := start(trace)
	if err != nil && trace {
		pid, err = start(false)
		ptraceDenied = err == nil
	}
	if err != nil {
		return nil, msg.Errorf("run:cannot-start", t.argv[0], err)
	}
	return &family{helper: helper, leader: pid}, nil
}

// wait returns once the leader has ended and the rest have been killed.
func (f *family) wait(w *watcher) exit {
	status, leaderPeak := f.waitForLeader()
	e := w.finish(splitStatus(status))
	f.reapOrphans()

	if !f.traced && !w.RoughMemory {
		f.inherited = ownPeak(os.Getpid())
	}
	switch {
	case leaderPeak > f.inherited:
		f.peak = max(f.peak, leaderPeak)
	case f.peak == 0:
		// Only a bound is known, and a bound must not fail the program.
		f.peak = min(leaderPeak, w.Memory)
	}
	e.CPU = max(e.CPU, time.Duration(f.reapedCPU.Load()))
	e.PeakMemory = max(e.PeakMemory, f.peak)
	return e
}

func (f *family) waitForLeader() (status syscall.WaitStatus, peak int64) {
	for {
		pid, status, peak := f.next(0)
		switch {
		case pid < 0, pid == f.leader && !status.Stopped():
			return status, peak
		case pid == f.leader:
			f.resume(status, peak)
		}
	}
}

func (f *family) reapOrphans() {
	for {
		pid, _, _ := f.next(syscall.WNOHANG)
		if pid < 0 {
			return
		}
		if pid == 0 {
			f.kill()
			time.Sleep(time.Millisecond)
		}
	}
}

// next waits for a child to stop or end, and accounts for one that has ended.
// The pid is -1 when no child is left.
func (f *family) next(options int) (pid int, status syscall.WaitStatus, peak int64) {
	var used syscall.Rusage
	pid, err := syscall.Wait4(-1, &status, options|syscall.WALL, &used)
	if errors.Is(err, syscall.EINTR) {
		return f.next(options)
	}
	if pid > 0 && !status.Stopped() {
		f.reapedCPU.Add(used.Utime.Nano() + used.Stime.Nano())
		if pid != f.leader {
			f.peak = max(f.peak, peakOf(&used))
		}
	}
	return pid, status, peakOf(&used)
}

// resume lets the stopped leader go on. The calls fail only if it was killed
// meanwhile, which the next wait reports.
func (f *family) resume(status syscall.WaitStatus, peak int64) {
	signal := status.StopSignal()
	switch event := status >> 16; {
	case !f.traced:
		f.traced, f.inherited = true, peak
		_ = unix.PtraceSetOptions(f.leader, unix.PTRACE_O_TRACEEXIT|unix.PTRACE_O_TRACEEXEC|unix.PTRACE_O_EXITKILL)
		if signal == syscall.SIGTRAP {
			signal = 0
		}
	case event == unix.PTRACE_EVENT_EXIT:
		f.peak = max(f.peak, ownPeak(f.leader))
		signal = 0
	case event != 0:
		signal = 0
	}
	_ = unix.PtraceCont(f.leader, int(signal))
}

func (f *family) kill() {
	// The group goes first, at a stroke, so that forking cannot outrun the walk.
	_ = syscall.Kill(-f.leader, syscall.SIGKILL)
	for _, pid := range f.helper.descendants() {
		_ = syscall.Kill(pid, syscall.SIGKILL) // it may have just ended
	}
}

func (f *family) usage() usage {
	reaped := time.Duration(f.reapedCPU.Load())
	now := f.helper.usage()
	now.cpu += reaped
	return now
}

// usage is that of the descendants. It reads parents before children, so
// a child that is reaped meanwhile is missed this once and never counted twice.
func (h helperID) usage() (now usage) {
	pids := h.descendants()
	now.processes = len(pids)
	for _, pid := range pids {
		stat := readStat(procPath(pid))
		now.cpu += stat.cpu
		if len(pids) > 1 {
			stat.resident = sharedOut(pid, stat)
		}
		now.memory += stat.resident
	}
	return now
}
