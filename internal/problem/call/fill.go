package call

// From arguments to an input of a shape.

import (
	"errors"
	"slices"
	"strings"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/msg"
)

const maxSteps = 400_000_000

// A filler is a walk.Chooser whose choices are all made beforehand. It makes
// the best of arguments that do not suit the shape: the walk then refuses them,
// or gives an input that stands for others.
type filler struct {
	// By node ID, in the order in which the walk will ask. An Either's counts are its branches.
	counts [][]int64
	values [][]walk.Value
}

// fill returns the shape's input for some arguments.
func fill(tree *syntax.Tree, slots []slot, arguments []Value) (*walk.Input, error) {
	f := &filler{make([][]int64, len(tree.Nodes)), make([][]walk.Value, len(tree.Nodes))}
	given := map[*syntax.Node]Value{}
	for i, s := range slots {
		if s.column == nil {
			given[s.top] = arguments[i]
			continue
		}
		rows, _ := given[s.top].([]Value)
		for round, cell := range elementsOf(arguments[i]) {
			if round == len(rows) {
				rows = append(rows, map[*syntax.Node]Value{})
			}
			if cells, ok := rows[round].(map[*syntax.Node]Value); ok {
				cells[s.column] = cell
			}
		}
		given[s.top] = rows
	}
	f.round(tree.Root, given)
	w := walk.New(tree, maxSteps)
	err := w.Walk(f)
	if broken, ok := errors.AsType[*walk.RuleError](err); ok {
		err = broken.Cause().Err()
	}
	return &w.Input, err
}

// round fills in one round of a node, and then works out the counts that no argument gave.
func (f *filler) round(n *syntax.Node, given map[*syntax.Node]Value) {
	var sought []count
	for _, part := range n.Body {
		if _, isGiven := given[part]; !isGiven && part.Is(syntax.Counts) {
			sought = append(sought, count{part, f.usesOf(part, n)})
		}
	}
	for _, part := range n.Body {
		switch v, isGiven := given[part]; {
		case isGiven:
			f.node(part, v)
		case part.Literal != "":
			f.node(part, part.Literal)
		case part.Kind == syntax.Field && part.Name == "": // a blank line
			f.node(part, []Value{})
		}
	}
	for _, c := range sought {
		f.values[c.field.ID] = append(f.values[c.field.ID], walk.Value{Number: f.solve(c)})
	}
}

func (f *filler) node(n *syntax.Node, v Value) {
	elements := []Value{v}
	if n.Count != nil {
		elements = elementsOf(v)
		f.counts[n.ID] = append(f.counts[n.ID], int64(len(elements)))
	}
	parts := partsOf(n)
	for _, element := range elements {
		switch cells, isColumns := element.(map[*syntax.Node]Value); {
		case n.Kind == syntax.Field:
			f.values[n.ID] = append(f.values[n.ID], fieldValue(n, element))
		case n.Kind == syntax.Either:
			opener, _, _ := strings.Cut(Plain(element), " ")
			branch := max(0, slices.IndexFunc(n.Body, func(block *syntax.Node) bool { return block.Body[0].Literal == opener }))
			f.counts[n.ID] = append(f.counts[n.ID], int64(branch))
			f.round(n.Body[branch], cellsOf(partsOf(n.Body[branch]), elementsOf(element)))
		case isColumns:
			f.round(n, cells)
		case len(parts) == 1:
			f.round(n, cellsOf(parts, []Value{element}))
		default:
			f.round(n, cellsOf(parts, elementsOf(element)))
		}
	}
}

func cellsOf(parts []*syntax.Node, values []Value) map[*syntax.Node]Value {
	cells := map[*syntax.Node]Value{}
	for i := range min(len(parts), len(values)) {
		cells[parts[i]] = values[i]
	}
	return cells
}

// elementsOf undoes the joining of a row into a string.
func elementsOf(v Value) []Value {
	list, _ := v.([]Value)
	if joined, isString := v.(string); isString {
		for word := range strings.FieldsSeq(joined) {
			list = append(list, word)
		}
	}
	return list
}

