// Package generate draws random legal inputs of a shape. It uses whole numbers
// only, so a seed gives the same bytes on every machine.
package generate

import (
	"errors"
	"math/rand/v2"
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/internal/text/token"
)

// MaxWeight is the most values and letters in a generated input.
const MaxWeight = 2_500_000

const (
	// maxBudget leaves room for the last rounds to overshoot their share.
	maxBudget     = MaxWeight - MaxWeight/100
	stepsPerValue = 100
	// Drawing gives up after maxAttempts or usualSteps. Large inputs get a few
	// attempts all the same, within maxSteps.
	maxAttempts = 2000
	usualSteps  = 10_000_000
	maxSteps    = 50_000_000
	probeSteps  = 300_000
)

// Input is a generated input.
type Input struct {
	token.Sized
	Style msg.Message // its intent: "random", "extremes", "sorted", "path"
}

// Generator holds what is worked out once for a shape. It is safe for concurrent use.
type Generator struct {
	tree     *syntax.Tree
	least    int64 // weight of the smallest input
	unit     int64 // weight that each step of the scale adds
	maxScale int64
	nested   bool // counts multiply, so they cannot all be as large as the scale
	indexed  []bool
	// longestCase is the longest list in a test case, and casesVary whether any size in one is free.
	longestCase int64
	casesVary   bool
	sums        []sumRule
	uniques     [][]*syntax.Condition // by the ID of their last field
	tallies     []*syntax.Condition   // on each element of an occurs or a degree
	caps        [][]*syntax.Expr      // by field ID: the occurs to keep down while it is drawn
}

// New prepares to generate inputs of tree.
func New(tree *syntax.Tree) *Generator {
	g := &Generator{tree: tree, sums: findSums(tree), uniques: findUniques(tree)}
	g.findTallies()
	g.measure()
	return g
}

// MaxScale returns the scale at which Generate reaches the shape's maxima, or
// the limit on the size of a generated input.
func (g *Generator) MaxScale() int { return int(g.maxScale) }

// Generate returns the legal input that belongs to a seed and a scale. Counts
// are at most about scale above their least, and nested counts share that room.
// If it finds no input, its *scan.Error names the condition in the way.
func (g *Generator) Generate(seed uint64, scale int) (Input, error) {
	return g.input(seed, int64(scale), g.newDrawing, g.newDrawing)
}

// Sized is Generate with every count as near to length as the shape and the
// limit on size allow, in as few test cases as hold that many.
func (g *Generator) Sized(seed uint64, length int) (Input, error) {
	return g.input(seed, int64(length), g.newSizedDrawing, g.newDrawing)
}

// Probe reports whether a small input can be drawn with little work.
func (g *Generator) Probe() bool {
	const scale = 4
	random, w := rand.New(rand.NewPCG(1, scale)), walk.New(g.tree, 0)
	for attempt := 0; attempt < maxAttempts && w.Steps < probeSteps && g.least <= MaxWeight; attempt++ {
		d := g.newDrawing(w, random, g.retryScale(scale, attempt, w.Steps))
		// One dead end must not take all the steps.
		if w.MaxSteps = w.Steps + stepsPerValue*(g.least+100); d.draw() == nil {
			return true
		}
	}
	return false
}

// input turns from start to retreat once a few attempts have failed.
func (g *Generator) input(seed uint64, scale int64, start, retreat func(*walk.Walker, *rand.Rand, int64) *drawing) (Input, error) {
	if g.least > MaxWeight {
		return Input{}, g.errorf(g.tree.Root.At, "shape:least-too-large", MaxWeight)
	}
	random := rand.New(rand.NewPCG(seed, uint64(scale)))
	w := walk.New(g.tree, 0)
	var commonest *walk.RuleError
	failures := map[scan.Pos]int{}
	attempt := 0
	for ; attempt < maxAttempts && (w.Steps < usualSteps || attempt < 8 && w.Steps < maxSteps); attempt++ {
		d := start(w, random, g.retryScale(scale, attempt, w.Steps))
		err := d.draw()
		broken, failed := errors.AsType[*walk.RuleError](err)
		if !failed {
			return Input{w.Sized, d.name}, err
		}
		if w.Spent() && d.lastBroken != nil {
			broken = d.lastBroken
		}
		failures[broken.At]++
		if commonest == nil || failures[broken.At] > failures[commonest.At] {
			commonest = broken
		}
		if attempt >= 3 || w.Steps >= usualSteps/2 {
			start = retreat // the conditions may rule out the very size that was asked for
		}
	}
	if commonest.Rule.IsZero() {
		return Input{}, g.errorf(commonest.At, "shape:generating-steps", stepsPerValue, maxSteps)
	}
	return Input{}, g.errorf(commonest.At, "shape:no-input", commonest.Rule, attempt)
}

