// Package shrink looks for smaller legal inputs of a shape. A pass edits the
// columns of the current input with no care for the rules; replaying that draft
// through the shape repairs it or throws it out, before it costs a try.
package shrink

import (
	"bytes"
	"context"
	"slices"

	"example.com/simpan/internal/reduce/search"
	"example.com/simpan/internal/shape/generate"
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
)

type shrinker struct {
	*search.Gate
	tree      *syntax.Tree
	generator *generate.Generator
	w         *walk.Walker
	families  []family
	symmetric map[*syntax.Node]*syntax.Expr // the names of the symmetric grids

	current  *walk.Input
	accepted int
	view     *view     // of current, made when first needed
	explored walk.Size // the last size at which explore ran
}

// Run shrinks start until no pass finds a smaller input that try accepts.
func Run(ctx context.Context, tree *syntax.Tree, generator *generate.Generator, start *walk.Input, try func([]byte) bool) {
	s := &shrinker{
		Gate: search.NewGate(ctx, try), tree: tree, generator: generator,
		w: walk.New(tree, 0), families: findFamilies(tree), current: start,
		symmetric: map[*syntax.Node]*syntax.Expr{},
	}
	for _, n := range tree.Nodes {
		if c := n.Condition; c != nil && c.Op == syntax.Symmetric && c.Args[0].Op == syntax.Name {
			s.symmetric[c.Args[0].Node] = c.Args[0]
		}
	}
	values := search.Values{Gate: s.Gate, Numbers: func() []search.Number { return s.look().numbers }, Change: s.change}
	s.Settle(func() int { return s.accepted },
		func() { s.shorten(search.Quick) },
		s.grow,
		func() { s.simplifyWords(); s.tidyGraphs(); values.Bold() },
		func() { values.Each(search.Quick) },
		func() { s.shorten(search.Thorough) },
		s.merge,
		s.swapRounds,
		s.swapWords,
		values.Together,
		func() { values.Each(search.Thorough) },
		values.Box,
		s.explore,
	)
}

// draft is the current input with edits. It copies a column when it first writes to it.
type draft struct {
	walk.Draft
	owned []bool
}

func (s *shrinker) draft() *draft {
	return &draft{
		Draft: walk.Draft{Columns: slices.Clone(s.current.Columns), Arrange: map[int]func([]int) []int{}},
		owned: make([]bool, len(s.current.Columns)),
	}
}

func (d *draft) values(n *syntax.Node) []walk.Value {
	if !d.owned[n.ID] {
		d.Columns[n.ID].Values, d.owned[n.ID] = slices.Clone(d.Columns[n.ID].Values), true
	}
	return d.Columns[n.ID].Values
}

func (d *draft) drop(n *syntax.Node, dropped func(element int) bool) {
	d.Arrange[n.ID] = func(elements []int) []int { return slices.DeleteFunc(elements, dropped) }
}

// replay builds a draft in s.w, and gives up on one that grows far past the current input.
func (s *shrinker) replay(d walk.Draft) bool {
	s.w.MaxSteps = s.w.Steps + 200*(s.current.Size.Weight()+1000)
	return s.w.Replay(d) == nil
}

// offer reports whether a draft became the current input.
func (s *shrinker) offer(d *draft) bool {
	if s.Closed() || !s.replay(d.Draft) || !s.passes(&s.w.Input) {
		return false
	}
	s.adopt(s.w.Take())
	return true
}

func (s *shrinker) passes(input *walk.Input) bool {
	return input.Compare(s.current) < 0 && s.Try(bytes.Clone(input.Text))
}

func (s *shrinker) adopt(input *walk.Input) {
	s.current, s.view = input, nil
	s.accepted++
}

// explore tries fresh inputs that are a little shorter than the current one.
// Some failures hang on a structure that no deletion keeps, such as a bracket's.
func (s *shrinker) explore() {
	const draws, tries, largest = 300, 24, 200
	size := s.current.Size
	if size == s.explored || size.Weight() > largest {
		return
	}
	s.explored = size
	if slices.ContainsFunc(s.look().numbers, func(n search.Number) bool { return search.Magnitude(n.Value) > 1e6 && n.Lo < n.Value }) {
		return // it hangs on a magnitude, and grow has tried those
	}
	var shorter []*walk.Input
	for seed := uint64(0); seed < draws && !s.Closed(); seed++ {
		input, _, err := s.generator.Input(seed, 1+int(seed)%int(min(size.Weight()+1, 12)))
		if err != nil {
			break
		}
		if input.Size.Compare(size) < 0 && !slices.ContainsFunc(shorter, func(other *walk.Input) bool { return input.Compare(other) == 0 }) {
			shorter = append(shorter, input)
		}
	}
	slices.SortStableFunc(shorter, func(a, b *walk.Input) int { return b.Size.Compare(a.Size) })
	for _, input := range shorter[:min(tries, len(shorter))] {
		if s.passes(input) {
			s.adopt(input)
			return
		}
	}
}
