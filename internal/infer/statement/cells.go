package statement

// One line of a pictured format.

import (
	"slices"
	"strings"

	"example.com/simpan/internal/infer/formula"
)

// cell is a name, fixed text, dots, or a list from one name to another.
type cell struct {
	*formula.Expr
	last  *formula.Expr // of a list
	glued bool          // no blank parts it from the cell before
}

// pictureLine is the cells of a line. A line of dots has none.
type pictureLine []cell

func parseLine(tokens []formula.Token) (cells pictureLine) {
	tokens = slices.Clone(tokens)
	for i := range tokens {
		tokens[i].IsName = tokens[i].Kind == formula.Word
	}
	for len(tokens) > 0 {
		t := tokens[0]
		glued := !t.Spaced && len(cells) > 0
		e, size := formula.ParseName(tokens)
		if t.Is("{") {
			e, size = formula.Parse(tokens[:min(len(tokens), 8)])
		}
		switch {
		case e != nil && e.Op == formula.Name:
		case t.Is("…", ":", "."):
			e, size = &formula.Expr{Op: formula.Dots}, 1
		case t.Is(",", "{", "}", "|"):
			e, size = nil, 1
		default:
			e, size = &formula.Expr{Op: formula.Text, Text: t.Text}, 1
		}
		if tokens = tokens[size:]; e != nil && (e.Op != formula.Dots || len(cells) == 0 || cells[len(cells)-1].Op != formula.Dots) {
			cells = append(cells, cell{Expr: e, glued: glued})
		}
	}
	if len(cells) == 1 && cells[0].Op == formula.Dots {
		return nil
	}
	return cells
}

// unfuse parts subscripts that are written with no comma, as in a_{11} and a_{HW}.
func unfuse(lines []pictureLine) {
	all := slices.Concat(lines...)
	for _, c := range all {
		fused := slices.ContainsFunc(all, func(o cell) bool {
			return o.Text == c.Text && (o.String() == o.Text+"_11" || o.String() == o.Text+"_1_1")
		})
		if !fused || len(c.Args) != 1 {
			continue
		}
		switch sub := c.Args[0]; {
		case sub.Op == "*":
			c.Args = sub.Args
		case len(sub.Text) == 2:
			c.Args = []*formula.Expr{{Op: sub.Op, Text: sub.Text[:1]}, {Op: sub.Op, Text: sub.Text[1:], Args: sub.Args}}
		}
	}
}

// varying returns the last subscript in which two names differ, or -1.
func varying(a, b *formula.Expr) int {
	for i := len(a.Args) - 1; i >= 0 && len(a.Args) == len(b.Args); i-- {
		if a.Args[i].String() != b.Args[i].String() {
			return i
		}
	}
	return -1
}

// withLists makes one cell of each run such as a_1 a_2 … a_n. It fails on other dots.
func (l pictureLine) withLists() (_ pictureLine, ok bool) {
	for {
		dots := slices.IndexFunc(l, func(c cell) bool { return c.Op == formula.Dots })
		if dots < 0 {
			return l.withWord(), true
		}
		if dots == 0 || dots == len(l)-1 || l[dots-1].Text != l[dots+1].Text || varying(l[dots-1].Expr, l[dots+1].Expr) < 0 {
			return nil, false
		}
		from, to := dots-1, dots+1
		alike := func(i int) bool {
			return i >= 0 && i < len(l) && l[i].Text == l[dots-1].Text && len(l[i].Args) == len(l[dots-1].Args) && l[i].last == nil
		}
		for alike(from - 1) {
			from--
		}
		for alike(to + 1) {
			to++
		}
		l = slices.Replace(l, from, to+1, cell{Expr: l[from].Expr, last: l[to].Expr})
	}
}

// withWord makes one cell of a line such as x_1x_2x_3.
func (l pictureLine) withWord() pictureLine {
	if len(l) < 2 || slices.ContainsFunc(l[1:], func(c cell) bool { return !c.glued || c.Text != l[0].Text || varying(c.Expr, l[0].Expr) < 0 }) {
		return l
	}
	return pictureLine{{Expr: l[0].Expr, last: l[len(l)-1].Expr}}
}

func (c cell) count() *formula.Expr {
	if c.last == nil || varying(c.Expr, c.last) < 0 {
		return nil
	}
	i := varying(c.Expr, c.last)
	return formula.Span(c.Args[i], c.last.Args[i])
}

// signature is equal for the lines that dots may stand between.
func (l pictureLine) signature() string {
	var names []string
	for _, c := range l {
		if c.Op == formula.Name && len(c.Args) == 0 {
			return ""
		}
		names = append(names, c.Text)
	}
	return strings.Join(slices.Compact(names), " ")
}

// first returns the line's first name that has a subscript.
func (l pictureLine) first() *formula.Expr {
	return l[max(0, slices.IndexFunc(l, func(c cell) bool { return len(c.Args) > 0 }))].Expr
}
