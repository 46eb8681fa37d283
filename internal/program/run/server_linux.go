package run

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

// A server is a warm runner's process, with a helper and a scratch folder of its own.
//
// Its standard streams are three files that it shares with the judge, offsets
// and all, and that the judge sets anew for each run. Descriptor 3 brings it a
// line for each run, and on 4 it replies. docs/warm-runners.md has the lines.
type server struct {
	home     *Runner
	task     task
	process  process
	pid      int
	requests *os.File
	replies  *os.File
	lines    *bufio.Reader

	startCPU    time.Duration // which is more than a fresh run's start takes
	childrenCPU time.Duration // of all its runs so far
	sharesSeed  bool
	runs        int
	spent       bool // it must not be used again
}

// startServer returns nil if the runner declines the program, or fails in any way.
func startServer(ctx context.Context, argv, env []string, limits Limits) *server {
	home, err := NewRunner()
	if err != nil {
		return nil
	}
	s := &server{home: home, task: task{argv: argv, env: slices.Concat(home.env, env), bounds: boundsOf(limits)}}
	if s.start() != nil || s.awaitReady(ctx) != nil {
		_ = s.close() // the fresh run that follows meets any lasting trouble
		return nil
	}
	return s
}

func (s *server) start() error {
	t := &s.task
	t.control = make([]*os.File, 2)
	var errs [5]error
	t.stdin, errs[0] = memoryFile("stdin")
	t.stdout, errs[1] = memoryFile("stdout")
	t.stderr, errs[2] = memoryFile("stderr")
	t.control[0], s.requests, errs[3] = os.Pipe()
	s.replies, t.control[1], errs[4] = os.Pipe()
	defer t.control[0].Close()
	defer t.control[1].Close()
	err := errors.Join(errs[:]...)
	if err == nil {
		s.lines = bufio.NewReader(s.replies)
		s.process, err = s.home.space.start(*t)
	}
	return err
}

func (s *server) awaitReady(ctx context.Context) error {
	t := s.task
	t.dir, t.control = s.home.space.Dir, nil
	t.Wall = max(t.Wall, 10*time.Second) // a busy machine is no reason to give up for good
	line, _ := s.await(ctx, t)
	if _, err := fmt.Sscanf(line, "ready %t\n", &s.sharesSeed); err != nil {
		return err
	}
	family := s.home.space.helper.descendants()
	if len(family) != 1 {
		return errors.ErrUnsupported // a launcher, whose child's use cannot be told from its own
	}
	s.pid = family[0]
	s.startCPU = cpuClock(s.pid)
	return nil
}

func (s *server) suits(argv []string, limits Limits) bool {
	return slices.Equal(s.task.argv, argv) && s.task.Memory == limits.Memory && s.task.Output == limits.Output
}

// run reports whether a fresh run would surely have come to the same result.
func (s *server) run(ctx context.Context, command *Command, request Request, args []string) (Result, bool) {
	limits := request.Limits.WithDefaults()
	// A warm run may be quicker and smaller than a fresh one, so it counts only well within the limits.
	limits.CPU, limits.Wall, limits.Memory = (limits.CPU-s.startCPU)/4, limits.Wall/4, limits.Memory/2
	if limits.CPU <= 0 {
		return Result{}, false
	}
	s.runs++
	result, err := s.home.runBy(ctx, command, request, s.stream, func(ctx context.Context, t task) (process, error) {
		t.dir, t.Limits = s.home.space.Dir, limits
		return process{wait: func() (Result, error) { return s.ask(ctx, t, args) }}, ctx.Err()
	})
	result.Warm = true
	s.spent = s.spent || err != nil || result.Outcome != Exited
	return result, err == nil && result.Outcome == Exited && result.ExitCode >= 0
}

// stream is Runner.stream for the files that the server has open.
func (s *server) stream(name string, data []byte) (*os.File, error) {
	shared := s.task.stdout
	if name == "stdin" {
		shared = s.task.stdin
	}
	if err := refill(shared, data); err != nil {
		return nil, err
	}
	fd, err := unix.FcntlInt(shared.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	return os.NewFile(uintptr(fd), name), err
}

func refill(file *os.File, data []byte) error {
	_, writeErr := file.WriteAt(data, 0)
	_, seekErr := file.Seek(0, io.SeekStart)
	return errors.Join(writeErr, seekErr, file.Truncate(int64(len(data))))
}

// ask has the server run the program once.
func (s *server) ask(ctx context.Context, t task, args []string) (Result, error) {
	var request []byte
	for _, arg := range args {
		request = fmt.Appendf(request, "%x,", arg)
	}
	if err := refill(s.task.stderr, nil); err != nil {
		return Result{}, err
	}
	before := cpuClock(s.pid)
	_ = s.requests.SetWriteDeadline(time.Now().Add(t.Wall)) // it is a pipe, and takes one
	if _, err := s.requests.Write(append(request, '\n')); err != nil {
		return Result{}, err
	}
	line, e := s.await(ctx, t)
	var microseconds, kilobytes int64
	_, err := fmt.Sscanf(line, "%d %d %d %t\n", &e.Code, &microseconds, &kilobytes, &s.spent)
	childCPU := time.Duration(microseconds) * time.Microsecond
	s.childrenCPU += childCPU
	e.CPU = cpuClock(s.pid) - before + childCPU
	e.PeakMemory = max(e.PeakMemory, cmp.Or(kilobytes<<10, ownPeak(s.pid)))
	// The file that stands in for a pipe may have been too small.
	if s.leftOrphans() || isLarger(s.task.stderr, s.task.Disk) {
		e.Stop = Killed
	}
	result := e.result(t.Limits)
	result.Stderr = excerpt(io.NewSectionReader(s.task.stderr, 0, s.task.Disk), &s.home.space.buffer)
	return result, cmp.Or(ctx.Err(), err)
}

// await reads the server's next line, and kills it if it passes t's limits first.
func (s *server) await(ctx context.Context, t task) (string, exit) {
	w := watch(t, serverRun{s, cpuClock(s.pid) + s.childrenCPU})
	release := context.AfterFunc(ctx, w.stop)
	line, _ := s.lines.ReadSlice('\n') // what is cut short does not parse
	release()
	e := w.finish(0, killSignal) // any stop counts, though the line may have come first
	e.Signal = 0
	return string(line), e
}

// leftOrphans reports whether a process has outlived the run that started it.
func (s *server) leftOrphans() bool {
	helper := s.home.space.helper
	if !kernelListsChildren() {
		return len(helper.descendants()) > 1
	}
	return len(helper.childrenOf(helper.Process)) > 0
}

func (s *server) close() error {
	for _, file := range []*os.File{s.task.stdin, s.task.stdout, s.task.stderr, s.requests, s.replies} {
		defer file.Close()
	}
	if s.process.kill != nil {
		s.process.kill()
		_, _ = s.process.wait() // a helper that is gone has taken the server with it
	}
	return s.home.Close()
}

// A serverRun is a server as a watcher's target: it counts only the CPU time of the run in hand.
type serverRun struct {
	*server
	earlier time.Duration
}

func (r serverRun) usage() usage {
	now := r.home.space.helper.usage()
	now.cpu -= r.earlier
	return now
}

func (r serverRun) kill() { r.process.kill() }

// cpuClock is the time that a process's own threads have used, exactly. It is zero for no process.
func cpuClock(pid int) time.Duration {
	const processTime = 2 // as clock_getcpuclockid makes a clock's number
	var used unix.Timespec
	if pid == 0 || unix.ClockGettime(int32(^pid<<3|processTime), &used) != nil {
		return 0
	}
	return time.Duration(used.Nano())
}
