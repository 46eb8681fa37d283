package generate

import (
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/msg"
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
}

func (d *drawing) graphRules(u, v *syntax.Node) graphRules {
	var rules graphRules
	for _, n := range d.tree.Nodes {
		c := n.Condition
		if c == nil || !c.Aggregate() {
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

// repairGraph replaces the edges that were drawn by a graph of the kind asked for.
func (d *drawing) repairGraph(c *syntax.Condition) {
	if !allNames(c.Args[:2]) {
		return
	}
	rules := d.graphRules(c.Args[0].Node, c.Args[1].Node)
	us, vs := d.change(c.Args[0]), d.change(c.Args[1])
	if rules.first != c || len(us) != len(vs) || len(us) == 0 {
		return
	}
	uSpan, vSpan := d.span(c.Args[0]), d.span(c.Args[1])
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
		vertices, edges = joined, d.spanningTree(joined)
	}
	edges = d.fill(edges, drawn, vertices, rules)
	if len(edges) < len(drawn) {
		return
	}
	rules.fromParent = rules.fromParent || vSpan.Lo > uSpan.Lo
	rules.towardsRoot = rules.towardsRoot || uSpan.Lo > vSpan.Lo
	d.disguise(edges, vertices, rules)
	ordered := c.Args[1].Node.Guards != nil || c.Args[0].Node.Is(syntax.Bounds)
	ordered = ordered && !slices.ContainsFunc(drawn, func(e edge) bool { return e.from > e.to })
	for i, e := range edges {
		if ordered {
			e = e.ascending()
		}
		us[i].Number, vs[i].Number = labels.Lo+e.from, labels.Lo+e.to
	}
}

// spanningTree joins each vertex to an earlier one, and names the input after the tree.
func (d *drawing) spanningTree(vertices int64) []edge {
	kinds := []struct {
		name   msg.ID
		parent func(v int64) int64
	}{
		{"", d.random.Int64N},
		{"", d.random.Int64N},
		{"style:path", func(v int64) int64 { return v - 1 }},
		{"style:star", func(int64) int64 { return 0 }},
		{"style:binary-tree", func(v int64) int64 { return (v - 1) / 2 }},
		{"style:caterpillar", func(v int64) int64 { return (v - 1) &^ 1 }},
		{"style:deep-tree", func(v int64) int64 { return v - 1 - d.random.Int64N(min(v, 3)) }},
	}
	if d.treeKind == 0 {
		d.treeKind = 1 + d.random.IntN(len(kinds))
	}
	kind := kinds[d.treeKind-1]
	if kind.name != "" {
		d.name = msg.New(kind.name)
	}
	edges := make([]edge, vertices-1)
	for i := range edges {
		edges[i] = edge{kind.parent(int64(i) + 1), int64(i) + 1}
	}
	return edges
}

// fill adds edges up to the number drawn: those that fit, and then random ones.
func (d *drawing) fill(edges, drawn []edge, vertices int64, rules graphRules) []edge {
	loops := !rules.simple && !rules.acyclic && slices.ContainsFunc(drawn, func(e edge) bool { return e.from == e.to })
	pairs := vertices * (vertices - 1) / 2
	if len(edges) == len(drawn) || rules.simple && int64(len(drawn)) > pairs || pairs == 0 && !loops {
		return edges
	}
	taken := map[edge]bool{}
	for _, e := range edges {
		taken[e] = true
	}
	offer := func(e edge) {
		inside := min(e.from, e.to) >= 0 && max(e.from, e.to) < vertices
		if len(edges) < len(drawn) && inside && (loops || e.from != e.to) && (!rules.simple || !taken[e.ascending()]) {
			edges, taken[e.ascending()] = append(edges, e.ascending()), true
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
	for len(edges) < len(drawn) {
		offer(edge{d.within(all), d.within(all)})
	}
	return edges
}

// disguise hides the order in which the graph was built, most of the time.
func (d *drawing) disguise(edges []edge, vertices int64, rules graphRules) {
	tidy := d.oneIn(4)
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
	directed := rules.acyclic || rules.fromParent || rules.towardsRoot
	for i, e := range edges {
		edges[i] = (edge{label(e.from), label(e.to)})
		if rules.towardsRoot || !directed && !tidy && d.oneIn(2) {
			edges[i] = edge{edges[i].to, edges[i].from}
		}
	}
}
