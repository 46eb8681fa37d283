//go:build unix

package run

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"
	"syscall"

	"golang.org/x/sys/unix"

	"example.com/simpan/internal/text/msg"
)

// killSignal is what a killed program dies of.
const killSignal = uint32(syscall.SIGKILL)

// A group is a process group. What it uses is known only once it has ended.
type group struct{ leader int }

func startGroup(command *exec.Cmd, limits bounds) (*group, error) {
	setLimit(syscall.RLIMIT_STACK, limits.Stack)
	setLimit(syscall.RLIMIT_CORE, 0)
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := command.Start(); err != nil {
		return nil, err
	}
	return &group{command.Process.Pid}, nil
}

func (g *group) usage() usage { return usage{} }

func (g *group) resting(_, _ *os.File) bool { return false }

func (g *group) kill() {
	_ = syscall.Kill(-g.leader, syscall.SIGKILL) // it may be empty already
}

// end kills what the leader left behind, and returns what the group used.
func (g *group) end(leader *os.ProcessState) usage {
	g.kill()
	if leader == nil {
		return usage{}
	}
	return usage{memory: peakOf(leader.SysUsage().(*syscall.Rusage))}
}

func statusOf(state *os.ProcessState) (code int64, signal uint32) {
	return splitStatus(state.Sys().(syscall.WaitStatus))
}

func splitStatus(status syscall.WaitStatus) (code int64, signal uint32) {
	if status.Signaled() {
		return -1, uint32(status.Signal())
	}
	return int64(status.ExitStatus()), 0
}

func peakOf(used *syscall.Rusage) int64 {
	peak := int64(used.Maxrss) //nolint:unconvert // it is 32 bits wide on some systems
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}

// setLimit sets a soft limit for this process and so for its next child, as
// near to value as the hard limit allows.
func setLimit(resource int, value int64) {
	var limit syscall.Rlimit
	if syscall.Getrlimit(resource, &limit) == nil {
		lower(&limit.Cur, limit.Max, value)
		_ = syscall.Setrlimit(resource, &limit) // the old limit will have to do
	}
}

// lower is generic because the BSDs' limits are signed.
func lower[N int64 | uint64](soft *N, hard N, value int64) { *soft = min(hard, N(value)) }

func signalName(signal uint32) string {
	return cmp.Or(unix.SignalName(syscall.Signal(signal)), syscall.Signal(signal).String())
}

// signalMeaning is the system's own account of a named signal.
func signalMeaning(name string) msg.Message {
	if signal := unix.SignalNum(name); signal != 0 {
		name = signal.String()
	}
	return msg.Verbatim(name)
}

// unenforcedInGroup is for a process group with no helper over it.
func unenforcedInGroup() []msg.Message {
	return []msg.Message{
		msg.New("run:unenforced.live-limits"), msg.New("run:unenforced.children"),
		msg.New("run:unenforced.writes"), msg.New("run:unenforced.idle"),
	}
}
