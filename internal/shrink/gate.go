// Package shrink turns an input on which a program fails into a small one on
// which it fails in the same way.
//
// # How shrinking works
//
// A [Gate] holds the smallest failing input so far. A [Pass] thinks of
// candidates, such as that input without half of a list, and offers each to the
// gate. The gate takes one only if there is time left, it is legal, it comes
// strictly before the current input in [token.Compare]'s order, it was not
// tried before, and the program fails on it. Only the last test runs a program,
// so the cost of shrinking is counted in those tries. A pass cannot do harm: at
// worst it wastes tries, and since each gain is smaller, shrinking ends.
//
// A [Method] lists passes, the cheapest first. [Gate.Run] goes down the list,
// and starts again from the top after any pass that gained. It stops when the
// whole list gains nothing. [ByShape] edits the values of a parsed input and
// lets the shape repair each edit. [ByText] guesses shapes, shrinks under each,
// and edits what they miss as plain text.
//
// The gate asks about one candidate at a time. [Gate.Foresee] tells which will
// probably come next, so that they can run on other workers meanwhile.
//
// # How to add a pass
//
// Write a function that looks at [Gate.Current] and calls [Gate.Offer], and put
// it, with a label, in a Method's list: after those that are cheaper or gain
// more. A pass by shape is a method of shaper, which edits a draft and offers
// that. Keep nothing from an earlier run, since any pass may have changed the
// input; in a long loop, stop once [Gate.Closed]. Package search has the thrifty
// ways to cut a list and to lower a number. Then plant a bug that needs the pass
// in planted_test.go, and read its tries and gains in the debug log.
package shrink

import (
	"context"
	"crypto/sha256"
	"log/slog"
	"slices"

	"example.com/simpan/internal/text/token"
)

// A Pass offers candidates of one kind.
type Pass struct {
	Label string // for the debug log
	Run   func(*Gate)
	// Once keeps the pass from running again when the list starts over.
	Once bool
}

// A Method is a way to shrink the inputs of a problem. It holds no state, so
// any number of gates may share one.
type Method struct {
	// Measure must be safe for concurrent use.
	Measure func(input []byte) (size token.Size, legal bool)
	Passes  []Pass
}

// A Gate holds the smallest failing input so far, and decides what replaces it.
type Gate struct {
	ctx    context.Context
	method Method
	fails  func(candidate []byte) bool

	current token.Sized
	legal   bool            // only the first input may not be; any legal one is smaller
	tried   map[digest]bool // whether each candidate was taken
	gains   int
	shaper  *shaper // what the passes by shape know of current
	mark    *mark   // nil outside Run
	scout   *scout
	isTwin  bool // it is a scout's
}

type digest [sha256.Size]byte

// NewGate starts from a failing input. fails reports whether a candidate fails
// in the same way, and may keep the slice. If it says yes, that is the current input.
func NewGate(ctx context.Context, method Method, input []byte, fails func(candidate []byte) bool) *Gate {
	size, legal := method.Measure(input)
	return &Gate{
		ctx: ctx, method: method, fails: fails,
		current: token.Sized{Text: input, Size: size}, legal: legal, tried: map[digest]bool{},
	}
}

// Current returns the smallest failing input so far, which must not be changed.
func (g *Gate) Current() []byte { return g.current.Text }

// Closed reports whether time is up, so that every offer is refused.
func (g *Gate) Closed() bool { return g.ctx.Err() != nil }

// Smaller reports whether a candidate is legal and comes before the current
// input. Several goroutines may call it while nothing is offered.
func (g *Gate) Smaller(candidate []byte) bool {
	size, legal := g.method.Measure(candidate)
	return legal && g.smaller(token.Sized{Text: candidate, Size: size})
}

func (g *Gate) smaller(candidate token.Sized) bool {
	return !g.legal || token.Compare(candidate, g.current) < 0
}

// Offer reports whether a candidate became the current input. The caller must
// not change the slice afterwards.
func (g *Gate) Offer(candidate []byte) bool {
	if g.Closed() {
		return false
	}
	size, legal := g.method.Measure(candidate)
	return legal && g.offerLegal(token.Sized{Text: candidate, Size: size})
}

// offerLegal spares the measuring of a candidate that a shape has just built.
func (g *Gate) offerLegal(candidate token.Sized) bool {
	if g.Closed() || !g.smaller(candidate) {
		return false
	}
	sum := sha256.Sum256(candidate.Text)
	if _, asked := g.tried[sum]; asked {
		return false
	}
	g.tried[sum] = false
	if !g.fails(candidate.Text) {
		return false
	}
	g.tried[sum] = true
	g.current, g.legal = candidate, true
	g.gains++
	return true
}

// Run runs the passes until none helps, or time is up.
func (g *Gate) Run() {
	g.runFrom(0, make([]bool, len(g.method.Passes)))
	g.dismissScout()
	g.mark = nil
}

func (g *Gate) runFrom(first int, ran []bool) {
	for i := first; i < len(ran) && !g.Closed(); i++ {
		pass, tries, gains := g.method.Passes[i], len(g.tried), g.gains
		if pass.Once && ran[i] {
			continue
		}
		g.mark = &mark{i, g.current, g.legal, ran}
		ran = slices.Clone(ran) // the mark keeps the list as it was
		ran[i] = true
		pass.Run(g)
		if !g.isTwin {
			slog.Debug("shrink", "pass", pass.Label, "tries", len(g.tried)-tries, "gains", g.gains-gains, "bytes", len(g.Current()))
		}
		if g.gains != gains {
			i = -1
		}
	}
}
