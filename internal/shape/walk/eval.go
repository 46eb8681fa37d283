package walk

import (
	"math"
	"math/big"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/msg"
)

// latest is the position at which a list's name stands for its newest value.
const latest = -1

// aggregate remembers a sum or the like, so that naming one in a long repeat
// does not make reading quadratic.
type aggregate struct {
	value   Value
	list    []Value // of Occurs and Degree
	culprit int     // the first position that makes it false, or -1
	at      int64
}

// Eval returns e's value, each list in it standing for its newest element, and
// whether it has one.
func (w *Walker) Eval(e *syntax.Expr) (Value, bool) {
	w.undefined = nil
	v := w.eval(e, latest)
	return v, w.undefined == nil
}

// List returns the values that the Name e stands for, in place.
func (w *Walker) List(e *syntax.Expr) []Value {
	return w.Columns[e.Node.ID].Values[w.listStart(e):]
}

func (w *Walker) listStart(e *syntax.Expr) int { return w.start(e.Path) }

// start returns the first element of a path's last node, within the latest instance of its first.
func (w *Walker) start(path []*syntax.Node) int {
	start := len(w.Columns[path[0].ID].Starts) - 1
	for _, n := range path {
		start = w.Columns[n.ID].Start(start)
	}
	return start
}

func truth(holds bool) Value {
	if holds {
		return Value{Number: 1}
	}
	return Value{}
}

func (w *Walker) fail(e *syntax.Expr, what msg.ID) Value {
	if w.undefined == nil {
		w.undefined = Broken(e.At, msg.New("shape:rule.undefined", msg.New(what)), msg.New("shape:undefined", msg.New(what), e.At.Line, e.At.Column))
	}
	return Value{}
}

// eval works out e at one position of its lists. If it has no value, w.undefined says why.
func (w *Walker) eval(e *syntax.Expr, position int) Value {
	switch e.Op {
	case syntax.Number:
		return Value{Number: e.Number}
	case syntax.Text:
		return Value{Word: e.Text}
	case syntax.Index:
		return Value{Number: w.Progress[e.Node.ID].Done + 1}
	case syntax.Name:
		values := w.Columns[e.Node.ID].Values
		if e.List && position != latest {
			return w.look(e, w.listStart(e), len(values), int64(position)+1)
		}
		if len(values) == 0 {
			return w.fail(e, "shape:undefined.empty-list")
		}
		return values[len(values)-1]
	case syntax.Position:
		return Value{Number: w.positions.at[e.Node.ID]}
	case syntax.Element:
		return w.cell(e, position)
	case syntax.Occurs, syntax.Degree:
		return w.tallyAt(e, position)
	case syntax.And:
		return truth(w.eval(e.Args[0], position).Number != 0 && w.eval(e.Args[1], position).Number != 0)
	case syntax.Or:
		return truth(w.eval(e.Args[0], position).Number != 0 || w.eval(e.Args[1], position).Number != 0)
	}
	if e.Aggregate() {
		return w.remembered(e).value
	}
	result := w.eval(e.Args[0], position)
	switch {
	case e.Op == syntax.Not:
		return truth(result.Number == 0)
	case e.Op == syntax.Len:
		return Value{Number: int64(len(result.Word))}
	case e.Op == syntax.Prime:
		unit := int64(math.Pow10(e.Args[0].Places))
		return truth(result.Number%unit == 0 && w.isPrime(result.Number/unit))
	case e.Op == syntax.Abs && result.Number < 0:
		return w.arithmetic(e, syntax.Subtract, 0, result.Number)
	}
	for _, arg := range e.Args[1:] {
		result = w.binary(e, result, w.eval(arg, position))
	}
	return result
}

// isPrime is exact, as ProbablyPrime is below 2^64.
func (w *Walker) isPrime(v int64) bool {
	const steps = 200 // that the full test takes about as long as
	for _, p := range [...]int64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31} {
		if v%p == 0 {
			return v == p
		}
	}
	if v < 37*37 {
		return v > 1
	}
	w.Steps += steps
	return big.NewInt(v).ProbablyPrime(0)
}

func (w *Walker) binary(e *syntax.Expr, a, b Value) Value {
	switch e.Op {
	case syntax.Equal:
		return truth(a == b)
	case syntax.Unequal:
		return truth(a != b)
	case syntax.Less:
		return truth(a.Compare(b) < 0)
	case syntax.AtMost:
		return truth(a.Compare(b) <= 0)
	case syntax.Letter:
		return w.letter(e, a, b.Number)
	}
	return w.arithmetic(e, e.Op, a.Number, b.Number)
}

func (w *Walker) arithmetic(e *syntax.Expr, op syntax.Op, a, b int64) Value {
	result, exact := operate(op, a, b)
	switch {
	case exact:
		return Value{Number: result}
	case b == 0:
		return w.fail(e, "shape:undefined.zero-division")
	case b < 0 && e.Op == syntax.Power:
		return w.fail(e, "shape:undefined.exponent")
	}
	return w.fail(e, "shape:undefined.overflow")
}

// length returns how many positions the lists in e have.
func (w *Walker) length(e *syntax.Expr) int {
	switch e.Op {
	case syntax.Name:
		return len(w.List(e))
	case syntax.Occurs, syntax.Degree:
		return len(w.remembered(e).list)
	}
	length, args := -1, e.Args
	if e.Op == syntax.Element {
		args = args[1:]
	}
	for _, arg := range args {
		if !arg.List {
			continue
		}
		own := w.length(arg)
		if length >= 0 && own != length {
			w.fail(e, "shape:undefined.lengths")
			return 0
		}
		length = own
	}
	return length
}

// values returns e at every position, or else the letters of the word e.
func (w *Walker) values(e *syntax.Expr) []Value {
	var values []Value
	switch {
	case !e.List:
		word := w.eval(e, latest).Word
		for i := range len(word) {
			values = append(values, Value{Word: word[i : i+1]})
		}
	case e.Op == syntax.Name:
		values = w.List(e)
	default:
		values = make([]Value, w.length(e))
		for i := range values {
			values[i] = w.eval(e, i)
		}
	}
	w.Steps += int64(len(values))
	return values
}

// firstFalse returns the first position at which e does not hold, or -1.
func (w *Walker) firstFalse(e *syntax.Expr) int {
	return firstWrong(w.length(e), func(i int) bool {
		w.Steps++
		return w.eval(e, i).Number == 0
	})
}

func (w *Walker) remembered(e *syntax.Expr) aggregate {
	known := &w.aggregates[e.Slot]
	stale := known.at == 0
	for _, use := range e.Uses {
		stale = stale || w.Progress[use.Head().ID].changed > known.at || w.Progress[use.Node.ID].changed > known.at
	}
	if stale {
		lenient := w.positions.lenient
		w.positions.lenient = false
		if e.List {
			known.list = w.tally(e)
		} else {
			known.value, known.culprit = w.aggregate(e)
		}
		w.positions.lenient = lenient
		known.at = w.Steps
		if w.undefined != nil {
			known.at = 0
		}
	}
	return *known
}
