package run

import (
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"example.com/simpan/internal/text/msg"
)

// killSignal is the exit code of a group that kill ended.
const killSignal = 0xE05117A4

var (
	resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	memoryInfo    = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")
)

// A group is a job object, which Windows ends if this process dies.
type group struct {
	job, leader windows.Handle
	lastCPU     atomic.Int64 // as resting last saw it
}

func startGroup(command *exec.Cmd, _ bounds) (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	g := &group{job: job}
	if err := g.start(command); err != nil {
		if command.Process != nil {
			_ = command.Process.Kill() // err says what went wrong
			_ = command.Wait()
		}
		g.close()
		return nil, err
	}
	return g, nil
}

// start holds the program back until it is in the job, so no child escapes.
func (g *group) start(command *exec.Cmd) error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err := windows.SetInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return err
	}
	// Children inherit the error mode: a crash must not wait on a dialog.
	windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX)
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err := command.Start(); err != nil {
		return err
	}
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME |
		windows.PROCESS_QUERY_INFORMATION | windows.PROCESS_VM_READ
	if g.leader, err = windows.OpenProcess(access, false, uint32(command.Process.Pid)); err != nil {
		return err
	}
	if err := windows.AssignProcessToJobObject(g.job, g.leader); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(g.leader)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// accounting is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION. Times count 100 ns.
type accounting struct {
	user, kernel, _, _ int64
	_, _, active, _    uint32
}

// processList is JOBOBJECT_BASIC_PROCESS_ID_LIST.
type processList struct {
	_, listed uint32
	ids       [maxProcesses]uintptr
}

// memoryCounters is PROCESS_MEMORY_COUNTERS.
type memoryCounters struct {
	_, _           uint32
	peak, resident uintptr
	_              [6]uintptr
}

// query returns the zero value where Windows will not say.
func query[T any](job windows.Handle, class int32) *T {
	info := new(T)
	_ = windows.QueryInformationJobObject(job, class, uintptr(unsafe.Pointer(info)), uint32(unsafe.Sizeof(*info)), nil)
	return info
}

func memoryOf(process windows.Handle) (counters memoryCounters) {
	_, _, _ = memoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	return counters
}

func (g *group) usage() usage {
	total := query[accounting](g.job, windows.JobObjectBasicAccountingInformation)
	now := usage{cpu: time.Duration(total.user+total.kernel) * 100, processes: int(total.active)}
	list := query[processList](g.job, windows.JobObjectBasicProcessIdList)
	for _, id := range list.ids[:min(list.listed, maxProcesses)] {
		process, err := windows.OpenProcess(windows.PROCESS_QUERY_INFORMATION|windows.PROCESS_VM_READ, false, uint32(id))
		if err == nil {
			now.memory += int64(memoryOf(process).resident)
			_ = windows.CloseHandle(process)
		}
	}
	now.memory = max(now.memory, int64(memoryOf(g.leader).peak))
	return now
}

// resting reports whether the group has used no CPU time since the last call.
func (g *group) resting(_, _ *os.File) bool {
	total := query[accounting](g.job, windows.JobObjectBasicAccountingInformation)
	cpu := total.user + total.kernel
	return g.lastCPU.Swap(cpu) == cpu
}

func (g *group) kill() {
	_ = windows.TerminateJobObject(g.job, killSignal) // it may be empty already
}

// end kills what the leader left behind, and returns what the group used.
func (g *group) end(*os.ProcessState) usage {
	defer g.close()
	used := g.usage()
	g.kill()
	// A dying process still holds its files, which could then not be removed.
	for deadline := time.Now().Add(2 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if query[accounting](g.job, windows.JobObjectBasicAccountingInformation).active == 0 {
			break
		}
	}
	return used
}

func (g *group) close() {
	_ = windows.CloseHandle(g.leader)
	_ = windows.CloseHandle(g.job)
}

func statusOf(state *os.ProcessState) (code int64, signal uint32) {
	status := uint32(state.ExitCode())
	if status>>28 == 0xC || status == killSignal {
		return -1, status
	}
	return int64(status), 0
}

func signalName(code uint32) string { return fmt.Sprintf("0x%X", code) }

// signalMeaning is all that is known of any exception.
func signalMeaning(string) msg.Message { return msg.New("run:crash.unhandled") }

func unenforcedInGroup() []msg.Message {
	return []msg.Message{msg.New("run:unenforced.writes"), msg.New("run:unenforced.idle")}
}
