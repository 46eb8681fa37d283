// Package aim chooses which inputs of a shape a hunt tries.
//
// A [Plan] starts with the smallest inputs. If there are few inputs in all, it
// goes on to try each once. Otherwise it takes turns among the tactics of package
// generate, mostly at small sizes, and varies the inputs that gave a new or an
// extreme answer. Its largest inputs are kept apart, for the hunt to fit in.
package aim

import (
	"crypto/sha256"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shape/generate"
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/msg"
)

const (
	// Lag is how many cases later an answer begins to steer the plan. A hunt
	// keeps fewer than that under way, so that their speed changes nothing.
	Lag = 96

	// The first few of the smallest inputs come in a row, and the rest take turns
	// with others, since a slow program may manage only a dozen cases.
	firstSmallest, maxSmallest = 6, 60
	// maxWhole is the most inputs that are all tried.
	maxWhole = 12_000
	// Inputs up to this scale are made at once, so that a repeat costs no run.
	cheapScale = 64
	// maxRepeats in a row end a plan, whose inputs have then run out.
	maxRepeats = 100
)

// Target is what a Plan is made for.
type Target struct {
	Shape *shape.Shape
	// Samples, with their answers, are the first inputs to be varied.
	Samples []problem.Case
	Hints   generate.Hints
	// Language is the name of the program's, or empty if that is unknown.
	Language string
	// Cases is about how many the hunt will take. If Exactly is set, inputs come again once they run out.
	Cases   int
	Exactly bool
}

// A Plan gives the same cases for the same seed and answers, unless a Cap has had to act.
type Plan struct {
	Target
	// Answerable keeps inputs within the reference's reach, and Quick keeps most of them quick to run.
	Answerable, Quick Cap
	// Whole is how many inputs there are in all, or 0 if there are too many to try.
	Whole int

	random     *rand.Rand
	seeds      *rand.Rand
	listed     []problem.Case
	seen       map[[sha256.Size]byte]bool
	turn       int
	lessons    []lesson
	favourites favourites
}

// New makes a plan.
func New(target Target, seed uint64) *Plan {
	p := &Plan{Target: target, random: problem.NewRandom(^seed), seeds: problem.NewRandom(^seed << 1), seen: map[[sha256.Size]byte]bool{}}
	for _, sample := range target.Samples {
		p.favourites.consider(target.Shape, sample.Input, sample.Answer)
	}
	if all, complete := target.Shape.All(maxWhole); complete && len(all) > 0 {
		p.listAll(all)
		return p
	}
	for input := range target.Shape.Tiny() {
		if len(p.listed) >= min(maxSmallest, max(1, target.Cases/4)) {
			break
		}
		p.list(problem.Case{Name: msg.New("problem:smallest"), Input: slices.Clone(input)})
	}
	return p
}

func (p *Plan) list(c problem.Case) {
	if p.isNew(c.Input) {
		p.listed = append(p.listed, c)
	}
}

func (p *Plan) isNew(input []byte) bool {
	sum := sha256.Sum256(input)
	seen := p.seen[sum]
	p.seen[sum] = true
	return !seen
}

// listAll puts the likeliest inputs first, since a deadline may cut off the rest.
func (p *Plan) listAll(all [][]byte) {
	const largest, aimed = 3, 300
	p.Whole = len(all)
	for _, input := range all[:min(len(all), maxSmallest, max(1, p.Cases/4))] {
		p.list(problem.Case{Name: msg.New("problem:smallest"), Input: input})
	}
	for _, input := range slices.Backward(all[max(0, len(all)-largest):]) {
		p.list(problem.Case{Name: msg.New("aim:largest"), Input: input, Large: true})
	}
	for i := 0; i < aimed && len(all) > min(aimed, p.Cases); i++ {
		if c := p.draw(); c.From == problem.Loaded {
			p.list(c)
		}
	}
	if len(all) > min(aimed, p.Cases) {
		p.random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	}
	for _, input := range all {
		p.list(problem.Case{Name: msg.New("aim:every"), Input: input})
	}
}

