package run

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"
)

// A task is a command as the system starts it.
type task struct {
	argv, env             []string // argv begins with an absolute path
	dir                   string
	stdin, stdout, stderr *os.File
	// control is set only for a server, as its descriptors from 3 on. The judge watches its runs itself.
	control []*os.File
	bounds
}

// bounds are Limits and those that follow from them.
type bounds struct {
	Limits
	Stack int64 // bytes to which the stack may grow
	Disk  int64 // bytes in any one file, and in the scratch folder
	// RoughMemory is the Command's.
	RoughMemory bool
}

func boundsOf(l Limits) bounds {
	// With room to spare, runaway recursion meets the memory limit or its
	// runtime's own check, and not the end of the stack. Each thread reserves
	// this much too, which fails if it is more than the machine has.
	stack := min(max(l.Memory, 64*megabyte), 2048*megabyte) + 16*megabyte
	return bounds{Limits: l, Stack: stack, Disk: max(l.Output, 64*megabyte)}
}

// A process is a program together with everything that it starts.
type process struct {
	// kill may be called from any goroutine, at any time.
	kill func()
	// wait returns once all of it is gone. It must be called once.
	wait func() (Result, error)
	// waiting reports whether it is blocked reading the pipe that input writes
	// to, with nothing unread there or in output. Without SeesWaiting it guesses.
	waiting func(input, output *os.File) bool
}

// launch starts t in the Workspace, once the last process has been waited for.
// With no stdout, that goes with the standard error into the Result.
// The caller may close t's files at once, except a regular stdout.
func (w *Workspace) launch(ctx context.Context, t task) (process, error) {
	if err := ctx.Err(); err != nil {
		return process{}, err
	}
	ours, theirs, err := os.Pipe()
	if err != nil {
		return process{}, err
	}
	defer theirs.Close()
	t.dir, t.stdout, t.stderr = w.Dir, cmp.Or(t.stdout, theirs), theirs
	p, err := w.start(t)
	if err != nil {
		ours.Close()
		return process{}, err
	}
	stderr := make(chan []byte, 1)
	go func() { stderr <- excerpt(ours, &w.buffer) }()
	release := context.AfterFunc(ctx, p.kill)
	wait := func() (Result, error) {
		defer ours.Close()
		result, err := p.wait()
		release()
		// Where a child can escape being killed, it may hold the pipe for ever.
		_ = ours.SetReadDeadline(time.Now().Add(5 * time.Second))
		result.Stderr = <-stderr
		return result, cmp.Or(ctx.Err(), err)
	}
	return process{p.kill, wait, p.waiting}, nil
}

// startChild is the portable way to start t: as a child of this process, in a group of its own.
func startChild(t task) (process, error) {
	command := &exec.Cmd{
		Path: t.argv[0], Args: t.argv, Env: t.env, Dir: t.dir,
		Stdin: t.stdin, Stdout: t.stdout, Stderr: t.stderr,
	}
	g, err := startGroup(command, t.bounds)
	if err != nil {
		return process{}, err
	}
	w := watch(t, g)
	wait := func() (Result, error) {
		err := command.Wait()
		state := command.ProcessState
		if state == nil {
			w.finish(0, 0)
			g.end(nil)
			return Result{}, err
		}
		e := w.finish(statusOf(state))
		used := g.end(state)
		e.CPU = max(e.CPU, used.cpu, state.UserTime()+state.SystemTime())
		e.PeakMemory = max(e.PeakMemory, used.memory)
		return e.result(t.Limits), nil
	}
	return process{w.stop, wait, g.resting}, nil
}

// excerptBytes is how much is kept of each end of a long text.
const excerptBytes = 16 << 10

// excerpt reads a stream to its end and returns its two ends. It works in
// buffer, which holds the head, then the tail, then room to read into.
func excerpt(stream io.Reader, buffer *[4 * excerptBytes]byte) []byte {
	size, cut := 0, int64(0)
	for {
		n, err := stream.Read(buffer[size:])
		size += n
		if size == len(buffer) || err != nil && size > 2*excerptBytes {
			copy(buffer[excerptBytes:], buffer[size-excerptBytes:size])
			cut += int64(size - 2*excerptBytes)
			size = 2 * excerptBytes
		}
		if err != nil && cut > 0 {
			return fmt.Appendf(nil, "%s\n[%d bytes cut]\n%s", buffer[:excerptBytes], cut, buffer[excerptBytes:size])
		} else if err != nil {
			return bytes.Clone(buffer[:size])
		}
	}
}
