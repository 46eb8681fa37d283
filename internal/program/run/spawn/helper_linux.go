package spawn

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

// ServeIfHelper never returns in a process that New started, and otherwise
// does nothing.
func ServeIfHelper() {
	if len(os.Args) != 4 || os.Args[1] != helperFlag {
		return
	}
	if serve(Options{Parent: os.Args[2], Confine: os.Args[3] == "true"}) != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

// helper is the state that a helper process's goroutines share.
type helper struct {
	dir string

	mu      sync.Mutex
	started uint64   // the number of the latest Job
	killed  uint64   // a kill may overtake its Job
	watcher *watcher // of the latest Job
}

func serve(options Options) error {
	// This thread must stay unconfined, to remove the scratch folder.
	runtime.LockOSThread()
	syscall.CloseOnExec(socketFD)
	syscall.CloseOnExec(controlFD)
	_ = os.WriteFile("/proc/self/comm", []byte("simpan-helper"), 0) // only for ps to show
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)         // failing that, groups are still killed
	setLimit(syscall.RLIMIT_CORE, 0)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)

	dir, err := makeScratch(options.Parent)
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
	go func() { done <- h.runJobs(options.Confine) }()
	return errors.Join(<-done, removeScratch(dir))
}

// runJobs owns a thread, since both Landlock and ptrace belong to one.
func (h *helper) runJobs(confined bool) error {
	runtime.LockOSThread()
	if confined {
		if err := confineThread(h.dir); err != nil {
			return reply([]byte{}, err)
		}
	}
	if err := reply([]byte(h.dir), nil); err != nil {
		return err
	}
	buffer := make([]byte, maxPacket)
	for {
		job, err := receiveJob(buffer)
		if err == nil {
			err = reply(h.run(job))
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (h *helper) run(job Job) (Exit, error) {
	f, err := startFamily(job, h.dir)
	job.Stdin.Close()
	job.Stderr.Close()
	defer job.Stdout.Close()

	h.mu.Lock()
	h.started++
	if err != nil {
		h.mu.Unlock()
		return Exit{}, err
	}
	w := watch(job, h.dir, f)
	h.watcher = w
	if h.killed >= h.started {
		w.stop()
	}
	h.mu.Unlock()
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

// leave makes runJobs return, with no program left.
func (h *helper) leave() {
	_ = syscall.Shutdown(socketFD, syscall.SHUT_RDWR) // the judge may have closed it
	h.killUpTo(^uint64(0))
}
