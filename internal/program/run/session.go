package run

import (
	"context"
	"io"
	"os"
	"runtime"
	"slices"
	"sync/atomic"
	"time"
)

// Session is a running program to talk to. Its methods may be called from
// different goroutines.
type Session struct {
	process       process
	input, output *os.File
	// unspent is what remains of the output limit.
	unspent atomic.Int64
	// reads counts up as a Read begins, and again before it takes any output.
	// While it is odd, the reader is waiting with empty hands.
	reads     atomic.Int64
	lostTurns atomic.Int32 // to other programs, by staying awake

	done   chan struct{}
	result Result
	err    error
}

// liveSessions counts the programs that this process is talking to.
var liveSessions atomic.Int32

// Start begins a conversation. The Runner's next case, or Close, ends it.
func (r *Runner) Start(ctx context.Context, command *Command, request Request) (*Session, error) {
	t, err := r.prepare(command, request, nil)
	if err != nil {
		return nil, err
	}
	for _, name := range command.Inputs {
		if path, err := makeParents(r.space.Dir, name); err == nil && runtime.GOOS != "windows" {
			_ = os.Symlink("/dev/stdin", path) // one of request.Files may have the name
		}
	}
	s := &Session{done: make(chan struct{})}
	s.unspent.Store(t.Output)
	if t.stdin, s.input, err = quickPipe(); err != nil {
		return nil, err
	}
	defer t.stdin.Close()
	if s.output, t.stdout, err = quickPipe(); err != nil {
		s.closePipes()
		return nil, err
	}
	defer t.stdout.Close()
	if s.process, err = r.space.launch(ctx, t); err != nil {
		s.closePipes()
		return nil, err
	}
	r.session = s
	liveSessions.Add(1)
	go func() {
		defer close(s.done)
		defer liveSessions.Add(-1)
		s.result, s.err = r.finish(s.process, command, request, t.Disk)
	}()
	return s, nil
}

func (r *Runner) endSession() {
	if s := r.session; s != nil {
		s.Kill()
		<-s.done
		s.closePipes()
		r.session = nil
	}
}

func (s *Session) closePipes() {
	s.input.Close()
	s.output.Close()
}

// Read reads the program's standard output, which ends once the program and
// its children are gone, or at the output limit. What is left may still be
// read after Wait, until the Runner's next case.
func (s *Session) Read(p []byte) (int, error) {
	s.reads.Add(1)
	n, err := readPipe(s.output, p, s.answersAtOnce(), func() { s.reads.Add(1) })
	if over := -s.unspent.Add(-int64(n)); over > 0 {
		s.Kill()
		n, err = int(max(0, int64(n)-over)), io.EOF
	}
	if err != nil {
		<-s.done
		return n, io.EOF
	}
	return n, nil
}

// answersAtOnce stays awake for a moment, if both sides seem to have a processor.
// On a busy machine each such moment gives another program a whole turn.
func (s *Session) answersAtOnce() bool {
	const maxLostTurns = 8
	if 2*int(liveSessions.Load()) > runtime.NumCPU() || s.lostTurns.Load() >= maxLostTurns {
		return false
	}
	began := time.Now()
	ready := awaitBriefly(s.output)
	if time.Since(began) > time.Millisecond {
		s.lostTurns.Add(1)
	}
	return ready
}

// Write writes to the program's standard input. It fails once that is closed.
func (s *Session) Write(p []byte) (int, error) { return s.input.Write(p) }

// CloseInput shows the program the end of its input.
func (s *Session) CloseInput() { s.input.Close() }

// Waiting reports whether the program is blocked for input, with nothing unread
// in either pipe and no thread running or asleep for a set time. It is also
// true while the caller is thinking about what it has just read, so only a
// caller that awaits output should ask; [Deadlocked] sees to that.
func (s *Session) Waiting() bool { return !s.ended() && s.process.waiting(s.input, s.output) }

// Deadlocked reports whether, at one instant, every program was Waiting and had
// a Read waiting for it. If only their readers write to them, none can ever go on.
func Deadlocked(sessions ...*Session) bool {
	before := make([]int64, len(sessions))
	for i, s := range sessions {
		before[i] = s.reads.Load()
	}
	for i, s := range sessions {
		if before[i]%2 == 0 || !s.Waiting() {
			return false
		}
	}
	return slices.EqualFunc(sessions, before, func(s *Session, reads int64) bool { return s.reads.Load() == reads })
}

// Done is closed once the program and its children are gone.
func (s *Session) Done() <-chan struct{} { return s.done }

func (s *Session) ended() bool {
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

// Kill ends the program, and so any Read or Write. If the program has ended by
// itself, its Result is not changed.
func (s *Session) Kill() {
	if !s.ended() {
		s.process.kill()
	}
	// Where a child can escape being killed, it may hold the pipes for ever.
	soon := time.Now().Add(time.Second)
	_ = s.input.SetWriteDeadline(soon)
	_ = s.output.SetReadDeadline(soon)
}

// Wait waits for the program to end. An error is as for Run.
func (s *Session) Wait() (Result, error) {
	<-s.done
	result := s.result
	if s.unspent.Load() < 0 {
		result.Outcome = OverOutput
	}
	return result, s.err
}
