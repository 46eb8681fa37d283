// Package infer guesses the shape of an input. It finds the ways in which the
// input's numbers could count its lines and tokens (layout.go), gives each
// field a range or an alphabet (domain.go), and writes that down as a shape.
package infer

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/token"
)

// indexRule is a way to take the numbers that no layout explains.
type indexRule int

const (
	firstBound    indexRule = iota // indexes into the first header that is large enough
	tightestBound                  // indexes into the smallest such header
	unbound                        // plain numbers, which may also be 0
)

// Shapes yields shapes that an input could have, the likeliest first.
func Shapes(input []byte) iter.Seq[*shape.Shape] {
	return func(yield func(*shape.Shape) bool) {
		rows, seen := token.Rows(input), map[string]bool{}
		for _, l := range layouts(rows) {
			for _, way := range []indexRule{firstBound, tightestBound, unbound} {
				source := (&writer{rows: rows, layout: l, indexRule: way}).write()
				if seen[source] {
					continue
				}
				seen[source] = true
				if guess, err := shape.Parse(source, "guess"); err == nil && !yield(guess) {
					return
				}
			}
		}
	}
}

// writer writes a layout down as a shape.
type writer struct {
	rows []token.Row
	layout
	indexRule  indexRule
	fields     int
	conditions [][]string // of each set, the first that holds is kept
}

func (h header) String() string { return fmt.Sprintf("h%d_%d", h.line, h.column) }

func (c count) String() string {
	if c.factor == 1 && c.offset == 0 {
		return c.header.String()
	}
	return fmt.Sprintf("%d*%v%+d", c.factor, c.header, c.offset)
}

func (w *writer) write() string {
	var lines []string
	for _, p := range w.parts {
		lines = append(lines, w.part(p))
	}
	source, text := strings.Join(lines, "\n"), token.Join(w.rows)
	for _, choices := range w.conditions {
		if i := slices.IndexFunc(choices, func(c string) bool { return fits(source+"\nwhere "+c, text) }); i >= 0 {
			source += "\nwhere " + choices[i]
		}
	}
	return source
}

func fits(source string, text []byte) bool {
	s, err := shape.Parse(source, "guess")
	return err == nil && s.Columns(text) != nil
}

func (w *writer) name() string {
	w.fields++
	return fmt.Sprintf("f%d", w.fields)
}

func (w *writer) part(p part) string {
	rows := w.rows[p.from:p.to]
	switch {
	case p.plain() && len(rows[0]) <= maxHeaderSize:
		return w.headerLine(p.from)
	case p.rows != nil:
		return fmt.Sprintf("repeat %v { %s }", p.rows, w.lines(p, rows))
	case len(rows) > 1:
		return fmt.Sprintf("repeat 1..%d { %s }", len(rows), w.lines(p, rows))
	}
	return w.lines(p, rows)
}

func (w *writer) headerLine(line int) string {
	var fields []string
	for column, text := range w.rows[line] {
		h := header{line: line, column: column}
		v, _ := token.Int(text)
		h.value = int(v)
		domain := fmt.Sprintf("%d..%d", min(v, w.least()), v)
		if !w.isCount(h) {
			domain, _ = w.domain([]string{text}, line)
		}
		fields = append(fields, fmt.Sprintf("%v: %s", h, domain))
	}
	if fields == nil {
		return `""`
	}
	return strings.Join(fields, ", ")
}

func (w *writer) isCount(h header) bool {
	return slices.ContainsFunc(w.parts, func(p part) bool { return p.uses(h) })
}

// lines describes any one of some rows.
func (w *writer) lines(p part, rows []token.Row) string {
	widest, alike, counted := 0, true, true
	for _, r := range rows {
		widest, alike = max(widest, len(r)), alike && len(r) == len(rows[0])
		counted = counted && len(r) > 0 && r[0] == fmt.Sprint(len(r)-1)
	}
	switch {
	case widest == 0:
		return `""`
	case p.letters != nil:
		return fmt.Sprintf("%s: %s{%v}", w.name(), alphabet(slices.Concat(rows...)), p.letters)
	case p.width != nil:
		return w.list(p.width.String(), slices.Concat(rows...), p.from)
	case counted && widest > 1 && (!alike || widest > 3):
		name := w.name()
		var tails []string
		for _, r := range rows {
			tails = append(tails, r[1:]...)
		}
		return fmt.Sprintf("%s: 0..%d, %s", name, widest, w.list(name, tails, p.from))
	case alike && widest <= maxHeaderSize:
		return w.columns(rows, 0, p.from)
	}
	if kinds := w.kinds(rows, p.from); kinds != "" {
		return kinds
	}
	return w.list(fmt.Sprintf("1..%d", widest), slices.Concat(rows...), p.from)
}

func (w *writer) list(count string, tokens []string, line int) string {
	name := w.name()
	domain, index := w.domain(tokens, line)
	if index != nil && index.value == len(tokens) {
		w.conditions = append(w.conditions, []string{"distinct(" + name + ")"})
	}
	return fmt.Sprintf("%s[%s]: %s", name, count, domain)
}

// columns describes rows of one width, from a column on. Two columns of
// indexes may be the edges of a graph.
func (w *writer) columns(rows []token.Row, first, line int) string {
	var fields, ends []string
	for column := first; column < len(rows[0]); column++ {
		tokens := make([]string, len(rows))
		for i, r := range rows {
			tokens[i] = r[column]
		}
		name := w.name()
		domain, index := w.domain(tokens, line)
		fields = append(fields, name+": "+domain)
		if index == nil || first > 0 {
			continue
		}
		ends = append(ends, name)
		if len(ends) == 2 {
			edges := strings.Join(ends, ", ")
			w.conditions = append(w.conditions, []string{fmt.Sprintf("connected(%s, %v)", edges, index)})
		} else if len(rows[0]) == 1 && index.value == len(rows) {
			w.conditions = append(w.conditions, []string{"distinct(" + name + ")"})
		}
	}
	return strings.Join(fields, ", ")
}

// kinds describes queries whose first token tells their width, or returns "".
func (w *writer) kinds(rows []token.Row, line int) string {
	const maxKinds = 12
	var kinds [][]token.Row
	for _, r := range rows {
		i := slices.IndexFunc(kinds, func(kind []token.Row) bool { return len(r) > 0 && kind[0][0] == r[0] })
		switch {
		case len(r) == 0 || len(r) > maxHeaderSize || i < 0 && len(kinds) == maxKinds || i >= 0 && len(kinds[i][0]) != len(r):
			return ""
		case i < 0:
			kinds = append(kinds, []token.Row{r})
		default:
			kinds[i] = append(kinds[i], r)
		}
	}
	var blocks []string
	for _, kind := range kinds {
		blocks = append(blocks, strings.TrimSuffix(syntax.Quote(kind[0][0])+", "+w.columns(kind, 1, line), ", "))
	}
	return "either { " + strings.Join(blocks, " } or { ") + " }"
}
