package shrink

import (
	"cmp"
	"slices"

	"example.com/simpan/internal/shape/walk"
)

// adopt gives the children of a dropped vertex to its parent, in a list of parents.
func (m dimension) adopt(d *draft, g gap) {
	n := m.parents[0]
	parents, heirs := m.values(d, n), map[int64]int64{}
	firstChild := m.base + int64(m.length()-len(parents))
	first, _ := m.scope(n)
	doomed := map[int]bool{}
	for i, parent := range parents {
		if child := firstChild + int64(i); g.has(child) {
			heirs[child], doomed[first+i] = inherit(heirs, parent.Number), true
		}
	}
	if n.Count == nil {
		n = n.Parent
	}
	d.drop(n, func(element int) bool { return doomed[element] })
	m.renumber(d, func(index int64) int64 { return g.close(inherit(heirs, index)) })
}

func inherit(heirs map[int64]int64, index int64) int64 {
	if heir, gone := heirs[index]; gone {
		return heir
	}
	return index
}

// contract merges each dropped vertex into the nearest one that stays, so that
// a tree stays a tree and a connected graph stays connected.
func (m dimension) contract(d *draft, g gap) {
	us, vs := m.values(d, m.edges[0].Node), m.values(d, m.edges[1].Node)
	holder := m.edges[0].Node.Parent
	if len(us) != len(vs) || holder.Count == nil || m.edges[0].Node.Count != nil {
		m.shift(d, g)
		return
	}
	heirs := nearestKept(us, vs, g)
	first, _ := m.scope(holder)
	doomed, seen := map[int]bool{}, map[[2]int64]bool{}
	for i := range us {
		u, v := inherit(heirs, us[i].Number), inherit(heirs, vs[i].Number)
		ends := [2]int64{min(u, v), max(u, v)}
		doomed[first+i] = u == v || seen[ends]
		seen[ends] = true
	}
	m.discard(d, holder, doomed)
	m.renumber(d, func(index int64) int64 { return g.close(inherit(heirs, index)) })
}

// nearestKept searches outwards from the vertices that stay.
func nearestKept(us, vs []walk.Value, g gap) map[int64]int64 {
	next := map[int64][]int64{}
	var queue []int64
	for i := range us {
		for _, e := range [2][2]int64{{us[i].Number, vs[i].Number}, {vs[i].Number, us[i].Number}} {
			if !g.has(e[1]) {
				continue
			}
			if next[e[0]] == nil && !g.has(e[0]) {
				queue = append(queue, e[0])
			}
			next[e[0]] = append(next[e[0]], e[1])
		}
	}
	heirs := map[int64]int64{}
	for i := 0; i < len(queue); i++ {
		for _, v := range next[queue[i]] {
			if _, reached := heirs[v]; !reached {
				heirs[v], queue = inherit(heirs, queue[i]), append(queue, v)
			}
		}
	}
	return heirs
}

// tidyGraphs writes each list of edges in its plainest order: with the vertices
// numbered outwards from the first, and failing that as they are.
func (s *shaper) tidyGraphs() {
	s.eachList(func(l list) {
		m, ok := l.(dimension)
		if !ok || len(m.indexes) < 2 {
			return
		}
		u, v := m.indexes[0], m.indexes[1]
		if u.Parent != v.Parent || u.Parent == m.count.Parent || u.Parent.Count == nil || u.Count != nil || v.Count != nil {
			return
		}
		for _, renumber := range []bool{true, false} {
			d := s.draft()
			us, vs := m.values(d, u), m.values(d, v)
			if renumber {
				numbers := outwards(us, vs, m.base)
				m.renumber(d, func(index int64) int64 { return inherit(numbers, index) })
			}
			for i := range us {
				us[i].Number, vs[i].Number = min(us[i].Number, vs[i].Number), max(us[i].Number, vs[i].Number)
			}
			us, vs = d.values(u), d.values(v)
			first, last := m.scope(u)
			d.Arrange[u.Parent.ID] = func(edges []int) []int {
				if len(edges) > 0 && first <= edges[0] && edges[0] < last {
					slices.SortStableFunc(edges, func(i, j int) int { return cmp.Or(us[i].Compare(us[j]), vs[i].Compare(vs[j])) })
				}
				return edges
			}
			if s.offer(d) {
				return
			}
		}
	})
}

// outwards numbers the vertices breadth first from root.
func outwards(us, vs []walk.Value, root int64) map[int64]int64 {
	next := map[int64][]int64{}
	for i := range us {
		u, v := us[i].Number, vs[i].Number
		next[u], next[v] = append(next[u], v), append(next[v], u)
	}
	numbers, queue := map[int64]int64{root: root}, []int64{root}
	for i := 0; i < len(queue); i++ {
		for _, v := range next[queue[i]] {
			if _, seen := numbers[v]; !seen {
				numbers[v], queue = root+int64(len(queue)), append(queue, v)
			}
		}
	}
	return numbers
}
