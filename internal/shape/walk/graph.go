package walk

import (
	"slices"

	"example.com/simpan/internal/shape/syntax"
)

// graph checks a condition on the edges whose first ends are in from.
func (w *Walker) graph(e *syntax.Expr, from []Value) (Value, int) {
	to := w.parallel(e.Args[1], from)
	numbers := make(numbering[int64], len(from))
	edges := make([][2]int, len(from))
	for i := range edges {
		edges[i] = [2]int{numbers.of(from[i].Number), numbers.of(to[i].Number)}
	}
	vertices := len(numbers)
	switch e.Op {
	case syntax.Simple:
		culprit := firstLoopOrDouble(edges)
		return truth(culprit < 0), culprit
	case syntax.Acyclic:
		return truth(acyclic(edges, vertices)), -1
	}
	parts, firstCycle := components(edges, vertices)
	if e.Op == syntax.IsTree {
		return truth(parts <= 1 && firstCycle < 0), firstCycle
	}
	wanted := w.eval(e.Args[2], latest).Number
	return truth(parts == 1 && int64(vertices) == wanted || vertices == 0 && wanted <= 1), -1
}

func firstLoopOrDouble(edges [][2]int) int {
	numbers := make(numbering[[2]int], len(edges))
	return firstWrong(len(edges), func(i int) bool {
		u, v := edges[i][0], edges[i][1]
		return u == v || numbers.of([2]int{min(u, v), max(u, v)}) != i
	})
}

// components counts the connected parts, and finds the first edge that closes a cycle.
func components(edges [][2]int, vertices int) (parts, firstCycle int) {
	leader := make([]int, vertices)
	for v := range leader {
		leader[v] = v
	}
	find := func(v int) int {
		for leader[v] != v {
			leader[v] = leader[leader[v]]
			v = leader[v]
		}
		return v
	}
	parts, firstCycle = vertices, -1
	for i, edge := range edges {
		if a, b := find(edge[0]), find(edge[1]); a != b {
			leader[max(a, b)] = min(a, b)
			parts--
		} else if firstCycle < 0 {
			firstCycle = i
		}
	}
	return parts, firstCycle
}

// acyclic takes away vertices with no edge coming in, and reports whether all go.
func acyclic(edges [][2]int, vertices int) bool {
	incoming, next := make([]int, vertices), make([][]int, vertices)
	for _, edge := range edges {
		incoming[edge[1]]++
		next[edge[0]] = append(next[edge[0]], edge[1])
	}
	var free []int
	for v, count := range incoming {
		if count == 0 {
			free = append(free, v)
		}
	}
	for i := 0; i < len(free); i++ {
		for _, v := range next[free[i]] {
			incoming[v]--
			if incoming[v] == 0 {
				free = append(free, v)
			}
		}
	}
	return len(free) == vertices
}

// NoChild stands for a child that a vertex of a binary tree does not have.
const NoChild = -1

// Vertices returns the names of so many vertices of the Binary e: those that
// are given, or else their positions.
func Vertices(e *syntax.Expr, given []Value) []Value {
	if len(e.Args) == 3 {
		return given
	}
	vertices := make([]Value, len(given))
	for i := range vertices {
		vertices[i].Number = e.Number + int64(i)
	}
	return vertices
}

// Children returns the positions of each vertex's left and right child, where a
// number below every vertex stands for none. The culprit is the first vertex
// that comes twice, or whose child is no vertex or is another's too; or else -1.
func Children(vertices, left, right []Value) (children [][2]int, culprit int) {
	if len(vertices) == 0 {
		return nil, -1
	}
	numbers, least := make(numbering[Value], len(vertices)), slices.MinFunc(vertices, Value.Compare)
	if twice := firstWrong(len(vertices), func(i int) bool { return numbers.of(vertices[i]) != i }); twice >= 0 {
		return nil, twice
	}
	children, taken := make([][2]int, len(vertices)), make([]bool, len(vertices))
	for i := range children {
		for side, name := range [2]Value{left[i], right[i]} {
			child, known := numbers[name]
			switch {
			case name.Number < least.Number:
				child = NoChild
			case !known || taken[child]:
				return nil, i
			default:
				taken[child] = true
			}
			children[i][side] = child
		}
	}
	return children, -1
}

func (w *Walker) binaryTree(e *syntax.Expr, first []Value) (Value, int) {
	last := len(e.Args) - 1
	children, culprit := Children(Vertices(e, first), w.parallel(e.Args[last-1], first), w.parallel(e.Args[last], first))
	var edges [][2]int
	for parent, pair := range children {
		for _, child := range pair {
			if child != NoChild {
				edges = append(edges, [2]int{parent, child})
			}
		}
	}
	parts, cycle := components(edges, len(children))
	if cycle >= 0 {
		culprit = edges[cycle][0]
	}
	return truth(culprit < 0 && parts <= 1), culprit
}
