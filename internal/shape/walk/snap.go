package walk

import (
	"cmp"
	"slices"

	"example.com/simpan/internal/shape/syntax"
)

// maxNudge is how far Snap looks one number at a time, as for x % 4 == 0.
const maxNudge = 128

// Snap returns a number near wanted that n allows next, if it finds one. It
// looks below wanted, in magnitude, before it looks above.
func (w *Walker) Snap(n *syntax.Node, wanted int64) (int64, bool) {
	spans := w.Spans(n)
	if len(spans) == 0 {
		return 0, false
	}
	distance := func(s Span) uint64 { return Only(wanted).Hull(Only(s.Clamp(wanted))).Width() }
	if len(spans) > 1 {
		slices.SortStableFunc(spans, func(a, b Span) int { return cmp.Compare(distance(a), distance(b)) })
	}
	for _, span := range spans {
		if v, ok := w.snapWithin(n, span, span.Clamp(wanted)); ok {
			return v, true
		}
	}
	return spans[0].Clamp(wanted), false
}

func (w *Walker) snapWithin(n *syntax.Node, span Span, v int64) (int64, bool) {
	for range 1 + len(n.Guards) + 2*len(n.Previews) {
		broken := w.Breaks(n, Value{Number: v})
		if broken == nil {
			return v, true
		}
		v = w.solve(n, broken, span, v)
	}
	inward := int64(-1)
	if v < 0 {
		inward = 1
	}
	for step := int64(1); step <= maxNudge && uint64(step) <= span.Width(); step++ {
		for _, near := range [2]int64{Plus(v, inward*step), Minus(v, inward*step)} {
			if span.Has(near) && w.Breaks(n, Value{Number: near}) == nil {
				return near, true
			}
		}
	}
	return v, false
}

// solve moves v to where the two sides of a broken comparison cross.
func (w *Walker) solve(n *syntax.Node, guard *syntax.Condition, span Span, v int64) int64 {
	if guard.Op != syntax.Equal && guard.Op != syntax.Less && guard.Op != syntax.AtMost {
		return v
	}
	if side := guard.Args[0]; side.Op == syntax.Remainder && standsFor(side.Args[0], n, guard) {
		return w.align(n, guard, span, v)
	}
	targets := []int64{span.Clamp(0), span.Lo, span.Hi}
	if neighbour, ok := w.Neighbour(); ok && guard.Over != nil {
		targets = slices.Insert(targets, 0, span.Clamp(neighbour)) // as abs(a[i] - a[i-1]) is least there
	}
	order := func(x int64) (order int) {
		w.Suppose(n, Value{Number: x}, func() {
			a, okA := w.Eval(guard.Args[0])
			b, okB := w.Eval(guard.Args[1])
			order = a.Compare(b)
			switch {
			case !okA || order == 0 && guard.Op == syntax.Less:
				order = 1
			case !okB || order == 0 && guard.Op == syntax.AtMost:
				order = -1
			}
		})
		return order
	}
	here := order(v)
	for _, far := range targets {
		if order(far) != here {
			return Nearest(v, far, func(x int64) bool { return order(x) != here })
		}
	}
	return v
}

// standsFor reports whether e is the value of n that a guard is asked about.
func standsFor(e *syntax.Expr, n *syntax.Node, guard *syntax.Condition) bool {
	if e.Op == syntax.Element && guard.Over != nil {
		e = e.Args[0]
	}
	return e.Op == syntax.Name && e.Node == n
}

// align solves x % m == r.
func (w *Walker) align(n *syntax.Node, guard *syntax.Condition, span Span, v int64) int64 {
	var modulus, wanted Value
	w.Suppose(n, Value{Number: v}, func() {
		modulus, _ = w.Eval(guard.Args[0].Args[1])
		wanted, _ = w.Eval(guard.Args[1])
	})
	excess, _ := remainder(Minus(v, wanted.Number), modulus.Number)
	below := Minus(v, excess)
	if above := Plus(below, modulus.Number); excess != 0 && span.Has(above) && (v < 0 || !span.Has(below)) {
		return above
	}
	return span.Clamp(below)
}

// Nearest returns the number nearest to from, on the way to a number that
// holds, at which holds is true. It supposes that holds changes only once.
func Nearest(from, to int64, holds func(int64) bool) int64 {
	if holds(from) {
		return from
	}
	for {
		between := Only(from).Hull(Only(to))
		if between.Width() <= 1 {
			return to
		}
		if middle := between.Lo + int64(between.Width()/2); holds(middle) {
			to = middle
		} else {
			from = middle
		}
	}
}
