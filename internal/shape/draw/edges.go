package draw

// Finding a graph in an input.

import (
	"slices"
	"strings"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/msg"
)

const (
	maxVertices = 32
	maxEdges    = 48
)

type graph struct {
	caption  msg.Message
	vertices []walk.Value // ascending
	edges    []edge
	// rooted says that edges lead from parent to child, in the order of the children.
	isTree, rooted bool
	direction      direction
}

type edge struct {
	from, to walk.Value
	label    string
	// side is -1 or 1 for a left or a right child.
	side int
}

type direction int

const (
	unknown direction = iota
	undirected
	directed
)

func (g *graph) isSmall() bool {
	return len(g.vertices) > 0 && len(g.vertices) <= maxVertices && len(g.edges) <= maxEdges
}

// graph returns the one whose edges are the elements of an instance of holder, or nil.
func (in reading) graph(holder *syntax.Node, instance int) (g *graph) {
	var ends []*syntax.Node
	if e := in.condition(holder, syntax.Binary); e != nil {
		g = in.binary(instance, e)
	} else if e := in.condition(holder, syntax.IsTree, syntax.Acyclic, syntax.Simple, syntax.Connected, syntax.Degree); e != nil {
		ends = []*syntax.Node{e.Args[0].Node, e.Args[1].Node}
	} else if ends = vertexPair(holder); ends == nil {
		g = in.parents(holder, instance)
	}
	if ends != nil {
		g = in.pairs(holder, instance, ends[0], ends[1])
	}
	if g == nil {
		return nil
	}
	for _, e := range g.edges {
		g.vertices = append(g.vertices, e.from, e.to)
	}
	slices.SortFunc(g.vertices, walk.Value.Compare)
	g.vertices = slices.Compact(g.vertices)
	return g
}

// condition finds one of some functions whose first two arguments have a value for each element of holder.
func (in reading) condition(holder *syntax.Node, ops ...syntax.Op) *syntax.Expr {
	for _, n := range in.tree.Nodes {
		if n.Condition == nil {
			continue
		}
		found := n.Condition.Find(func(e *syntax.Expr) bool {
			return slices.Contains(ops, e.Op) && e.Args[0].Op == syntax.Name && e.Args[1].Op == syntax.Name && e.Args[0].Along() == holder
		})
		if found != nil {
			return found
		}
	}
	return nil
}

// vertexPair spots lines that begin with two numbers up to the same field, in either order.
func vertexPair(holder *syntax.Node) []*syntax.Node {
	if holder.Kind != syntax.Repeat || len(holder.Body) < 2 {
		return nil
	}
	u, v := holder.Body[0], holder.Body[1]
	isVertex := func(n *syntax.Node) bool {
		return n.Kind == syntax.Field && n.Count == nil && len(n.Ranges) == 1 &&
			n.Ranges[0].Lo.Op == syntax.Number && countedBy(n.Ranges[0].Hi) != nil
	}
	isOrdered := slices.ContainsFunc(v.Guards, func(c *syntax.Condition) bool { return c.Op == syntax.Less || c.Op == syntax.AtMost })
	if !isVertex(u) || !isVertex(v) || u.Domain != v.Domain || u.EndsLine || isOrdered {
		return nil
	}
	return []*syntax.Node{u, v}
}

// countedBy returns the field n of the bound "n" or "n-1", or nil.
func countedBy(bound *syntax.Expr) *syntax.Node {
	if bound.Op == syntax.Subtract && bound.Args[1].Op == syntax.Number {
		bound = bound.Args[0]
	}
	if bound.Op != syntax.Name || bound.List {
		return nil
	}
	return bound.Node
}

