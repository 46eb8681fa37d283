package judge

import (
	"context"
	"crypto/sha256"
	"sync"

	"example.com/simpan/internal/problem"
)

// A pool lets the gate ask about one candidate at a time, while the other
// workers start on those that it is likely to ask about next. Results are used
// only when they are asked for, so nothing depends on how many workers there are.
type pool struct {
	*referee
	ctx     context.Context
	cancel  func()
	idle    chan *Worker
	started map[digest]*task
	working sync.WaitGroup
}

func (r *referee) newPool(ctx context.Context) *pool {
	p := &pool{referee: r, idle: make(chan *Worker, len(r.workers)), started: map[digest]*task{}}
	p.ctx, p.cancel = context.WithCancel(ctx)
	for _, w := range r.workers {
		p.idle <- w
	}
	return p
}

// close leaves every worker idle.
func (p *pool) close() { windDown(&p.working, p.cancel) }

// forget drops the results that were never asked for.
func (p *pool) forget() { clear(p.started) }

func (p *pool) start(w *Worker, c problem.Case) *task {
	t := &task{c: c, done: make(chan struct{})}
	p.started[sha256.Sum256(c.Input)] = t
	p.working.Go(func() {
		t.trial, t.err = p.try(p.ctx, w, c, firstWait)
		p.idle <- w
		close(t.done)
	})
	return t
}

// result tries c, and meanwhile gives each idle worker a case from foresee, whose Input may be nil for none yet.
func (p *pool) result(c problem.Case, foresee func() (problem.Case, bool)) (*Trial, error) {
	sum := sha256.Sum256(c.Input)
	wanted := p.started[sum]
	if wanted == nil {
		wanted = p.start(<-p.idle, c)
	}
	defer delete(p.started, sum)
	for more := len(p.workers) > 1; more && len(p.started) <= lookahead*len(p.workers) && !wanted.isDone(); {
		select {
		case <-wanted.done:
		case w := <-p.idle:
			var next problem.Case
			next, more = foresee()
			if next.Input == nil || p.started[sha256.Sum256(next.Input)] != nil {
				p.idle <- w
			} else {
				p.start(w, next)
			}
		}
	}
	<-wanted.done
	return wanted.trial, wanted.err
}

func (t *task) isDone() bool {
	select {
	case <-t.done:
		return true
	default:
		return false
	}
}
