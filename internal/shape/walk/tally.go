package walk

import (
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/msg"
)

// supposedTally is a value that stands in for every element of an Occurs or a Degree.
type supposedTally struct {
	of    *syntax.Expr
	times int64
}

// tallied returns what e counts: the elements of a list, or the ends of edges.
func (w *Walker) tallied(e *syntax.Expr) []Value {
	list := w.values(e.Args[0])
	if e.Op == syntax.Occurs {
		return list
	}
	ends := make([]Value, 0, 2*len(list))
	for i, other := range w.parallel(e.Args[1], list) {
		ends = append(ends, list[i], other)
	}
	return ends
}

// tally returns how often each element's value occurs, or each vertex's degree
// in the order that the vertices first come.
func (w *Walker) tally(e *syntax.Expr) []Value {
	list := w.tallied(e)
	numbers, kinds := make(numbering[Value], len(list)), make([]int, len(list))
	var times []Value
	for i, v := range list {
		kinds[i] = numbers.of(v)
		if kinds[i] == len(times) {
			times = append(times, Value{})
		}
		times[kinds[i]].Number++
	}
	if e.Op == syntax.Degree {
		return times
	}
	each := make([]Value, len(list))
	for i, kind := range kinds {
		each[i] = times[kind]
	}
	return each
}

func (w *Walker) tallyAt(e *syntax.Expr, position int) Value {
	if w.supposed.of == e {
		return Value{Number: w.supposed.times}
	}
	list := w.remembered(e).list
	if position == latest {
		position = len(list) - 1
	}
	if position < 0 || position >= len(list) {
		return w.outside(e, "shape:undefined.outside-list")
	}
	return list[position]
}

// HoldsAt reports whether c would hold if its Occurs or Degree were so many times.
func (w *Walker) HoldsAt(c *syntax.Condition, tally *syntax.Expr, times int64) bool {
	w.Steps++
	w.supposed = supposedTally{tally, times}
	holds, ok := w.Eval(c.Expr)
	w.supposed = supposedTally{}
	return ok && holds.Number != 0
}

// describeTally says what a position of an Occurs or a Degree holds.
func (w *Walker) describeTally(e *syntax.Expr, position int) msg.Message {
	list, times, places := w.tallied(e), w.tallyAt(e, position).Number, e.Args[0].Places
	if e.Op == syntax.Occurs {
		return msg.New("shape:occurs", times, list[position].describe(places))
	}
	numbers := numbering[Value]{}
	vertex := firstWrong(len(list), func(i int) bool { return numbers.of(list[i]) == position })
	return msg.New("shape:degree", times, list[vertex].describe(places))
}
