// Package validator writes a shape as an input validator in Python, which a
// contest system can run without simpan. It accepts exactly the inputs that are
// legal and in the shape's exact form. reader.py follows package walk, and a
// test holds the two together.
package validator

import (
	_ "embed" // for the reader
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

//go:embed reader.py
var reader string

const slot = "# The shape goes here.\n"

// Python returns the validator's source.
func Python(tree *syntax.Tree) ([]byte, error) {
	var w writer
	for line := range strings.Lines(display.Escape(strings.TrimSpace(tree.String()))) {
		w.WriteString("# " + line)
	}
	w.WriteString("\ndef shape() -> Node:\n    return ")
	w.node(tree.Root, "    ")
	return []byte(strings.Replace(reader, slot, w.String()+"\n", 1)), w.err
}

type writer struct {
	strings.Builder
	err error
}

// quote gives a literal that Python reads as Go does.
func quote(text string) string { return strconv.QuoteToASCII(text) }

func truth(holds bool) string {
	if holds {
		return "True"
	}
	return "False"
}

func call(function string, args ...string) string {
	return function + "(" + strings.Join(args, ", ") + ")"
}

func list[Item any](items []Item, write func(Item) string) string {
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = write(item)
	}
	return "[" + strings.Join(written, ", ") + "]"
}

func path(nodes []*syntax.Node) string {
	return list(nodes, func(n *syntax.Node) string { return strconv.Itoa(n.ID) })
}

func (w *writer) node(n *syntax.Node, indent string) {
	switch n.Kind {
	case syntax.Where:
		w.WriteString(w.condition(n.Condition, n.Condition.List))
		return
	case syntax.Field:
		fmt.Fprintf(w, "Field(%d, %s%s%s)", n.ID, quote(strings.TrimPrefix(n.Name+": "+n.Domain, ": ")), w.domain(n), w.layout(n))
		return
	case syntax.Either:
		fmt.Fprintf(w, "Either(%d", n.ID)
	default:
		fmt.Fprintf(w, "Node(%d", n.ID)
	}
	for _, child := range n.Body {
		w.WriteString(",\n    " + indent)
		w.node(child, indent+"    ")
	}
	if layout := w.layout(n); layout != "" {
		w.WriteString(",\n    " + indent + strings.TrimPrefix(layout, ", "))
	}
	w.WriteString(")")
}

// options are keyword arguments, each after a comma.
type options struct{ strings.Builder }

func (o *options) add(wanted bool, name string, value any) {
	if wanted {
		fmt.Fprintf(o, ", %s=%v", name, value)
	}
}

func (w *writer) layout(n *syntax.Node) string {
	var o options
	if n.Count != nil {
		o.add(true, "count", w.span(*n.Count))
	}
	o.add(n.Open(), "is_open", "True")
	o.add(n.EndsLine, "ends_line", "True")
	o.add(n.Until != "", "until", quote(n.Until))
	if n.Open() && n.OnLine() {
		if closer := n.Closer(); closer != nil {
			o.add(true, "closer", quote(closer.Literal))
		}
		o.add(true, "followers", len(n.Rest()))
	}
	m := n.Marks
	o.add(m.Open+m.Between+m.Close != "", "marks", call("", quote(m.Open), quote(m.Between), quote(m.Close), truth(m.Joined)))
	return o.String()
}

func (w *writer) domain(n *syntax.Node) string {
	var o options
	o.add(len(n.Ranges) > 0, "ranges", list(n.Ranges, w.span))
	o.add(len(n.Patterns) > 0, "patterns", list(n.Patterns, w.pattern))
	o.add(n.Literal != "", "literal", quote(n.Literal))
	o.add(n.Places > 0, "places", n.Places)
	o.add(n.Marks.Width > 0, "width", n.Marks.Width)
	o.add(n.Spaced(), "stops", `""`)
	o.add(!n.Spaced() && n.Marks.Stops != "", "stops", quote(" "+n.Marks.Stops))
	o.add(n.Indented(), "indented", "True")
	o.add(n.Padded(), "padded", "True")
	o.add(len(n.Guards) > 0, "guards", list(n.Guards, func(guard *syntax.Condition) string {
		// A guard on a list is about its newest value alone.
		return w.condition(guard, guard.List && guard.Find(func(e *syntax.Expr) bool { return e.Op == syntax.Name && e.Node == n && e.List }) == nil)
	}))
	return o.String()
}

func (w *writer) span(r syntax.Range) string {
	return "lambda k: " + call("", w.value(r.Lo), w.value(r.Hi))
}

func (w *writer) pattern(p syntax.Pattern) string {
	return list(p, func(piece syntax.Piece) string {
		what, count := call("letters", quote(piece.Letters)), "lambda k: (1, 1)"
		if piece.Options != nil {
			what = list(piece.Options, w.pattern)
		}
		if piece.Count != nil {
			count = w.span(*piece.Count)
		}
		return call("", what, count)
	})
}

func (w *writer) condition(c *syntax.Condition, ofEach bool) string {
	var o options
	switch {
	case c.Over != nil:
		o.add(true, "path", path(c.Over.Path))
		o.add(c.Over.OfLetters(), "of_letters", "True")
	case ofEach:
		o.add(true, "length", "lambda: "+w.length(c.Expr))
	}
	return fmt.Sprintf("Where(%s, lambda k: %s%s)", quote(c.Source), w.value(c.Expr), o.String())
}

