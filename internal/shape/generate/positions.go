package generate

import (
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
)

// A condition on every position is met as the values are drawn. Moving each to
// the nearest that fits would always take the longest step, so it is drawn
// again, in its style, from all that fit around there.

// trend is the way that the conditions have forced a list to go so far: 1 for
// up and -1 for down. Such a list must take small steps, or run out of room.
type trend struct {
	way   int64
	ended bool
}

// follow returns v if it suits n's previews, or else another number of span.
func (d *drawing) follow(n *syntax.Node, p *sampler, span walk.Span, v int64) int64 {
	fits := func(x int64) bool { return span.Has(x) && d.w.Breaks(n, walk.Value{Number: x}) == nil }
	holder := n.Previews[0].Over.Node
	at, suits := d.w.Progress[holder.ID], fits(v)
	neighbour, seen := d.w.Neighbour()
	if at.Done == 0 {
		d.trends[holder] = trend{}
	}
	t := d.trends[holder]
	if seen && !t.ended && !n.Is(syntax.Sizes) {
		way := forcedWay(span, neighbour, fits)
		t = trend{way, way == 0 || way == -t.way}
		d.trends[holder] = t
	}
	if t.way != 0 && !t.ended {
		from := end(span, -t.way)
		if seen {
			from = neighbour
		}
		if next := d.step(p, span, from, t.way, at, fits); fits(next) {
			return next
		}
	}
	if suits {
		return v
	}
	inside := neighbour
	if !seen || !fits(neighbour) {
		inside, suits = d.w.Snap(n, v)
		if !suits {
			return v
		}
	}
	window := walk.Span{Lo: lastHolding(inside, span.Lo, fits), Hi: lastHolding(inside, span.Hi, fits)}
	if again := d.number(p, window, at); fits(again) {
		return again
	}
	return inside
}

// end returns the upper end of a span for the way up, and otherwise the lower.
func end(span walk.Span, way int64) int64 {
	if way > 0 {
		return span.Hi
	}
	return span.Lo
}

func forcedWay(span walk.Span, neighbour int64, fits func(int64) bool) int64 {
	for _, way := range [2]int64{1, -1} {
		back := end(span, -way)
		if !fits(walk.Minus(neighbour, way)) && fits(end(span, way)) && (span.Clamp(neighbour) == back || !fits(back)) {
			return way
		}
	}
	return 0
}

// step goes on from a neighbour, leaving the later positions their share of the way.
func (d *drawing) step(p *sampler, span walk.Span, neighbour, way int64, at walk.Progress, fits func(int64) bool) int64 {
	first := span.Clamp(neighbour)
	if !fits(first) {
		first = walk.Plus(lastHolding(first, end(span, way), func(x int64) bool { return !fits(x) }), way)
	}
	left, least := max(0, at.Count-at.Done-1), way*walk.Minus(first, neighbour)
	room := max(0, walk.Minus(walk.Times(way, walk.Minus(end(span, way), first)), walk.Times(left, least)))
	share := min(room, walk.Plus(walk.Times(2, room/(left+1)), 1))
	if room <= left && !d.oneIn(int(left/max(room, 1))+1) {
		share = 0 // fewer values are left than positions
	}
	return span.Clamp(walk.Plus(first, way*d.number(p, walk.Span{Hi: share}, at)))
}

// lastHolding goes from a number that holds towards a limit, and returns the last
// that does. It takes few looks when that is near, or is the limit.
func lastHolding(from, limit int64, holds func(int64) bool) int64 {
	between, way := walk.Only(from).Hull(walk.Only(limit)), int64(1)
	if limit < from {
		way = -1
	}
	for stride := way; from != limit; stride = walk.Times(stride, 4) {
		next := between.Clamp(walk.Plus(from, stride))
		if !holds(next) {
			return walk.Nearest(next, from, holds)
		}
		if stride == way && holds(limit) {
			return limit
		}
		from = next
	}
	return from
}

// respell changes each letter of a fresh word that breaks a preview.
func (d *drawing) respell(n *syntax.Node, word []byte, runs []walk.Run) {
	draft, done := string(word), 0
	for _, run := range runs {
		for range run.Length {
			done++
			if d.w.Spent() || d.w.Spells(n, draft, word[:done]) {
				continue
			}
			for _, letter := range d.random.Perm(len(run.Letters)) {
				word[done-1] = run.Letters[letter]
				if d.w.Spells(n, draft, word[:done]) {
					break
				}
			}
		}
	}
}

// repairPositions swaps away the values that break c. Those are left by the
// repair of another condition, such as distinct, which a swap keeps true.
func (d *drawing) repairPositions(c *syntax.Condition) {
	const rounds = 16
	for range rounds {
		var wrong []walk.Cell
		d.w.Breaches(c, func(seen []walk.Cell) bool {
			if len(seen) > 0 {
				wrong = append(wrong, pick(d, seen))
			}
			return !d.w.Spent()
		})
		swapped := false
		for _, cell := range wrong {
			i := slices.IndexFunc(c.Uses, func(use *syntax.Expr) bool { return use.Op == syntax.Name && use.Node == cell.Field })
			if name := c.Uses[i]; c.Over.Node.Holds(cell.Field) && !cell.Field.Is(syntax.Sizes) {
				list, value := d.w.List(name), &d.w.Columns[cell.Field.ID].Values[cell.Element]
				other := &list[d.random.IntN(len(list))]
				*value, *other, swapped, d.repaired = *other, *value, true, true
				d.w.Touch(cell.Field)
			}
		}
		if !swapped {
			return
		}
	}
}

// repairCell meets a comparison of one cell of a grid with something else.
func (d *drawing) repairCell(c *syntax.Condition) {
	l, ok := limitOn(c, syntax.Element)
	if !ok || len(l.aggregate.Args) != 3 {
		return
	}
	name := l.aggregate.Args[0]
	cell, inside := d.w.Cell(l.aggregate)
	bound, known := d.w.Eval(l.bound)
	if holds, _ := d.w.Eval(c.Expr); !inside || !known || holds.Number != 0 {
		return
	}
	if bound.Word == "" {
		span, allowed := d.span(name), l.allowed(walk.Only(bound.Number))
		bound.Number = d.within(walk.Span{Lo: span.Clamp(allowed.Lo), Hi: span.Clamp(allowed.Hi)})
	}
	d.change(name)
	d.w.Columns[name.Node.ID].Values[cell.Element] = bound
}
