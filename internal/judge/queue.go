package judge

import (
	"context"
	"slices"
	"sync"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/msg"
)

// A queue is a stream of cases that can take some back.
type queue struct {
	returned []problem.Case
	next     func() (problem.Case, bool)
}

func (q *queue) pop() (problem.Case, bool) {
	if len(q.returned) == 0 {
		return q.next()
	}
	c := q.returned[0]
	q.returned = q.returned[1:]
	return c, true
}

func (q *queue) putBack(cases ...problem.Case) {
	q.returned = slices.Concat(cases, q.returned)
}

// An admission says what to do with the next case of a queue.
type admission int

const (
	admit admission = iota
	drop
	hold // not now; and if nothing else is pending, not at all
)

// A sweep runs a queue on all workers and takes the trials in the queue's
// order, so that nothing depends on how many workers there are.
type sweep struct {
	queue *queue
	// admits is told how many cases are running or waiting to be taken.
	admits func(c problem.Case, pending int) admission
	// carryOn takes a trial and reports whether the sweep goes on. It must say
	// no before anything changes that admits or try depends on.
	carryOn func(*Trial) bool
	// expired, if set, ends the sweep at the first Optional case after it fires.
	expired <-chan time.Time
}

// sweepOf runs all of some cases.
func sweepOf(cases []problem.Case, carryOn func(*Trial) bool) sweep {
	return sweep{
		queue:   &queue{cases, func() (problem.Case, bool) { return problem.Case{}, false }},
		admits:  func(problem.Case, int) admission { return admit },
		carryOn: carryOn,
	}
}

var errExpired = msg.Errorf("judge:expired")

// lookahead is how many cases each worker may be ahead of the slowest.
const lookahead = 8

type task struct {
	c     problem.Case
	trial *Trial
	err   error
	done  chan struct{}
}

// run returns the trial that stopped the sweep, or nil if the queue ran out. By
// then every worker is idle, and cases not yet taken are back in the queue.
func (r *referee) run(ctx context.Context, s sweep) (*Trial, error) {
	ctx, cancel := context.WithCancel(ctx)
	tasks := make(chan *task, lookahead*len(r.workers))
	var pending []*task
	var working sync.WaitGroup
	for _, w := range r.workers {
		working.Go(func() { r.work(ctx, w, tasks) })
	}
	defer func() {
		close(tasks)
		for range tasks { //nolint:revive // it only takes back those that have not begun
		}
		windDown(&working, cancel)
		for _, t := range slices.Backward(pending) {
			s.queue.putBack(t.c)
		}
	}()
	for {
		pending = s.fill(pending, tasks)
		if len(pending) == 0 {
			return nil, nil
		}
		first := pending[0]
		expired := s.expired
		if !first.c.Optional {
			expired = nil
		}
		select {
		case <-first.done:
		case <-expired:
			return nil, errExpired
		}
		pending = pending[1:]
		if first.err != nil || !s.carryOn(first.trial) {
			return first.trial, first.err
		}
	}
}

// windDown waits for workers, and stops them after a moment. A quick case is left to
// end by itself, since stopping it would cost a warm runner its life.
func windDown(working *sync.WaitGroup, cancel func()) {
	const moment = 25 * time.Millisecond
	defer cancel()
	defer time.AfterFunc(moment, cancel).Stop()
	working.Wait()
}

func (s sweep) fill(pending []*task, tasks chan<- *task) []*task {
	for len(pending) < cap(tasks) {
		c, more := s.queue.pop()
		if !more {
			break
		}
		switch s.admits(c, len(pending)) {
		case hold:
			s.queue.putBack(c)
			return pending
		case admit:
			t := &task{c: c, done: make(chan struct{})}
			pending = append(pending, t)
			tasks <- t
		}
	}
	return pending
}

func (r *referee) work(ctx context.Context, w *Worker, tasks <-chan *task) {
	for t := range tasks {
		if t.err = ctx.Err(); t.err == nil {
			t.trial, t.err = r.try(ctx, w, t.c, firstWait)
		}
		close(t.done)
	}
}
