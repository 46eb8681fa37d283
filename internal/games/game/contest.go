package game

import (
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/scan"
)

// Contest is a game's limits and test cases.
type Contest struct {
	Limits run.Limits
	// Shape is the one statement of which inputs are legal. Validating and
	// shrinking follow from it, and a test holds the generators to it.
	Shape   string
	Samples []string
	// Smallest yields small inputs that the shape's own tiny ones leave out.
	Smallest iter.Seq[judge.Case]
	// Each generator runs at each of Sizes, and then at random sizes between
	// the first and the last.
	Generators []Generator
	Sizes      []int
	// Smaller, if set, proposes smaller inputs that the shape would not think of.
	Smaller func(input []byte) [][]byte

	// Interactive is nil for a game with one input and one answer.
	Interactive *Interactive
}

// Interactive is what an interactive game brings in place of an answer.
type Interactive struct {
	// ReadStart reads the part of the conversation that the Shape describes, and
	// returns it as a judge would send it.
	ReadStart func(in *scan.Reader) ([]byte, error)
	// Problem is the game's own, as its cases hold an opponent too. Its name,
	// limits and explanation are filled in for it.
	Problem  judge.Problem
	Subtasks []judge.Subtask
}

// A Generator makes legal inputs aimed at one kind of mistake.
type Generator struct {
	Name string
	Make func(random *rand.Rand, size int) []byte
}

// generated returns a case that is made only when it runs.
func (g Generator) generated(seed uint64, size int) judge.Case {
	return judge.Case{
		Name: fmt.Sprintf("%s, size %d", g.Name, size),
		Load: judge.Lazily(func() []byte { return g.Make(judge.NewRandom(seed), size) }),
	}
}

// Random returns a random legal input. A size of 0 is a random one; any other
// is brought within the contest's limits.
func (c Contest) Random(random *rand.Rand, size int) []byte {
	generator, size := c.pick(random, size)
	return generator.Make(random, size)
}

// pick favours small sizes, which run fast and fail readably.
func (c Contest) pick(random *rand.Rand, size int) (Generator, int) {
	low, high := c.Sizes[0], c.Sizes[len(c.Sizes)-1]
	if size == 0 {
		reach := 8 << random.IntN(1+random.IntN(math.Ilogb(float64(high))))
		if random.IntN(4) > 0 { // the planned cases have tried every generator at its largest
			reach = min(reach, 1000)
		}
		size = low + random.IntN(min(high-low+1, reach))
	}
	return c.Generators[random.IntN(len(c.Generators))], min(max(size, low), high)
}

// AppendLine appends numbers as one line of an input.
func AppendLine[N ~int | ~uint8](text []byte, numbers ...N) []byte {
	text = slices.Grow(text, 4*len(numbers))
	for i, number := range numbers {
		if i > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(number), 10)
	}
	return append(text, '\n')
}
