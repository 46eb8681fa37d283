package draft

import (
	"fmt"
	"slices"
	"strings"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// Written is a draft as the text of a shape.
type Written struct {
	Source string
	// Guessed names the fields that no claim bounds, and has "repeat" for each repeat that none does.
	Guessed []string

	conditioned map[*formula.Expr]bool // the facts that became conditions
}

// row is a line of the shape's text.
type row struct {
	code  string
	words []string
}

type writer struct {
	*Draft
	Written
	facts      []fact
	edges      []edge
	domains    map[*layout.Field]domain
	conditions map[*layout.Node][]row
	ends       map[*layout.Node]int // the order in which nodes end
	indexes    map[*layout.Node]string
	indexTaken map[string]bool
	rows       []row
	unsayable  bool
}

// Write returns the shape's text, with the words that each part came from beside it.
func (d *Draft) Write() Written {
	w := d.newWriter()
	for _, f := range d.Fields {
		w.domains[f.Field] = w.domain(f)
		if f.Count != nil {
			w.print(w.Resolve(f.Count, f), nil) // names the rounds that it needs
		}
	}
	w.placeConditions()
	w.block(d.Nodes, "")
	if w.Source = w.align(); w.unsayable {
		w.Source = ""
	}
	return w.Written
}

func (w *writer) add(code string, words ...string) { w.rows = append(w.rows, row{code, words}) }

func (w *writer) guess(name string) string {
	if !slices.Contains(w.Guessed, name) {
		w.Guessed = append(w.Guessed, name)
	}
	return msg.New("statement:guessed").String()
}

func (w *writer) block(nodes []*layout.Node, indent string) {
	for _, n := range nodes {
		switch {
		case n.Body != nil:
			w.repeat(n, indent)
		case n.Kinds != nil:
			w.either(n, indent)
		default:
			w.line(n, indent)
		}
		for _, r := range w.conditions[n] {
			w.add(indent+r.code, r.words...)
		}
	}
}

func (w *writer) as(n *layout.Node) string {
	if w.indexes[n] == "" {
		return ""
	}
	return " as " + w.indexes[n]
}

func (w *writer) repeat(n *layout.Node, indent string) {
	if n.Count == nil {
		w.add(fmt.Sprintf("%srepeat 1..%d%s {", indent, roundUp(int64(w.Rounds[n])), w.as(n)), w.guess("repeat"))
	} else {
		first := w.Fields[len(w.Fields)-1]
		if i := slices.IndexFunc(w.Fields, func(f *Field) bool { return slices.Contains(f.Path, n) }); i >= 0 {
			first = w.Fields[i]
		} else {
			first = &Field{order: len(w.Fields), Path: first.Path}
		}
		var words []string
		if n.Doubted {
			words = append(words, w.guess("repeat"))
		}
		w.add(indent+"repeat "+w.print(w.Resolve(n.Count, first), nil)+w.as(n)+" {", words...)
	}
	w.block(n.Body, indent+"  ")
	if n.Until != "" {
		w.add(indent + "} until " + syntax.Quote(n.Until))
	} else {
		w.add(indent + "}")
	}
}

func (w *writer) either(n *layout.Node, indent string) {
	opening := "either {"
	for _, kind := range n.Kinds {
		w.add(indent + opening)
		w.block([]*layout.Node{kind}, indent+"  ")
		opening = "} or {"
	}
	w.add(indent + "}")
}

// line gives each field a row of its own, so that its words can stand beside it.
func (w *writer) line(n *layout.Node, indent string) {
	if w.Blank[n] {
		w.add(indent + `""`)
	}
	code := indent
	for i, planned := range n.Fields {
		d := w.domains[planned]
		if planned.Literal != "" {
			code += literal(planned.Literal)
		} else {
			f := w.Fields[slices.IndexFunc(w.Fields, func(f *Field) bool { return f.Field == planned })]
			code += f.Name + w.count(f, &d) + ": " + d.text
			if d.guessed || f.Doubted {
				d.words = append([]string{w.guess(f.Name)}, d.words...)
			}
		}
		if i < len(n.Fields)-1 {
			code += ", "
		}
		if planned.Literal == "" || i == len(n.Fields)-1 {
			w.add(strings.TrimSuffix(code, " "), d.words...)
			code = indent
		}
	}
}

func literal(text string) string {
	if strings.Trim(text, "0123456789") == "" && len(text) < 10 && (text[0] != '0' || text == "0") {
		return text
	}
	return syntax.Quote(text)
}

// count returns the brackets of a list.
func (w *writer) count(f *Field, d *domain) string {
	switch {
	case f.Count != nil:
		return "[" + w.print(w.Resolve(f.Count, f), nil) + w.as(f.Line) + "]"
	case f.Open:
		length := domain{fmt.Sprint("1..", roundUp(int64(w.Widest[f.Field]))), nil, true}
		if !w.isWord(f) {
			length = w.span(f, formula.Apply(formula.Length, f.Expr()), 1, roundUp(int64(w.Widest[f.Field])))
		}
		d.words, d.guessed = append(length.words, d.words...), d.guessed || length.guessed
		return "[" + length.text + w.as(f.Line) + "]"
	}
	return ""
}

// align puts the comments in one column.
func (w *writer) align() string {
	const widest, longest = 40, 110
	column := 0
	for _, r := range w.rows {
		if len(r.words) > 0 && len(r.code) <= widest {
			column = max(column, len(r.code))
		}
	}
	var text strings.Builder
	for _, r := range w.rows {
		var words []string
		for _, said := range r.words {
			if said = display.Escape(display.Clip(said, longest)); said != "" && !slices.Contains(words, said) {
				words = append(words, said)
			}
		}
		if len(words) > 0 {
			r.code = fmt.Sprintf("%-*s  # %s", column, r.code, strings.Join(words, "; "))
		}
		text.WriteString(r.code + "\n")
	}
	return text.String()
}
