package run

import (
	"encoding/binary"
	"errors"
	"io"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// ServeIfHelper never returns in a process that a Runner or Workspace started as
// its helper, and otherwise does nothing. main and TestMain call it first.
func ServeIfHelper() {
	traceIfAsked()
	if len(os.Args) != 4 || os.Args[1] != helperFlag {
		return
	}
	if serve(os.Args[2], os.Args[3] == "true") != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

// helper is the state that a helper process's goroutines share.
type helper struct {
	dir string
	id  helperID

	mu      sync.Mutex
	started uint64   // the number of the latest task
	killed  uint64   // a kill may overtake its task
	watcher *watcher // of the latest task
}

func serve(parent string, confine bool) error {
	// This thread must stay unconfined, to remove the scratch folder.
	runtime.LockOSThread()
	syscall.CloseOnExec(socketFD)
	syscall.CloseOnExec(controlFD)
	_ = os.WriteFile("/proc/self/comm", []byte("simpan-helper"), 0) // only for ps to show
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)         // failing that, groups are still killed
	setLimit(syscall.RLIMIT_CORE, 0)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)

	dir, err := makeScratch(parent)
	if err != nil {
		return reply([]byte{}, err)
	}
	h := &helper{dir: dir}
	go h.obeyKills()
	go func() {
		<-signals
		h.leave()
	}()
	done := make(chan error)
	go func() { done <- h.runTasks(confine) }()
	return errors.Join(<-done, removeScratch(dir))
}

// runTasks owns a thread, since both Landlock and ptrace belong to one.
func (h *helper) runTasks(confined bool) error {
	runtime.LockOSThread()
	if confined {
		if err := confineThread(h.dir); err != nil {
			return reply([]byte{}, err)
		}
	}
	h.id = helperID{int32(os.Getpid()), int32(syscall.Gettid())}
	if err := reply(append(binary.NativeEndian.AppendUint32(nil, uint32(h.id.Starter)), h.dir...), nil); err != nil {
		return err
	}
	buffer := make([]byte, maxPacket)
	for number := uint64(1); ; number++ {
		t, err := receiveTask(buffer)
		if err == nil {
			err = reply(h.run(t, number))
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (h *helper) run(t task, number uint64) (exit, error) {
	t.dir = h.dir
	f, err := startFamily(t, h.id)
	for _, file := range append(t.control, t.stdin, t.stderr) {
		file.Close()
	}
	defer t.stdout.Close()
	if err != nil {
		return exit{}, err
	}
	w := watch(t, f)
	h.mu.Lock()
	h.started, h.watcher = number, w
	h.mu.Unlock()
	h.killUpTo(0) // obeys a kill that came first
	return f.wait(w), nil
}

func (h *helper) obeyKills() {
	defer h.leave()
	control := os.NewFile(controlFD, "control")
	var number uint64
	for binary.Read(control, binary.NativeEndian, &number) == nil {
		h.killUpTo(number)
	}
}

func (h *helper) killUpTo(number uint64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.killed = max(h.killed, number)
	if h.watcher != nil && h.killed >= h.started {
		h.watcher.stop()
	}
}

// leave makes runTasks return, with no program left.
func (h *helper) leave() {
	_ = syscall.Shutdown(socketFD, syscall.SHUT_RDWR) // the judge may have closed it
	h.killUpTo(^uint64(0))
}
