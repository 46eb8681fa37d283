// Package problem describes a problem as plain data, and plans its cases. A
// game, a folder and the command line's flags each fill in a [Spec]; the judge
// and export read nothing else.
package problem

import (
	"slices"
	"time"

	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

// Spec is everything that a program is judged by. It holds no code: programs
// are named, and are built only when the judge prepares the problem.
type Spec struct {
	Title msg.Message
	// Game names the game, if it is one, whose Go code the built-in programs are.
	Game string

	// Limits are for a compiled language; others get an allowance on them.
	// ExactLimits, where not zero, are the user's, and hold for every language.
	Limits, ExactLimits run.Limits
	Allowances          Allowances

	// Samples and Tests always run.
	Samples, Tests []Test
	// OnlyTests says that nothing can rule on any other input.
	OnlyTests bool
	// Shape says which inputs are legal. With no Generators it also makes them.
	Shape *Shape
	// Smallest is how many of the Shape's smallest inputs are tried before a game's generators.
	Smallest int
	// Generators take a seed. With Sizes, each also takes a size, and runs once
	// at each before it runs at random ones between the first and the last.
	Generators []Program
	Sizes      []int
	// Unless the user asks otherwise, random cases stop after so many, or once
	// the hunt has taken so long.
	RandomCases int
	Deadline    time.Duration

	// Calls is nil unless some of the solutions are functions.
	Calls *Calls

	// Validator must accept every input that comes without an answer.
	Validator *Program
	// Reference answers those inputs.
	Reference *Program
	// FastReference marks a solution, as opposed to a brute force. It may have
	// been timed on another machine, so it gets twice the time limit.
	FastReference bool

	// Comparison rules on an output, unless a Checker or an Interactor does.
	// With both of those, the Checker rules on the Interactor's log.
	Comparison          Comparison
	Checker, Interactor *Checker
	// Chosen is what the user has said of the Comparison.
	Chosen Choice
	// SeveralAnswers says that an output may differ from the answer and be right.
	SeveralAnswers bool

	// A problem with a score has one of these.
	Groups   *Group
	Subtasks []Subtask

	// InputFile is a name under which a solution also finds its input, and OutputFile one that holds its output.
	InputFile, OutputFile string
	// Encoding is that of the problem's files, and Include where their headers are sought.
	Encoding text.Encoding
	Include  []string
	// Defines are the macros that its judge builds every C and C++ program with.
	Defines []string

	// Warnings go with every report, and BuildHint with a failure to build.
	Warnings  []msg.Message
	BuildHint msg.Message

	// Publication is a game's from the start, and a folder's once it is being exported.
	Publication *Publication
}

// Test is one input that comes with a problem.
type Test struct {
	Name  string
	Input File
	// Generator, if set, prints the input when it is run with no arguments.
	Generator *Program
	// Answer is nil where the Reference gives it, or none is needed.
	Answer *File
	// AnswerOptional is as in [Case].
	AnswerOptional bool
	// Comparison, if set, stands in for the Spec's. CheckerArgs follow the usual ones.
	Comparison  *Comparison
	CheckerArgs []string
}

// Shape is the source of an input shape, and the name that its errors give it.
type Shape struct {
	Name, Source string
	// Derived marks one that was worked out from the Validator, which alone says
	// what is legal. It makes inputs beside the Generators.
	Derived bool
	// Doubts are what was guessed or not understood when it was read from a statement.
	Doubts []msg.Message
}

// DrawsFromShape reports whether the hunt makes inputs from the Shape.
func (s *Spec) DrawsFromShape() bool {
	return s.Shape != nil && s.RandomCases > 0 && (len(s.Generators) == 0 || s.Shape.Derived)
}

// Parse returns nil for a nil Shape.
func (s *Shape) Parse() (*shape.Shape, error) {
	if s == nil {
		return nil, nil
	}
	return shape.Parse(s.Source, s.Name)
}

// Program names a program that comes with a problem.
type Program struct {
	build.Source
	// Builtin names a piece of the game's Go code, in place of a Source.
	Builtin msg.ID
	// Flag is the flag that named it. Otherwise it is the problem's own: Name
	// within its folder, and Shown as the user knows the path.
	Flag, Name, Shown string
	// These add to the Spec's Profile, for this program alone.
	Include, CompilerFlags []string
}

// Within returns how the program is built, given its Spec's Profile.
func (p *Program) Within(profile build.Profile) build.Profile {
	profile.Include, profile.Flags = slices.Concat(profile.Include, p.Include), slices.Concat(profile.Flags, p.CompilerFlags)
	return profile
}

// Programs returns every program that the Spec names.
func (s *Spec) Programs() []*Program {
	programs := []*Program{s.Reference}
	for i := range s.Generators {
		programs = append(programs, &s.Generators[i])
	}
	for _, test := range s.Tests {
		programs = append(programs, test.Generator)
	}
	for _, checker := range []*Checker{s.Checker, s.Interactor} {
		if checker != nil {
			programs = append(programs, &checker.Program)
		}
	}
	return slices.DeleteFunc(append(programs, s.Validator), func(p *Program) bool { return p == nil })
}

// Profile is how the problem's programs are built.
func (s *Spec) Profile() build.Profile {
	return build.Profile{Include: s.Include, Defines: s.Defines, Encoding: s.Encoding}
}

// Checker is a program that rules on an output or, as an interactor, on a conversation.
type Checker struct {
	Program
	Protocol Protocol
	// Scores says that it gives each case its points.
	Scores bool
	// Limits, where not zero, replace those that any helper gets.
	Limits run.Limits
}

// Protocol is how a Checker is called, and how it answers.
type Protocol string

// The protocols.
const (
	Testlib Protocol = "testlib"
	// TrimmedTestlib shows it texts with no blanks at the end of a line or of the whole.
	TrimmedTestlib Protocol = "trimmed testlib"
	ICPC           Protocol = "ICPC"
	// CPH shows it the input and the output, and no answer. Any status but 0 rejects.
	CPH Protocol = "cph"
)

// Comparison is how an output is held to an answer. The zero Comparison wants
// the same tokens on the same lines, with any spacing and any line ending.
type Comparison struct {
	Spacing Spacing
	AnyCase bool
	// Numbers compares numbers by value, within either error.
	Numbers            bool
	Absolute, Relative float64
}

// Spacing is how much the white space between tokens matters.
type Spacing int

// The rules for spacing.
const (
	SameLines  Spacing = iota
	AnySpacing         // a line break is a space like any other
	// BaekjoonSpacing is exact but for the end of the text, and for one of two
	// things: a line break in place of a space, or one space at the end of a line.
	BaekjoonSpacing
	ExactSpacing
)

// Publication is what a contest system needs beyond what the judge does.
type Publication struct {
	Title  string
	Credit string // where the problem came from
	// Statement is TeX, in English unless a Language is named. A game's Validator is a Python function validate(text).
	Statement, Language, Validator string
	// Files are the rest of a user's problem, named as in its package.
	Files []File
	// An interactive problem has an interactor in C++, and a sample conversation.
	Interactor, Conversation string
	// Submissions are named by their verdict's folder: "accepted/a.c".
	Submissions []File
}

// A Subtask gives its points when every case that fits it passes. The game's
// code says which cases fit.
type Subtask struct {
	// Cases describes them: "N ≤ 8".
	Cases  msg.Message
	Points float64
	// Tests are its own, once the Spec is frozen.
	Tests []Test
}

// A Group makes one result of its members', as the ICPC format's default grader does.
type Group struct {
	Name    string
	Members []Member // in the order in which they run
	// These are the points of each test in the group itself.
	AcceptScore, RejectScore float64
	// MaxScore is nil unless the problem states the most that the group gives.
	MaxScore *float64
	// BreakOnReject leaves out the members after one that is not accepted.
	BreakOnReject bool
	// Ignored keeps the group out of its parent's result.
	Ignored bool
	Grading
}

// A Member is a group, or else the name of a test.
type Member struct {
	Test  string
	Group *Group
}

// Grading is how a group's members add up.
type Grading struct {
	Total string // sum, avg, min or max
	// The verdict is the worst of the members', unless one of these is set.
	FirstError, AlwaysAccept, AcceptIfAny bool
}
