package spawn

import (
	"os"
	"sync"
	"time"
)

const (
	// A program that allocates flat out gains a few tens of MB in one tick.
	tick = 10 * time.Millisecond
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
	job    Job
	dir    string
	target target
	began  time.Time

	mu       sync.Mutex
	timer    *time.Timer
	ticks    int
	seen     usage // the most
	reason   Stop
	finished bool
}

func watch(job Job, dir string, t target) *watcher {
	w := &watcher{job: job, dir: dir, target: t, began: time.Now()}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.timer = time.AfterFunc(tick, w.check)
	return w
}

func (w *watcher) check() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.finished {
		return
	}
	if w.reason == NotStopped {
		w.reason = w.breach()
	}
	if w.reason != NotStopped {
		w.target.kill()
	}
	w.timer.Reset(tick)
}

func (w *watcher) breach() Stop {
	now := w.target.usage()
	w.seen.cpu = max(w.seen.cpu, now.cpu)
	w.seen.memory = max(w.seen.memory, now.memory)
	w.ticks++
	switch {
	case now.memory > w.job.Memory, now.processes > maxProcesses:
		return StoppedForMemory
	case sizeOf(w.job.Stdout) > w.job.Output, w.ticks%ticksPerWalk == 0 && Overfull(w.dir, w.job.Disk):
		return StoppedForOutput
	case now.cpu > w.job.CPU:
		return StoppedForCPU
	case time.Since(w.began) > w.job.Wall:
		return StoppedForWall
	}
	return NotStopped
}

// stop kills the target on request, unless it is finished.
func (w *watcher) stop() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.finished {
		return
	}
	if w.reason == NotStopped {
		w.reason = StoppedByKill
	}
	w.target.kill()
}

// finish ends the watch and returns what it saw. A program that ended by
// itself was not stopped, even if a kill was on its way.
func (w *watcher) finish(diedOfKill bool) Exit {
	wall := time.Since(w.began)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.finished = true
	w.timer.Stop()
	exit := Exit{CPU: w.seen.cpu, Wall: wall, PeakMemory: w.seen.memory}
	if diedOfKill {
		exit.Stop = w.reason
	}
	return exit
}

// sizeOf is 0 for a pipe or a closed file.
func sizeOf(file *os.File) int64 {
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return 0
	}
	return info.Size()
}
