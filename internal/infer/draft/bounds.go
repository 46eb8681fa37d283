package draft

// Comparisons become the bounds of the last field that they name, where they can.

import (
	"math"
	"slices"

	"example.com/simpan/internal/infer/formula"
)

// fact is one fact of a claim.
type fact struct {
	*formula.Expr
	words string
}

// edge says that low + gap <= high.
type edge struct {
	low, high *formula.Expr
	gap       int
	fact
}

// bound is one end of a range, with the words that it came from.
type bound struct {
	*formula.Expr
	words []string
}

// lastField returns the field that comes latest among those that e names, or nil.
func (d *Draft) lastField(e *formula.Expr) (last *Field) {
	e.Has(func(e *formula.Expr) bool {
		if f := d.FieldOf(e); f != nil && (last == nil || f.order > last.order) {
			last = f
		}
		return false
	})
	return last
}

// subject returns the field that e is every value of, or every length of.
func (w *writer) subject(e *formula.Expr) *Field {
	if e.Op == formula.Length {
		e = e.Args[0]
	}
	if f := w.FieldOf(e); f != nil && len(e.Args) == 0 {
		return f
	}
	return nil
}

// addEdges notes a comparison, with its last field alone on one side if that can be had.
func (w *writer) addEdges(f fact, low, high *formula.Expr, gap int) {
	if high.Op == formula.Min || low.Op == formula.Max {
		for i := range 2 {
			if high.Op == formula.Min {
				w.addEdges(f, low, high.Args[i], gap)
			} else {
				w.addEdges(f, low.Args[i], high, gap)
			}
		}
		return
	}
	last := w.lastField(formula.Apply(And, low, high))
	if last == nil {
		return
	}
	for {
		var moved bool
		if low.Has(last.is) && !high.Has(last.is) {
			low, high, gap, moved = w.isolate(last, low, high, gap, 1)
		} else if !low.Has(last.is) {
			high, low, gap, moved = w.isolate(last, high, low, gap, -1)
		}
		if !moved {
			break
		}
	}
	if low.Op == formula.Size && w.subject(low.Args[0]) == last {
		w.edges = append(w.edges, edge{negated(high), low.Args[0], gap, f})
		low = low.Args[0]
	}
	if base, offset := low.Offset(); base != nil && w.subject(base) != nil {
		low, gap = base, gap+offset
	}
	if base, offset := high.Offset(); base != nil && w.subject(base) != nil {
		high, gap = base, gap-offset
	}
	w.edges = append(w.edges, edge{low, high, gap, f})
	bounds := w.subject(low) == last && w.usable(high, last) || w.subject(high) == last && w.usable(low, last)
	if !bounds || w.isBig(last) && f.Op == Equal {
		w.conditioned[f.Expr] = true
	}
}

func negated(e *formula.Expr) *formula.Expr { return formula.Apply("-", formula.Int(0), e) }

// isolate moves one operation from the side that holds a field to the other. The sign is 1 if that side is the lower.
func (w *writer) isolate(f *Field, side, other *formula.Expr, gap, sign int) (_, _ *formula.Expr, _ int, moved bool) {
	if len(side.Args) != 2 || side.Args[0].Has(f.is) == side.Args[1].Has(f.is) {
		return side, other, gap, false
	}
	inner, rest := side.Args[0], side.Args[1]
	if rest.Has(f.is) {
		inner, rest = rest, inner
	}
	base, offset := side.Offset()
	switch {
	case base == inner:
		return inner, other, gap + sign*offset, true
	case side.Op == "+":
		return inner, formula.Apply("-", other, rest), gap, true
	case side.Op == "-" && inner == side.Args[0]:
		return inner, formula.Apply("+", other, rest), gap, true
	case side.Op == "*" && sign > 0 && w.isPositive(rest) && !w.isReal(f):
		return inner, formula.Apply("/", other.Plus(-gap), rest), 0, true
	case side.Op == "*" && w.isPositive(rest) && other.Op == formula.Number && other.Plus(gap).Text == "1" && !w.isReal(f):
		return inner, formula.Int(1), 0, true
	}
	return side, other, gap, false
}

func (w *writer) isPositive(e *formula.Expr) bool {
	if v, ok := e.Constant(); ok {
		return v >= 1
	}
	least := w.extreme(e, -1, 0)
	return w.subject(e) != nil && (least >= 1 || math.IsInf(least, -1) && w.subject(e).counts && !w.hasFloor(e) && w.subject(e).summary().lo > 0)
}

// hasFloor reports whether some claim bounds e from below.
func (w *writer) hasFloor(e *formula.Expr) bool {
	return slices.ContainsFunc(w.facts, func(c fact) bool { return (c.Op == Less || c.Op == AtMost) && c.Args[1].String() == e.String() })
}

// usable reports whether e can stand in the bounds of a field.
func (w *writer) usable(e *formula.Expr, f *Field) bool {
	other := w.FieldOf(e)
	switch {
	case e.Op == Index:
		owner := w.FieldOf(e.Args[0])
		return owner == f || slices.Contains(f.Path, w.dimension(e))
	case isAggregate(e):
		last := w.lastField(e)
		return last != nil && last.order < f.order && !slices.Contains(f.Path, w.reach(e))
	case other != nil && (other.order >= f.order || len(e.Args) == 0 && !f.Sees(other) && !inStep(f, other)):
		return false
	}
	return !slices.ContainsFunc(e.Args, func(arg *formula.Expr) bool { return !w.usable(arg, f) })
}

