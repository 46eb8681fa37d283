package generate

import (
	"math/rand/v2"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/msg"
)

// An Aim steers one input of a hunt. Unlike Generate's, its bytes may change between versions.
type Aim struct {
	// Scale is as for Generate.
	Scale  int
	Tactic Tactic
	// Full takes every count as far as the scale allows.
	Full bool
	// Cases, if not 0, is how many test cases the input should hold, each at that scale.
	Cases int64
	Hints Hints
	// Caps hold some dimensions down.
	Caps walk.Extents
}

// Hints are the constants of the programs under test.
type Hints struct {
	Numbers []int64
	Words   []string
}

// Aimed returns the legal input that belongs to a seed and an aim.
func (g *Generator) Aimed(seed uint64, aim Aim) (Input, error) {
	start := func(w *walk.Walker, random *rand.Rand, scale int64) *drawing {
		d := g.newDrawing(w, random, scale)
		d.aim, d.full = &aiming{Aim: aim, pickers: make([]picker, len(g.tree.Nodes))}, aim.Full
		if aim.Cases > 1 {
			d.budget = min(maxBudget, walk.Times(d.budget, aim.Cases))
			d.allowSteps(d.budget)
		}
		d.adopt(aim.Tactic)
		return d
	}
	retreat := func(w *walk.Walker, random *rand.Rand, scale int64) *drawing {
		d := g.newDrawing(w, random, scale)
		d.aim = &aiming{Aim: Aim{Caps: aim.Caps}, pickers: make([]picker, len(g.tree.Nodes))}
		return d
	}
	return g.input(seed, int64(aim.Scale), start, retreat)
}

// RoundsVary reports whether the shape has test cases, or rounds like them, whose size is free.
func (g *Generator) RoundsVary() bool { return g.casesVary }

// aiming is what a drawing keeps of its Aim.
type aiming struct {
	Aim
	pickers  []picker // by node ID; nil leaves a field to its sampler
	notable  int64    // the last that was drawn
	notables int      // how many were
	cases    int      // how many test cases had begun when the styles were chosen
}

// A picker chooses the number at a position of a list. One outside span leaves the choice to the sampler.
type picker func(span walk.Span, at walk.Progress) int64

// steer narrows what n's next number may be. A second try keeps only the caps.
func (d *drawing) steer(n *syntax.Node, span walk.Span, firstTry bool) walk.Span {
	a := d.aim
	if a == nil {
		return span
	}
	span = a.Caps.Limit(walk.Dimension{Node: n}, span)
	cases := d.tree.Cases
	switch {
	case !firstTry:
		return span
	case cases != nil && a.Cases > 0 && cases.Count.Hi.Mentions(n):
		return walk.Only(d.affordable(n, walk.Span{Lo: span.Lo, Hi: span.Clamp(a.Cases)}))
	case a.pickers[n.ID] == nil:
		return span
	}
	if v := a.pickers[n.ID](span, d.position(n)); span.Has(v) {
		return walk.Only(v)
	}
	return span
}

// steerCount is steer for a count that the input does not write.
func (d *drawing) steerCount(n *syntax.Node, allowed walk.Span) walk.Span {
	if d.aim == nil {
		return allowed
	}
	return d.aim.Caps.Limit(walk.Dimension{Node: n, Length: true}, allowed)
}

// maxRestyled is the most test cases that are each given their own styles.
const maxRestyled = 1000

// restyle gives each test case of a packed input its own styles.
func (d *drawing) restyle() {
	a := d.aim
	if a == nil || a.Cases < 2 || a.Cases > maxRestyled || a.Full || d.tree.Cases == nil {
		return
	}
	if begun := d.w.Columns[d.tree.Cases.ID].Len; begun != a.cases {
		a.cases, d.memory = begun, nil
		d.chooseStyles()
		d.adopt(a.Tactic)
		d.name = msg.New("aim:packed")
	}
}

// quote often puts the programs' own words into a fresh one, where its runs allow those letters.
func (d *drawing) quote(fresh []byte, runs []walk.Run) {
	a := d.aim
	if a == nil || a.Tactic != Constants || len(a.Hints.Words) == 0 || len(fresh) == 0 {
		return
	}
	for range d.random.IntN(4) {
		word := pick(d, a.Hints.Words)
		room := max(0, len(fresh)-len(word))
		overwrite(fresh, runs, pick(d, []int{0, room, d.random.IntN(room + 1)}), word)
	}
}
