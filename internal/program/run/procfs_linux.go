package run

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A process may end between any two reads here. Whatever cannot be read is
// empty or zero.

func procPath(pid int) string { return "/proc/" + strconv.Itoa(pid) }

// readProc is os.ReadFile without the calls that offer the file to Go's
// poller, which would double the cost.
func readProc(path string) string {
	fd, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
	if err != nil {
		return ""
	}
	defer syscall.Close(fd)
	var text strings.Builder
	var buffer [2048]byte
	for {
		n, _ := syscall.Read(fd, buffer[:])
		if n <= 0 {
			return text.String()
		}
		text.Write(buffer[:n])
	}
}

// number reads decimal, or hexadecimal after "0x".
func number(text string) int64 {
	n, err := strconv.ParseInt(text, 0, 64)
	if err != nil {
		unsigned, _ := strconv.ParseUint(text, 0, 64)
		return int64(unsigned)
	}
	return n
}

// kilobytes returns in bytes a line such as "VmHWM:   1024 kB".
func kilobytes(text, name string) int64 {
	_, rest, _ := strings.Cut(text, "\n"+name+":")
	value, _, _ := strings.Cut(rest, "kB")
	return number(strings.TrimSpace(value)) << 10
}

func ownPeak(pid int) int64 { return kilobytes(readProc(procPath(pid)+"/status"), "VmHWM") }

type stat struct {
	state    string
	parent   int
	cpu      time.Duration // with that of the children it has waited for
	resident int64
}

// readStat reads the folder of a process or a thread.
func readStat(dir string) stat {
	text := readProc(dir + "/stat")
	// The fields are those of proc_pid_stat(5), from the third on.
	fields := strings.Fields(text[strings.LastIndexByte(text, ')')+1:])
	if len(fields) < 22 {
		return stat{}
	}
	const clockTick = 10 * time.Millisecond
	ticks := number(fields[11]) + number(fields[12]) + number(fields[13]) + number(fields[14])
	return stat{
		state:    fields[0],
		parent:   int(number(fields[1])),
		cpu:      time.Duration(ticks) * clockTick,
		resident: number(fields[21]) * int64(os.Getpagesize()),
	}
}

// sharedOut returns a process's memory with each shared page divided among
// its users, so that a fork does not double what its parent holds.
func sharedOut(pid int, s stat) int64 {
	const kcmpVM = 1
	if order, _, errno := syscall.Syscall6(unix.SYS_KCMP, uintptr(pid), uintptr(s.parent), kcmpVM, 0, 0, 0); errno == 0 && order == 0 {
		return 0 // between vfork and exec, it borrows all of its parent's
	}
	if share := kilobytes(readProc(procPath(pid)+"/smaps_rollup"), "Pss"); share > 0 {
		return share
	}
	return readStat(procPath(pid)).resident
}

// entries returns the paths of what is in dir.
func entries(dir string) (paths []string) {
	listed, _ := os.ReadDir(dir)
	for _, entry := range listed {
		paths = append(paths, dir+"/"+entry.Name())
	}
	return paths
}

func threads(pid int) []string { return entries(procPath(pid) + "/task") }

var kernelListsChildren = sync.OnceValue(func() bool {
	_, err := os.Stat("/proc/thread-self/children")
	return err == nil
})

// descendants lists parents before their children. Of the helper's many threads
// it asks only the two that can have any, as asking is most of what a look costs.
func (h helperID) descendants() []int {
	children, pids := listedChildren, h.childrenOf(h.Starter)
	if h.Process != h.Starter {
		pids = append(pids, h.childrenOf(h.Process)...)
	}
	if !kernelListsChildren() {
		children = scanForChildren()
		pids = children(int(h.Process))
	}
	for i := 0; i < len(pids); i++ {
		pids = append(pids, children(pids[i])...)
	}
	return pids
}

func (h helperID) childrenOf(thread int32) []int {
	return childrenOfThread(fmt.Sprintf("/proc/%d/task/%d", h.Process, thread))
}

func listedChildren(pid int) (pids []int) {
	for _, thread := range threads(pid) {
		pids = append(pids, childrenOfThread(thread)...)
	}
	return pids
}

func childrenOfThread(dir string) (pids []int) {
	for child := range strings.FieldsSeq(readProc(dir + "/children")) {
		if n := int(number(child)); n > 0 {
			pids = append(pids, n)
		}
	}
	return pids
}

// scanForChildren is the slow way: it asks every process for its parent.
func scanForChildren() func(pid int) []int {
	children := map[int][]int{}
	for _, dir := range entries("/proc") {
		if pid, err := strconv.Atoi(filepath.Base(dir)); err == nil {
			parent := readStat(dir).parent
			children[parent] = append(children[parent], pid)
		}
	}
	return func(pid int) []int { return children[pid] }
}
