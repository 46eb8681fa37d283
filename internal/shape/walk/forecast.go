package walk

import (
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/token"
)

// End picks the lower or the upper bound of a size.
type End bool

// The two ends.
const (
	Least End = false
	Most  End = true
)

func (end End) of(s Span) int64 {
	if end == Most {
		return s.Hi
	}
	return s.Lo
}

// Whole bounds the size of one instance of n, which lies ahead.
func (o Lookahead) Whole(n *syntax.Node, end End) token.Size {
	if n.Kind == syntax.Where {
		return token.Size{}
	}
	return o.Element(n, end).Times(end.of(o.Count(n.Count))).Plus(closing(n))
}

func closing(n *syntax.Node) token.Size {
	if n.EndsLine || n.Until != "" {
		return token.Size{Lines: 1, Letters: int64(len(n.Until))}
	}
	return token.Size{}
}

// Element bounds the size of one element of n, which lies ahead.
func (o Lookahead) Element(n *syntax.Node, end End) token.Size {
	o.w.Steps++
	var size token.Size
	switch n.Kind {
	case syntax.Field:
		size.Tokens = 1
		if len(n.Patterns) > 0 && (end == Most || len(n.Ranges) == 0) {
			size.Letters = max(1, end.of(o.letters(n.Patterns)))
		}
	case syntax.Either:
		for i, block := range n.Body {
			own := o.Element(block, end)
			if i == 0 || end == Least && own.Compare(size) < 0 || end == Most && own.Weight() > size.Weight() {
				size = own
			}
		}
	default:
		size = o.all(n.Body, end)
		if n == o.w.Tree.Cases {
			size.Cases++
		}
	}
	return size
}

func (o Lookahead) all(nodes []*syntax.Node, end End) token.Size {
	var size token.Size
	for _, n := range nodes {
		size = size.Plus(o.Whole(n, end))
	}
	return size
}

// Forecast returns the least size that the input can have in the end, leaving
// out those elements of n that have not been written. If n is a single field,
// its value is taken to lie in span.
func (w *Walker) Forecast(n *syntax.Node, span Span) token.Size {
	w.Steps++
	o := w.Lookahead(n)
	if n.Kind == syntax.Field && n.Count == nil {
		o = o.Supposing(n, span)
	}
	size := w.Size.Plus(closing(n))
	for inner := n; inner.Parent != nil; inner = inner.Parent {
		if outer := inner.Parent; outer.Kind != syntax.Either {
			size = size.Plus(o.all(outer.Body[inner.Place+1:], Least)).Plus(closing(outer))
		}
	}
	for outer := n.Parent; outer != nil; outer = outer.Parent {
		size = size.Plus(w.Later(outer))
	}
	return size
}

// Later returns the least size of the elements of n after the one under way.
func (w *Walker) Later(n *syntax.Node) token.Size {
	left := w.Left(n)
	if left == 0 {
		return token.Size{}
	}
	return w.Lookahead(n).Element(n, Least).Times(left)
}

// Left returns how many elements of n come after the one under way.
func (w *Walker) Left(n *syntax.Node) int64 {
	return max(0, w.Progress[n.ID].Count-w.Progress[n.ID].Done-1)
}
