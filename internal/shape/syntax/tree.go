// Package syntax parses the input-shape language of docs/shapes.md into a tree
// whose names are resolved and whose expressions are checked.
package syntax

import (
	"math/big"
	"slices"

	"example.com/simpan/internal/text/scan"
)

// Tree is a parsed shape. Nothing changes it after Parse.
type Tree struct {
	Name       string  // of the shape's file, for errors
	Root       *Node   // a Block
	Nodes      []*Node // by ID
	Cases      *Node   // the Repeat whose rounds are test cases, or nil
	Aggregates int     // how many expressions have a Slot

	flat []rune // the text, for String
}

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

	Name     string
	Literal  string // the text of a Field that has no name
	Ranges   []Range
	Places   int // decimal places; Ranges count in units of the last one
	Patterns []Pattern
	Alphabet string // every letter that Patterns can hold, ascending
	Domain   string // the source of Ranges and Patterns
	EndsLine bool
	Guards   []*Condition // checked on each value as it comes
	Roles    Role

	Condition *Condition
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
}

// Op is what an expression does. Operators and functions are as they are written.
type Op uint8

// The operations. Those from Sum on take whole lists and give one value.
const (
	Number Op = iota
	Text
	Name
	Index // the round, from 1, that Node is in
	Element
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
	Min
	Max
	Len
	Sum
	Count
	Smallest
	Largest
	Distinct
	Sorted
	Increasing
	Balanced
	Symmetric
	IsTree
	Simple
	Connected
	Acyclic
)

// Expr is an expression. Comparisons give 1 or 0.
type Expr struct {
	Op     Op
	At     scan.Pos
	Args   []*Expr
	Number int64
	Text   string
	Node   *Node   // of a Name or an Index
	Path   []*Node // the finished nodes down to Node, or else Node alone
	Places int
	List   bool    // it has a value for each element of the lists that it names
	Uses   []*Expr // the Names and Indexes in it
	Slot   int     // numbers the aggregates of a Tree

	types      typeSet
	operations int
	constant   *big.Int // a Number's exact value, so that 2^63-1 can be written
}

// Aggregate reports whether e makes one value out of lists.
func (e *Expr) Aggregate() bool { return e.Op >= Sum }

// Mentions reports whether e names the field n.
func (e *Expr) Mentions(n *Node) bool {
	return slices.ContainsFunc(e.Uses, func(use *Expr) bool { return use.Op == Name && use.Node == n })
}

// Head returns the outermost node whose progress changes the Name or Index e.
func (e *Expr) Head() *Node { return e.Path[0] }
