package layout

// The ways to fill a gap in a plan from the inputs, and how far-fetched each is.

import (
	"fmt"
	"slices"
	"strconv"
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
		offer(width+1, st.columns(fresh(width)))
	default:
		offer(costValue*width, st.columns(fresh(width)))
	}
	a.counted(st, known, planned, fresh, offer)
	if a.repeated && !alike && width == 1 {
		triangle := fresh(1)
		triangle[0].Count = formula.Named(Round)
		offer(costCount+1, triangle)
	}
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

// columns doubts some single values if they could as well be a list, whose count is the same in all the inputs by chance.
func (st *state) columns(fields []*Field) []*Field {
	fields[0].Doubted = len(fields) > 1 && slices.ContainsFunc(st.headers, func(key string) bool {
		return !st.countsCases(key) && !slices.ContainsFunc(st.cursors, func(c cursor) bool { return c.values.of(key) != strconv.Itoa(len(fields)) })
	})
	return fields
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