// Next returns an Optional case with an input that has not come before, while there are any.
func (p *Plan) Next() (c problem.Case, more bool) {
	p.turn++
	for len(p.lessons) > 0 && p.lessons[0].turn <= p.turn-Lag {
		p.favourites.consider(p.Shape, p.lessons[0].input, p.lessons[0].answer)
		p.lessons = p.lessons[1:]
	}
	if p.Whole == 0 && (len(p.listed) == 0 || p.turn > firstSmallest && p.turn%2 == 1) {
		c, more = p.drawNew()
	}
	if !more && len(p.listed) > 0 {
		c, p.listed, more = p.listed[0], p.listed[1:], true
	}
	if p.Whole > 0 && p.Exactly {
		p.listed = append(p.listed, c)
	}
	c.Optional, c.Turn = true, p.turn
	return c, more || p.Exactly
}

// drawNew gives the last repeat, and false, if no new input comes.
func (p *Plan) drawNew() (c problem.Case, isNew bool) {
	for repeats := 0; !isNew && repeats < maxRepeats; repeats++ {
		c = p.draw()
		isNew = c.From != problem.Loaded || p.isNew(c.Input)
	}
	return c, isNew
}

type lesson struct {
	turn          int
	input, answer []byte
}

// Learn takes the answer to a case. They must come in the order of Next.
func (p *Plan) Learn(c problem.Case, answer []byte) {
	if c.Turn > 0 && p.Whole == 0 && len(c.Input) <= maxFavourite {
		p.lessons = append(p.lessons, lesson{c.Turn, c.Input, answer[:min(len(answer), maxFavourite)]})
	}
}

func (p *Plan) draw() problem.Case {
	// Each draw starts afresh, so that two programs' plans agree wherever their hints play no part.
	p.random = problem.NewRandom(p.seeds.Uint64())
	aim := generate.Aim{Scale: p.scale(), Hints: p.Hints, Caps: p.Answerable.choose(p.random, nil)}
	if p.random.IntN(32) > 0 {
		aim.Caps = p.Quick.choose(p.random, aim.Caps)
	}
	switch turn := p.random.IntN(100); {
	case turn < 25:
		if c, ok := p.vary(aim); ok {
			return c
		}
	case turn < 45:
		aim.Tactic = generate.Apart
	case turn < 60:
		aim.Tactic = generate.Dense
	case turn < 70 && len(p.Hints.Numbers)+len(p.Hints.Words) > 0:
		aim.Tactic = generate.Constants
	case turn < 80:
		aim.Tactic = generate.Notable
	}
	if p.hasTestCases() && aim.Scale <= cheapScale && p.random.IntN(4) > 0 {
		aim.Cases = int64(2 + 200/(aim.Scale+2))
	}
	return p.aimed(aim)
}

// hasTestCases goes by the name of their count, since nothing else tells them from the lines of a list.
func (p *Plan) hasTestCases() bool {
	if p.Shape.Cases == nil || p.Shape.Cases.Count.Hi.Op != syntax.Name {
		return false
	}
	name := strings.ToLower(p.Shape.Cases.Count.Hi.Node.Name)
	return slices.Contains([]string{"t", "tc", "tt"}, name) || strings.Contains(name, "test") || strings.Contains(name, "case")
}

// scale is mostly small, since most bugs show on a few values and those run fastest.
func (p *Plan) scale() int {
	var most int
	switch turn := p.random.IntN(200); {
	case turn < 130:
		most = 8
	case turn < 180:
		most = 24
	case turn < 197:
		most = 128
	default:
		most = 2000
	}
	return min(p.Shape.MaxScale(), most-p.random.IntN(most*7/8+1))
}

func (p *Plan) aimed(aim generate.Aim) problem.Case {
	c := problem.Case{From: problem.FromShape, Seed: p.random.Uint64(), Aim: &aim}
	if aim.Scale <= cheapScale {
		_ = c.Draw(p.Shape) // the hunt meets the same error, and counts it
	}
	return c
}

func (p *Plan) vary(aim generate.Aim) (problem.Case, bool) {
	parent := p.favourites.choose(p.random)
	if parent == nil {
		return problem.Case{}, false
	}
	input, ok := p.Shape.Vary(p.random.Uint64(), parent, aim)
	if !ok {
		return problem.Case{}, false
	}
	extents := Measure(p.Shape, input.Text)
	return problem.Case{Name: input.Style, Input: input.Text}, p.Answerable.Allows(extents) && p.Quick.Allows(extents)
}
