package judge

// Programs that are judged with one seed meet mostly the same cases. What is
// made for the first of them is kept for the rest: inputs, and what the
// validator and the reference said of them. Each still gets the result that it
// would get alone.

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"sync"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/shape/generate"
)

// maxShared is how many bytes are kept. What does not fit is made again each time.
const maxShared = 256 << 20

// shared is safe for concurrent use. A nil one keeps nothing.
type shared struct {
	mu     sync.Mutex
	room   int
	runs   map[runKey]keptRun
	inputs map[string]problem.Case
}

type runKey struct {
	helper *Program
	args   string
	input  digest
}

type keptRun struct {
	run.Result
	limits run.Limits
}

// Share makes the problem keep its cases and answers from one program to the next.
func (p *Problem) Share() {
	p.shared = &shared{room: maxShared, runs: map[runKey]keptRun{}, inputs: map[string]problem.Case{}}
}

// take reports whether there was room for so many bytes. The lock is held.
func (s *shared) take(bytes int) bool {
	const overhead = 400
	if bytes+overhead > s.room {
		return false
	}
	s.room -= bytes + overhead
	return true
}

// serves reports whether running again could only give the same result.
func (k keptRun) serves(w *Worker, limits run.Limits) bool {
	if k.Outcome == run.OverCPU {
		return limits.CPU <= k.limits.CPU
	}
	return k.CPU <= limits.CPU && (w.warm || !k.Warm)
}

// run is [Worker.run] for a helper whose output follows from its arguments and its input.
func (s *shared) run(ctx context.Context, w *Worker, helper *Program, request run.Request) (run.Result, error) {
	if s == nil {
		return w.run(ctx, helper, request)
	}
	key := runKey{helper, strings.Join(request.Args, "\x00"), sha256.Sum256(request.Stdin)}
	s.mu.Lock()
	kept, found := s.runs[key]
	s.mu.Unlock()
	if found && kept.serves(w, request.Limits) {
		w.wasWarm = w.wasWarm || kept.Warm // so that a failure is still confirmed afresh
		return kept.Result, ctx.Err()
	}
	result, err := w.run(ctx, helper, request)
	if err == nil && (result.OK() || result.Outcome == run.OverCPU) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.take(cap(result.Stdout) + cap(result.Stderr) + cap(result.Written)) {
			s.runs[key] = keptRun{result, request.Limits}
		}
	}
	return result, err
}

// draw is [problem.Case.Draw].
func (p *Problem) draw(c *problem.Case) error {
	s := p.shared
	if s == nil {
		return c.Draw(p.Shape)
	}
	aim := *c.Aim
	if aim.Tactic != generate.Constants {
		aim.Hints = generate.Hints{} // they differ between programs, and play no part
	}
	key := fmt.Sprint(c.Seed, c.Large, aim)
	s.mu.Lock()
	kept, found := s.inputs[key]
	s.mu.Unlock()
	if found {
		c.Name, c.Input = kept.Name, kept.Input
		return nil
	}
	err := c.Draw(p.Shape)
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil && s.take(cap(c.Input)) {
		s.inputs[key] = *c
	}
	return err
}