// inStep reports whether two fields are lists of one length, whose elements go together.
func inStep(f, other *Field) bool {
	return len(f.Dimensions()) == 1 && len(other.Dimensions()) == 1 && f.Length() != nil && other.Length() != nil &&
		f.Length().String() == other.Length().String()
}

// limits returns what bounds a subject from above, or from below if the sign is -1.
// A bound that is a later field is followed to that field's own bounds.
func (w *writer) limits(subject *formula.Expr, f *Field, sign int, passed []string) (found []bound) {
	passed = append(slices.Clip(passed), subject.String())
	for _, e := range w.edges {
		near, far := e.low, e.high
		if sign < 0 {
			near, far = far, near
		}
		if !near.Equal(subject) || slices.Contains(passed, far.String()) {
			continue
		}
		if w.usable(far, f) {
			found = append(found, bound{far.Plus(-sign * e.gap), []string{e.words}})
		} else if later := w.subject(far); later != nil && later.order > f.order && len(later.Path) == len(f.Path) && len(passed) < 6 {
			for _, b := range w.limits(far, f, sign, passed) {
				found = append(found, bound{b.Plus(-sign * e.gap), append([]string{e.words}, b.words...)})
			}
		}
	}
	return found
}

// limit returns the tightest bound on one side of a subject. Its Expr is nil if none is stated.
func (w *writer) limit(subject *formula.Expr, sign int) (tightest bound) {
	f := w.subject(subject)
	all := w.limits(subject, f, sign, nil)
	if len(all) == 0 && sign > 0 {
		all = append(w.shares(subject, f), w.farthest(subject)...)
	}
	for i, b := range all {
		if slices.ContainsFunc(all[:i], func(o bound) bool { return w.implies(o, b, sign) }) ||
			slices.ContainsFunc(all[i+1:], func(o bound) bool { return w.implies(o, b, sign) && !w.implies(b, o, sign) }) {
			continue
		}
		if tightest.Expr != nil {
			b.Expr = formula.Apply(map[int]formula.Op{1: formula.Min, -1: formula.Max}[sign], tightest.Expr, b.Expr)
		}
		tightest = bound{b.Expr, append(tightest.words, b.words...)}
	}
	return tightest
}

// farthest returns the most that a subject can be when a formula of later fields is its bound, as in m ≤ n*h.
func (w *writer) farthest(subject *formula.Expr) (found []bound) {
	for _, c := range w.facts {
		if c.Op != AtMost && c.Op != Less || !c.Args[0].Equal(subject) {
			continue
		}
		falls := c.Args[1].Has(func(e *formula.Expr) bool { return (e.Op == "-" || e.Op == "/") && w.lastField(e.Args[1]) != nil })
		most := c.Args[1].Value(func(name *formula.Expr) float64 { return w.extreme(name, 1, 0) })
		if !falls && math.Abs(most) < 1e15 {
			found = append(found, bound{whole(int64(most)), []string{c.words}})
		}
	}
	return found
}

// shares returns the caps on sums and products that a subject is a part of.
func (w *writer) shares(subject *formula.Expr, f *Field) (found []bound) {
	var isPart func(*formula.Expr) bool
	isPart = func(e *formula.Expr) bool {
		if e.Op == formula.Length && w.subject(e) != nil && w.subject(e).Length() != nil && w.Resolve(w.subject(e).Length(), w.subject(e)).String() == subject.String() {
			return true // each word has a letter
		}
		return e.Equal(subject) || (e.Op == "+" || e.Op == "*" || e.Op == formula.Sum) && slices.ContainsFunc(e.Args, isPart)
	}
	for _, c := range w.facts {
		if (c.Op == AtMost || c.Op == Less || c.Op == Equal) && isPart(c.Args[0]) && w.usable(c.Args[1], f) && (subject.Op == formula.Length || f.counts || w.extreme(subject, -1, 0) >= 0) {
			found = append(found, bound{c.Args[1], []string{c.words}})
		}
	}
	return found
}

// implies reports whether one bound is always at least as tight as another.
func (w *writer) implies(a, b bound, sign int) bool {
	baseA, offsetA := a.Offset()
	baseB, offsetB := b.Offset()
	if baseA != nil && baseB != nil && baseA.String() == baseB.String() {
		return sign*offsetA <= sign*offsetB
	}
	return float64(sign)*w.extreme(a.Expr, sign, 0) <= float64(sign)*w.extreme(b.Expr, -sign, 0)
}

// extreme returns the most that e can be, or the least if the sign is -1.
func (w *writer) extreme(e *formula.Expr, sign, depth int) float64 {
	if v, ok := e.Constant(); ok {
		return v
	}
	best := math.Inf(sign)
	base, offset := e.Offset()
	for _, edge := range w.edges {
		near, far := edge.low, edge.high
		if sign < 0 {
			near, far = far, near
		}
		if depth == 3 || !near.Equal(base) || w.subject(base) == nil {
			continue
		}
		if last := w.lastField(far); last == nil || last.order < w.subject(base).order {
			v := w.extreme(far, sign, depth+1) + float64(offset-sign*edge.gap)
			best = float64(sign) * min(float64(sign)*best, float64(sign)*v)
		}
	}
	return best
}
