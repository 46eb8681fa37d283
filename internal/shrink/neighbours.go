package shrink

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
)

// Neighbours are the legal inputs that differ from one input in a single value.
type Neighbours struct {
	// Name is the value's, such as "a[2]".
	Name string
	// Near are a step away, and Far spread over its range. A count has only Near ones.
	Near, Far [][]byte
}

// FindNeighbours returns those of each value in turn, or nil if an input has more than limit values.
func FindNeighbours(legal *shape.Shape, text []byte, limit int64) (all []Neighbours) {
	input := legal.Columns(text)
	if input == nil || input.Size.Tokens > limit || input.Size.Letters > 2*limit {
		return nil
	}
	w := walk.New(legal.Tree, 1_000_000)
	ahead := walk.New(legal.Tree, 0).Lookahead(legal.Root)
	for _, n := range legal.Nodes {
		column := input.Columns[n.ID]
		for i := 0; i < len(column.Values) && n.Literal == ""; i++ {
			seen := [][]byte{input.Text}
			with := func(values []walk.Value) (inputs [][]byte) {
				for _, v := range values {
					columns := slices.Clone(input.Columns)
					columns[n.ID].Values = slices.Clone(column.Values)
					columns[n.ID].Values[i] = v
					replayed := w.Replay(walk.Draft{Columns: columns, Gap: int(2 * limit)}) == nil
					isNew := !slices.ContainsFunc(seen, func(other []byte) bool { return bytes.Equal(other, w.Text) })
					if replayed && isNew && (n.Is(syntax.Sizes) || differences(w.Text, input.Text) == 1) {
						seen = append(seen, bytes.Clone(w.Text))
						inputs = append(inputs, seen[len(seen)-1])
					}
				}
				return inputs
			}
			near, far := otherValues(n, column.Values[i], ahead.Field(n))
			neighbours := Neighbours{Name: n.Name, Near: with(near)}
			if len(column.Values) > 1 {
				neighbours.Name = fmt.Sprintf("%s[%d]", n.Name, i+1)
			}
			if !n.Is(syntax.Sizes) {
				neighbours.Far = with(far)
			}
			all = append(all, neighbours)
		}
	}
	return all
}

// differences counts the tokens in which two texts differ, or gives -1 if they have not as many.
func differences(a, b []byte) (count int) {
	x, y := bytes.Fields(a), bytes.Fields(b)
	if len(x) != len(y) {
		return -1
	}
	for i := range x {
		if !bytes.Equal(x[i], y[i]) {
			count++
		}
	}
	return count
}

func otherValues(n *syntax.Node, v walk.Value, span walk.Span) (near, far []walk.Value) {
	if v.Word == "" {
		width := span.Width()
		for _, other := range []int64{span.Hi, span.Lo, 0, span.Lo + int64(width/2), span.Lo + int64(width/7*5), walk.Plus(v.Number, 2), walk.Plus(v.Number, 7)} {
			far = append(far, walk.Value{Number: other})
		}
		return []walk.Value{{Number: walk.Minus(v.Number, 1)}, {Number: walk.Plus(v.Number, 1)}}, far
	}
	letters := n.Alphabet
	for i := range len(v.Word) {
		next := letters[(strings.IndexByte(letters, v.Word[i])+1)%len(letters)]
		near = append(near, walk.Value{Word: v.Word[:i] + string(next) + v.Word[i+1:]})
	}
	for _, letter := range []byte{letters[0], letters[len(letters)/2], letters[len(letters)-1]} {
		far = append(far, walk.Value{Word: strings.Repeat(string(letter), len(v.Word))}, walk.Value{Word: v.Word + string(letter)})
	}
	if len(v.Word) > 1 {
		near = append(near, walk.Value{Word: v.Word[1:]})
	}
	return near, far
}
