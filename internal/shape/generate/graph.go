package generate

import (
	"cmp"
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
)

// edge joins two vertices, numbered from 0.
type edge struct{ from, to int64 }

func (e edge) ascending() edge { return edge{min(e.from, e.to), max(e.from, e.to)} }

// graphRules gathers the conditions on one list of edges, which are met together.
type graphRules struct {
	first                   *syntax.Condition
	tree, simple, acyclic   bool
	connected               *syntax.Expr
	fromParent, towardsRoot bool // each vertex is the second, or the first, end of one edge
	// degree is the most edges at a vertex, and children the most that lead away from a tree's root.
	degree, children int64
	away, towards    bool // each edge is written from the parent, or from the child, with any root
}

func (d *drawing) graphRules(u, v *syntax.Node, edges int64) graphRules {
	rules := graphRules{degree: 2 * edges, children: edges}
	for _, n := range d.tree.Nodes {
		c := n.Condition
		if c != nil && c.Tally() != nil {
			d.addTally(&rules, c, u, v)
		}
		if c == nil || !c.Aggregate() || c.Op == syntax.Binary {
			continue
		}
		if len(c.Args) == 1 && c.Op == syntax.Distinct {
			rules.towardsRoot = rules.towardsRoot || c.Args[0].Node == u
			rules.fromParent = rules.fromParent || c.Args[0].Node == v
		}
		if len(c.Args) < 2 || c.Args[0].Node != u || c.Args[1].Node != v {
			continue
		}
		if rules.first == nil && c.Op != syntax.Distinct {
			rules.first = c
		}
		rules.tree = rules.tree || c.Op == syntax.IsTree
		rules.simple = rules.simple || c.Op == syntax.Simple || c.Op == syntax.Distinct
		rules.acyclic = rules.acyclic || c.Op == syntax.Acyclic
		if c.Op == syntax.Connected {
			rules.connected = c.Args[2]
		}
	}
	return rules
}

// addTally takes in a limit on degree(u, v), or on how often a vertex is a parent.
func (d *drawing) addTally(rules *graphRules, c *syntax.Condition, u, v *syntax.Node) {
	tally := c.Tally()
	first, last := tally.Args[0].Node, tally.Args[len(tally.Args)-1].Node
	switch {
	case tally.Op == syntax.Degree && (first == u && last == v || first == v && last == u):
		rules.first, rules.degree = cmp.Or(rules.first, c), d.most(tally, rules.degree)
	case tally.Op == syntax.Occurs && (first == u || first == v) && d.inTree(first):
		rules.children = d.most(tally, rules.children)
		rules.away, rules.towards = first == u, first == v
	}
}

// repairGraph replaces the edges that were drawn by a graph of the kind asked for.
func (d *drawing) repairGraph(c *syntax.Condition, ends []*syntax.Expr) {
	if !allNames(ends) {
		return
	}
	u, v := ends[0], ends[1]
	us, vs := d.change(u), d.change(v)
	rules := d.graphRules(u.Node, v.Node, int64(len(us)))
	if rules.first != c || len(us) != len(vs) || len(us) == 0 {
		return
	}
	uSpan, vSpan := d.span(u), d.span(v)
	labels := uSpan.Hull(vSpan)
	vertices, joined := int64(min(labels.Width(), 1<<31))+1, int64(0)
	if rules.tree {
		joined = int64(len(us)) + 1
	} else if rules.connected != nil {
		wanted, _ := d.w.Eval(rules.connected)
		joined = wanted.Number
	}
	if joined > min(vertices, int64(len(us))+1) {
		return
	}
	drawn := make([]edge, len(us))
	for i := range drawn {
		drawn[i] = edge{us[i].Number - labels.Lo, vs[i].Number - labels.Lo}
	}
	var edges []edge
	if joined > 0 {
		vertices, edges = joined, d.spanningTree(joined, rules)
	}
	edges = d.fill(edges, drawn, vertices, rules)
	if len(edges) < len(drawn) {
		return
	}
	rules.fromParent = rules.fromParent || vSpan.Lo > uSpan.Lo
	rules.towardsRoot = rules.towardsRoot || uSpan.Lo > vSpan.Lo
	d.disguise(edges, vertices, rules)
	ordered := v.Node.Guards != nil || u.Node.Is(syntax.Bounds)
	ordered = ordered && !slices.ContainsFunc(drawn, func(e edge) bool { return e.from > e.to })
	for i, e := range edges {
		if ordered {
			e = e.ascending()
		}
		us[i].Number, vs[i].Number = labels.Lo+e.from, labels.Lo+e.to
	}
}

