package generate

import (
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
)

// A condition on occurs(a) is met as distinct(a) is. Plain numbers and letters
// are drawn freely, and then grouped with their nearest in value, which keeps
// their style. Other values are drawn again when they have come too often.

func (g *Generator) findTallies() {
	g.caps = make([][]*syntax.Expr, len(g.tree.Nodes))
	for _, n := range g.tree.Nodes {
		if n.Kind != syntax.Where || n.Condition.Over != nil || n.Condition.Tally() == nil {
			continue
		}
		g.tallies = append(g.tallies, n.Condition)
		tally := n.Condition.Tally()
		if name := tally.Args[0]; tally.Op == syntax.Occurs && name.Op == syntax.Name && name.List && !interchangeable(name) && !g.inTree(name.Node) {
			g.caps[name.Node.ID] = append(g.caps[name.Node.ID], tally)
		}
	}
}

// interchangeable reports whether any number of a list's range may stand at any position.
func interchangeable(name *syntax.Expr) bool {
	varies := func(use *syntax.Expr) bool { return name.Head().Holds(use.Node) }
	n := name.Node
	return spreadable(n) && !slices.ContainsFunc(slices.Concat(n.Ranges[0].Lo.Uses, n.Ranges[0].Hi.Uses), varies)
}

func (g *Generator) inTree(field *syntax.Node) bool {
	return slices.ContainsFunc(g.tree.Nodes, func(n *syntax.Node) bool {
		return n.Kind == syntax.Where && n.Condition.Op == syntax.IsTree && n.Condition.Mentions(field)
	})
}

// conditionsLike returns the conditions on the same function of the same lists as tally.
func (g *Generator) conditionsLike(tally *syntax.Expr) []*syntax.Condition {
	same := func(a, b *syntax.Expr) bool {
		return a.Op == syntax.Name && b.Op == syntax.Name && slices.Equal(a.Path, b.Path)
	}
	return slices.DeleteFunc(slices.Clone(g.tallies), func(c *syntax.Condition) bool {
		return c.Tally().Op != tally.Op || !slices.EqualFunc(c.Tally().Args, tally.Args, same)
	})
}

// allowedTimes returns a test of what an element of tally may be. It passes
// over a condition that names what has not been drawn yet.
func (d *drawing) allowedTimes(tally *syntax.Expr) func(times int64) bool {
	conditions := slices.DeleteFunc(d.conditionsLike(tally), func(c *syntax.Condition) bool {
		return slices.ContainsFunc(c.Uses, func(use *syntax.Expr) bool { return use.Node.ID > tally.Args[0].Head().LastID })
	})
	return func(times int64) bool {
		return !slices.ContainsFunc(conditions, func(c *syntax.Condition) bool { return !d.w.HoldsAt(c, c.Tally(), times) })
	}
}

// most returns the largest that an element of tally may be, up to limit, or else limit.
func (d *drawing) most(tally *syntax.Expr, limit int64) int64 {
	allowed := d.allowedTimes(tally)
	for times := limit; times > 0; times-- {
		if allowed(times) {
			return times
		}
	}
	return limit
}

// counter is how often each value has come in the list under way.
type counter struct {
	instance int
	values   []walk.Value
	times    map[walk.Value]int64
	most     int64
}

func (d *drawing) counter(tally *syntax.Expr) *counter {
	name, c := tally.Args[0], d.counters[tally]
	list, instance := d.w.List(name), len(d.w.Columns[name.Head().ID].Starts)
	if c == nil || c.instance != instance || len(list) == 0 {
		c = &counter{instance: instance, times: map[walk.Value]int64{}, most: MaxWeight}
		if name.Along() != nil {
			c.most = d.w.Progress[name.Head().ID].Count
		}
		c.most, d.counters[tally] = d.most(tally, min(c.most, d.budget)), c
	}
	for _, v := range c.values[min(len(list), len(c.values)):] { // of a round that was taken back
		c.times[v]--
	}
	c.values = c.values[:min(len(list), len(c.values))]
	return c
}

// passesCap returns a condition under which v has come as often as it may.
func (d *drawing) passesCap(n *syntax.Node, v walk.Value) *syntax.Condition {
	for _, tally := range d.caps[n.ID] {
		if c := d.counter(tally); c.times[v] >= c.most {
			return d.conditionsLike(tally)[0]
		}
	}
	return nil
}

