package layout

// The ways to fill a gap in a plan from the inputs, and how far-fetched each is.

import (
	"fmt"
	"slices"
	"strings"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/text/token"
)

const (
	costLine      = 4
	costValue     = 3 // that nothing explains
	costCount     = 2
	costOtherCase = 15 // of counting something in a test case by the number of them
	costKinds     = 9
	costUntil     = 8
	costEndless   = 28
	costOpenList  = 22
	costText      = 18

	maxColumns = 6
	maxKinds   = 12
	maxHeaders = 10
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

// ahead is the lines that a node would read, in all the inputs.
type ahead struct {
	rows     []token.Row
	repeated bool
	cut      int // the cost of stopping among lines that look the same
}

func (st *state) linesAhead(r *Node) (a ahead) {
	a.repeated = r != nil
	for _, c := range st.cursors {
		rest, size := c.rest(), 1
		switch {
		case r == nil:
		case r.Count != nil:
			size = c.count(r.Count)
		case r.Until != "":
			size = len(rest) - 1
		default:
			size = len(rest)
		}
		size = max(0, min(size, len(rest)))
		if a.rows = append(a.rows, rest[:size]...); r != nil && r.Count != nil && size > 0 && size < len(rest) && len(rest[size]) == len(rest[size-1]) && st.depth == 0 {
			a.cut = 2
		}
	}
	return a
}

// guesses returns what the lines could hold after some known fields, to stand for the planned ones.
func (a ahead) guesses(st *state, known, planned []*Field) (found []content) {
	if slices.ContainsFunc(known, (*Field).IsList) || slices.ContainsFunc(a.rows, func(r token.Row) bool { return len(r) < len(known) }) {
		return []content{line(1, slices.Concat(known, planned)...)}
	}
	fresh := func(n int) (fields []*Field) {
		for i := range n {
			fields = append(fields, &Field{Key: fmt.Sprintf("#%d.%d", st.lines, len(known)+i)})
		}
		return fields
	}
	offer := func(cost int, fields []*Field) {
		adopt(fields, planned)
		if len(planned) > 1 && len(fields) != len(planned) {
			cost += costValue
		}
		found = append(found, line(cost, slices.Concat(known, fields)...))
	}
	if len(a.rows) == 0 {
		offer(costValue, fresh(max(1, len(planned))))
		return found
	}
	width := len(a.rows[0]) - len(known)
	alike := !slices.ContainsFunc(a.rows, func(r token.Row) bool { return len(r) != len(a.rows[0]) })
	switch {
	case !alike || width == 0:
	case width == len(planned) && width > 1:
		offer(1, fresh(width))
	case width > maxColumns:
		offer(costValue*maxColumns, []*Field{{Key: fresh(1)[0].Key, Count: formula.Int(width)}})
	case a.repeated && width <= 4:
		offer(width+1, fresh(width))
	default:
		offer(costValue*width, fresh(width))
	}
	a.counted(st, known, planned, fresh, offer)
	if kinds := a.kinds(st); kinds != nil && len(known) == 0 && a.repeated {
		found = append(found, a.ofKinds(kinds, alike))
	}
	open := fresh(1)
	open[0].Open = true
	offer(costOpenList, open)
	if slices.ContainsFunc(a.rows, func(r token.Row) bool { return len(r) > 1 && !isNumber(r[len(r)-1]) }) {
		text := fresh(1)
		text[0].Type = Line
		offer(costText, text)
	}
	return found
}

// counted offers a list or a word whose length is some earlier value, or one at the start of its own line.
func (a ahead) counted(st *state, known, planned []*Field, fresh func(int) []*Field, offer func(int, []*Field)) {
	first := a.rows[0]
	for lead := 0; lead <= 2 && len(known)+lead <= len(first); lead++ {
		keys := fresh(lead + 1)
		adopt(keys, planned)
		c, headers := st.cursors[0], slices.Clone(st.headers)
		if lead > 0 {
			headers = nil
		}
		for i, f := range slices.Concat(known, keys[:lead]) {
			c.values, headers = &binding{f.Key, first[i], c.values}, append(headers, f.Key)
		}
		rest := first[len(known)+lead:]
		for _, n := range st.countsBy(headers) {
			size, cost := c.count(n.Expr), n.cost+lead*(costValue+1)
			if size == len(rest) {
				fields := fresh(lead + 1)
				fields[lead].Count, fields[lead].Doubted = n.Expr, n.doubted || n.Op != formula.Name || size < 3 && len(a.rows) == 1
				offer(cost+a.doubt(size), fields)
			}
			if len(rest) == 1 && size == len(rest[0]) && n.Op == formula.Name {
				fields := fresh(lead + 1)
				fields[lead].Letters, fields[lead].Type, fields[lead].Doubted = n.Expr, Word, n.doubted
				offer(cost+a.doubtOfWords(), fields)
			}
		}
	}
}

// doubt is the cost of taking so few values for a list.
func (a ahead) doubt(size int) int {
	switch {
	case slices.ContainsFunc(a.rows, func(r token.Row) bool { return len(r) != len(a.rows[0]) }):
		return 0
	case size < 2:
		return 3
	case size == 2 && a.repeated:
		return 2
	}
	return 0
}

// doubtOfWords is the cost of taking the last tokens for words of a given length.
func (a ahead) doubtOfWords() int {
	for _, r := range a.rows {
		word := r[len(r)-1]
		if len(word) > 1 && (!isNumber(word) || len(word) > 9 || len(word) > 2 && strings.Trim(word, "012") == "" && len(a.rows) > 1) {
			return -1
		}
	}
	return 3
}

func isNumber(text string) bool {
	_, ok := token.Int(text)
	return ok
}

// kinds returns lines whose first token tells their width, if there are several such.
func (a ahead) kinds(st *state) (kinds []*Node) {
	for _, r := range a.rows {
		i := slices.IndexFunc(kinds, func(kind *Node) bool { return kind.Fields[0].Literal == r[0] })
		if len(r) > maxColumns || i < 0 && len(kinds) == maxKinds || i >= 0 && len(kinds[i].Fields) != len(r) || isNumber(r[0]) && len(r[0]) > 1 {
			return nil
		}
		if i < 0 {
			fields := []*Field{{Literal: r[0]}}
			for column := range r[1:] {
				fields = append(fields, &Field{Key: fmt.Sprintf("#%d.%d.%d", st.lines, len(kinds), column)})
			}
			kinds = append(kinds, &Node{Fields: fields})
		}
	}
	if len(kinds) < 2 {
		return nil
	}
	slices.SortFunc(kinds, func(a, b *Node) int { return strings.Compare(a.Fields[0].Literal, b.Fields[0].Literal) })
	return kinds
}

func (a ahead) ofKinds(kinds []*Node, alike bool) content {
	cost := costKinds
	if alike || len(kinds) == len(a.rows) && isNumber(kinds[0].Fields[0].Literal) {
		cost += costKinds
	}
	return content{&Node{Kinds: kinds}, cost}
}
