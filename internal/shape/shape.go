// Package shape is the input-shape language of docs/shapes.md. From a line such
// as "n: 1..200000; a[n]: -1e9..1e9" it generates, validates and lists inputs.
//
// Package syntax parses a shape and package walk gives it its meaning. The
// other packages, and the reader here, only make the choices that walk asks for.
package shape

import (
	"iter"
	"math/rand/v2"
	"slices"

	"example.com/simpan/internal/shape/enumerate"
	"example.com/simpan/internal/shape/generate"
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/internal/text/token"
)

// Shape is a parsed shape. It is safe for concurrent use.
type Shape struct {
	*syntax.Tree
	*generate.Generator
}

// Parse reads a shape from decoded text; a comment may hold any bytes. Its
// errors are *scan.Error and call the source name.
func Parse(source, name string) (*Shape, error) {
	tree, err := syntax.Parse(source, name)
	if err != nil {
		return nil, err
	}
	return &Shape{tree, generate.New(tree)}, nil
}

// Scales lists the scale of each case in one climb to MaxScale. Small ones come
// often, as they run fast and fail readably.
func (s *Shape) Scales() []int {
	var scales []int
	for scale := 1; scale < s.MaxScale(); {
		repeats, next := 2, scale*3
		switch {
		case scale < 10:
			repeats, next = 12, scale+1
		case scale < 200:
			repeats, next = 5, scale*3/2
		}
		scales, scale = append(scales, slices.Repeat([]int{scale}, repeats)...), next
	}
	return append(scales, slices.Repeat([]int{s.MaxScale()}, 8)...)
}

// Random returns a legal input whose lists have about size items, or, if size
// is 0, one at any of the Scales.
func (s *Shape) Random(random *rand.Rand, size int) ([]byte, error) {
	seed := random.Uint64()
	if size > 0 {
		input, err := s.Sized(seed, size)
		return input.Text, err
	}
	scales := s.Scales()
	input, err := s.Generate(seed, scales[random.IntN(len(scales))])
	return input.Text, err
}

// Tiny yields the smallest legal inputs, ascending, with the first few values
// of each range. It ends after a fraction of a second's work.
func (s *Shape) Tiny() iter.Seq[[]byte] { return enumerate.Tiny(s.Tree) }

// All returns every legal input, ascending, if there are at most limit.
func (s *Shape) All(limit int) (inputs [][]byte, complete bool) { return enumerate.All(s.Tree, limit) }

// Below returns every legal input that [token.Compare] puts before input, ascending.
// It returns nil and false if there are more than limit, or if the shape's
// conditions refuse so many candidates that it cannot soon tell.
func (s *Shape) Below(input []byte, limit int) (smaller [][]byte, complete bool) {
	target := s.Columns(input)
	if target == nil {
		return nil, false
	}
	return enumerate.Below(s.Tree, target, limit)
}

// Measure returns the size of an input in its canonical form, if it is legal.
func (s *Shape) Measure(input []byte) (size token.Size, legal bool) {
	if parsed := s.Columns(input); parsed != nil {
		return parsed.Size, true
	}
	return token.Size{}, false
}

// Columns returns an input's values by the nodes of Tree, or nil if it is not legal.
func (s *Shape) Columns(input []byte) *walk.Input {
	parsed, _ := s.newReader(scan.Bytes(input, "input")).read()
	return parsed
}
