package enumerate

import (
	"bytes"
	"iter"
	"maps"
	"math"
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/token"
)

const (
	// maxSteps bounds a search, at a fraction of a second.
	maxSteps = 2_000_000
	// Tiny gives at least this many values of a range, and at most so many inputs of one size.
	fewValues   = 3
	perSize     = 256
	maxTinySize = 10_000
)

// Below returns every legal input that is smaller than target, ascending. It
// gives up if there are more than limit, or too many illegal ones among them.
func Below(tree *syntax.Tree, target *walk.Input, limit int) ([][]byte, bool) {
	steps := walk.Plus(maxSteps, walk.Times(int64(limit), 1000))
	o := odometer{w: walk.New(tree, steps), ceiling: target.Size, text: target.Text}
	if tree.Marked {
		o.text = nil // marks join values into one token, whose start tells nothing
	}
	found := collection{}
	complete := o.each(func() bool {
		if token.Compare(o.w.Sized, target.Sized) < 0 {
			found.add(o.w)
		}
		return len(found) <= limit
	})
	if !complete {
		return nil, false
	}
	return found.ascending(), true
}

// Tiny yields small legal inputs, ascending: each size in turn, with the first
// few values of every range.
func Tiny(tree *syntax.Tree) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		w := walk.New(tree, maxSteps)
		o := odometer{w: w, ceiling: w.Lookahead(tree.Root).Whole(tree.Root, walk.Least)}
		fixed := o.ceiling == w.Lookahead(tree.Root).Whole(tree.Root, walk.Most)
		for o.ceiling.Weight() <= maxTinySize && !w.Spent() {
			found := collection{}
			o.beyond, o.few = nil, valuesEach(o.ceiling, fixed)
			complete := o.each(func() bool {
				if w.Size == o.ceiling {
					found.add(w)
				}
				return len(found) < perSize
			})
			for _, text := range found.ascending() {
				if !yield(text) {
					return
				}
			}
			if !complete || o.beyond == nil {
				return
			}
			o.ceiling = *o.beyond
		}
	}
}

// valuesEach gives the fields of a very short input more values each, above
// all when the shape has no longer inputs to move on to.
func valuesEach(size token.Size, fixed bool) int64 {
	share := []int64{16, 16, 6}
	if fixed {
		share = []int64{100, 100, 10, 5, 4}
	}
	if size.Weight() < int64(len(share)) {
		return share[size.Weight()]
	}
	return fewValues
}

// enough is how many values to try for a field: every count, and for a list
// under a condition as many as make a permutation or a tree.
func (o *odometer) enough(n *syntax.Node) int64 {
	switch {
	case n.Is(syntax.Counts):
		return math.MaxInt64
	case n.Is(syntax.Constrained):
		return max(o.few, o.w.Progress[n.ID].Count, o.w.Progress[n.Parent.ID].Count+1)
	}
	return o.few
}

// collection holds inputs by their text, since a pattern can spell one twice.
type collection map[string]token.Sized

func (c collection) add(w *walk.Walker) {
	c[string(w.Text)] = token.Sized{Text: bytes.Clone(w.Text), Size: w.Size}
}

func (c collection) ascending() [][]byte {
	inputs := slices.SortedFunc(maps.Values(c), token.Compare)
	texts := make([][]byte, len(inputs))
	for i, input := range inputs {
		texts[i] = input.Text
	}
	return texts
}
