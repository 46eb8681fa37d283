package walk

import (
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/msg"
)

// A condition such as a[i] < a[i+1] holds at every position i at which it looks
// only inside its lists. So it can be tried on a list that is still growing, as
// a preview: what it cannot see yet lies outside.

// positions is the state of such a condition while it is worked out at one position.
type positions struct {
	at       []int64 // by node ID, from 1
	lenient  bool    // looking outside a list is no error
	outside  bool
	seen     []Cell
	spelling []byte // the letters so far of the word that is marked beingSpelled

	newest       Cell // the value that a preview is about
	neighbour    int64
	hasNeighbour bool
}

// Cell is an element of a field's column.
type Cell struct {
	Field   *syntax.Node
	Element int
}

// beingSpelled is the Number of a word whose letters are in positions.spelling.
const beingSpelled = 1

func (w *Walker) outside(e *syntax.Expr, what msg.ID) Value {
	if !w.positions.lenient {
		return w.fail(e, what)
	}
	w.positions.outside = true
	return Value{}
}

// look returns the ith, from 1, of the elements from..to of a Name's column.
func (w *Walker) look(name *syntax.Expr, from, to int, i int64) Value {
	if i < 1 || i > int64(to-from) {
		return w.outside(name, "shape:undefined.outside-list")
	}
	cell := Cell{name.Node, from + int(i) - 1}
	if w.positions.lenient {
		w.positions.see(cell, w.valueAt(cell))
	}
	return w.valueAt(cell)
}

func (p *positions) see(cell Cell, v Value) {
	p.seen = append(p.seen, cell)
	a, b := cell.Field, p.newest.Field
	sameRows := a == b || b != nil && a.Parent == b.Parent && a.Count == nil && b.Count == nil
	if sameRows && cell.Element < p.newest.Element {
		p.neighbour, p.hasNeighbour = v.Number, true
	}
}

func (w *Walker) valueAt(cell Cell) Value { return w.Columns[cell.Field.ID].Values[cell.Element] }

// cell works out a[i] or g[i][j].
func (w *Walker) cell(e *syntax.Expr, position int) Value {
	name, i := e.Args[0], w.eval(e.Args[1], position).Number
	column := &w.Columns[name.Node.ID]
	if len(e.Args) == 2 {
		return w.look(name, w.listStart(name), column.Len, i)
	}
	firstRow := w.start(name.Path[:len(name.Path)-1])
	if i < 1 || i > int64(len(column.Starts)-firstRow) {
		return w.outside(e, "shape:undefined.outside-list")
	}
	from, to := column.Elements(firstRow + int(i) - 1)
	return w.look(name, from, to, w.eval(e.Args[2], position).Number)
}

// Cell returns the element that a[i] or g[i][j] names now, if there is one.
func (w *Walker) Cell(e *syntax.Expr) (Cell, bool) {
	w.holdsHere(&syntax.Condition{Expr: e}, latest)
	if seen := w.positions.seen; !w.positions.outside && len(seen) > 0 {
		return seen[len(seen)-1], true
	}
	return Cell{}, false
}

func (w *Walker) letter(e *syntax.Expr, word Value, i int64) Value {
	switch {
	case i < 1 || i > int64(len(word.Word)), word.Number == beingSpelled && i > int64(len(w.positions.spelling)):
		return w.outside(e, "shape:undefined.outside-word")
	case word.Number == beingSpelled:
		return Value{Word: string(w.positions.spelling[i-1 : i])}
	}
	return Value{Word: word.Word[i-1 : i]}
}

// holdsHere works c out at the positions that are set. A list with no position
// after it stands for its element of that number, from 0.
func (w *Walker) holdsHere(c *syntax.Condition, element int) bool {
	p := &w.positions
	w.Steps++
	w.undefined, p.lenient, p.outside, p.seen = nil, true, false, p.seen[:0]
	holds := w.eval(c.Expr, element).Number != 0
	p.lenient = false
	if p.outside {
		w.undefined = nil
	}
	return p.outside || holds && w.undefined == nil
}