// retryScale turns to smaller inputs, on which conditions hold more easily,
// and now and then to larger ones, which some conditions need.
func (g *Generator) retryScale(scale int64, attempt int, steps int64) int64 {
	scale = max(1, min(scale, g.maxScale))
	switch {
	case attempt < 12 && steps < usualSteps/2:
		return scale
	case attempt >= 40 && attempt%2 == 0:
		return min(g.maxScale, 1<<(attempt/40%13))
	case steps >= usualSteps/2:
		scale = min(scale, 1000)
	}
	return max(1, scale>>(attempt/4%16))
}

func (g *Generator) errorf(at scan.Pos, id msg.ID, args ...any) error {
	return &scan.Error{File: g.tree.Name, Pos: at, Cause: msg.New(id, args...)}
}

// drawing is one attempt at an input: the walk.Chooser that makes its choices.
type drawing struct {
	*Generator
	w      *walk.Walker
	random *rand.Rand
	name   msg.Message

	scale, budget int64
	length        int64 // if not 0, what each count aims at
	sized         bool  // every count is at its ceiling
	full          bool  // so is every count but that of the test cases
	wideIndexes   bool  // the scale does not hold down a number of vertices or the like
	samplers      []sampler
	memory        *memory // nil unless the input echoes
	weights       [][]int // of the blocks of each Either
	totals        [][]int64
	rows          map[*syntax.Condition]map[string]int
	relaxed       bool // the style has led to a dead end, so draw uniformly
	repaired      bool
	treeKind      int     // from 1, once chosen
	tidy          bool    // a graph shows the order in which it was built
	aim           *aiming // nil unless the input is aimed
	lastBroken    *walk.RuleError
	counters      map[*syntax.Expr]*counter
	trends        map[*syntax.Node]trend // by list or repeat
}

func (g *Generator) newDrawing(w *walk.Walker, random *rand.Rand, scale int64) *drawing {
	d := &drawing{
		Generator: g, w: w, random: random, scale: scale, budget: min(maxBudget, g.least+scale*g.unit),
		weights: make([][]int, len(g.tree.Nodes)), totals: make([][]int64, len(g.sums)),
		rows: map[*syntax.Condition]map[string]int{}, counters: map[*syntax.Expr]*counter{}, trends: map[*syntax.Node]trend{},
	}
	d.wideIndexes = d.oneIn(8)
	if scale == g.maxScale {
		d.scale, d.budget, d.full = walk.Everything().Hi, maxBudget, d.oneIn(2)
	}
	d.allowSteps(g.least + scale*g.unit)
	d.chooseStyles()
	return d
}

func (g *Generator) newSizedDrawing(w *walk.Walker, random *rand.Rand, length int64) *drawing {
	d := g.newDrawing(w, random, length)
	if length < g.maxScale {
		d.length = length
	}
	d.budget, d.sized, d.wideIndexes = maxBudget, true, false
	d.allowSteps(MaxWeight)
	return d
}

// allowSteps leaves a part of maxSteps over, for a smaller attempt after this one.
func (d *drawing) allowSteps(weight int64) {
	d.w.MaxSteps = d.w.Steps + min(stepsPerValue*(weight+1000), maxSteps*4/5)
}

func (d *drawing) oneIn(n int) bool { return d.random.IntN(n) == 0 }

// draw builds an input in d.w.
func (d *drawing) draw() error {
	err := d.w.Walk(d)
	if err == nil && d.repaired {
		d.allowSteps(d.w.Size.Weight())
		err = d.w.Replay(walk.Draft{Columns: d.w.Take().Columns})
	}
	if err == nil && d.w.Size.Weight() > MaxWeight {
		return tooLarge(d.tree.Root)
	}
	return err
}

func tooLarge(n *syntax.Node) error {
	return unmet(n.At, msg.New("shape:rule.weight", MaxWeight))
}

// unmet needs no cause but the rule, which is all that a failed drawing reports.
func unmet(at scan.Pos, rule msg.Message) error { return walk.Broken(at, rule, rule) }

// Retry gives a round more tries the less it costs.
func (d *drawing) Retry(n *syntax.Node, broken *walk.RuleError, failures int) bool {
	d.relaxed, d.lastBroken = true, broken
	if n.Kind != syntax.Repeat {
		return false
	}
	return failures < 8 || failures < 200 && n.LastID-n.ID == len(n.Body) && n != d.tree.Cases
}

func (d *drawing) Branch(n *syntax.Node) (int, error) {
	if d.weights[n.ID] == nil {
		skewed := d.oneIn(3)
		for block := range n.Body {
			weight := 1
			if skewed {
				weight = 1 + d.random.IntN(8)
			}
			d.weights[n.ID] = append(d.weights[n.ID], slices.Repeat([]int{block}, weight)...)
		}
	}
	return pick(d, d.weights[n.ID]), nil
}
