package layout

// The ways to count lines or rounds that a plan leaves open.

import (
	"slices"
	"strings"

	"example.com/simpan/internal/infer/formula"
)

// repeat is a way to count lines or rounds.
type repeat struct {
	*Node
	cost int
}

type count struct {
	*formula.Expr
	cost    int
	doubted bool
}

// countsBy returns what some single values could count.
func (st *state) countsBy(headers []string) (counts []count) {
	headers = headers[max(0, len(headers)-maxHeaders):]
	for _, key := range headers {
		cost := costCount
		for _, used := range st.counts {
			if used == key {
				cost++
			}
		}
		if st.countsCases(key) {
			cost += costOtherCase
		}
		h := formula.Named(key)
		twin := slices.ContainsFunc(headers, func(other string) bool {
			return other != key && !slices.ContainsFunc(st.cursors, func(c cursor) bool { return c.values.of(key) != c.values.of(other) })
		})
		counts = append(counts, count{h, cost, twin}, count{h.Plus(-1), cost + 2, twin},
			count{formula.Apply("*", formula.Int(2), h), cost + 10, true}, count{h.Plus(1), cost + 10, true})
	}
	return counts
}

// countsCases reports whether a value counts the test cases, inside one of which a state is.
func (st *state) countsCases(key string) bool {
	return st.block != nil && (st.block.Cases && mentions(st.block.Count, key) || st.outer.countsCases(key))
}

func (s *search) repeats(st *state, step Step) (found []repeat) {
	if step.Count != nil {
		if !slices.ContainsFunc(st.cursors, func(c cursor) bool { return c.count(step.Count) < 0 }) && st.knows(step.Count) {
			return []repeat{{&Node{Count: step.Count}, 0}}
		}
		if step.Firm {
			return nil
		}
	}
	for _, n := range st.countsBy(st.headers) {
		if !slices.ContainsFunc(st.cursors, func(c cursor) bool { v := c.count(n.Expr); return v < 0 || v > len(c.rest()) }) {
			found = append(found, repeat{&Node{Count: n.Expr, Doubted: n.doubted}, n.cost})
		}
	}
	until, endless := closingLine(st.cursors), costEndless+3*st.lines
	switch {
	case len(st.cursors) == 0:
		until = s.Until
	case !s.Endless && strings.Trim(until, "0 ") != "" && !strings.HasPrefix(until, "-1") && !slices.Contains([]string{"#", ".", "*", "END", "end"}, until):
		until = ""
	}
	if st.depth > 0 {
		return found
	}
	if s.Endless {
		endless = 3
	}
	if until != "" && (s.Until != "" || !s.Endless) {
		found = append(found, repeat{&Node{Until: until}, min(costUntil, endless-1)})
	}
	return append(found, repeat{&Node{}, endless})
}

// knows reports whether the names in a count have come.
func (st *state) knows(e *formula.Expr) bool {
	c := cursor{}
	for _, key := range st.headers {
		c.values = &binding{key, "9", c.values}
	}
	return len(st.cursors) > 0 || c.count(e) >= 0
}

func (st *state) noteCounts(n *Node) {
	counts := []*formula.Expr{n.Count}
	for line := range Walk([]*Node{n}) {
		for _, f := range line.Fields {
			counts = append(counts, f.Count, f.Letters)
		}
	}
	for _, key := range st.headers {
		if slices.ContainsFunc(counts, func(e *formula.Expr) bool { return mentions(e, key) }) {
			st.counts = append(slices.Clip(st.counts), key)
		}
	}
}

func mentions(e *formula.Expr, key string) bool {
	return e != nil && e.Has(func(e *formula.Expr) bool { return e.Op == formula.Name && e.Text == key })
}

// closingLine returns the last line that all the inputs share, or "".
func closingLine(cursors []cursor) (line string) {
	for i, c := range cursors {
		if len(c.rest()) < 2 {
			return ""
		}
		last := strings.Join(c.rows[len(c.rows)-1], " ")
		if i > 0 && last != line {
			return ""
		}
		line = last
	}
	return line
}
