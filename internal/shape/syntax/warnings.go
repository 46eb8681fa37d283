package syntax

// Some slips make a shape that is legal, and that somebody may mean. They get a warning.

import (
	"regexp"
	"slices"
	"strings"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

func (p *parser) warn(at scan.Pos, id msg.ID, args ...any) {
	warning := (&scan.Error{File: p.name, Pos: at, Cause: msg.New(id, args...)}).Message()
	// A condition is parsed twice.
	if !slices.Contains(p.warned, at) {
		p.warned, p.tree.warnings = append(p.warned, at), append(p.tree.warnings, warning)
	}
}

// warnOfLine looks for choices parted by commas, and for brackets as literals.
func (p *parser) warnOfLine(line []*Node) {
	for i, n := range line {
		choices := []string{n.Domain}
		for _, next := range line[i+1:] {
			if !fixed(n) || next.Literal == "" || isNumeral(next.Literal) != (len(n.Ranges) > 0) && len(n.Patterns) == 0 {
				break
			}
			if len(n.Ranges) > 0 {
				choices = append(choices, next.Literal)
			} else {
				choices = append(choices, next.Domain)
			}
		}
		if len(choices) > 1 {
			p.warn(n.At, "syntax:warning.choices", n.Name, strings.Join(choices, " | "))
		}
		if n.Open() && 0 < i && i+1 < len(line) && slices.Contains([]string{"[]", "()", "{}"}, line[i-1].Literal+line[i+1].Literal) {
			p.warn(line[i-1].At, "syntax:warning.brackets", line[i-1].Literal+"1,2"+line[i+1].Literal)
		}
	}
}

func isNumeral(text string) bool { return isDigit(rune(text[len(text)-1])) }

// fixed reports whether n has a name, and one constant for its value.
func fixed(n *Node) bool {
	if n.Name == "" || len(n.Ranges)+len(n.Patterns) != 1 {
		return false
	}
	if len(n.Ranges) == 1 {
		return n.Ranges[0].Single() && n.Ranges[0].Lo.Op == Number
	}
	word := n.Patterns[0]
	return len(word) == 1 && word[0].Count == nil && len(word[0].Options) == 1 && isQuote(rune(n.Domain[0]))
}

// warnOfAlphabet looks at one that has just ended, as in [U, D], [a|b] or [a~z].
func (p *parser) warnOfAlphabet(from mark) {
	text := string(p.text[from.offset:p.offset])
	if !strings.ContainsAny(text, ",|~.") {
		return
	}
	const item = `(\w|\w-\w)`
	if sign := regexp.MustCompile(`^\[` + item + `(?:(, ?|\|)` + item + `)+\]$`).FindStringSubmatch(text); sign != nil {
		p.warn(from.at, "syntax:warning.alphabet", sign[2][:1], strings.ReplaceAll(text, sign[2], ""))
	}
	if sign := regexp.MustCompile(`^\[(?:\w(~|\.\.)\w)+\]$`).FindStringSubmatch(text); sign != nil {
		p.warn(from.at, "syntax:warning.alphabet", sign[1][:1], strings.ReplaceAll(text, sign[1], "-"))
	}
}

// warnOfChildren looks for tree(l, r) on fields such as l: -1 | 1..n.
func (p *parser) warnOfChildren(tree *Expr) {
	mayBeNone := func(e *Expr) bool {
		return e.Op == Name && slices.ContainsFunc(e.Node.Ranges, func(r Range) bool {
			return r.Lo.Op == Number && (r.Lo.Number == -1 || r.Lo.Number == 0 && r.Single())
		})
	}
	if left, right := tree.Args[0], tree.Args[1]; mayBeNone(left) && mayBeNone(right) {
		p.warn(tree.At, "syntax:warning.children", left.Node.Name, right.Node.Name)
	}
}
