package generate

import (
	"math"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/msg"
)

// A Tactic is a way to choose the values of an aimed input.
type Tactic int

// The tactics. Usual leaves the styles to chance, as Generate does.
const (
	Usual Tactic = iota
	// Apart gives each field a style of its own.
	Apart
	// Dense draws every field from a few neighbouring values.
	Dense
	// Constants draws the programs' constants, their neighbours, and values that are equal modulo them.
	Constants
	// Notable draws primes, powers and their neighbours.
	Notable

	// The rest are meant for the largest inputs.

	Random
	Highest
	Lowest
	Periodic
	Ascending
	Descending
	// HighLow and LowHigh put each field at the other end from the field before it.
	HighLow
	LowHigh
	// Chain makes each value point to the next place, and a tree a path: the deepest recursion.
	Chain
	Star
	// The last four make a common library routine take quadratic time.
	AgainstUnorderedMap
	AgainstDict
	AgainstSet
	AgainstQuicksort
)

// adopt lays a tactic over the styles that a drawing has chosen.
func (d *drawing) adopt(tactic Tactic) {
	if tactic == Usual {
		return
	}
	clear(d.aim.pickers)
	if tactic >= Random {
		d.memory = nil
	}
	name, assign := d.plan(tactic)
	d.name = name
	place := 0
	for _, n := range d.tree.Nodes {
		if n.Kind == syntax.Field && n.Literal == "" && !n.Is(syntax.Sizes) {
			d.samplers[n.ID].style, d.aim.pickers[n.ID] = assign(n, place)
			place++
		}
		if tactic >= Random && (n.Is(syntax.Sizes) || d.indexed[n.ID]) {
			d.aim.pickers[n.ID] = nil // the scale decides
		}
	}
}

// An assignment says how to draw a field, given its place among those that are no size.
type assignment func(n *syntax.Node, place int) (style, picker)

func (d *drawing) plan(tactic Tactic) (msg.Message, assignment) {
	all := func(s style) (msg.Message, assignment) {
		return s.name(), func(*syntax.Node, int) (style, picker) { return s, nil }
	}
	each := func(name msg.Message, s style, choose func() picker) (msg.Message, assignment) {
		return name, func(*syntax.Node, int) (style, picker) { return s, choose() }
	}
	switch tactic {
	case Apart:
		return msg.New("aim:apart"), func(*syntax.Node, int) (style, picker) { return d.ownStyle() }
	case Dense:
		radius := 1 + d.anyMagnitude(uint64(min(3*d.scale, 30)+4))
		return each(msg.New("aim:dense"), pick(d, []style{twoValues, small, fewValues}), func() picker { return d.dense(radius) })
	case Constants:
		choose := d.constants()
		return msg.New("aim:constants"), func(*syntax.Node, int) (style, picker) { return d.anyStyle(), choose }
	case Notable:
		choose := picker(d.notable)
		if !d.full && d.oneIn(2) {
			choose = d.powers()
		}
		return each(msg.New("aim:notable"), mostlyEqual, func() picker { return choose })
	case HighLow, LowHigh:
		return msg.New("aim:opposed"), func(_ *syntax.Node, place int) (style, picker) {
			return []style{largest, smallest}[(place+int(tactic-HighLow))%2], nil
		}
	case Chain:
		d.treeKind, d.tidy = pathTree, true
		return msg.New("aim:chain"), func(n *syntax.Node, _ int) (style, picker) { return largest, chain(n) }
	case Star:
		d.treeKind = starTree
		return all(fewValues)
	case AgainstUnorderedMap:
		return each(msg.New("aim:unordered-map"), largest, func() picker { return againstUnorderedMap })
	case AgainstDict:
		return each(msg.New("aim:dict"), largest, func() picker { return againstPython(dictProbes) })
	case AgainstSet:
		return each(msg.New("aim:set"), largest, func() picker { return againstPython(setProbes) })
	case AgainstQuicksort:
		return each(msg.New("aim:quicksort"), largest, againstQuicksort)
	case Highest:
		return each(msg.New("style:values.largest"), largest, func() picker { return func(s walk.Span, _ walk.Progress) int64 { return s.Hi } })
	}
	return all(map[Tactic]style{Lowest: smallest, Periodic: periodic, Ascending: ascending, Descending: descending}[tactic])
}

func (d *drawing) ownStyle() (style, picker) {
	switch d.random.IntN(10) {
	case 0, 1:
		return pick(d, []style{largest, smallest}), nil
	case 2:
		return d.anyStyle(), d.window()
	case 3:
		return d.anyStyle(), d.dense(1 + d.anyMagnitude(30))
	case 4:
		return d.anyStyle(), d.notable
	}
	return d.anyStyle(), nil
}

func (d *drawing) dense(radius uint64) picker {
	return func(s walk.Span, _ walk.Progress) int64 { return d.within(nearZero(s, radius)) }
}

// window keeps values close together, at either end of their range or anywhere in it.
func (d *drawing) window() picker {
	var near *walk.Span
	return func(s walk.Span, _ walk.Progress) int64 {
		if near == nil {
			centre, radius := pick(d, []int64{s.Lo, s.Hi, s.Hi, d.within(s)}), int64(1+d.anyMagnitude(100))
			near = &walk.Span{Lo: s.Clamp(walk.Minus(centre, radius)), Hi: s.Clamp(walk.Plus(centre, radius))}
		}
		return d.within(*near)
	}
}

// constants keeps to one or two of the hints, so that values meet modulo the same one.
func (d *drawing) constants() picker {
	hints := d.aim.Hints.Numbers
	if len(hints) == 0 {
		return nil
	}
	chosen, previous := []int64{pick(d, hints), pick(d, hints)}[:1+d.random.IntN(2)], int64(0)
	sparse := d.oneIn(2)
	return func(s walk.Span, _ walk.Progress) int64 {
		c := pick(d, chosen)
		if sparse && d.oneIn(2) {
			previous = d.number(&sampler{style: pick(d, []style{small, magnitudes})}, s, walk.Progress{})
		} else {
			previous = d.nearConstant(c, previous, s)
		}
		return previous
	}
}

// nearConstant returns a value that c makes special, within s if it soon finds one.
func (d *drawing) nearConstant(c, previous int64, s walk.Span) (v int64) {
	for range 4 {
		slip := pick(d, []int64{0, 0, 0, 1, -1, 1, -1, 2})
		multiple := walk.Times(c, 1+int64(d.anyMagnitude(s.Width()/uint64(max(c, 1)))))
		v = pick(d, []int64{
			walk.Plus(c, slip), walk.Plus(c, slip), walk.Plus(c, slip), walk.Minus(slip, c), walk.Plus(multiple, slip),
			walk.Plus(previous, c), walk.Plus(previous, multiple), walk.Minus(c, previous),
			c/2 + slip, int64(math.Sqrt(float64(c))) + slip,
		})
		if s.Has(v) {
			break
		}
	}
	return v
}

// chain points a list's values at the next place. Of several fields on a line,
// such as an edge's ends, each is one further than the last.
func chain(n *syntax.Node) picker {
	ahead := int64(n.Place)
	if n.Count != nil || len(n.Parent.Body) == 1 {
		ahead = 1
	}
	return func(s walk.Span, at walk.Progress) int64 {
		if at.Count == 0 || s.Width() > maxIndex {
			return s.Hi
		}
		if v := max(s.Lo, min(1, s.Hi)) + at.Done + ahead; n.Place == 0 || s.Lo <= 1 {
			return s.Lo + (v-s.Lo)%int64(s.Width()+1)
		}
		return s.Lo // its range begins after the field before it
	}
}