// fill adds edges up to the number drawn: those that fit, and then random ones.
func (d *drawing) fill(edges, drawn []edge, vertices int64, rules graphRules) []edge {
	loops := !rules.simple && !rules.acyclic && slices.ContainsFunc(drawn, func(e edge) bool { return e.from == e.to })
	pairs := vertices * (vertices - 1) / 2
	if len(edges) == len(drawn) || rules.simple && int64(len(drawn)) > pairs || pairs == 0 && !loops {
		return edges
	}
	taken, degrees := map[edge]bool{}, map[int64]int64{}
	capped := rules.degree < 2*int64(len(drawn))
	note := func(e edge) {
		taken[e] = true
		if capped {
			degrees[e.from]++
			degrees[e.to]++
		}
	}
	for _, e := range edges {
		note(e)
	}
	offer := func(e edge) {
		inside := min(e.from, e.to) >= 0 && max(e.from, e.to) < vertices
		roomy := !capped || max(degrees[e.from], degrees[e.to]) < rules.degree && e.from != e.to
		if len(edges) < len(drawn) && inside && (loops || e.from != e.to) && (!rules.simple || !taken[e.ascending()]) && roomy {
			edges = append(edges, e.ascending())
			note(e.ascending())
		}
	}
	for _, e := range drawn[len(edges):] {
		offer(e)
	}
	if dense := rules.simple && 2*int64(len(drawn)) > pairs; dense {
		for _, i := range d.random.Perm(int(vertices * vertices)) {
			offer(edge{int64(i) / vertices, int64(i) % vertices})
		}
	}
	all := walk.Span{Hi: vertices - 1}
	for len(edges) < len(drawn) && !capped {
		offer(edge{d.within(all), d.within(all)})
	}
	if capped {
		hasRoom := func(v int64) bool { return degrees[v] < rules.degree }
		d.pairOff(min(vertices, 4*int64(len(drawn))), hasRoom, offer, func() int { return len(drawn) - len(edges) })
	}
	return edges
}

// pairOff offers edges between the vertices that have room, until none is missing or none is taken.
func (d *drawing) pairOff(vertices int64, hasRoom func(int64) bool, offer func(edge), missing func() int) {
	free := make([]int64, vertices)
	for v := range free {
		free[v] = int64(v)
	}
	for misses := 0; missing() > 0 && misses < 20 && !d.w.Spent(); misses++ {
		free = slices.DeleteFunc(free, func(v int64) bool { return !hasRoom(v) })
		d.w.Steps += int64(len(free))
		shuffle(d, free)
		before := missing()
		for i := 1; i < len(free); i += 2 {
			offer(edge{free[i-1], free[i]})
		}
		if missing() < before {
			misses = 0
		}
	}
}

// disguise hides the order in which the graph was built, most of the time.
func (d *drawing) disguise(edges []edge, vertices int64, rules graphRules) {
	tidy := d.oneIn(4) || d.tidy
	label := func(v int64) int64 { return v }
	if !tidy {
		shuffle(d, edges)
	}
	if !tidy && vertices <= MaxWeight {
		labels := d.random.Perm(int(vertices))
		if rules.fromParent || rules.towardsRoot {
			root := slices.Index(labels, 0)
			labels[0], labels[root] = 0, labels[0]
		}
		label = func(v int64) int64 { return int64(labels[v]) }
	}
	directed := rules.acyclic || rules.fromParent || rules.towardsRoot || rules.away
	for i, e := range edges {
		edges[i] = (edge{label(e.from), label(e.to)})
		if rules.towardsRoot || rules.towards || !directed && !tidy && d.oneIn(2) {
			edges[i] = edge{edges[i].to, edges[i].from}
		}
	}
}
