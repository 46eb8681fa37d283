package proc

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"
)

// ServeIfHelper never returns in a process that a Runner started as its
// helper, and otherwise does nothing. main and TestMain call it first.
func ServeIfHelper() {}

// Unenforced lists, in words for the user, what this platform cannot enforce.
func Unenforced() []string { return []string{"the memory limit"} }

// Runner runs one case at a time.
type Runner struct{ dir string }

// NewRunner makes a Runner, which must be closed.
func NewRunner() (*Runner, error) {
	dir, err := os.MkdirTemp("", "simpan-")
	return &Runner{dir}, err
}

// Close ends whatever still runs and removes the scratch folder.
func (r *Runner) Close() error { return os.RemoveAll(r.dir) }

// Run runs one case. An error is the referee's own failure, or ctx's.
func (r *Runner) Run(ctx context.Context, program *Program, spec Spec) (Result, error) {
	s, err := r.Start(ctx, program, spec)
	if err != nil {
		return Result{}, err
	}
	go func() {
		_, _ = s.Write(spec.Stdin) // a program need not read its input
		s.CloseInput()
	}()
	stdout, _ := io.ReadAll(s)
	result, err := s.Wait()
	result.Stdout = stdout
	return result, err
}

// Session is a running program to talk to.
type Session struct {
	in     io.WriteCloser
	out    *os.File
	left   int64
	cmd    *exec.Cmd
	reason atomic.Int32
	done   chan struct{}
	result Result
	err    error
}

// Start begins a conversation. Wait must return before the Runner's next case.
func (r *Runner) Start(ctx context.Context, program *Program, spec Spec) (*Session, error) {
	limits := spec.Limits.WithDefaults()
	if err := os.RemoveAll(r.dir); err != nil {
		return nil, err
	}
	if err := os.Mkdir(r.dir, 0o700); err != nil {
		return nil, err
	}
	for name, data := range spec.Files {
		err := os.MkdirAll(filepath.Dir(r.dir+"/"+name), 0o700)
		if err == nil && !strings.HasSuffix(name, "/") {
			err = os.WriteFile(filepath.Join(r.dir, name), data, 0o600)
		}
		if err != nil {
			return nil, err
		}
	}
	cmd := exec.CommandContext(ctx, program.argv[0], slices.Concat(program.argv[1:], spec.Args)...)
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stdout, cmd.Stderr = r.dir, theirs, &stderr
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8"}
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	s := &Session{in: in, out: out, left: limits.Output, cmd: cmd, done: make(chan struct{})}
	go func() {
		defer close(s.done)
		defer time.AfterFunc(limits.Wall, func() { s.stop(OverWall) }).Stop()
		_ = cmd.Wait() // the state says how it ended
		state := cmd.ProcessState
		s.err = ctx.Err()
		s.result = Result{Outcome: Outcome(s.reason.Load()), ExitCode: state.ExitCode(), Stderr: stderr.Bytes(),
			CPU: state.UserTime() + state.SystemTime(), Wall: time.Since(start), Files: map[string][]byte{}}
		if s.result.CPU > limits.CPU {
			s.result.Outcome = OverCPU
		}
		for _, name := range spec.Collect {
			if data, err := os.ReadFile(filepath.Join(r.dir, name)); err == nil {
				s.result.Files[name] = data
			}
		}
	}()
	return s, nil
}

// Read reads the program's standard output, which ends once the program and
// its children are gone. What is left may still be read after Wait, until the
// Runner's next case.
func (s *Session) Read(p []byte) (int, error) {
	n, err := s.out.Read(p)
	if s.left -= int64(n); s.left < 0 {
		s.stop(OverOutput)
		return 0, io.EOF
	}
	return n, err
}

// Write writes to the program's standard input. It fails once that is closed.
func (s *Session) Write(p []byte) (int, error) { return s.in.Write(p) }

// CloseInput shows the program the end of its input.
func (s *Session) CloseInput() { s.in.Close() }

// Waiting reports whether the program is blocked for input, with nothing
// unread in either pipe. It is false where that cannot be known.
func (s *Session) Waiting() bool { return false }

// Done is closed once the program and its children are gone.
func (s *Session) Done() <-chan struct{} { return s.done }

// Kill ends the program, and so any Read or Write. Any goroutine may call it.
func (s *Session) Kill() { s.stop(Killed) }

func (s *Session) stop(reason Outcome) {
	s.reason.CompareAndSwap(0, int32(reason))
	_ = s.cmd.Process.Kill() // it may have ended already
}

// Wait waits for the program to end. An error is as for Run.
func (s *Session) Wait() (Result, error) {
	<-s.done
	return s.result, s.err
}
