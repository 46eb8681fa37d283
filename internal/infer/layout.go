package infer

import (
	"cmp"
	"slices"

	"example.com/simpan/internal/text/token"
)

const (
	maxCost       = 120
	maxHeaderSize = 6
	bestLayouts   = 6
)

// header is a number on a short line, which may count or bound something later.
type header struct {
	line, column int
	value        int
}

// count is a header's value times a factor, plus an offset: n, n-1 or 2*n.
type count struct {
	header
	factor, offset int
}

func (c count) total() int { return c.value*c.factor + c.offset }

// span is a range of lines.
type span struct{ from, to int }

// part is some lines of an input, with the counts that explain them.
type part struct {
	span
	rows  *count // nil for one line, and for lines that run to the end
	width *count // of the tokens on each line
	// letters is the length of each line's one token.
	letters *count
}

// layout explains all the lines of an input. The lower its cost, the likelier it is.
type layout struct {
	parts   []part
	headers []header
	cost    int
}

type layoutSearch struct {
	rows    []token.Row
	alikeTo []int // where the run of lines as wide as this one ends
}

// layouts returns the likeliest ways in which the numbers of an input count its
// parts. It goes down the lines, keeping the best few layouts that end at each.
func layouts(rows []token.Row) []layout {
	s := layoutSearch{rows: rows, alikeTo: make([]int, len(rows))}
	for i := range slices.Backward(rows) {
		s.alikeTo[i] = i + 1
		if i+1 < len(rows) && len(rows[i]) == len(rows[i+1]) {
			s.alikeTo[i] = s.alikeTo[i+1]
		}
	}
	endingAt := map[int][]layout{0: {{}}}
	for line := range rows {
		for _, l := range endingAt[line] {
			for _, o := range s.options(l, line) {
				rivals, cost := endingAt[o.to], l.cost+o.cost
				place, _ := slices.BinarySearchFunc(rivals, cost+1, func(rival layout, cost int) int { return cmp.Compare(rival.cost, cost) })
				if place < bestLayouts && cost <= maxCost {
					endingAt[o.to] = slices.Insert(rivals, place, s.extend(l, o))[:min(len(rivals)+1, bestLayouts)]
				}
			}
		}
		delete(endingAt, line)
	}
	return endingAt[len(rows)]
}

type option struct {
	part
	cost int
}

func (s *layoutSearch) extend(l layout, o option) layout {
	next := layout{append(slices.Clip(l.parts), o.part), slices.Clip(l.headers), l.cost + o.cost}
	if o.plain() && len(s.rows[o.from]) <= maxHeaderSize {
		for column, text := range s.rows[o.from] {
			if v, ok := token.Int(text); ok && 0 <= v && v < 1<<29 {
				next.headers = append(next.headers, header{o.from, column, int(v)})
			}
		}
	}
	return next
}

// plain reports whether p is one line that no count explains.
func (p part) plain() bool {
	return p.to == p.from+1 && p.rows == nil && p.width == nil && p.letters == nil
}

func (p part) uses(h header) bool {
	return slices.ContainsFunc([]*count{p.rows, p.width, p.letters}, func(c *count) bool { return c != nil && c.header == h })
}

// counts returns what the headers could count, each with how far-fetched it is.
func (l layout) counts() (counts []count, costs []int) {
	for _, h := range l.headers {
		used := 0
		for _, p := range l.parts {
			if p.uses(h) {
				used++
			}
		}
		counts = append(counts, count{h, 1, 0}, count{h, 1, -1}, count{h, 2, 0}, count{h, 1, 1})
		costs = append(costs, used, used+2, used+10, used+10)
	}
	return counts, costs
}

// options returns the parts that may start at a line.
func (s *layoutSearch) options(l layout, line int) []option {
	counts, costs := l.counts()
	width := len(s.rows[line])
	var options []option
	widen := func(p part, cost int) {
		unexplained := 3 * min(width, maxHeaderSize+2)
		if p.rows != nil && width <= 4 {
			unexplained = width + 1 // edges, points and queries
		}
		options = append(options, option{p, cost + unexplained})
		for i := 0; i < len(counts) && p.to <= s.alikeTo[line]; i++ {
			c, extra := &counts[i], costs[i]+2
			if p.rows != nil && p.rows.header == c.header {
				extra++
			}
			if c.total() == width {
				options = append(options, option{part{span: p.span, rows: p.rows, width: c}, cost + extra})
			}
			if width == 1 && c.offset == 0 && !slices.ContainsFunc(s.rows[p.from:p.to], func(r token.Row) bool { return len(r[0]) != c.total() }) {
				options = append(options, option{part{span: p.span, rows: p.rows, letters: c}, cost + extra + max(-1, 2-c.total())})
			}
		}
	}
	for i := range counts {
		if to := line + counts[i].total(); line < to && to <= len(s.rows) {
			cost := 2 + costs[i]
			if to > s.alikeTo[line] {
				cost += 8
			}
			if to < s.alikeTo[to-1] {
				cost += 2 // it stops among lines that look the same
			}
			widen(part{span: span{line, to}, rows: &counts[i]}, cost)
		}
	}
	widen(part{span: span{line, line + 1}}, 4)
	if len(s.rows)-line > 1 {
		options = append(options, option{part{span: span{line, len(s.rows)}}, 30 + 3*min(len(s.rows)-line, 10)})
	}
	return options
}
