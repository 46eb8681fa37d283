package run

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"example.com/simpan/internal/program/run/spawn"
)

// launch starts job, and keeps its standard error in stderr. With no Stdout,
// that goes there too. The function that waits for it must be called once.
func launch(ctx context.Context, spawner spawn.Spawner, job spawn.Job, stderr *excerpt) (spawn.Process, func() (Result, error), error) {
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	ours, theirs, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	defer theirs.Close()
	job.Stdout, job.Stderr = cmp.Or(job.Stdout, theirs), theirs
	process, err := spawner.Start(job)
	if err != nil {
		ours.Close()
		return nil, nil, err
	}
	var draining sync.WaitGroup
	draining.Go(func() { stderr.keep(ours) })
	release := context.AfterFunc(ctx, process.Kill)
	return process, func() (Result, error) {
		defer ours.Close()
		exit, err := process.Wait()
		release()
		// Where a child can escape being killed, it may hold the pipe for ever.
		_ = ours.SetReadDeadline(time.Now().Add(5 * time.Second))
		draining.Wait()
		return resultOf(exit, job.Limits, stderr.bytes()), cmp.Or(ctx.Err(), err)
	}, nil
}

func resultOf(exit spawn.Exit, limits spawn.Limits, stderr []byte) Result {
	result := Result{ExitCode: int(exit.Code), Stderr: stderr, CPU: exit.CPU, Wall: exit.Wall, PeakMemory: exit.PeakMemory}
	stop := exit.Stop
	if exit.Signal != 0 && stop == spawn.NotStopped {
		result.Signal = spawn.SignalName(exit.Signal)
	}
	switch {
	case stop == spawn.StoppedForMemory, exit.PeakMemory > limits.Memory, result.Signal == stackOverflow, result.Signal == noMemory:
		result.Outcome = OverMemory
	case stop == spawn.StoppedForOutput, result.Signal == "SIGXFSZ":
		result.Outcome = OverOutput
	case stop == spawn.StoppedForCPU, exit.CPU > limits.CPU:
		result.Outcome = OverCPU
	case stop == spawn.StoppedForWall:
		result.Outcome = OverWall
	case stop == spawn.StoppedByKill:
		result.Outcome = Killed
	}
	return result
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
		e.size += n
		if e.size == len(e.buffer) || err != nil && e.size > 2*excerptBytes {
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
