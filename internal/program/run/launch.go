package run

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"example.com/simpan/internal/program/run/spawn"
)

// running is a started job whose stderr is being kept.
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
	if exit.Signal != 0 && stop == spawn.NotStopped {
		result.Signal = spawn.SignalName(exit.Signal)
	}
	switch {
	case stop == spawn.StoppedForMemory, exit.PeakMemory > r.limits.Memory, result.Signal == stackOverflow, result.Signal == noMemory:
		result.Outcome = OverMemory
	case stop == spawn.StoppedForOutput, result.Signal == "SIGXFSZ":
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
