package syntax

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
)

// String writes the tree on one line, in a form that parses to the same tree.
// Constants come out as their values, and each condition as a statement.
func (t *Tree) String() string { return statements(t.Root.Body) }

func statements(body []*Node) string {
	var all, fields []string
	var guards []*Condition
	for _, n := range body {
		switch {
		case n.Kind == Where:
			guards = append(guards, n.Condition)
		case n.Kind == Either:
			all = append(all, "either { "+joined(n.Body, " } or { ", func(block *Node) string { return statements(block.Body) })+" }")
		case n.Kind == Repeat && !n.isGrid():
			all = append(all, fmt.Sprintf("repeat %s { %s }", n.count(), statements(n.Body)))
			if n.Until != "" {
				all[len(all)-1] += " until " + Quote(n.Until)
			}
		default:
			if n.isGrid() {
				n = n.Body[0]
			}
			fields, guards = append(fields, n.field()), append(guards, n.Guards...)
			if !n.EndsLine {
				continue
			}
			all, fields = append(all, strings.Join(fields, ", ")), nil
		}
		for _, c := range guards {
			all = append(all, "where "+c.String())
		}
		guards = nil
	}
	return strings.Join(all, "; ")
}

func joined[T any](parts []T, separator string, write func(T) string) string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = write(part)
	}
	return strings.Join(texts, separator)
}

func (n *Node) count() string {
	if n.IndexName != "" {
		return n.Count.String() + " as " + n.IndexName
	}
	return n.Count.String()
}

func (n *Node) field() string {
	if n.Name == "" {
		return Quote(n.Literal)
	}
	name, or := n.Name, ""
	if n.Parent.isGrid() {
		name += "[" + n.Parent.count() + "]"
	}
	if n.Count != nil {
		name += "[" + n.count() + "]"
	}
	if len(n.Ranges) > 0 && len(n.Patterns) > 0 {
		or = " | "
	}
	return name + ": " + joined(n.Ranges, " | ", Range.String) + or + joined(n.Patterns, " | ", Pattern.String)
}

func (r Range) String() string {
	if r.Single() {
		return r.Lo.within(level(Add))
	}
	return r.Lo.within(level(Add)) + ".." + r.Hi.within(level(Add))
}

func (p Pattern) String() string { return joined(p, " ", Piece.String) }

func (p Piece) String() string {
	text := "(" + joined(p.Options, " | ", Pattern.String) + ")"
	if p.Options == nil {
		text = Alphabet(p.Letters)
	} else if len(p.Options) == 1 && !slices.ContainsFunc(p.Options[0], func(p Piece) bool { return len(p.Letters) != 1 || p.Count != nil }) {
		text = Quote(joined(p.Options[0], "", func(p Piece) string { return p.Letters }))
	}
	if p.Count != nil {
		text += "{" + p.Count.String() + "}"
	}
	return text
}

// Quote writes fixed text as a shape does.
func Quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}

// Alphabet writes ascending letters as a shape does, as in [a-z].
func Alphabet(letters string) string {
	text, escape := "[", strings.NewReplacer(`\`, `\\`, `]`, `\]`, `-`, `\-`).Replace
	for letters != "" {
		run := 1
		for run < len(letters) && letters[run] == letters[run-1]+1 {
			run++
		}
		// Parse would take [0-35] for a slip.
		if run > 3 && (run == len(letters) || !isDigit(rune(letters[run]))) {
			text += escape(letters[:1]) + "-" + escape(letters[run-1:run])
		} else {
			text += escape(letters[:run])
		}
		letters = letters[run:]
	}
	return text + "]"
}

// signs lists the operators, from the loosest binding to the tightest.
var signs = [][]operator{
	{{" or ", Or}},
	{{" and ", And}},
	{{"not ", Not}},
	{{" == ", Equal}, {" != ", Unequal}, {" < ", Less}, {" <= ", AtMost}},
	{{"+", Add}, {"-", Subtract}},
	{{"*", Multiply}, {"/", Divide}, {"%", Remainder}},
	{{"^", Power}},
}

// level returns op's place in signs, or the place after them.
func level(op Op) int {
	for i, operators := range signs {
		if slices.ContainsFunc(operators, func(o operator) bool { return o.op == op }) {
			return i
		}
	}
	return len(signs)
}

// within puts e in parentheses if it binds more loosely than a level.
func (e *Expr) within(outer int) string {
	if level(e.Op) < outer || e.Number < 0 && outer == len(signs) {
		return "(" + e.String() + ")"
	}
	return e.String()
}

func (e *Expr) String() string {
	own := level(e.Op)
	switch e.Op {
	case Number:
		return new(big.Rat).SetFrac(e.constant, powerOfTen(e.Places)).FloatString(e.Places)
	case Text:
		return Quote(e.Text)
	case Name:
		return e.Node.Name
	case Index:
		return e.Node.IndexName
	case Element, Letter:
		return fmt.Sprintf("%v[%v]", e.Args[0], e.Args[1])
	case Not:
		return "not " + e.Args[0].within(own)
	case Power:
		return e.Args[0].within(own+1) + "^" + e.Args[1].within(own)
	}
	if own == len(signs) {
		f := functions[slices.IndexFunc(functions, func(f function) bool { return f.op == e.Op })]
		return f.name + "(" + joined(e.Args, ", ", (*Expr).String) + ")"
	}
	sign := signs[own][slices.IndexFunc(signs[own], func(o operator) bool { return o.op == e.Op })].token
	left, right := e.Args[0].within(own), e.Args[1].within(own+1)
	if own == level(Less) {
		left = e.Args[0].within(own + 1) // or it would read as a chain
		if strings.HasPrefix(left, `"`) && e.Op >= Less {
			return right + strings.Replace(sign, "<", ">", 1) + left // a range that starts with a quote reads as a pattern
		}
	}
	return left + sign + right
}
