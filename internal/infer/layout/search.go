package layout

import (
	"container/heap"
	"fmt"
	"iter"
	"slices"
)

// What it costs to depart from a plan. The costs of filling its gaps are in guess.go.
const (
	costSkip         = 30
	costSkipEmpty    = 4 // a step that names nothing
	costSkipBlock    = 12
	costInsert       = 14
	costBlock        = 7
	costEarlyClosing = 6
)

const (
	maxDepth  = 3
	maxRivals = 6       // ways to reach one place that are followed further
	maxWork   = 150_000 // lines read, beyond some passes over the inputs
	maxLines  = 40      // of a layout
)

// state is a layout of the start of every input. Inside a block it covers only the first round.
type state struct {
	cost, order int
	step, lines int
	nodes       []*Node
	cursors     []cursor
	headers     []string // the keys of the single values so far, which may count something
	counts      []string // those that do, once for each time
	skipped     []int

	block  *Node  // the repeat that nodes will be the body of
	outer  *state // as it was before the block
	stated bool   // the plan has the block
	depth  int
}

type search struct {
	Plan
	queue  []*state
	pushed int
	work   int
}

// Search yields the layouts that read all the inputs, the likeliest first.
func Search(plan Plan, inputs [][]byte) iter.Seq[*Layout] {
	return func(yield func(*Layout) bool) {
		s, budget, reached := &search{Plan: plan}, maxWork, map[string]int{}
		var start []cursor
		for _, text := range inputs {
			start = append(start, cursor{input: newInput(text), work: &s.work})
			budget += 60 * len(start[len(start)-1].rows)
		}
		s.offer(&state{cursors: start}, 0)
		for s.Len() > 0 && s.work < budget {
			st := heap.Pop(s).(*state)
			place := st.place()
			if reached[place]++; reached[place] > maxRivals {
				continue
			}
			if !s.isFinal(st) {
				s.expand(st)
			} else if !yield(st.layout(start)) {
				return
			}
		}
	}
}

func (st *state) place() string {
	place := fmt.Appendf(nil, "%d %p", st.step, st.block)
	for _, c := range st.cursors {
		place = fmt.Append(place, " ", c.at)
	}
	return string(place)
}

func (st *state) atEnd() bool {
	return !slices.ContainsFunc(st.cursors, func(c cursor) bool { return len(c.rest()) > 0 })
}

func (s *search) isFinal(st *state) bool {
	return st.block == nil && st.step == len(s.Steps) && st.atEnd() && len(st.nodes) > 0
}

func (st *state) layout(start []cursor) *Layout {
	l := &Layout{st.nodes, st.skipped, Seen{map[*Field][]string{}, map[*Field]int{}, map[*Node]int{}, map[*Node]bool{}, map[*Field]map[string]float64{}, map[*Field]map[string]bool{}}}
	for _, c := range start {
		c.seen = &l.Seen
		for _, n := range l.Nodes {
			c.read(n)
		}
	}
	return l
}

func (s *search) expand(st *state) {
	s.work += 300
	if st.step < len(s.Steps) {
		s.follow(st, s.Steps[st.step])
	}
	if st.block != nil {
		s.closeBlock(st)
	}
	if s.Complete || st.atEnd() || st.lines >= maxLines {
		return
	}
	departure := 0
	if len(s.Steps) > 0 {
		departure = costInsert
	}
	s.addLines(st, st.step, Step{}, departure+costLine)
	s.addLines(st, st.step, Step{Many: true}, departure)
	if s.Endless {
		s.openBlock(st, st.step, Step{Many: true}, 1, false)
	} else {
		s.openBlock(st, st.step, Step{Many: true}, costBlock, false)
	}
}

func (s *search) follow(st *state, step Step) {
	next := *st
	next.step++
	switch step.Kind {
	case Begin:
		s.openBlock(st, next.step, step, 0, true)
		if !step.Firm {
			s.offer(&next, costSkipBlock)
		}
	case End:
		if !st.stated {
			s.offer(&next, 0)
		}
	default:
		s.addLines(st, next.step, step, 0)
		next.skipped = append(slices.Clip(st.skipped), st.step)
		if !slices.ContainsFunc(step.Fields, (*Field).IsNamed) && !step.Firm {
			s.offer(&next, costSkipEmpty+costSkip*min(len(step.Fields), 1)/2)
		} else if !step.Firm {
			s.offer(&next, costSkip)
		}
	}
}

func (s *search) addLines(st *state, nextStep int, step Step, cost int) {
	for _, o := range s.lineOptions(st, step) {
		next := *st
		next.step = nextStep
		s.add(&next, o.nodes, cost+o.cost)
	}
}

// add offers a state with some more nodes, if they read every input.
func (s *search) add(st *state, nodes []*Node, cost int) {
	st.cursors = slices.Clone(st.cursors)
	for _, n := range nodes {
		for i := range st.cursors {
			if !st.cursors[i].read(n) {
				return
			}
		}
		st.nodes, st.lines = append(slices.Clip(st.nodes), n), st.lines+1
		st.noteCounts(n)
		for _, f := range n.Fields {
			if !f.IsList() && f.Literal == "" && f.Letters == nil && f.Type <= Number {
				st.headers = append(slices.Clip(st.headers), f.Key)
			}
		}
	}
	s.offer(st, cost)
}

func (s *search) openBlock(st *state, nextStep int, step Step, cost int, stated bool) {
	if st.depth == maxDepth || !stated && (st.depth > 1 || st.block != nil && len(st.nodes) == 0) {
		return
	}
	for _, r := range s.repeats(st, step) {
		r.Cases = step.Cases || !stated && st.depth == 0 && st.lines <= 1
		inner := *st
		inner.step, inner.block, inner.outer, inner.stated, inner.depth, inner.nodes = nextStep, r.Node, st, stated, st.depth+1, nil
		inner.cursors = slices.DeleteFunc(slices.Clone(st.cursors), func(c cursor) bool { return r.Count != nil && c.count(r.Count) == 0 })
		inner.noteCounts(r.Node)
		if stated || len(inner.cursors) > 0 {
			s.offer(&inner, cost+r.cost+3*st.depth)
		}
	}
}

// closeBlock has the nodes of a first round read all the rounds.
func (s *search) closeBlock(st *state) {
	if len(st.nodes) == 0 || len(s.Steps) == 0 && len(st.nodes) == 1 {
		return
	}
	next, whole, cost := *st.outer, *st.block, 0
	next.cost, next.step, next.skipped, next.lines, whole.Body = st.cost, st.step, st.skipped, st.lines, st.nodes
	switch {
	case !st.stated || st.step == len(s.Steps):
	case s.Steps[st.step].Kind == End:
		next.step++
	case s.Complete:
		return
	default:
		cost = costEarlyClosing
	}
	s.add(&next, []*Node{&whole}, cost)
}

func (s *search) offer(st *state, cost int) {
	st.cost, st.order = st.cost+cost, s.pushed
	s.pushed++
	heap.Push(s, st)
}

// The queue is a heap.

func (s *search) Len() int      { return len(s.queue) }
func (s *search) Swap(i, j int) { s.queue[i], s.queue[j] = s.queue[j], s.queue[i] }
func (s *search) Push(st any)   { s.queue = append(s.queue, st.(*state)) }

func (s *search) Less(i, j int) bool {
	a, b := s.queue[i], s.queue[j]
	return a.cost < b.cost || a.cost == b.cost && a.order < b.order
}

func (s *search) Pop() any {
	last := s.queue[len(s.queue)-1]
	s.queue = s.queue[:len(s.queue)-1]
	return last
}
