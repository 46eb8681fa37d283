package problem

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shape/generate"
	"example.com/simpan/internal/text/msg"
)

// Case is one input to try. Unless it is Loaded, it only says how to get the
// input, so that planning reads no file and runs no program.
type Case struct {
	Name msg.Message // where it comes from: "sample 1", "all equal, size 100"
	From From
	// Test is set for one of the Spec's own, and Generator, Seed and Size as From needs them.
	Test      *Test
	Generator *Program
	Seed      uint64
	Size      int
	// Optional marks one of many like it. It may be left out when time runs
	// short or the reference cannot manage it.
	Optional bool
	// AnswerOptional marks one that runs with no answer if the reference is too slow for it.
	AnswerOptional bool
	// Large marks one at the problem's limits, which is worth running with no answer.
	Large bool
	// Alone marks one that the reference is not asked about, and Fresh one that no warm runner may take.
	Alone, Fresh bool
	// Aim is set for an input drawn from the shape, and Turn, from 1, for one whose answer steers later ones.
	Aim  *generate.Aim
	Turn int

	Input  []byte
	Answer []byte // nil asks the reference
	// SavedAnswer is the answer's file, where there is more than one way to read it.
	SavedAnswer []byte
	// Warnings go into the report if the case runs.
	Warnings []msg.Message
}

const sampleName msg.ID = "problem:sample"

// IsSample reports whether the case is one of the Spec's Samples, or was shrunk from one.
func (c *Case) IsSample() bool { return c.Name.ID == sampleName }

// HasOwnAnswer reports whether the answer came with the problem, and not from its reference.
func (c *Case) HasOwnAnswer() bool { return c.Test != nil && c.Test.Answer != nil && !c.Optional }

// Draw loads a case that is FromShape.
func (c *Case) Draw(legal *shape.Shape) error {
	input, err := legal.Aimed(c.Seed, *c.Aim)
	if err != nil {
		return err
	}
	c.From, c.Input, c.Name = Loaded, input.Text, input.Style
	switch {
	case c.Large:
		c.Name = msg.New("aim:at-limits", c.Name)
	case legal.MaxScale() > 1:
		c.Name = msg.New("problem:sized", c.Name, c.Aim.Scale)
	}
	return nil
}

// From is where a Case's input is still to be fetched.
type From int

// The places that an input comes from.
const (
	Loaded From = iota
	FromTest
	FromSaved // Input holds what an earlier run kept, which has yet to be read
	FromGenerator
	FromShape
)

// Planner orders a Spec's cases.
type Planner struct {
	Spec *Spec
	// Shape is the Spec's, parsed.
	Shape *shape.Shape
	// A game may add cases that no generator makes: a Series that always runs,
	// and random ones to Draw.
	Series func(*rand.Rand) []Case
	Draw   func(*rand.Rand) Case
}

// NewRandom returns a generator that a seed fixes on every machine.
func NewRandom(seed uint64) *rand.Rand {
	const stream = 0x73696d70616e // any constant serves
	return rand.New(rand.NewPCG(seed, stream))
}

// Cases yields the same cases for the same seed: the samples, the smallest
// inputs, the tests, the game's series, every generator at every size, and then
// Optional ones without end, if the Spec has RandomCases and a way to draw them.
// Those from its shape are left to package aim.
func (p Planner) Cases(seed uint64) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		random := NewRandom(seed)
		for _, c := range p.planned(random) {
			if !yield(c) {
				return
			}
		}
		for turn := 0; p.Spec.RandomCases > 0 && (p.Draw != nil || len(p.Spec.Generators) > 0); turn++ {
			c := p.draw(random, turn)
			c.Optional = true
			if !yield(c) {
				return
			}
		}
	}
}

// Required returns the cases that always run.
func (p Planner) Required(seed uint64) []Case {
	return p.planned(NewRandom(seed))
}

func (p Planner) planned(random *rand.Rand) (cases []Case) {
	s := p.Spec
	for i := range s.Samples {
		cases = append(cases, s.Samples[i].asCase(msg.New(sampleName, i+1)))
	}
	cases = append(cases, p.smallest()...)
	for i, test := range s.Tests {
		name := msg.Verbatim(test.Name)
		if test.Name == "" {
			name = msg.New("problem:empty-input")
		}
		cases = append(cases, s.Tests[i].asCase(name))
	}
	if p.Series != nil {
		cases = append(cases, p.Series(random)...)
	}
	for _, size := range s.Sizes {
		for i := range s.Generators {
			cases = append(cases, sized(&s.Generators[i], random, size))
		}
	}
	return cases
}

func (t *Test) asCase(name msg.Message) Case {
	if t.Input.Path == "" && t.Generator == nil && t.Answer == nil {
		return Case{Name: name, Test: t, Input: t.Input.Data}
	}
	return Case{Name: name, Test: t, From: FromTest, AnswerOptional: t.AnswerOptional}
}

func (p Planner) smallest() (cases []Case) {
	if p.Spec.Smallest == 0 {
		return nil
	}
	for input := range p.Shape.Tiny() {
		cases = append(cases, Case{Name: msg.New("problem:smallest"), Input: slices.Clone(input)})
		if len(cases) == p.Spec.Smallest {
			break
		}
	}
	return cases
}

func (p Planner) draw(random *rand.Rand, turn int) Case {
	s := p.Spec
	switch {
	case p.Draw != nil:
		return p.Draw(random)
	case len(s.Sizes) > 0:
		size := RandomSize(random, s.Sizes)
		return sized(&s.Generators[random.IntN(len(s.Generators))], random, size)
	}
	// Most generators read their seed as a 32-bit int.
	return Case{From: FromGenerator, Generator: &s.Generators[turn%len(s.Generators)], Seed: uint64(random.Int32())}
}

func sized(generator *Program, random *rand.Rand, size int) Case {
	name := msg.New("problem:sized", msg.New(generator.Builtin), size)
	return Case{Name: name, From: FromGenerator, Generator: generator, Seed: random.Uint64(), Size: size}
}

// RandomSize returns a size between the first and the last of sizes. It favours
// small ones, which run fast and fail readably.
func RandomSize(random *rand.Rand, sizes []int) int {
	low, high := sizes[0], sizes[len(sizes)-1]
	span := 8 << random.IntN(1+random.IntN(math.Ilogb(float64(high))))
	if random.IntN(4) > 0 { // the planned cases have tried every generator at its largest
		span = min(span, 1000)
	}
	return low + random.IntN(min(high-low+1, span))
}
