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
	if c.Over != nil {
		return w.checkPositions(c)
	}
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
	if tally := c.Tally(); tally != nil && tally.Op == syntax.Degree {
		return broken // its positions are vertices, which stand in no one place
	}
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
	if e.Op == syntax.Length {
		return Value{Number: int64(w.length(e.Args[0]))}, -1
	}
	list := w.values(e.Args[0])
	var culprit int
	switch e.Op {
	case syntax.Sum, syntax.Smallest, syntax.Largest:
		return w.total(e, list), -1
	case syntax.Distinct:
		culprit = w.firstRepeat(e, list)
	case syntax.Sorted:
		culprit = firstWrong(len(list), func(i int) bool { return i > 0 && list[i-1].Compare(list[i]) > 0 })
	case syntax.Increasing:
		culprit = firstWrong(len(list), func(i int) bool { return i > 0 && list[i-1].Compare(list[i]) >= 0 })
	case syntax.Balanced:
		culprit = firstUnbalanced(list)
	case syntax.Symmetric:
		culprit = firstAsymmetry(list)
	case syntax.Binary:
		return w.binaryTree(e, list)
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

// numbering numbers things from 0, in the order that they first come.
type numbering[T comparable] map[T]int

func (numbers numbering[T]) of(thing T) int {
	number, seen := numbers[thing]
	if !seen {
		number = len(numbers)
		numbers[thing] = number
	}
	return number
}

// firstRepeat numbers the different rows one column at a time.
func (w *Walker) firstRepeat(e *syntax.Expr, list []Value) int {
	type row struct {
		before int
		last   Value
	}
	rows := make([]int, len(list))
	for _, arg := range e.Args {
		numbers := make(numbering[row], len(list))
		for i, v := range w.parallel(arg, list) {
			rows[i] = numbers.of(row{rows[i], v})
		}
	}
	return firstWrong(len(rows), func(i int) bool { return rows[i] != i })
}

// firstWrong returns the first of so many positions that is wrong, or -1.
func firstWrong(count int, wrong func(i int) bool) int {
	for i := range count {
		if wrong(i) {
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

// firstAsymmetry takes a square of numbers, or one whose rows are words.
func firstAsymmetry(list []Value) int {
	side := Side(len(list))
	return firstWrong(len(list), func(i int) bool {
		if list[0].Word != "" {
			row := list[i].Word
			return len(row) != len(list) || firstWrong(i, func(j int) bool { return row[j] != list[j].Word[i] }) >= 0
		}
		return i >= side*side || i%side < i/side && list[i] != list[i%side*side+i/side]
	})
}
