package walk

import (
	"slices"
	"strings"

	"example.com/simpan/internal/shape/syntax"
)

// Draft is an input with changes that may have left it illegal. Replaying it
// repairs what it can: lists follow their counts and values enter their ranges.
type Draft struct {
	Columns []Column
	// Arrange may drop or reorder, by node ID, the elements of each instance.
	Arrange map[int]func(elements []int) []int
	// Gap is the position at which a list or a word that is too long is cut.
	Gap int
}

// Replay builds the legal input nearest to a draft, or fails.
func (w *Walker) Replay(draft Draft) error {
	return w.Walk(&replay{w: w, Draft: draft, kept: make([][]int, len(draft.Columns))})
}

// none is the element of a draft that stands for one it does not have.
const none = -1

type replay struct {
	w *Walker
	Draft
	kept [][]int // by node ID: the draft's elements for the instance under way
}

// origin returns the draft's element for the element of n that is under way.
func (r *replay) origin(n *syntax.Node) int {
	if n.Parent == nil {
		return 0
	}
	if n.Count != nil {
		if kept := r.kept[n.ID]; len(kept) > 0 {
			return kept[min(r.w.Progress[n.ID].Done, int64(len(kept)-1))]
		}
		return none
	}
	if from, to := r.elements(n); from < to {
		return from
	}
	return none
}

func (r *replay) elements(n *syntax.Node) (from, to int) {
	instance := r.origin(n.Parent)
	if instance == none {
		return 0, 0
	}
	return r.Columns[n.ID].Elements(instance)
}

func (r *replay) Count(n *syntax.Node, allowed Span) (int64, error) {
	from, to := r.elements(n)
	kept := r.kept[n.ID][:0]
	for element := from; element < to; element++ {
		kept = append(kept, element)
	}
	if arrange := r.Arrange[n.ID]; arrange != nil {
		kept = arrange(kept)
	}
	count := allowed.Clamp(int64(len(kept)))
	r.kept[n.ID] = cut(kept, count, r.Gap)
	return count, nil
}

func cut[T any](list []T, length int64, gap int) []T {
	if int64(len(list)) <= length {
		return list
	}
	gap = min(gap, int(length))
	return slices.Delete(list, gap, gap+len(list)-int(length))
}

func (r *replay) Branch(n *syntax.Node) (int, error) {
	return max(0, slices.IndexFunc(n.Body, func(block *syntax.Node) bool { return r.origin(block) != none })), nil
}

func (r *replay) Value(n *syntax.Node) (Value, error) {
	var v Value
	if element := r.origin(n); element != none {
		v = r.Columns[n.ID].Values[element]
	}
	switch {
	case n.Literal != "":
		return Value{Word: n.Literal}, nil
	case v.Word == "" && len(n.Ranges) > 0:
		v.Number, _ = r.w.Snap(n, v.Number)
		return v, nil
	case v.Word != "" && r.w.inDomain(n, v):
		return v, nil
	}
	return r.refit(n, v.Word)
}

// refit cuts or pads a word to a length that its field allows.
func (r *replay) refit(n *syntax.Node, word string) (Value, error) {
	if word == "" {
		runs, err := r.w.Plan(nil, n, n.Patterns, shortest{})
		for _, run := range runs {
			word += strings.Repeat(run.Letters[:1], int(min(run.Length, r.w.MaxSteps)))
		}
		if err != nil {
			return Value{}, err
		}
	}
	length := r.w.Lookahead(n).letters(n.Patterns).Clamp(int64(len(word)))
	if word == "" || length == 0 || length > r.w.MaxSteps-r.w.Steps {
		return Value{}, r.w.NoValue(n)
	}
	letters := cut([]byte(word), length, r.Gap)
	return Value{Word: string(letters) + strings.Repeat(word[len(word)-1:], int(length)-len(letters))}, nil
}

// shortest plans the first pattern at its least counts.
type shortest struct{}

func (shortest) Option(int) (int, error)                                      { return 0, nil }
func (shortest) Repeats(_ syntax.Piece, allowed Span, _ int64) (int64, error) { return allowed.Lo, nil }
