package shrink

import (
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/shrink/search"
)

// dropEquals drops every element that has one of some values, as a list under a
// condition on occurs needs: no stretch of it holds both of each pair.
func (s *shaper) dropEquals() {
	for _, where := range s.tree.Nodes {
		if where.Kind != syntax.Where {
			continue
		}
		tally := where.Condition.Tally()
		if tally == nil || tally.Op != syntax.Occurs || tally.Args[0].Op != syntax.Name {
			continue
		}
		name := tally.Args[0]
		for instance := 0; instance < len(s.current.Columns[name.Head().ID].Starts) && (!name.List || name.Along() != nil); instance++ {
			l := equals{s, name, instance}
			search.Cut(s.gate.ctx, search.Thorough, func() int { return len(l.kinds()) }, l.drop)
		}
	}
}

// equals is one instance of a list or a word, as the different values in it.
type equals struct {
	s        *shaper
	name     *syntax.Expr
	instance int
}

// elements returns the values or the letters, and where the first lies in its column.
func (l equals) elements() (values []walk.Value, first int) {
	first, last := l.s.current.Columns[l.name.Head().ID].Elements(l.instance)
	values = l.s.current.Columns[l.name.Node.ID].Values[first:last]
	if l.name.List || len(values) == 0 {
		return values, first
	}
	var letters []walk.Value
	for _, letter := range values[0].Word {
		letters = append(letters, walk.Value{Word: string(letter)})
	}
	return letters, first
}

func (l equals) kinds() []walk.Value {
	values, _ := l.elements()
	return slices.Compact(slices.SortedFunc(slices.Values(values), walk.Value.Compare))
}

func (l equals) drop(from, to int) bool {
	values, first := l.elements()
	gone, d := l.kinds()[from:to], l.s.draft()
	dropped := func(v walk.Value) bool {
		_, found := slices.BinarySearchFunc(gone, v, walk.Value.Compare)
		return found
	}
	kept, head := slices.DeleteFunc(slices.Clone(values), dropped), l.name.Head()
	if l.name.List {
		d.drop(head, func(element int) bool {
			return first <= element && element < first+len(values) && dropped(values[element-first])
		})
	} else {
		var word []byte
		for _, letter := range kept {
			word = append(word, letter.Word...)
		}
		d.values(head)[first].Word = string(word)
	}
	// A written count, such as the n of a[2*n], shrinks in proportion.
	for _, count := range head.AllCounts() {
		if uses := count.Lo.Uses; count.Single() && len(uses) == 1 && uses[0].Op == syntax.Name && !uses[0].List && uses[0].Node.Parent == head.Parent {
			n := &d.values(uses[0].Node)[l.instance].Number
			*n = walk.Times(*n, int64(len(kept))) / int64(len(values))
		}
	}
	return l.s.offer(d)
}