// value is e at the position k.
func (w *writer) value(e *syntax.Expr) string {
	switch {
	case e.Op == syntax.Number:
		return strconv.FormatInt(e.Number, 10)
	case e.Op == syntax.Text:
		return quote(e.Text)
	case e.Op == syntax.Index:
		return fmt.Sprintf("(nodes[%d].done + 1)", e.Node.ID)
	case e.Op == syntax.Position:
		return fmt.Sprintf("nodes[%d].position", e.Node.ID)
	case e.Op == syntax.Name && e.List:
		return call("at", path(e.Path), "k")
	case e.Op == syntax.Name:
		return fmt.Sprintf("newest(%d)", e.Node.ID)
	case e.Op == syntax.Element && len(e.Args) == 2:
		return call("item", path(e.Args[0].Path), w.value(e.Args[1]))
	case e.Op == syntax.Element:
		return call("cell", path(e.Args[0].Path), w.value(e.Args[1]), w.value(e.Args[2]))
	case e.Op == syntax.Occurs || e.Op == syntax.Degree:
		return call("entry", w.aggregate(e), "k")
	case e.Aggregate():
		return w.aggregate(e)
	}
	result := w.value(e.Args[0])
	if e.Op == syntax.Prime {
		return fmt.Sprintf("prime(%s, %d)", result, int64(math.Pow10(e.Args[0].Places)))
	}
	if form, isUnary := map[syntax.Op]string{syntax.Not: "(not %s)", syntax.Len: "len(spelling(%s))", syntax.Abs: "fit(abs(%s))"}[e.Op]; isUnary {
		return fmt.Sprintf(form, result)
	}
	form := w.known(e, map[syntax.Op]string{
		syntax.Add: "fit(%s + %s)", syntax.Subtract: "fit(%s - %s)", syntax.Multiply: "fit(%s * %s)",
		syntax.Divide: "quotient(%s, %s)", syntax.Remainder: "remainder(%s, %s)", syntax.Power: "power(%s, %s)",
		syntax.Equal: "(%s == %s)", syntax.Unequal: "(%s != %s)", syntax.Less: "(order(%s) < order(%s))", syntax.AtMost: "(order(%s) <= order(%s))",
		syntax.And: "bool(%s and %s)", syntax.Or: "bool(%s or %s)", syntax.Min: "min(%s, %s)", syntax.Max: "max(%s, %s)", syntax.Letter: "letter(%s, %s)",
	})
	for _, arg := range e.Args[1:] {
		result = fmt.Sprintf(form, result, w.value(arg))
	}
	return result
}

// known refuses an operation that the shape language has gained and this package has not.
func (w *writer) known(e *syntax.Expr, forms map[syntax.Op]string) string {
	if forms[e.Op] == "" {
		w.err = msg.Errorf("export:no-python", e.At.Line, e.At.Column)
	}
	return forms[e.Op]
}

func (w *writer) aggregate(e *syntax.Expr) string {
	var uses []*syntax.Node
	for _, use := range e.Uses {
		uses = append(uses, use.Head(), use.Node)
	}
	return call("once", strconv.Itoa(e.Slot), path(uses), "lambda k=None: "+w.ofLists(e))
}

func (w *writer) ofLists(e *syntax.Expr) string {
	first := e.Args[0]
	switch {
	case e.Op == syntax.Length:
		return w.length(first)
	case e.Op == syntax.Count && first.List:
		return call("count", w.values(first), w.value(e.Args[1]))
	case e.Op == syntax.Count:
		return call("count", "["+w.value(first)+"]", w.value(e.Args[1]))
	case e.Op == syntax.Connected:
		return call("connected", w.values(first), w.values(e.Args[1]), w.value(e.Args[2]))
	}
	form := w.known(e, map[syntax.Op]string{
		syntax.Sum: "total(%s)", syntax.Smallest: "min(filled(%s))", syntax.Largest: "max(filled(%s))",
		syntax.Occurs: "occurs(%s)", syntax.Degree: "degree(%s)", syntax.Distinct: "distinct(%s)",
		syntax.Sorted: "ascending(%s)", syntax.Increasing: "increasing(%s)", syntax.Balanced: "balanced(%s)", syntax.Symmetric: "symmetric(%s)",
		syntax.IsTree: "tree(%s)", syntax.Simple: "simple(%s)", syntax.Acyclic: "acyclic(%s)",
		syntax.Binary: "binary(" + strconv.FormatInt(e.Number, 10) + ", %s)",
	})
	lists := list(e.Args, w.values)
	return fmt.Sprintf(form, lists[1:len(lists)-1])
}

// values is e at every position, or else the letters of the word e.
func (w *writer) values(e *syntax.Expr) string {
	switch {
	case !e.List:
		return "list(spelling(" + w.value(e) + "))"
	case e.Op == syntax.Name:
		return call("listed", path(e.Path))
	}
	return fmt.Sprintf("[%s for k in range(%s)]", w.value(e), w.length(e))
}

// length is how many positions the lists in e have.
func (w *writer) length(e *syntax.Expr) string {
	args := e.Args
	switch e.Op {
	case syntax.Name:
		return call("size", path(e.Path))
	case syntax.Occurs, syntax.Degree:
		return call("len", w.aggregate(e))
	case syntax.Element:
		args = args[1:]
	}
	var lengths []string
	for _, arg := range args {
		if arg.List {
			lengths = append(lengths, w.length(arg))
		}
	}
	return call("same", lengths...)
}
