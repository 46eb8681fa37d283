// Package cpp parses as much of C++ as validators use. It knows no types, and
// never fails: a statement that it cannot parse is left out.
package cpp

// File is a parsed source.
type File struct {
	Globals   []*Node
	Functions map[string]*Node // each a Function
	// Calls lists every name that is followed by parentheses, parsed or not.
	Calls []Site
}

// Site is where a function is called, from its name to its closing parenthesis.
type Site struct {
	Name string
	Span
}

// Span is a part of the source, in bytes.
type Span struct{ Start, End int }

// Node is a statement or an expression. A part that is left out is nil.
type Node struct {
	Kind  Kind
	Text  string
	Parts []*Node
	Span
}

// Kind says what a Node is, and so what its Text and Parts are.
type Kind int

// The kinds of Node. Casts and parentheses leave none.
const (
	Number   Kind = iota // Text, without its suffix
	String               // Text, unquoted
	Char                 // Text, unquoted
	Name                 // Text, without its namespace
	Prefix               // Text; the operand
	Postfix              // Text; the operand
	Binary               // Text; both operands. Assignments are among these.
	Ternary              // the condition and both values
	Call                 // the function, then its arguments
	Index                // the container and the index
	Member               // Text; the object
	Braces               // the elements
	Function             // the body, then a Declare for each parameter

	Block   // its statements, in a scope of their own
	Group   // statements that share the scope around them
	Declare // Text; a Name whose Text is the type, then the first value
	Unpack  // the value, then a Name for each of its parts
	If      // the condition and both branches
	For     // the start, the condition, the step and the body; a while loop too
	ForEach // a Declare or an Unpack, the container and the body
	Break
	Continue
	Return // the value
)

// Type returns the type of a Declare, as its last word, with "[]" after an
// array's and "&" after a reference's.
func (n *Node) Type() string { return n.Parts[0].Text }

// Walk visits n and all that is in it.
func (n *Node) Walk(visit func(*Node)) {
	if n == nil {
		return
	}
	visit(n)
	for _, part := range n.Parts {
		part.Walk(visit)
	}
}
