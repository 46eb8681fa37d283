package draft

import (
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
	"example.com/simpan/internal/shape/syntax"
)

// Field is a field of the layout, with its place there.
type Field struct {
	*layout.Field
	Name   string // in the shape
	Line   *layout.Node
	Path   []*layout.Node // what its line stands in, from the outermost
	Values []string       // in the samples

	order  int
	counts bool
	summed *summary
}

// Expr is how a fact names the field, or with an index one of its elements.
func (f *Field) Expr(index ...*formula.Expr) *formula.Expr {
	return &formula.Expr{Op: formula.Name, Text: "@@@@" + strconv.Itoa(f.order), Args: index}
}

// Case is the dimension that test cases run through.
const Case = -1

// Position is the place of a value in one of its field's Dimensions, from 1.
func (f *Field) Position(dimension int) *formula.Expr {
	return formula.Apply(Index, f.Expr(), formula.Int(dimension))
}

// Tally is how many times a field comes in its repeat. To be counted, it gets a name that no other kind of line shares.
func (d *Draft) Tally(f *Field) *formula.Expr {
	if slices.ContainsFunc(d.Fields, func(other *Field) bool { return other != f && other.Name == f.Name }) {
		f.Name, d.sorted = d.freeName(nil, f.Name), nil
	}
	return formula.Apply(rounds, f.Expr())
}

func (f *Field) is(e *formula.Expr) bool { return e.Op == formula.Name && e.Text == f.Expr().Text }

// FieldOf returns the field that an expression is, or nil.
func (d *Draft) FieldOf(e *formula.Expr) *Field {
	if e == nil || e.Op != formula.Name {
		return nil
	}
	order, err := strconv.Atoi(strings.TrimLeft(e.Text, "@"))
	if err != nil {
		return nil
	}
	return d.Fields[order]
}

// Counts reports whether the field counts lines, values or letters.
func (f *Field) Counts() bool { return f.counts }

// Repeats returns the repeats that the field stands in.
func (f *Field) Repeats() []*layout.Node {
	return slices.DeleteFunc(slices.Clone(f.Path), func(n *layout.Node) bool { return n.Body == nil })
}

// Dimensions returns the repeats of lines that the field stands in, inside its
// test case, and last its own line if it is a list.
func (f *Field) Dimensions() []*layout.Node {
	nodes := slices.DeleteFunc(f.Repeats(), func(n *layout.Node) bool { return n.Cases })
	if f.IsList() {
		return append(nodes, f.Line)
	}
	return nodes
}

// Length returns the count of the innermost of a field's Dimensions, as the statement names it, or nil.
func (f *Field) Length() *formula.Expr {
	if nodes := f.Dimensions(); !f.IsList() && len(nodes) > 0 {
		return nodes[len(nodes)-1].Count
	}
	return f.Count
}

// Sees reports whether another field is a single value where this one stands.
func (f *Field) Sees(other *Field) bool {
	return !other.IsList() && len(other.Path) <= len(f.Path) && slices.Equal(other.Path, f.Path[:len(other.Path)])
}

// Resolve puts fields in place of the names in a count that stands before a field.
func (d *Draft) Resolve(count *formula.Expr, before *Field) *formula.Expr {
	if count.Op != formula.Name {
		resolved := &formula.Expr{Op: count.Op, Text: count.Text}
		for _, arg := range count.Args {
			resolved.Args = append(resolved.Args, d.Resolve(arg, before))
		}
		return resolved
	}
	if count.Text == layout.Round {
		return before.Position(0)
	}
	for _, key := range []string{count.String(), count.Text} {
		for _, f := range slices.Backward(d.Fields[:before.order]) {
			if f.Key == key && before.Sees(f) {
				return f.Expr()
			}
		}
	}
	if product := count.Factors(); product != nil {
		return d.Resolve(product, before)
	}
	return count
}

func (d *Draft) isCount(f *Field) bool {
	for _, later := range d.Fields[f.order+1:] {
		counts := []*formula.Expr{later.Count, later.Letters}
		for _, n := range later.Path {
			counts = append(counts, n.Count)
		}
		if slices.ContainsFunc(counts, func(e *formula.Expr) bool { return e != nil && d.Resolve(e, later).Has(f.is) }) {
			return true
		}
	}
	return false
}

// CountsCases reports whether the field is the number of test cases.
func (d *Draft) CountsCases(f *Field) bool {
	return slices.ContainsFunc(d.Nodes, func(n *layout.Node) bool { return n.Cases && n.Count != nil && n.Count.String() == f.Key })
}

// nameFields keeps the statement's names, and makes up the usual ones for the rest.
func (d *Draft) nameFields() {
	for _, f := range d.Fields {
		if f.IsNamed() {
			f.Name = d.freeName(f, plainName(f.Key))
		}
	}
	for _, f := range d.Fields {
		names := "xyzw"
		switch {
		case f.Name != "":
			continue
		case d.CountsCases(f):
			names = "t"
		case f.counts:
			names = "nmkq"
		case f.Letters != nil || !f.isNumeric():
			names = "st"
		case f.IsList() || len(f.Line.Fields) == 1 && len(f.Dimensions()) > 0:
			names = "abcd"
		}
		choices := strings.Split(names, "")
		i := slices.IndexFunc(choices, func(name string) bool { return !d.isTaken(nil, name) })
		f.Name = d.freeName(nil, choices[max(i, 0)])
	}
}

func plainName(key string) string {
	name := strings.Map(func(c rune) rune {
		if c == '_' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' {
			return c
		}
		return -1
	}, key)
	if name == "" || name[0] == '_' || name[0] <= '9' {
		return "v" + name
	}
	return name
}

func (d *Draft) freeName(f *Field, wanted string) string {
	name := wanted
	for i := 2; d.isTaken(f, name); i++ {
		name = wanted + strconv.Itoa(i)
	}
	return name
}

// isTaken lets the kinds of one line share a name.
func (d *Draft) isTaken(f *Field, name string) bool {
	return syntax.IsKeyword(name) || slices.ContainsFunc(d.Fields, func(other *Field) bool {
		rivals := f != nil && other.Line != f.Line && other.Line.Fields[0].Literal != "" && slices.Equal(other.Path, f.Path)
		return other.Name == name && !rivals
	})
}
