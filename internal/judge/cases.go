package judge

import (
	"context"
	"iter"
	"math/rand/v2"
)

// NewRandom returns a generator that a seed fixes on every machine.
func NewRandom(seed uint64) *rand.Rand {
	const stream = 0x73696d70616e // any constant serves
	return rand.New(rand.NewPCG(seed, stream))
}

// Endless yields the planned cases, and then Optional ones from draw.
func Endless(planned []Case, draw func() Case) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		for _, c := range planned {
			if !yield(c) {
				return
			}
		}
		for {
			c := draw()
			if c.Optional = true; !yield(c) {
				return
			}
		}
	}
}

// Lazily returns a Case's Load for an input that is made in this process.
func Lazily(input func() []byte) func(context.Context, *Worker, *Case) error {
	return func(_ context.Context, _ *Worker, c *Case) error {
		c.Input = input()
		return nil
	}
}
