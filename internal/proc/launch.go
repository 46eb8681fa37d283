package proc

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"example.com/simpan/internal/proc/spawn"
)

// running is a started job, a program or a compiler, whose stderr is being kept.
type running struct {
	process spawn.Process
	limits  spawn.Limits
	ctx     context.Context
	release func() bool // from ctx

	pipe    *os.File
	stderr  *excerpt
	drained chan struct{}
}

// launch starts job. With no Stdout, that joins its standard error.
func launch(ctx context.Context, spawner spawn.Spawner, job spawn.Job, stderr *excerpt) (*running, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	ours, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	job.Stdout, job.Stderr = cmp.Or(job.Stdout, theirs), theirs
	process, err := spawner.Start(job)
	if err != nil {
		ours.Close()
		return nil, err
	}
	r := &running{process, job.Limits, ctx, context.AfterFunc(ctx, process.Kill), ours, stderr, make(chan struct{})}
	go func() {
		defer close(r.drained)
		stderr.keep(ours)
	}()
	return r, nil
}

func (r *running) wait() (Result, error) {
	exit, err := r.process.Wait()
	r.release()
	// Where a child can escape being killed, it may hold the pipe for ever.
	_ = r.pipe.SetReadDeadline(time.Now().Add(5 * time.Second))
	<-r.drained
	r.pipe.Close()
	if err = cmp.Or(r.ctx.Err(), err); err != nil {
		return Result{}, err
	}
	result := Result{ExitCode: int(exit.Code), Stderr: r.stderr.bytes(), CPU: exit.CPU, Wall: exit.Wall, PeakMemory: exit.PeakMemory}
	stop := exit.Stop
	if exit.Crash != 0 && stop == spawn.NotStopped {
		result.Signal, stop = spawn.DescribeCrash(exit.Crash)
	}
	switch {
	case stop == spawn.StoppedForMemory, exit.PeakMemory > r.limits.Memory:
		result.Outcome = OverMemory
	case stop == spawn.StoppedForOutput:
		result.Outcome = OverOutput
	case stop == spawn.StoppedForCPU, exit.CPU > r.limits.CPU:
		result.Outcome = OverCPU
	case stop == spawn.StoppedForWall:
		result.Outcome = OverWall
	case stop == spawn.StoppedByKill:
		result.Outcome = Killed
	}
	return result, nil
}

// diedForMemory recognises what runtimes say when an allocation fails or the
// stack is used up. Python's RecursionError is not here: its limit is a count
// that the program chooses.
func diedForMemory(result Result) bool {
	// A Java or Python program whose worker thread dies still exits with 0.
	if result.ExitCode == 0 && !bytes.Contains(result.Stderr, []byte("Exception in thread")) {
		return false
	}
	return slices.ContainsFunc([]string{
		"std::bad_alloc",
		"MemoryError", // Python's, and Java's OutOfMemoryError
		"java.lang.StackOverflowError",
		"JavaScript heap out of memory", "Array buffer allocation failed", "Maximum call stack size exceeded",
		"runtime: out of memory", "runtime: cannot allocate memory", "goroutine stack exceeds",
		"memory allocation of ", "has overflowed its stack",
	}, func(words string) bool { return bytes.Contains(result.Stderr, []byte(words)) })
}

// excerptBytes is how much is kept of each end of a long text.
const excerptBytes = 16 << 10

// An excerpt keeps the two ends of a stream, in a fixed space.
type excerpt struct {
	// buffer holds the head, then the tail, then room to read into.
	buffer [4 * excerptBytes]byte
	size   int
	cut    int64
}

func (e *excerpt) keep(stream io.Reader) {
	e.size, e.cut = 0, 0
	for {
		n, err := stream.Read(e.buffer[e.size:])
		if e.size += n; e.size == len(e.buffer) || err != nil && e.size > 2*excerptBytes {
			copy(e.buffer[excerptBytes:], e.buffer[e.size-excerptBytes:e.size])
			e.cut += int64(e.size - 2*excerptBytes)
			e.size = 2 * excerptBytes
		}
		if err != nil {
			return
		}
	}
}

func (e *excerpt) bytes() []byte {
	if e.cut == 0 {
		return bytes.Clone(e.buffer[:e.size])
	}
	return fmt.Appendf(nil, "%s\n[%d bytes cut]\n%s", e.buffer[:excerptBytes], e.cut, e.buffer[excerptBytes:e.size])
}
