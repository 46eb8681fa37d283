// Package syntax parses the input-shape language of docs/shapes.md into a tree
// whose names are resolved and whose expressions are checked.
package syntax

import (
	"math/big"
	"slices"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// Tree is a parsed shape. Nothing changes it after Parse.
type Tree struct {
	Name       string  // of the shape's file, for errors
	Root       *Node   // a Block
	Nodes      []*Node // by ID
	Cases      *Node   // the Repeat whose rounds are test cases, or nil
	Aggregates int     // how many expressions have a Slot
	Marked     bool    // some node has Marks

	flat     []rune // the text, for String
	warnings []msg.Message
}

// Warnings returns the places where the shape is legal but probably does not
// say what its writer meant. Each begins with its place.
func (t *Tree) Warnings() []msg.Message { return t.warnings }

// Kind tells the nodes of a Tree apart.
type Kind uint8

// The kinds of Node.
const (
	Field  Kind = iota // one value, or a list of values on a line
	Repeat             // Body, Count times
	Either             // one of the Blocks in Body
	Block              // Body, once
	Where              // Condition must hold
)

// Node is one part of a shape.
type Node struct {
	Kind   Kind
	At     scan.Pos
	ID     int // in the order of the source
	LastID int // of the last node inside this one
	Parent *Node
	Place  int // in Parent.Body
	Body   []*Node

	Count     *Range // of a Repeat or a list; nil for a single value
	IndexName string // given by "as" to the position among the elements
	Until     string // the line that ends a Repeat
	Inline    bool   // the rounds of this Repeat are groups on one line
	Marks     Marks

	Name     string
	Label    string // the name of a list of groups, which no expression can use
	Literal  string // the text of a Field that has no name
	Ranges   []Range
	Places   int // decimal places; Ranges count in units of the last one
	Patterns []Pattern
	Alphabet string // every letter that Patterns can hold, ascending
	Domain   string // the source of Ranges and Patterns
	EndsLine bool
	Guards   []*Condition // checked on each value as it comes
	// Previews are conditions on every position, which a Where node checks in
	// full. A value that breaks one already is refused as it comes.
	Previews   []*Condition
	LetterName string // given by "as" to the position among a word's letters
	Roles      Role

	Condition *Condition
}

// Marks are the signs that "like" puts around and between values.
type Marks struct {
	Open, Between, Close string
	Joined               bool   // Open comes with no space before it
	Width                int    // to which a number is filled with zeros
	Stops                string // the signs that end a value on this line
}

// Role says what the rest of a shape uses a field for.
type Role uint8

// The roles of a field.
const (
	Counts      Role = 1 << iota // it is named in a count
	Sizes                        // a count depends on it, perhaps through other fields
	Bounds                       // it is named in another field's range
	Constrained                  // a Where node names it
)

// Is reports whether n has any of the roles.
func (n *Node) Is(roles Role) bool { return n.Roles&roles != 0 }

// Open reports whether the input does not write n's count.
func (n *Node) Open() bool { return n.Count != nil && !n.Count.Single() }

// OnLine reports whether n is a part of one line.
func (n *Node) OnLine() bool { return n.Kind == Field || n.Inline }

// isGrid reports whether n is the rows of a field such as g[n][m].
func (n *Node) isGrid() bool { return n.Kind == Repeat && n.Body[0].At == n.At }

// Holds reports whether other is n or lies inside it.
func (n *Node) Holds(other *Node) bool { return n.ID <= other.ID && other.ID <= n.LastID }

// Range is Lo..Hi, or a single value when the two are one expression.
type Range struct{ Lo, Hi *Expr }

// Single reports whether the range was written as one value.
func (r Range) Single() bool { return r.Lo == r.Hi }

// Pattern is a run of pieces that spell a word.
type Pattern []Piece

// Piece is one of Letters, or else one of Options, Count times.
type Piece struct {
	Letters string // ascending
	Options []Pattern
	Count   *Range // nil for once
}

// Condition is one side of the "and"s after a "where".
type Condition struct {
	*Expr
	Source string
	// Over is the innermost Position in a condition that holds at every position.
	Over *Expr
	// Ahead lists, for each node of Over's Path, how far past its position the condition looks.
	Ahead [][]int64
}

// Op is what an expression does. Operators and functions are as they are written.
type Op uint8

// The operations. Those from Sum on take whole lists, and all but Occurs and Degree give one value.
const (
	Number Op = iota
	Text
	Name
	Index    // the round, from 1, that Node is in
	Position // each in turn of the positions that Node had, or of its letters
	Element  // of a list, or of a list's row
	Letter
	Add
	Subtract
	Multiply
	Divide
	Remainder
	Power
	Equal
	Unequal
	Less
	AtMost
	And
	Or
	Not
	Abs
	Prime
	Min
	Max
	Len
	Sum
	Count
	Smallest
	Largest
	Length
	Occurs
	Degree
	Distinct
	Sorted
	Increasing
	Balanced
	Symmetric
	IsTree
	Simple
	Connected
	Acyclic
	Binary // its Number is that of the first vertex
)

// Expr is an expression. Comparisons give 1 or 0.
type Expr struct {
	Op     Op
	At     scan.Pos
	Args   []*Expr
	Number int64
	Text   string
	Node   *Node   // of a Name, an Index or a Position
	Path   []*Node // the finished nodes down to Node, or else Node alone
	Places int
	List   bool    // it has a value for each element of the lists that it names
	Uses   []*Expr // the Names, Indexes and Positions in it
	Slot   int     // numbers the aggregates of a Tree

	types      typeSet
	operations int
	constant   *big.Int // a Number's exact value, so that 2^63-1 can be written
}

// Aggregate reports whether e looks at whole lists.
func (e *Expr) Aggregate() bool { return e.Op >= Sum }

// Mentions reports whether e names the field n.
func (e *Expr) Mentions(n *Node) bool {
	return slices.ContainsFunc(e.Uses, func(use *Expr) bool { return use.Op == Name && use.Node == n })
}

// Find returns the first part of e, or e itself, of which wanted is true, or nil.
func (e *Expr) Find(wanted func(*Expr) bool) *Expr {
	if wanted(e) {
		return e
	}
	for _, arg := range e.Args {
		if found := arg.Find(wanted); found != nil {
			return found
		}
	}
	return nil
}

// Tally returns the Occurs or the Degree that e is about each element of, or nil.
func (e *Expr) Tally() *Expr {
	if e.Op == Occurs || e.Op == Degree {
		return e
	}
	for _, arg := range e.Args {
		if tally := arg.Tally(); tally != nil && e.List {
			return tally
		}
	}
	return nil
}

// Along returns the list or the repeat that has one element for each value of
// the Name e, or nil if there is none.
func (e *Expr) Along() *Node {
	if head := e.Head(); head.Count != nil && (len(e.Path) == 1 || len(e.Path) == 2 && e.Node.Count == nil) {
		return head
	}
	return nil
}

// OfLetters reports whether the Position e runs over the letters of a word.
func (e *Expr) OfLetters() bool { return e.Text == e.Node.LetterName }

// Head returns the outermost node whose progress changes the Name or Index e.
func (e *Expr) Head() *Node { return e.Path[0] }
