package shrink

import (
	"context"
	"crypto/sha256"
	"iter"

	"example.com/simpan/internal/text/token"
)

// A scout runs the passes again behind a gate of its own, from the start of the
// pass under way. It is given the real gate's answers, and so retraces its
// steps; past them it supposes that every candidate is refused. What it meets
// there is what the real gate will ask next, unless it gains first.
type scout struct {
	next  func() ([]byte, bool)
	stop  func()
	gains int // the real gate's when it set out
}

// mark is where a scout sets out from.
type mark struct {
	pass    int
	current token.Sized
	legal   bool
	ran     []bool
}

// Foresee takes one step towards the candidates that the gate will ask about
// next, so that other workers can start on them. It may be called only from the
// gate's fails. A step that only catches up gives nil, and more is false at the end.
//
// It is only a hint: what the gate does never depends on it.
func (g *Gate) Foresee() (candidate []byte, more bool) {
	if g.mark == nil {
		return nil, false
	}
	if g.scout == nil || g.scout.gains != g.gains {
		g.dismissScout()
		g.scout = &scout{gains: g.gains}
		g.scout.next, g.scout.stop = iter.Pull(g.retrace(*g.mark))
	}
	return g.scout.next()
}

func (g *Gate) retrace(from mark) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		ctx, leave := context.WithCancel(g.ctx)
		defer leave()
		twin := &Gate{ctx: ctx, method: g.method, current: from.current, legal: from.legal, tried: map[digest]bool{}, isTwin: true}
		twin.fails = func(candidate []byte) bool {
			taken, asked := g.tried[sha256.Sum256(candidate)]
			if asked {
				candidate = nil
			}
			if !yield(candidate) {
				leave()
			}
			return taken
		}
		twin.runFrom(from.pass, from.ran)
	}
}

func (g *Gate) dismissScout() {
	if g.scout != nil {
		g.scout.stop()
		g.scout = nil
	}
}
