package draft

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
	"example.com/simpan/internal/shape/syntax"
)

func isAggregate(e *formula.Expr) bool {
	return slices.Contains([]formula.Op{formula.Sum, rounds, "count", "occurs", "degree", "distinct", "sorted", "increasing", "symmetric", "tree", "simple", "connected", "acyclic"}, e.Op)
}

func precedence(op formula.Op) int {
	switch op {
	case Or:
		return 1
	case And:
		return 2
	case Less, AtMost, Equal, Unequal:
		return 3
	case "+", "-":
		return 4
	case "*", "/", "%":
		return 5
	case "^":
		return 7
	}
	return 8
}

// print writes an expression as it reads beside a field, or after whole lists if that is nil.
func (w *writer) print(e *formula.Expr, beside *Field) string {
	text, _ := w.printed(e, beside)
	return text
}

func (w *writer) operand(e *formula.Expr, beside *Field, least int) string {
	text, level := w.printed(e, beside)
	if level < least {
		return "(" + text + ")"
	}
	return text
}

func (w *writer) printed(e *formula.Expr, beside *Field) (text string, level int) {
	if text := short(e); text != "" {
		if text[0] == '-' {
			return text, 4
		}
		return text, 8
	}
	level = precedence(e.Op)
	switch {
	case e.Op == formula.Text:
		return syntax.Quote(e.Text), level
	case e.Op == formula.Name:
		return w.printName(e, beside), level
	case e.Op == Index:
		return w.indexName(w.dimension(e)), level
	case e.Op == "-" && e.Args[0].Text == "0":
		return "-" + w.operand(e.Args[1], beside, 6), 4
	case level < 8:
		sign, left := string(e.Op), level
		if level <= 3 {
			sign = " " + sign + " "
		}
		if level == 3 || level == 7 {
			left++
		}
		return w.operand(e.Args[0], beside, left) + sign + w.operand(e.Args[1], beside, level+1), level
	}
	if isAggregate(e) {
		beside = nil
	}
	var args []string
	for _, arg := range e.Args {
		args = append(args, w.print(arg, beside))
	}
	return strings.NewReplacer(string(formula.Size), "abs", string(rounds), "len").Replace(string(e.Op)) + "(" + strings.Join(args, ", ") + ")", level
}

// short writes a constant as one number, such as 2e5, where that reads well.
func short(e *formula.Expr) string {
	v, ok := e.Constant()
	switch {
	case e.Op == formula.Number && (!strings.HasSuffix(e.Text, "0000") || strings.Contains(e.Text, ".")):
		return e.Text
	case !ok || v != math.Trunc(v) || math.Abs(v) > 9e18 || math.Abs(v) > 1e15 && (e.Op == "+" || e.Op == "-" && e.Args[0].Text != "0"):
		return ""
	}
	digits := strconv.FormatFloat(v, 'f', 0, 64)
	if e.Op == formula.Number && !strings.Contains(e.Text, "e") {
		digits = e.Text
	}
	lead := strings.TrimRight(digits, "0")
	switch zeros := len(digits) - len(lead); {
	case zeros >= 4 && len(lead) <= 3:
		return lead + "e" + strconv.Itoa(zeros)
	case e.Op == formula.Number || math.Abs(v) < 1e6 && e.Op != "^" || math.Abs(v) <= 1000:
		return digits
	}
	return ""
}

func (w *writer) printName(e *formula.Expr, beside *Field) string {
	f := w.FieldOf(e)
	if f == nil {
		w.unsayable = true
		return e.Text
	}
	text := f.Name
	if beside != nil && f != beside && len(e.Args) == 0 && !beside.Sees(f) && inStep(beside, f) {
		return text + "[" + w.indexName(beside.Dimensions()[0]) + "]"
	}
	for _, index := range e.Args {
		text += "[" + w.print(index, beside) + "]"
	}
	return text
}

// dimension returns the repeat, or the line of the list, that an Index runs through.
func (w *writer) dimension(index *formula.Expr) *layout.Node {
	_, i := index.Args[1].Offset()
	f := w.FieldOf(index.Args[0])
	if i == Case {
		return f.Repeats()[0]
	}
	return append(f.Dimensions(), f.Line)[i]
}

func (w *writer) indexName(n *layout.Node) string {
	if w.indexes[n] != "" {
		return w.indexes[n]
	}
	for _, name := range []string{"i", "j", "k", "i2", "j2", "i3", "j3", "i4", "j4"} {
		if !w.isTaken(nil, name) && !w.indexTaken[name] {
			w.indexes[n], w.indexTaken[name] = name, true
			break
		}
	}
	return w.indexes[n]
}

// reach returns the node after which a function's lists are whole.
func (w *writer) reach(e *formula.Expr) *layout.Node {
	f := w.lastField(e)
	nodes := f.Dimensions()
	switch {
	case e.Text == OverLine:
		return f.Line
	case e.Text == OverAll && len(f.Repeats()) > 0:
		return f.Repeats()[0]
	case len(nodes) == 0 && e.Op == formula.Sum && len(f.Repeats()) > 0 && !w.isWord(f):
		return f.Repeats()[0]
	case len(nodes) == 0:
		return f.Line
	case e.Text == OverCase:
		return nodes[0]
	}
	return nodes[len(nodes)-1]
}

// place returns the node that a condition follows, and the field that it stands beside, if any.
func (w *writer) place(condition *formula.Expr) (after *layout.Node, beside *Field) {
	var visit func(e *formula.Expr)
	consider := func(n *layout.Node, f *Field) {
		if after == nil || w.ends[n] > w.ends[after] || n == after && f != nil && (beside == nil || f.order > beside.order) {
			after, beside = n, f
		}
	}
	visit = func(e *formula.Expr) {
		f := w.FieldOf(e)
		switch {
		case isAggregate(e) && w.lastField(e) != nil:
			consider(w.reach(e), nil)
		case f != nil && len(e.Args) > 0 && len(f.Dimensions()) > 0:
			consider(f.Dimensions()[0], nil)
		case f != nil:
			consider(f.Line, f)
		}
		for _, arg := range e.Args {
			if !isAggregate(e) && (f == nil || arg.Op == formula.Name) {
				visit(arg)
			}
		}
	}
	visit(condition)
	return after, beside
}
