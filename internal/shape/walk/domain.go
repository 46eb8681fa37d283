package walk

import (
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/msg"
)

// cheapPerStep is how many ranges or guards take about one step to check.
const cheapPerStep = 2

// Range returns what r is now. It is empty if r cannot be worked out.
func (w *Walker) Range(r syntax.Range) Span {
	w.undefined = nil
	s := Span{w.eval(r.Lo, latest).Number, w.eval(r.Hi, latest).Number}
	if w.undefined != nil {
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
	if n.EndsLine && n.Open() && w.AtLineStart() {
		allowed.Lo = max(allowed.Lo, 1) // a reader skips blank lines
	}
	switch {
	case w.undefined != nil:
		return allowed, w.undefined
	case allowed.Empty():
		return allowed, Broken(n.At, msg.New("shape:rule.negative-count"), msg.New("shape:negative-count", elementsOf(n, written.describe(0))))
	}
	return allowed, nil
}

func (w *Walker) inDomain(n *syntax.Node, v Value) bool {
	if v.Word != "" {
		return v.Word == n.Literal || w.matches(n, v.Word)
	}
	w.Steps += int64(len(n.Ranges)) / cheapPerStep
	return slices.ContainsFunc(n.Ranges, func(r syntax.Range) bool { return w.Range(r).Has(v.Number) })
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

// Breaks returns a guard or a preview of n that v would break as its next value, or nil.
func (w *Walker) Breaks(n *syntax.Node, v Value) (broken *syntax.Condition) {
	if len(n.Guards)+len(n.Previews) == 0 {
		return nil
	}
	w.Steps += int64(len(n.Guards)) / cheapPerStep
	w.Suppose(n, v, func() {
		for _, guard := range n.Guards {
			w.undefined = nil
			var holds bool
			if guard.List && !slices.ContainsFunc(guard.Uses, func(use *syntax.Expr) bool { return use.Node == n && use.List }) {
				holds = w.firstFalse(guard.Expr) < 0
			} else {
				holds = w.eval(guard.Expr, latest).Number != 0
			}
			if !holds || w.undefined != nil {
				broken = guard
				return
			}
		}
		broken = w.preview(n, 0)
	})
	return broken
}

// Allows reports whether v may be n's next value.
func (w *Walker) Allows(n *syntax.Node, v Value) bool {
	return w.inDomain(n, v) && w.Breaks(n, v) == nil
}
