package walk

import (
	"math"
	"slices"
	"strings"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/msg"
)

// check returns the RuleError of a condition that does not hold.
func (w *Walker) check(c *syntax.Condition) error {
	w.undefined = nil
	var holds bool
	culprit := -1
	switch {
	case c.List:
		culprit = w.firstFalse(c.Expr)
		holds = culprit < 0
	case c.Aggregate():
		known := w.remembered(c.Expr)
		holds, culprit = known.value.Number != 0, known.culprit
	default:
		holds = w.eval(c.Expr, latest).Number != 0
	}
	if holds && w.undefined == nil {
		return nil
	}
	broken := w.conditionError(c, func() msg.Message { return w.withValues(w.falsehood(c, culprit), c.Uses) })
	i := slices.IndexFunc(c.Uses, func(use *syntax.Expr) bool { return use.List })
	if w.undefined == nil && i >= 0 && 0 <= culprit && culprit < len(w.List(c.Uses[i])) {
		broken.Field, broken.Element = c.Uses[i].Node, w.listStart(c.Uses[i])+culprit
	}
	return broken
}

// aggregate works out a function of whole lists, and the position to blame.
func (w *Walker) aggregate(e *syntax.Expr) (Value, int) {
	if e.Op == syntax.Count {
		return Value{Number: w.occurrences(e.Args[0], w.eval(e.Args[1], latest))}, -1
	}
	list := w.values(e.Args[0])
	var culprit int
	switch e.Op {
	case syntax.Sum, syntax.Smallest, syntax.Largest:
		return w.total(e, list), -1
	case syntax.Distinct:
		culprit = w.firstRepeat(e, list)
	case syntax.Sorted, syntax.Increasing:
		culprit = firstDescent(list, e.Op == syntax.Increasing)
	case syntax.Balanced:
		culprit = firstUnbalanced(list)
	case syntax.Symmetric:
		culprit = firstAsymmetry(list)
	default:
		return w.graph(e, list)
	}
	return truth(culprit < 0), culprit
}

func (w *Walker) total(e *syntax.Expr, list []Value) Value {
	if len(list) == 0 {
		if e.Op != syntax.Sum {
			w.fail(e, "shape:undefined.empty-list")
		}
		return Value{}
	}
	total := list[0]
	for _, v := range list[1:] {
		total = w.binary(e, total, v)
	}
	return total
}

// occurrences counts a number among numbers, or a text inside words.
func (w *Walker) occurrences(e *syntax.Expr, wanted Value) int64 {
	list := []Value{{}}
	if e.List {
		list = w.values(e)
	} else {
		list[0] = w.eval(e, latest)
	}
	count := 0
	for _, v := range list {
		if wanted.Word != "" {
			count += strings.Count(v.Word, wanted.Word)
		} else if v == wanted {
			count++
		}
	}
	return int64(count)
}

// parallel returns the values of e, which must be as many as those of first.
func (w *Walker) parallel(e *syntax.Expr, first []Value) []Value {
	list := w.values(e)
	if len(list) != len(first) {
		w.fail(e, "shape:undefined.lengths")
		return first
	}
	return list
}

// firstRepeat numbers the different rows one column at a time.
func (w *Walker) firstRepeat(e *syntax.Expr, list []Value) int {
	type row struct {
		before int
		last   Value
	}
	firsts := make([]int, len(list)) // the first position with the same row so far
	for _, arg := range e.Args {
		seen := make(map[row]int, len(list))
		for i, v := range w.parallel(arg, list) {
			first, found := seen[row{firsts[i], v}]
			if !found {
				first = i
				seen[row{firsts[i], v}] = i
			}
			firsts[i] = first
		}
	}
	for i, first := range firsts {
		if first != i {
			return i
		}
	}
	return -1
}

func firstDescent(list []Value, strict bool) int {
	for i := 1; i < len(list); i++ {
		if order := list[i-1].Compare(list[i]); order > 0 || strict && order == 0 {
			return i
		}
	}
	return -1
}

// Openers and Closers are the brackets that balanced knows, in pairs.
const (
	Openers = "([{<"
	Closers = ")]}>"
)

func firstUnbalanced(letters []Value) int {
	var open []int
	for i, letter := range letters {
		if strings.Contains(Openers, letter.Word) {
			open = append(open, i)
		} else if kind := strings.Index(Closers, letter.Word); kind >= 0 {
			if len(open) == 0 || letters[open[len(open)-1]].Word[0] != Openers[kind] {
				return i
			}
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return open[0]
	}
	return -1
}

// Side returns the side of the largest square with at most that many cells.
func Side(cells int) int { return int(math.Sqrt(float64(cells))) }

func firstAsymmetry(cells []Value) int {
	if len(cells) > 0 && cells[0].Word != "" {
		return firstAsymmetricRow(cells)
	}
	side := Side(len(cells))
	for i, cell := range cells {
		if i >= side*side || i%side < i/side && cell != cells[i%side*side+i/side] {
			return i
		}
	}
	return -1
}

func firstAsymmetricRow(rows []Value) int {
	for i, row := range rows {
		if len(row.Word) != len(rows) {
			return i
		}
		for j := range i {
			if row.Word[j] != rows[j].Word[i] {
				return i
			}
		}
	}
	return -1
}
