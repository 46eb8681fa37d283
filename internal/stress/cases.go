package stress

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/shape"
)

const tinyCases = 60

// Tiny returns up to limit of a shape's smallest inputs.
func Tiny(legal *shape.Shape, limit int) []judge.Case {
	var cases []judge.Case
	for input := range legal.Tiny() {
		if len(cases) == limit {
			break
		}
		cases = append(cases, judge.Case{Name: "one of the smallest inputs", Input: slices.Clone(input)})
	}
	return cases
}

// shapeCases yields the tiny inputs and then climbs through the scales, again
// and again, so that a deadline cuts off repeats and not the large inputs.
func shapeCases(legal *shape.Shape, seed uint64) iter.Seq[judge.Case] {
	tiny := Tiny(legal, tinyCases)
	for i := range tiny {
		tiny[i].Optional = true
	}
	random, climb, drawn := judge.NewRandom(seed), Scales(legal.MaxScale()), 0
	return judge.Endless(tiny, func() judge.Case {
		seed, scale := random.Uint64(), climb[drawn%len(climb)]
		drawn++
		return judge.Case{Load: func(_ context.Context, _ *judge.Worker, c *judge.Case) error {
			input, err := legal.Generate(seed, scale)
			if err != nil {
				return judge.Illegal{Why: err.Error()} // other draws have worked, so go on
			}
			c.Name, c.Input = fmt.Sprintf("%s, size %d", input.Style, scale), input.Text
			return nil
		}}
	})
}

// Scales lists the scale of each case in one climb to top. Small ones come
// often, as they run fast and fail readably.
func Scales(top int) []int {
	var scales []int
	for scale := 1; scale < top; {
		repeats, next := 2, scale*3
		switch {
		case scale < 10:
			repeats, next = 12, scale+1
		case scale < 200:
			repeats, next = 5, scale*3/2
		}
		scales, scale = append(scales, slices.Repeat([]int{scale}, repeats)...), next
	}
	return append(scales, slices.Repeat([]int{top}, 8)...)
}
