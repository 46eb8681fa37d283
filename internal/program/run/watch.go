package run

import (
	"os"
	"sync"
	"time"
)

const (
	// A program that allocates flat out gains a few tens of MB in one tick.
	tick = 10 * time.Millisecond
	// One that is hardly running cannot grow fast, and is looked at less often.
	// Otherwise, with many at once, looking would crowd them out.
	slowestTick = 80 * time.Millisecond
	// Walking the scratch folder costs more than the other checks.
	ticksPerWalk = 10
	// More processes than this count as running out of memory.
	maxProcesses = 256
)

// usage is what a program and its children are using now.
type usage struct {
	cpu       time.Duration
	memory    int64
	processes int
}

// A target is a running program, as one operating system sees it.
type target interface {
	usage() usage
	kill()
}

// A watcher kills its target when that passes a limit.
type watcher struct {
	task
	target target
	began  time.Time

	mu       sync.Mutex
	timer    *time.Timer
	ticks    int
	pause    time.Duration // before the next look
	seen     exit          // the most that was used, and the first reason to stop
	finished bool
}

func watch(t task, running target) *watcher {
	w := &watcher{task: t, target: running, began: time.Now(), pause: tick}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.timer = time.AfterFunc(tick, func() { w.check(w.breach) })
	if len(t.control) > 0 {
		w.timer.Stop() // a server is only killed on request
	}
	return w
}

// stop kills the target on request, unless it is finished.
func (w *watcher) stop() { w.check(func() Outcome { return Killed }) }

// check kills the target if there is a reason to, and again at each tick until it is finished.
func (w *watcher) check(reason func() Outcome) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.finished {
		return
	}
	if w.seen.Stop == Exited {
		w.seen.Stop = reason()
	}
	if w.seen.Stop != Exited {
		w.target.kill()
		w.pause = tick
	}
	w.timer.Reset(w.pause)
}

// breach returns the limit that the target is past, or Exited.
func (w *watcher) breach() Outcome {
	now := w.target.usage()
	if now.cpu-w.seen.CPU < w.pause/4 && now.memory <= w.seen.PeakMemory+megabyte {
		w.pause = min(2*w.pause, slowestTick)
	} else {
		w.pause = tick
	}
	w.seen.CPU = max(w.seen.CPU, now.cpu)
	w.seen.PeakMemory = max(w.seen.PeakMemory, now.memory)
	w.ticks++
	switch {
	case now.memory > w.Memory, now.processes > maxProcesses:
		return OverMemory
	case isLarger(w.stdout, w.Output), w.ticks%ticksPerWalk == 0 && overfull(w.dir, w.Disk):
		return OverOutput
	case now.cpu > w.CPU:
		return OverCPU
	case time.Since(w.began) > w.Wall:
		return OverWall
	}
	return Exited
}

// finish ends the watch and returns what it saw. A program that ended by
// itself was not stopped, even if a kill was on its way.
func (w *watcher) finish(code int64, signal uint32) exit {
	wall := time.Since(w.began)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.finished = true
	w.timer.Stop()
	w.seen.Code, w.seen.Signal, w.seen.Wall = code, signal, wall
	if signal != killSignal {
		w.seen.Stop = Exited
	}
	return w.seen
}

// isLarger is false for a pipe or a closed file.
func isLarger(file *os.File, limit int64) bool {
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular() && info.Size() > limit
}
