// Package layout finds how the lines of some inputs are laid out: which numbers
// count lists, lines or test cases.
//
// A [Plan] is what a statement says of that, with gaps where it is silent. With
// no statement it is empty. [Search] fills the gaps in each way that the inputs
// allow, and gives each way a cost: following the plan is free, and a guess
// costs more the more far-fetched it is.
package layout

import (
	"iter"
	"slices"

	"example.com/simpan/internal/infer/formula"
)

// Type is what a statement calls a value.
type Type uint8

// The types.
const (
	Unknown Type = iota
	Number
	Word
	Letter
	Line // text that may hold spaces
)

// Round is the name, in a count, of the number of the round that it stands in.
const Round = "#round"

// Field is a value on a line, or a list of values.
type Field struct {
	// Key is the name in the statement, as in "n" or "x_1". It starts with "#" if there is none.
	Key     string
	Literal string
	Type    Type
	Count   *formula.Expr // of a list
	Open    bool          // it is a list that runs to the end of the line
	Letters *formula.Expr // the length of a word
	First   int           // how far the number of its first element is above 1
	// Vague says that the statement leaves open how many values it is.
	Vague bool
	// Doubted says that its count is a guess that the inputs may bear out only by chance.
	Doubted bool
	// Origins number the things in the statement that it stands for.
	Origins []int
}

// IsList reports whether the field is several values on its line.
func (f *Field) IsList() bool { return f.Count != nil || f.Open }

// IsNamed reports whether Key is a name of the statement's.
func (f *Field) IsNamed() bool { return f.Key != "" && f.Key[0] != '#' }

// Node is a line of Fields, one line of several Kinds, or a Body that repeats.
type Node struct {
	Fields []*Field
	Kinds  []*Node

	Body    []*Node
	Count   *formula.Expr // nil if the rounds go on to the end, or to Until
	Until   string
	Cases   bool // the rounds are test cases
	Doubted bool // as of a Field
}

// StepKind tells steps apart.
type StepKind uint8

// The kinds of Step.
const (
	Lines StepKind = iota // one line, or several that are alike
	Begin                 // of a block of steps that repeats
	End
)

// Step is what one part of a statement says of the layout.
type Step struct {
	Kind   StepKind
	Count  *formula.Expr // of the lines, or of a block's rounds
	Many   bool          // it repeats, but the statement does not say how often
	Cases  bool          // the block's rounds are test cases
	Fields []*Field      // none if the statement does not say what a line holds
	Kinds  []*Node
	// Firm says that the words leave no doubt, so that inputs which differ are in error.
	Firm bool
}

// Plan is what a statement says of a layout.
type Plan struct {
	Steps []Step
	// Complete says that the steps leave out no line.
	Complete bool
	// Endless says that something repeats up to a closing line, which may be Until, or to the end.
	Endless bool
	Until   string
}

// Layout explains every line of some inputs.
type Layout struct {
	Nodes []*Node
	// Skipped are the steps of the plan that the inputs do not follow.
	Skipped []int
	Seen
}

// Seen is what the inputs hold.
type Seen struct {
	Values map[*Field][]string
	Widest map[*Field]int // of each open list
	Rounds map[*Node]int  // the most of each repeat
	// Blank holds the lines that always come after a blank one.
	Blank map[*Node]bool
	// Slack is the least by which a field's numbers stay below each earlier single value.
	Slack map[*Field]map[string]float64
	// Measures holds the earlier single values that always equal the length of a field's tokens.
	Measures map[*Field]map[string]bool
}

// Walk yields each line of some nodes, with the nodes that it stands in, from the outermost.
func Walk(nodes []*Node, within ...*Node) iter.Seq2[*Node, []*Node] {
	return func(yield func(*Node, []*Node) bool) {
		for _, n := range nodes {
			if n.Fields != nil && !yield(n, within) {
				return
			}
			for line, path := range Walk(slices.Concat(n.Body, n.Kinds), append(slices.Clip(within), n)...) {
				if !yield(line, path) {
					return
				}
			}
		}
	}
}
