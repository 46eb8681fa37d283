package walk

import (
	"fmt"
	"slices"
	"strings"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/scan"
)

// cheapPerStep is how many ranges or guards take about one step to check.
const cheapPerStep = 2

// Range returns what r is now. It is empty if r cannot be worked out.
func (w *Walker) Range(r syntax.Range) Span {
	w.trouble = nil
	s := Span{w.eval(r.Lo, latest).Number, w.eval(r.Hi, latest).Number}
	if w.trouble != nil {
		return Span{1, 0}
	}
	return s
}

// Spans returns the ranges of n that are not empty now. The next call reuses the slice.
func (w *Walker) Spans(n *syntax.Node) []Span {
	w.spans = w.spans[:0]
	w.Steps += int64(len(n.Ranges)) / cheapPerStep
	for _, r := range n.Ranges {
		if s := w.Range(r); !s.Empty() {
			w.spans = append(w.spans, s)
		}
	}
	return w.spans
}

// Repeats returns how many times a piece of a pattern may come.
func (w *Walker) Repeats(piece syntax.Piece) Span {
	if piece.Count == nil {
		return Only(1)
	}
	s := w.Range(*piece.Count)
	return Span{max(s.Lo, 0), s.Hi}
}

func (w *Walker) counts(n *syntax.Node) (Span, error) {
	written := w.Range(*n.Count)
	allowed := Span{max(written.Lo, 0), written.Hi}
	if n.Kind == syntax.Field && n.Open() && (len(w.Text) == 0 || w.Text[len(w.Text)-1] == '\n') {
		allowed.Lo = max(allowed.Lo, 1) // a reader skips blank lines
	}
	switch {
	case w.trouble != nil:
		return allowed, w.trouble
	case allowed.Empty():
		return allowed, faultf(n.At, "a count of 0 or more", "found a count of %s %s, expected 0 or more", written.describe(0), elementsOf(n))
	}
	return allowed, nil
}

func (w *Walker) inDomain(n *syntax.Node, v Value) bool {
	if v.Word != "" {
		return v.Word == n.Literal || w.matches(n.Patterns, v.Word)
	}
	w.Steps += int64(len(n.Ranges)) / cheapPerStep
	for _, r := range n.Ranges {
		if w.Range(r).Has(v.Number) {
			return true
		}
	}
	return false
}

// preferNumber settles a text that a field allows both as a word and as a number.
func (w *Walker) preferNumber(n *syntax.Node, word Value) Value {
	number, err := ParseNumber(word.Word, n.Places)
	if v := (Value{Number: number}); err == nil && string(v.Append(nil, n.Places)) == word.Word && w.inDomain(n, v) {
		return v
	}
	return word
}

// Suppose calls look as though v were n's next value.
func (w *Walker) Suppose(n *syntax.Node, v Value, look func()) {
	w.push(n, v)
	look()
	c := &w.Columns[n.ID]
	c.Len--
	c.Values = c.Values[:c.Len]
	w.Touch(n)
}

// Breaks returns a guard of n that v would break as its next value, or nil.
func (w *Walker) Breaks(n *syntax.Node, v Value) (broken *syntax.Condition) {
	if len(n.Guards) == 0 {
		return nil
	}
	w.Steps += int64(len(n.Guards)) / cheapPerStep
	w.Suppose(n, v, func() {
		for _, guard := range n.Guards {
			w.trouble = nil
			var holds bool
			if guard.List && !slices.ContainsFunc(guard.Uses, func(use *syntax.Expr) bool { return use.Node == n && use.List }) {
				holds = w.firstFalse(guard.Expr) < 0
			} else {
				holds = w.eval(guard.Expr, latest).Number != 0
			}
			if !holds || w.trouble != nil {
				broken = guard
				return
			}
		}
	})
	return broken
}

// Allows reports whether v may be n's next value.
func (w *Walker) Allows(n *syntax.Node, v Value) bool {
	return w.inDomain(n, v) && w.Breaks(n, v) == nil
}

// Expectation words what n's next value may be, as in "a[3] (1 to 100)".
func (w *Walker) Expectation(n *syntax.Node) string {
	if n.Literal != "" {
		return n.Domain
	}
	name := n.Name
	if n.Count != nil {
		name = fmt.Sprintf("%s[%d]", name, w.Progress[n.ID].Done+1)
	}
	if len(n.Patterns) > 0 {
		var uses []*syntax.Expr
		for _, count := range n.AllCounts() {
			uses = append(uses, count.Hi.Uses...)
		}
		return fmt.Sprintf("%s (%s)%s", name, n.Domain, w.describeNames(uses))
	}
	var ranges []string
	for _, r := range n.Ranges {
		ranges = append(ranges, w.Range(r).describe(n.Places))
	}
	return fmt.Sprintf("%s (%s)", name, plain.List(ranges, "or"))
}

func (s Span) describe(places int) string {
	text := Value{Number: s.Lo}.Append(nil, places)
	if s.Lo != s.Hi {
		text = Value{Number: s.Hi}.Append(append(text, " to "...), places)
	}
	return string(text)
}

func (v Value) describe(places int) string {
	switch {
	case v.Word == "":
		return string(v.Append(nil, places))
	case len(v.Word) > 20:
		return fmt.Sprintf("%s (%d letters)", display.Quote(v.Word), len(v.Word))
	}
	return display.Quote(v.Word)
}

// describeNames gives the single values among uses, as in ", with n = 3".
func (w *Walker) describeNames(uses []*syntax.Expr) string {
	var parts []string
	for _, use := range uses {
		if use.Op != syntax.Name || use.List {
			continue
		}
		if part := use.Node.Name + " = " + w.eval(use, latest).describe(use.Places); !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return ", with " + strings.Join(parts, ", ")
}

// The causes below are worded only on demand, and so before the Walker moves on.

func (w *Walker) domainFault(n *syntax.Node, v Value) *Fault {
	if w.trouble != nil {
		return w.trouble
	}
	return &Fault{At: n.At, Rule: n.Name + ": " + n.Domain, Cause: func() string {
		return fmt.Sprintf("found %s, expected %s", v.describe(n.Places), w.Expectation(n))
	}}
}

func (w *Walker) guardFault(n *syntax.Node, v Value, guard *syntax.Condition) *Fault {
	if w.trouble != nil {
		return w.troubleIn(guard)
	}
	return &Fault{At: guard.At, Rule: guard.Source, Cause: func() (cause string) {
		others := slices.DeleteFunc(slices.Clone(guard.Uses), func(use *syntax.Expr) bool { return use.Node == n })
		return fmt.Sprintf("found %s = %s, expected %s%s", n.Name, v.describe(n.Places), guard.Source, w.describeNames(others))
	}}
}

func (w *Walker) spentFault(at scan.Pos) *Fault {
	return faultf(at, "", "checking this input is past the limit of %d steps", w.MaxSteps)
}

func countFault(n *syntax.Node, qualifier string, found int64, allowed Span) *Fault {
	return faultf(n.At, "the count", "found %s%d %s, expected %s", qualifier, found, elementsOf(n), allowed.describe(0))
}

func elementsOf(n *syntax.Node) string {
	if n.Kind == syntax.Field {
		return "values of " + n.Name
	}
	return "rounds of the repeat"
}
