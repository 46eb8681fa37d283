package generate

import (
	"math/rand/v2"
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/token"
)

// Vary returns a legal input that differs from parent in a few values, in a whole
// list, or by being longer. It keeps the lengths if the aim is Full.
func (g *Generator) Vary(seed uint64, parent *walk.Input, aim Aim) (Input, bool) {
	random := rand.New(rand.NewPCG(seed, 0))
	w := walk.New(g.tree, 0)
	fields := slices.DeleteFunc(slices.Clone(g.tree.Nodes), func(n *syntax.Node) bool {
		return n.Kind != syntax.Field || n.Literal != "" || parent.Columns[n.ID].Len == 0 || aim.Full && n.Is(syntax.Sizes)
	})
	for try := 0; try < 6 && len(fields) > 0; try++ {
		d := g.newDrawing(w, random, 1)
		d.aim, d.full = &aiming{Aim: aim}, aim.Full
		v := variation{d, walk.Draft{Columns: slices.Clone(parent.Columns), Arrange: map[int]func([]int) []int{}, Gap: MaxWeight}}
		for range 1 + d.anyMagnitude(3) {
			v.edit(pick(d, fields))
		}
		d.allowSteps(4 * parent.Size.Weight())
		if w.Replay(v.draft) == nil && w.Size.Weight() <= MaxWeight && string(w.Text) != string(parent.Text) {
			return Input{w.Sized, msg.New("aim:varied")}, true
		}
	}
	return Input{}, false
}

// Capped returns the legal input nearest to parent that keeps within caps.
func (g *Generator) Capped(parent *walk.Input, caps walk.Extents) (Input, bool) {
	draft := walk.Draft{Columns: slices.Clone(parent.Columns), Arrange: map[int]func([]int) []int{}, Gap: MaxWeight}
	for dimension, most := range caps {
		id := dimension.Node.ID
		values := slices.Clone(draft.Columns[id].Values)
		for i, v := range values {
			if dimension.Length {
				values[i].Word = v.Word[:min(int64(len(v.Word)), most)]
			} else {
				values[i].Number = max(-most, min(v.Number, most))
			}
		}
		draft.Columns[id].Values = values
		if dimension.Length && dimension.Node.Open() {
			draft.Arrange[id] = func(elements []int) []int { return elements[:min(int64(len(elements)), most)] }
		}
	}
	w := walk.New(g.tree, maxSteps)
	err := w.Replay(draft)
	return Input{Sized: w.Sized}, err == nil
}

// A variation is a draft, and the drawing that makes its random choices. A
// replay brings its values back into their ranges.
type variation struct {
	*drawing
	draft walk.Draft
}

func (v *variation) edit(n *syntax.Node) {
	values := slices.Clone(v.draft.Columns[n.ID].Values)
	v.draft.Columns[n.ID].Values = values
	at := v.random.IntN(len(values))
	switch {
	case values[at].Word != "":
		values[at].Word = v.respell(n, []byte(values[at].Word))
	case n.Is(syntax.Sizes):
		values[at].Number += pick(v.drawing, []int64{-1, 1, 1, 2, min(values[at].Number, 50)})
		v.lengthen()
	case len(values) > 1 && (v.full || v.oneIn(4)):
		v.editAll(n, values)
	case n.Open() && v.oneIn(3):
		v.lengthen()
	default:
		values[at].Number = v.nudge(n, values[at].Number)
	}
}

// lengthen offers every list copies of its own elements, of which the replay takes as many as its count asks.
func (v *variation) lengthen() {
	for _, n := range v.tree.Nodes {
		v.draft.Arrange[n.ID] = func(elements []int) []int {
			extra := min(len(elements), 50)
			if n.Open() {
				extra = v.random.IntN(min(extra, 2) + 1)
			}
			for range extra {
				elements = append(elements, pick(v.drawing, elements))
			}
			return elements
		}
	}
}

func (v *variation) rangeOf(n *syntax.Node) walk.Span {
	return walk.New(v.tree, 0).Lookahead(v.tree.Root).Field(n)
}

func (v *variation) nudge(n *syntax.Node, old int64) int64 {
	span := v.rangeOf(n)
	other := v.draft.Columns[v.random.IntN(len(v.draft.Columns))].Values
	switch kind := v.random.IntN(10); {
	case kind == 0 && len(other) > 0:
		return pick(v.drawing, other).Number
	case kind == 1 && len(v.aim.Hints.Numbers) > 0:
		return v.nearConstant(pick(v.drawing, v.aim.Hints.Numbers), old, span)
	case kind == 2:
		return v.notable(span, walk.Progress{})
	case kind < 4:
		return v.number(&sampler{style: pick(v.drawing, []style{extremes, magnitudes, small})}, span, walk.Progress{})
	}
	step := int64(1)
	if !v.oneIn(4) {
		step += int64(v.upTo(token.Magnitude(old) >> v.random.IntN(5)))
	}
	return pick(v.drawing, []int64{walk.Plus(old, step), walk.Minus(old, step)})
}

func (v *variation) editAll(n *syntax.Node, values []walk.Value) {
	span, one := v.rangeOf(n), pick(v.drawing, values).Number
	largest := max(1, slices.MaxFunc(values, walk.Value.Compare).Number)
	each := func(change func(old int64) int64) {
		for i := range values {
			values[i].Number = change(values[i].Number)
		}
	}
	switch v.random.IntN(7) {
	case 0:
		slices.SortFunc(values, walk.Value.Compare)
	case 1:
		slices.Reverse(values)
	case 2:
		shuffle(v.drawing, values)
	case 3:
		to := v.nudge(n, one)
		each(func(int64) int64 { return to })
	case 4: // the same proportions, as large as they can be
		each(func(old int64) int64 { return walk.Times(old, max(1, span.Hi/largest)) })
	case 5: // the same differences
		each(func(old int64) int64 { return walk.Plus(old, walk.Minus(span.Hi, largest)) })
	default:
		kinds := 2 + int64(v.anyMagnitude(uint64(len(values))))
		each(func(old int64) int64 { return walk.Plus(span.Clamp(0), old%kinds) })
	}
}

func (v *variation) respell(n *syntax.Node, word []byte) string {
	at, letter := v.random.IntN(len(word)), pick(v.drawing, word)
	if v.oneIn(2) && n.Alphabet != "" {
		letter = n.Alphabet[v.random.IntN(len(n.Alphabet))]
	}
	switch kind := v.random.IntN(8); {
	case kind == 0:
		slices.Reverse(word)
	case kind == 1 || v.full:
		for i := range word[at:] {
			word[at+i] = letter
		}
	case kind == 2:
		word = slices.Insert(word, at, letter)
	case kind == 3:
		word = slices.Insert(word, at, slices.Clone(word[at:])...)
	case kind == 4 && len(word) > 1:
		word = slices.Delete(word, at, at+1)
	default:
		word[at] = letter
	}
	return string(word)
}