func (d *drawing) addToCaps(n *syntax.Node, v walk.Value) {
	for _, tally := range d.caps[n.ID] {
		c := d.counter(tally)
		c.values = append(c.values, v)
		c.times[v]++
	}
}

func (d *drawing) repairOccurs(c *syntax.Condition, tally *syntax.Expr) {
	name := tally.Args[0]
	if name.Op != syntax.Name || name.Node.Is(syntax.Sizes) || d.inTree(name.Node) || d.conditionsLike(tally)[0] != c {
		return
	}
	allowed := d.allowedTimes(tally)
	switch {
	case !name.List:
		d.rewrite(name, func(letters []byte) { d.regroupLetters(letters, name.Node.Alphabet, allowed) })
	case interchangeable(name):
		span := d.span(name)
		d.regroup(d.change(name), &span, allowed)
	default:
		d.regroup(d.change(name), nil, allowed)
	}
}

func (d *drawing) regroupLetters(letters []byte, alphabet string, allowed func(int64) bool) {
	places := make([]walk.Value, len(letters))
	for i, letter := range letters {
		places[i].Number = int64(slices.Index([]byte(alphabet), letter))
	}
	d.regroup(places, &walk.Span{Hi: int64(len(alphabet) - 1)}, allowed)
	for i, place := range places {
		letters[i] = alphabet[place.Number]
	}
}

// regroup cuts the values, in ascending order, into groups of allowed sizes, and
// gives each group one value. Given a span, it moves equal groups apart in it.
func (d *drawing) regroup(values []walk.Value, span *walk.Span, allowed func(int64) bool) {
	order := d.random.Perm(len(values))
	if slices.IsSortedFunc(values, walk.Value.Compare) {
		slices.Sort(order)
	}
	slices.SortStableFunc(order, func(i, j int) int { return values[i].Compare(values[j]) })
	sizes, kinds := newSizes(len(values), allowed), len(values)
	if span != nil {
		kinds = int(min(span.Width(), uint64(kinds))) + 1
	}
	var groups [][]int
	var leaders []walk.Value
	for equal := 0; len(order) > 0; {
		for equal < len(order) && values[order[equal]] == values[order[0]] {
			equal++
		}
		left := max(1, kinds-len(groups))
		size := sizes.near(equal, len(order)-(left-1)*sizes.largest(), len(order))
		if size == 0 {
			return
		}
		groups, leaders = append(groups, order[:size]), append(leaders, values[order[0]])
		order, equal = order[size:], max(0, equal-size)
	}
	if span != nil {
		d.spread(leaders, *span)
	}
	for i, group := range groups {
		for _, position := range group {
			values[position] = leaders[i]
		}
	}
}

// sizes knows the sizes that a group may have.
type sizes struct {
	allowed []int  // ascending
	fills   []bool // whether groups can make up each total
}

func newSizes(total int, allowed func(int64) bool) sizes {
	const enough = 8 // of the smallest, to make up nearly any total that others can
	s := sizes{fills: make([]bool, total+1)}
	s.fills[0] = true
	for n := 1; n <= total; n++ {
		if allowed(int64(n)) {
			s.allowed, s.fills[n] = append(s.allowed, n), true
		}
		s.fills[n] = s.fills[n] || slices.ContainsFunc(s.allowed[:min(enough, len(s.allowed))], func(size int) bool { return s.fills[n-size] })
	}
	return s
}

func (s sizes) largest() int {
	if len(s.allowed) == 0 {
		return 0
	}
	return s.allowed[len(s.allowed)-1]
}

// near returns a size, from least up, that leaves a rest that groups can make
// up: the largest up to wanted, or else the smallest. It returns 0 if there is none.
func (s sizes) near(wanted, least, total int) int {
	fits := func(size int) bool { return least <= size && size <= total && s.fills[total-size] }
	above, _ := slices.BinarySearch(s.allowed, wanted+1)
	for _, size := range slices.Backward(s.allowed[:above]) {
		if fits(size) {
			return size
		}
	}
	if i := slices.IndexFunc(s.allowed[above:], fits); i >= 0 {
		return s.allowed[above+i]
	}
	return 0
}
