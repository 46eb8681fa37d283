// Package shape is the input-shape language of docs/shapes.md. From a line such
// as "n: 1..200000; a[n]: -1e9..1e9" it generates, validates and shrinks inputs.
//
// Package syntax parses a shape and package walk gives it its meaning. The
// other packages, and the reader here, only make the choices that walk asks for.
package shape

import (
	"bytes"
	"context"
	"iter"

	"example.com/simpan/internal/shape/enumerate"
	"example.com/simpan/internal/shape/generate"
	"example.com/simpan/internal/shape/shrink"
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/scan"
)

// Shape is a parsed shape. It is safe for concurrent use.
type Shape struct {
	tree      *syntax.Tree
	generator *generate.Generator
}

// Parse reads a shape, in any encoding that scan decodes. Its errors are
// *scan.Error and call the source name.
func Parse(source, name string) (*Shape, error) {
	tree, err := syntax.Parse(source, name)
	if err != nil {
		return nil, err
	}
	return &Shape{tree, generate.New(tree)}, nil
}

// Input is a generated input.
type Input struct {
	Text  []byte
	Style string // its intent: "random", "extremes", "sorted", "path"
}

// Generate returns the legal input that belongs to a seed and a scale. Counts
// are at most about scale above their least, and nested counts share that room.
// If it finds no input, its *scan.Error names the condition in the way.
func (s *Shape) Generate(seed uint64, scale int) (Input, error) {
	return generated(s.generator.Input(seed, scale))
}

// Sized is Generate with every count as near to length as the shape and the
// limit on size allow, in as few test cases as hold that many.
func (s *Shape) Sized(seed uint64, length int) (Input, error) {
	return generated(s.generator.Sized(seed, length))
}

func generated(input *walk.Input, style string, err error) (Input, error) {
	if err != nil {
		return Input{}, err
	}
	return Input{input.Text, style}, nil
}

// MaxScale returns the scale at which Generate reaches the shape's maxima, or
// the limit on the size of a generated input.
func (s *Shape) MaxScale() int { return s.generator.MaxScale() }

// Tiny yields the smallest legal inputs, ascending, with the first few values
// of each range. It ends after a fraction of a second's work.
func (s *Shape) Tiny() iter.Seq[[]byte] { return enumerate.Tiny(s.tree) }

// Compare orders legal inputs: by their test cases, lines, values and letters,
// and then value by value, nearest to zero first. Illegal inputs come last.
func (s *Shape) Compare(a, b []byte) int {
	x, y := s.parse(a), s.parse(b)
	switch {
	case x != nil && y != nil:
		return x.Compare(y)
	case x != nil:
		return -1
	case y != nil:
		return 1
	}
	return bytes.Compare(a, b)
}

// Shrink calls try with legal inputs, each smaller than the last one that try
// accepted, until it runs out of ideas or ctx ends. It proposes none twice, and
// nothing for an illegal input. try may keep the slice.
func (s *Shape) Shrink(ctx context.Context, input []byte, try func(candidate []byte) bool) {
	if start := s.parse(input); start != nil {
		shrink.Run(ctx, s.tree, s.generator, start, try)
	}
}

// Below returns every legal input that Compare puts before input, ascending.
// It returns nil and false if there are more than limit, or if the shape's
// conditions refuse so many candidates that it cannot soon tell.
func (s *Shape) Below(input []byte, limit int) (smaller [][]byte, complete bool) {
	target := s.parse(input)
	if target == nil {
		return nil, false
	}
	return enumerate.Below(s.tree, target, limit)
}

// parse returns nil for an illegal input.
func (s *Shape) parse(text []byte) *walk.Input {
	input, _ := s.read(scan.Bytes(text, "input"))
	return input
}
