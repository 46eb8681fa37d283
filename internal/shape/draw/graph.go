package draw

// Placing and drawing a graph: a tree in layers, and any other on a circle.

import (
	"math"
	"slices"

	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/svg"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

const (
	radius = 16.0
	margin = 3.5 * radius // room for a loop
	across = 54.0
	down   = 64.0
)

type places map[walk.Value]svg.Point

func (g *graph) figure(l msg.Locale) Figure {
	at := g.onCircle()
	if g.isTree {
		at = g.inLayers()
	}
	f := Figure{Caption: g.caption, SVG: g.draw(at, g.direction == directed, l)}
	if g.direction == unknown && len(g.edges) > 0 {
		f.Arrows = g.draw(at, true, l)
	}
	return f
}

// onCircle puts the vertices in the order of a depth-first walk, which keeps most edges short.
func (g *graph) onCircle() places {
	at, count := places{}, float64(len(g.vertices))
	size := max(62, count*across/5)
	if slices.ContainsFunc(g.edges, func(e edge) bool { return e.label != "" }) {
		size *= 1.6
	}
	if count == 1 {
		size = 0
	}
	var visit func(v walk.Value)
	visit = func(v walk.Value) {
		if _, placed := at[v]; placed {
			return
		}
		sin, cos := math.Sincos(2*math.Pi*(float64(len(at))-0.5)/count - math.Pi/2)
		at[v] = svg.Point{X: size * cos, Y: size * sin}
		for _, e := range g.edgesAt(v) {
			visit(e.to)
		}
	}
	for _, v := range g.vertices {
		visit(v)
	}
	return at
}

// edgesAt returns those of a vertex, each turned to lead away from it.
func (g *graph) edgesAt(v walk.Value) (edges []edge) {
	for _, e := range g.edges {
		if e.to == v {
			e.from, e.to = e.to, e.from
		}
		if e.from == v {
			edges = append(edges, e)
		}
	}
	return edges
}

// inLayers gives each leaf a column, and each missing child of a binary tree too.
func (g *graph) inLayers() places {
	at, column := places{}, 0.0
	var place func(v walk.Value, depth float64) float64
	place = func(v walk.Value, depth float64) float64 {
		at[v] = svg.Point{}
		children := slices.DeleteFunc(g.edgesAt(v), func(e edge) bool { _, placed := at[e.to]; return placed })
		var below []float64
		gap := func() { below, column = append(below, column), column+1 }
		for _, e := range children {
			if len(children) == 1 && e.side > 0 {
				gap()
			}
			below = append(below, place(e.to, depth+1))
			if len(children) == 1 && e.side < 0 {
				gap()
			}
		}
		if below == nil {
			gap()
		}
		middle := (below[0] + below[len(below)-1]) / 2
		at[v] = svg.Point{X: middle * across, Y: depth * down}
		return middle
	}
	for _, v := range g.vertices {
		_, placed := at[v]
		if !placed && (!g.rooted || !slices.ContainsFunc(g.edges, func(e edge) bool { return e.to == v })) {
			place(v, 0)
		}
	}
	return at
}

func (g *graph) draw(at places, arrows bool, l msg.Locale) []byte {
	least, most := at[g.vertices[0]], at[g.vertices[0]]
	for _, p := range at {
		least, most = svg.Point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}, svg.Point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
	}
	room := margin
	if g.isTree {
		room = 1.5 * radius
	}
	shifted := func(v walk.Value) svg.Point {
		return svg.Point{X: at[v].X - least.X + room, Y: at[v].Y - least.Y + room}
	}
	var c svg.Canvas
	var paths [][]svg.Point
	for i, e := range g.edges {
		path := curve(shifted(e.from), shifted(e.to), g.bend(i))
		if e.from == e.to {
			path = loop(shifted(e.from), math.Atan2(at[e.from].Y, at[e.from].X), g.bend(i))
		}
		c.Line(svg.Style{Stroke: svg.Muted, Width: 1.5}, path...)
		if arrows {
			arrowhead(&c, path)
		}
		paths = append(paths, path)
	}
	for i, e := range g.edges {
		if label := display.Clip(e.label, 14); label != "" {
			p, width := clearest(paths, i), 7*float64(len(label))+6
			c.Rect(p.X-width/2, p.Y-8, width, 16, svg.Style{Fill: svg.Paper, Radius: 4})
			c.Text(p.X, p.Y, label, svg.Font{Size: 12, Ink: svg.Gold, Anchor: svg.Middle, Bold: true})
		}
	}
	for _, v := range g.vertices {
		p, name := shifted(v), string(v.Append(nil, 0))
		c.Circle(p.X, p.Y, radius, svg.Style{Fill: svg.Panel, Stroke: svg.Accent, Width: 1.5})
		c.Text(p.X, p.Y, name, svg.Font{Size: min(14, 48/float64(len(name))), Anchor: svg.Middle})
	}
	return c.SVG(most.X-least.X+2*room, most.Y-least.Y+2*room, g.caption.In(l))
}

