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
	random, climb, drawn := judge.NewRandom(seed), legal.Scales(), 0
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