// Breaches calls found at each position at which c does not hold, with the
// values that it looked at there, until found returns false.
func (w *Walker) Breaches(c *syntax.Condition, found func(seen []Cell) bool) {
	first := w.listStart(c.Over)
	var visit func(path []*syntax.Node, instance int) bool
	visit = func(path []*syntax.Node, instance int) bool {
		column := &w.Columns[path[0].ID]
		from, to := column.Elements(instance)
		count, stride := to-from, 1
		if len(path) == 1 && c.Over.OfLetters() {
			count, stride = len(column.Values[from].Word), 0
		}
		for i := range count {
			w.positions.at[path[0].ID] = int64(i) + 1
			element := from + i*stride
			if len(path) > 1 && !visit(path[1:], element) || len(path) == 1 && !w.holdsHere(c, element-first) && !found(w.positions.seen) {
				return false
			}
		}
		return true
	}
	visit(c.Over.Path, len(w.Columns[c.Over.Head().ID].Starts)-1)
}

func (w *Walker) checkPositions(c *syntax.Condition) (err error) {
	w.Breaches(c, func(seen []Cell) bool {
		broken := w.conditionError(c, func() msg.Message { return w.breach(c) })
		if len(seen) > 0 {
			last := slices.MaxFunc(seen, func(a, b Cell) int { return a.Element - b.Element })
			broken.Field, broken.Element = last.Field, last.Element
		}
		err = broken
		return false
	})
	return err
}

// previewError is for a value that preview has just refused.
func (w *Walker) previewError(n *syntax.Node, v Value, c *syntax.Condition) *RuleError {
	return w.conditionError(c, func() (cause msg.Message) {
		w.Suppose(n, v, func() { cause = w.breach(c) })
		return cause
	})
}

// breach says what c has just found.
func (w *Walker) breach(c *syntax.Condition) msg.Message {
	var found, where []msg.Message
	for i, cell := range w.positions.seen {
		if !slices.Contains(w.positions.seen[:i], cell) {
			found = append(found, w.valueAt(cell).describe(cell.Field.Places))
		}
	}
	for _, n := range c.Over.Path {
		name := n.IndexName
		if n == c.Over.Node {
			name = c.Over.Text
		}
		where = append(where, equation(name, Value{Number: w.positions.at[n.ID]}, 0))
	}
	cause := msg.New("shape:false", c.Source)
	if len(found) > 0 {
		cause = msg.New("shape:condition", msg.And(found), c.Source)
	}
	return msg.New("shape:with", cause, msg.Join(", ", where...))
}

// preview returns a condition that n's newest value breaks, or nil. Given a
// letter's position, it tries those on letters instead.
func (w *Walker) preview(n *syntax.Node, letter int64) *syntax.Condition {
	w.positions.newest, w.positions.hasNeighbour = Cell{n, w.Columns[n.ID].Len - 1}, false
	for _, c := range n.Previews {
		if c.Over.OfLetters() == (letter > 0) && !w.holdsBehind(c, 0, letter) {
			return c
		}
	}
	return nil
}

// holdsBehind tries c at each position from which it looks at the newest value.
func (w *Walker) holdsBehind(c *syntax.Condition, depth int, letter int64) bool {
	n, innermost := c.Over.Path[depth], depth == len(c.Over.Path)-1
	here := w.Progress[n.ID].Done + 1
	if innermost && letter > 0 {
		here = letter
	}
	for _, distance := range c.Ahead[depth] {
		if distance >= here || c.List && distance > 0 && (!innermost || letter > 0) {
			continue
		}
		w.positions.at[n.ID] = here - distance
		element := w.Columns[n.ID].Len - 1 - w.listStart(c.Over) - int(distance)
		if innermost && !w.holdsHere(c, max(0, element)) || !innermost && !w.holdsBehind(c, depth+1, letter) {
			return false
		}
	}
	return true
}

// Neighbour returns a number at an earlier position that the previews of the
// last value looked at, if they saw one.
func (w *Walker) Neighbour() (int64, bool) { return w.positions.neighbour, w.positions.hasNeighbour }

// Spells reports whether the last of some letters suits the previews of n, as
// the start of a word that is as long as draft.
func (w *Walker) Spells(n *syntax.Node, draft string, letters []byte) (suits bool) {
	w.positions.spelling = letters
	w.Suppose(n, Value{Word: draft, Number: beingSpelled}, func() { suits = w.preview(n, int64(len(letters))) == nil })
	return suits
}