func (in reading) pairs(holder *syntax.Node, instance int, u, v *syntax.Node) *graph {
	g := &graph{caption: msg.New("draw:graph", u.Name, v.Name), vertices: in.allVertices(holder, instance, u, v)}
	switch {
	case in.condition(holder, syntax.IsTree) != nil:
		g.caption, g.isTree, g.direction = msg.New("draw:tree", u.Name, v.Name), true, undirected
	case in.condition(holder, syntax.Acyclic) != nil:
		g.direction = directed
	}
	from, to := in.values(holder, instance, u), in.values(lineOf(v), instance, v)
	for i := range min(len(from), len(to)) {
		g.edges = append(g.edges, edge{from: from[i], to: to[i], label: in.label(holder, instance, i, u, v)})
	}
	return g
}

// lineOf returns the list or repeat whose elements are a field's values.
func lineOf(field *syntax.Node) *syntax.Node {
	if field.Count != nil {
		return field
	}
	return field.Parent
}

// label joins the other values on an edge's line, such as its weight.
func (in reading) label(holder *syntax.Node, instance, round int, ends ...*syntax.Node) string {
	var others []string
	for _, n := range holder.Body {
		if n.Kind == syntax.Field && n.Count == nil && n.Name != "" && !slices.Contains(ends, n) {
			others = append(others, spell(n, in.values(holder, instance, n)[round]))
		}
	}
	return strings.Join(others, ", ")
}

// allVertices goes by the bounds of the two ends, so that a vertex on no edge shows too.
func (in reading) allVertices(holder *syntax.Node, instance int, u, v *syntax.Node) (vertices []walk.Value) {
	if len(u.Ranges) != 1 || len(v.Ranges) != 1 || u.Ranges[0].Lo.Op != syntax.Number {
		return nil
	}
	bound := v.Ranges[0].Hi
	n := countedBy(bound)
	if n == nil {
		return nil
	}
	counts := in.Columns[n.ID].Values
	if n.Parent != holder.Parent {
		if instance = 0; len(counts) != 1 {
			return nil
		}
	}
	last := counts[instance].Number
	if bound.Op == syntax.Subtract {
		last -= bound.Args[1].Number
	}
	for number := u.Ranges[0].Lo.Number; number <= last && len(vertices) <= maxVertices; number++ {
		vertices = append(vertices, walk.Value{Number: number})
	}
	return vertices
}

// parents reads "parent[n-1 as i]: 1..i", and its form that counts from 0.
func (in reading) parents(holder *syntax.Node, instance int) *graph {
	field := holder
	if holder.Kind == syntax.Repeat {
		field = holder.Body[0]
	}
	if holder.Count == nil || holder.Count.Lo.Op != syntax.Subtract || field.Kind != syntax.Field || len(field.Ranges) != 1 || lineOf(field) != holder {
		return nil
	}
	lo, hi := field.Ranges[0].Lo, field.Ranges[0].Hi
	if hi.Op == syntax.Subtract {
		hi = hi.Args[0]
	}
	if lo.Op != syntax.Number || hi.Op != syntax.Index || hi.Node != holder {
		return nil
	}
	g := &graph{caption: msg.New("draw:parents", field.Name), vertices: []walk.Value{{Number: lo.Number}}, isTree: true, rooted: true, direction: undirected}
	for i, parent := range in.values(holder, instance, field) {
		g.edges = append(g.edges, edge{from: parent, to: walk.Value{Number: lo.Number + int64(i) + 1}, label: in.label(holder, instance, i, field)})
	}
	return g
}

func (in reading) binary(instance int, e *syntax.Expr) *graph {
	var lists [][]walk.Value
	for _, arg := range e.Args {
		if arg.Op != syntax.Name {
			return nil
		}
		lists = append(lists, in.values(arg.Head(), instance, arg.Node))
	}
	last := len(lists) - 1
	g := &graph{caption: msg.New("draw:binary"), vertices: walk.Vertices(e, lists[0]), isTree: true, rooted: true, direction: undirected}
	children, _ := walk.Children(g.vertices, lists[last-1], lists[last])
	for parent, pair := range children {
		for side, child := range pair {
			if child != walk.NoChild {
				g.edges = append(g.edges, edge{from: g.vertices[parent], to: g.vertices[child], side: 2*side - 1})
			}
		}
	}
	g.vertices = slices.Clone(g.vertices)
	return g
}