func fieldValue(n *syntax.Node, v Value) walk.Value {
	word := Plain(v)
	switch v := v.(type) {
	case bool:
		if !strings.ContainsAny(n.Alphabet, "e") {
			word = map[bool]string{false: "0", true: "1"}[v]
		}
	case []Value: // of a word's letters
		word = ""
		for _, letter := range v {
			word += Plain(letter)
		}
	}
	if number, err := walk.ParseNumber(word, n.Places); err == nil && len(n.Patterns) == 0 {
		return walk.Value{Number: number}
	}
	return walk.Value{Word: word}
}

// A count is a field whose value follows from the lengths of the nodes that use it.
type count struct {
	field *syntax.Node
	uses  []use
}

// A use is a node's count, or its words' length, and the place of its next instance.
type use struct {
	*syntax.Node
	expr   *syntax.Expr
	next   int
	isWord bool
	fixed  int64 // letters that the word has beside those counted
}

func (f *filler) usesOf(field, within *syntax.Node) (uses []use) {
	for _, n := range within.Body {
		if n.Count != nil && n.Count.Single() && n.Count.Lo.Mentions(field) {
			uses = append(uses, use{Node: n, expr: n.Count.Lo, next: len(f.counts[n.ID])})
		}
		for _, pattern := range n.Patterns {
			for _, piece := range pattern {
				if piece.Count != nil && piece.Count.Single() && piece.Count.Lo.Mentions(field) {
					uses = append(uses, use{n, piece.Count.Lo, len(f.values[n.ID]), true, int64(len(pattern) - 1)})
				}
			}
		}
		uses = append(uses, f.usesOf(field, n)...)
	}
	return uses
}

// solve gives a count that nothing shows, such as the width of a grid with no rows, its least value.
func (f *filler) solve(c count) int64 {
	for _, u := range c.uses {
		var length int64
		switch {
		case u.isWord && u.next < len(f.values[u.ID]):
			length = int64(len(f.values[u.ID][u.next].Word)) - u.fixed
		case !u.isWord && u.next < len(f.counts[u.ID]):
			length = f.counts[u.ID][u.next]
		default:
			continue
		}
		if solution, ok := invert(u.expr, length); ok {
			return solution
		}
	}
	if len(c.field.Ranges) == 0 {
		return 0
	}
	return c.field.Ranges[0].Lo.Number
}

// invert finds the value of the one name in an expression such as 2*n-1.
func invert(e *syntax.Expr, result int64) (_ int64, ok bool) {
	if len(e.Args) != 2 {
		return result, e.Op == syntax.Name
	}
	unknown, constant := e.Args[0], e.Args[1]
	if unknown.Op == syntax.Number && e.Op != syntax.Subtract {
		unknown, constant = constant, unknown
	}
	switch {
	case constant.Op != syntax.Number:
	case e.Op == syntax.Add:
		return invert(unknown, result-constant.Number)
	case e.Op == syntax.Subtract:
		return invert(unknown, result+constant.Number)
	case e.Op == syntax.Multiply && constant.Number != 0:
		return invert(unknown, result/constant.Number)
	}
	return 0, false
}

func next[T any](queue *[]T) (first T, _ error) {
	if len(*queue) == 0 {
		return first, errUnshapely
	}
	first, *queue = (*queue)[0], (*queue)[1:]
	return first, nil
}

var errUnshapely = msg.Errorf("function:unshapely")

func (f *filler) Count(n *syntax.Node, _ walk.Span) (int64, error) { return next(&f.counts[n.ID]) }

func (f *filler) Branch(n *syntax.Node) (int, error) {
	branch, err := next(&f.counts[n.ID])
	return int(branch), err
}

func (f *filler) Value(n *syntax.Node) (walk.Value, error) { return next(&f.values[n.ID]) }
