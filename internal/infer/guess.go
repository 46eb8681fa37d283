package infer

import (
	"iter"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/layout"
	"example.com/simpan/internal/shape"
)

// layoutsGuessed is how many layouts [Shapes] goes through.
const layoutsGuessed = 6

// Shapes yields shapes that an input could have, the likeliest first. They are
// for shrinking it, so each layout comes with each way to take its indexes.
func Shapes(input []byte) iter.Seq[*shape.Shape] {
	return func(yield func(*shape.Shape) bool) {
		inputs, seen, tried := [][]byte{input}, map[string]bool{}, 0
		for l := range layout.Search(layout.Plan{}, inputs) {
			for _, rule := range []draft.IndexRule{draft.FirstBound, draft.TightestBound, draft.Unbound} {
				d := draft.New(l, inputs)
				d.Indexes = rule
				d.GuessConditions()
				guess, err := d.Parse()
				if err != nil || seen[guess.String()] {
					continue
				}
				if seen[guess.String()] = true; !yield(guess) {
					return
				}
			}
			if tried++; tried == layoutsGuessed {
				return
			}
		}
	}
}
