package judge

// Warm runners make small cases fast. They never decide a verdict: this file
// says which runs may be warm, and confirms each failure in a fresh process.

import (
	"context"
	"errors"
	"time"

	"example.com/simpan/internal/problem"
)

const (
	// maxWarmInput is the most bytes of an input on which time and memory are not judged.
	maxWarmInput = 16 << 10
	// lastWord is how long a confirmation may go on after an interrupt.
	lastWord = 2 * time.Second
)

// try runs one case. Unless the referee is shrinking, whatever goes wrong in a warm run is tried again fresh.
func (r *referee) try(ctx context.Context, w *Worker, c problem.Case, wait wait) (*Trial, error) {
	isGiven := c.From == problem.FromSaved || c.Test != nil && !c.Optional
	isFirst := !r.hasBegun.Swap(true) // so that some run measures the program
	w.allowWarm(!r.onlyFresh.Load() && !isFirst && !isGiven && !c.Large && !c.Fresh && wait == firstWait)
	t, err := r.attempt(ctx, w, c, wait)
	t.warm = w.allowWarm(false)
	helperFailed := err != nil || t.unanswered != nil && !t.referenceWasSlow() || errors.As(t.leftOut, new(*HelperError)) && t.unanswered == nil
	if !t.warm || ctx.Err() != nil || r.isShrinking || !helperFailed && !t.failed() {
		return t, err
	}
	fresh, err := r.attempt(ctx, w, c, wait)
	if err == nil && fresh.leftOut == nil && !fresh.failed() {
		r.onlyFresh.Store(true)
	}
	return fresh, err
}

// shrinkAndConfirm starts again with no warm runner if a fresh process does not fail as the last warm one did.
func (r *referee) shrinkAndConfirm(ctx, limited context.Context, f *Failure, rest *queue) error {
	found := *f
	r.isShrinking = true
	err := r.shrink(limited, f, rest)
	r.isShrinking = false
	if !f.warm {
		return err
	}
	if ctx.Err() != nil {
		var cancel func()
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), lastWord)
		defer cancel()
	}
	c := f.Case
	c.Fresh, c.Answer = true, nil
	if t, failed := r.try(ctx, r.workers[0], c, firstWait); failed == nil && t.failsLike(f.Trial) {
		f.Trial = t
		return err
	}
	*f = found
	r.onlyFresh.Store(true)
	clear(r.passed)
	return r.shrink(limited, f, rest)
}
