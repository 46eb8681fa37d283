package search

import (
	"context"
	"crypto/sha256"
)

// Gate keeps a candidate from being tried twice, or after the deadline.
type Gate struct {
	ctx  context.Context
	try  func(candidate []byte) bool
	seen map[[sha256.Size]byte]bool
}

// NewGate returns a Gate in front of try.
func NewGate(ctx context.Context, try func(candidate []byte) bool) *Gate {
	return &Gate{ctx, try, map[[sha256.Size]byte]bool{}}
}

// Closed reports whether the search must stop.
func (g *Gate) Closed() bool { return g.ctx.Err() != nil }

// Try reports whether a new candidate was accepted.
func (g *Gate) Try(candidate []byte) bool {
	sum := sha256.Sum256(candidate)
	if g.Closed() || g.seen[sum] {
		return false
	}
	g.seen[sum] = true
	return g.try(candidate)
}

// Settle runs passes until none makes progress. They come cheapest first, and
// one that makes progress is followed by the first again.
func (g *Gate) Settle(progress func() int, passes ...func()) {
	for i := 0; i < len(passes) && !g.Closed(); i++ {
		before := progress()
		if passes[i](); progress() != before {
			i = -1
		}
	}
}
