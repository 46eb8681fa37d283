package formula

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Op is what an expression does. Arithmetic is written as in a shape.
type Op string

// The operations that are no sign of arithmetic.
const (
	Number Op = "number"
	Name   Op = "name" // Args are its subscripts
	Text   Op = "text"
	Dots   Op = "dots"
	Tuple  Op = "tuple"
	Set    Op = "set"
	Size   Op = "size" // |x|: of a number, or the length of a word
	Length Op = "len"
	Sum    Op = "sum"
	Min    Op = "min"
	Max    Op = "max"
	Call   Op = "call" // of a function that no shape has
)

// Expr is an expression as a statement writes it.
type Expr struct {
	Op   Op
	Text string
	Args []*Expr
}

// Int returns a constant.
func Int(v int) *Expr { return &Expr{Op: Number, Text: strconv.Itoa(v)} }

// Named returns a name with no subscript.
func Named(name string) *Expr { return &Expr{Op: Name, Text: name} }

// Apply returns an operation on some expressions.
func Apply(op Op, args ...*Expr) *Expr { return &Expr{Op: op, Args: args} }

// String is equal for expressions that are written alike. For a name it is as in "a_1_2".
func (e *Expr) String() string {
	parts := []string{e.Text}
	for _, arg := range e.Args {
		parts = append(parts, arg.String())
	}
	if e.Op == Name || e.Op == Number || e.Op == Text {
		return strings.Join(parts, "_")
	}
	return "(" + string(e.Op) + strings.Join(parts, " ") + ")"
}

// Equal reports whether two expressions are the same in every part.
func (e *Expr) Equal(other *Expr) bool {
	return e.Op == other.Op && e.Text == other.Text && slices.EqualFunc(e.Args, other.Args, (*Expr).Equal)
}

// Has reports whether e, or any expression in it, passes a test.
func (e *Expr) Has(test func(*Expr) bool) bool {
	return test(e) || slices.ContainsFunc(e.Args, func(arg *Expr) bool { return arg.Has(test) })
}

// Offset splits e into another expression and a whole number that is added to
// it. The expression is nil if e is only such a number.
func (e *Expr) Offset() (*Expr, int) {
	if v, err := strconv.Atoi(e.Text); e.Op == Number && err == nil && -1e9 < v && v < 1e9 {
		return nil, v
	}
	if e.Op != "+" && e.Op != "-" {
		return e, 0
	}
	left, a := e.Args[0].Offset()
	right, b := e.Args[1].Offset()
	switch {
	case right == nil && e.Op == "-":
		return left, a - b
	case right == nil:
		return left, a + b
	case left == nil && e.Op == "+":
		return right, a + b
	}
	return e, 0
}

// Plus returns e with a whole number added.
func (e *Expr) Plus(d int) *Expr {
	base, offset := e.Offset()
	switch offset += d; {
	case base == nil:
		return Int(offset)
	case offset > 0:
		return Apply("+", base, Int(offset))
	case offset < 0:
		return Apply("-", base, Int(-offset))
	}
	return base
}

// Span returns how many numbers there are from first to last.
func Span(first, last *Expr) *Expr {
	from, a := first.Offset()
	to, b := last.Offset()
	switch {
	case from == nil:
		return last.Plus(1 - a)
	case to == nil:
	case to.String() == from.String():
		return Int(b - a + 1)
	case to.Op == "+" && to.Args[0].String() == from.String():
		return to.Args[1].Plus(b - a + 1)
	case to.Op == "+" && to.Args[1].String() == from.String():
		return to.Args[0].Plus(b - a + 1)
	}
	return Apply("-", last, first).Plus(1)
}

// Factors returns a name such as NM or nm_i as a product of one-letter names, or nil.
func (e *Expr) Factors() *Expr {
	if e.Op != Name || len(e.Text) < 2 || len(e.Text) > 3 {
		return nil
	}
	return Apply("*", Named(e.Text[:1]), &Expr{Name, e.Text[1:], e.Args})
}

// Value works e out, given the values of its names. It is NaN if that cannot be done.
func (e *Expr) Value(of func(name *Expr) float64) float64 {
	switch e.Op {
	case Number:
		v, _ := strconv.ParseFloat(e.Text, 64)
		return v
	case Name:
		if v := of(e); !math.IsNaN(v) || e.Factors() == nil {
			return v
		}
		return e.Factors().Value(of)
	}
	if len(e.Args) != 2 {
		return math.NaN()
	}
	a, b := e.Args[0].Value(of), e.Args[1].Value(of)
	switch e.Op {
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	case "/":
		return math.Floor(a / b)
	case "^":
		return math.Pow(a, b) + 0*a*b // Pow would lose a NaN
	case Min:
		return min(a, b)
	case Max:
		return max(a, b)
	}
	return math.NaN()
}

// Constant returns the value of an expression that names nothing.
func (e *Expr) Constant() (float64, bool) {
	v := e.Value(func(*Expr) float64 { return math.NaN() })
	return v, !math.IsNaN(v)
}