// clearest finds the place for a label on one path: near its middle, and away from the others.
func clearest(paths [][]svg.Point, own int) svg.Point {
	const enough = 16
	path := paths[own]
	best, most := path[len(path)/2], 0.0
	for _, percent := range []int{55, 45, 65, 38, 72, 30} {
		p, room := path[len(path)*percent/100], float64(enough)
		for _, other := range slices.Concat(slices.Concat(paths[:own]...), slices.Concat(paths[own+1:]...)) {
			room = min(room, distance(p, other))
		}
		if room > most {
			best, most = p, room
		}
	}
	return best
}

// bend sets an edge apart from the others between the same two vertices.
func (g *graph) bend(i int) float64 {
	e, before, all := g.edges[i], 0.0, 0.0
	for j, other := range g.edges {
		if other.from == e.from && other.to == e.to || other.from == e.to && other.to == e.from {
			all++
			if j < i {
				before++
			}
		}
	}
	bend := (before - (all-1)/2) * min(22, 66/all)
	if e.from.Compare(e.to) > 0 {
		return -bend
	}
	return bend
}

const steps = 60

// curve runs from one vertex's rim to the other's.
func curve(from, to svg.Point, bend float64) (path []svg.Point) {
	dx, dy := to.X-from.X, to.Y-from.Y
	for step := range steps + 1 {
		t := float64(step) / steps
		aside := 4 * t * (1 - t) * bend / max(1, math.Hypot(dx, dy))
		p := svg.Point{X: from.X + t*dx - aside*dy, Y: from.Y + t*dy + aside*dx}
		if distance(p, to) >= radius {
			path = append(path, p)
		}
	}
	return path
}

func loop(v svg.Point, outwards, bend float64) (path []svg.Point) {
	outwards += bend / 20
	for step := range steps + 1 {
		sin, cos := math.Sincos(outwards + math.Pi + 2*math.Pi*float64(step)/steps)
		p := svg.Point{X: v.X + radius*(1.5*math.Cos(outwards)+0.9*cos), Y: v.Y + radius*(1.5*math.Sin(outwards)+0.9*sin)}
		if distance(p, v) >= radius {
			path = append(path, p)
		}
	}
	return path
}

func distance(a, b svg.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func arrowhead(c *svg.Canvas, path []svg.Point) {
	tip, before := path[len(path)-1], path[len(path)-3]
	back := math.Atan2(before.Y-tip.Y, before.X-tip.X)
	wing := func(turn float64) svg.Point {
		return svg.Point{X: tip.X + 10*math.Cos(back+turn), Y: tip.Y + 10*math.Sin(back+turn)}
	}
	c.Line(svg.Style{Fill: svg.Muted, Stroke: svg.Muted}, wing(0.4), tip, wing(-0.4))
}
