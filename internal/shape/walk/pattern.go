package walk

import (
	"cmp"
	"slices"
	"strings"

	"example.com/simpan/internal/shape/syntax"
)

// matches follows every reading of the patterns at once. The offsets in word
// that they can reach are kept as ascending spans, so [a-z]{1..1e6} is one pass.
func (w *Walker) matches(n *syntax.Node, word string) bool {
	if word[0] == ' ' && (!n.Indented() || strings.Trim(word, " ") == "") || word[len(word)-1] == ' ' && !n.Padded() {
		return false // a reader takes those for spacing
	}
	ends := w.afterOptions(n.Patterns, word, []Span{{}})
	return len(ends) > 0 && ends[len(ends)-1].Hi == int64(len(word))
}

func (w *Walker) afterOptions(patterns []syntax.Pattern, word string, starts []Span) []Span {
	var ends []Span
	for _, pattern := range patterns {
		offsets := starts
		for i := 0; i < len(pattern) && len(offsets) > 0; i++ {
			if piece := pattern[i]; piece.Options == nil {
				offsets = w.afterLetters(piece, word, offsets)
			} else {
				offsets = w.afterGroup(piece, word, offsets)
			}
		}
		ends = append(ends, offsets...)
	}
	return merge(ends)
}

func (w *Walker) afterLetters(piece syntax.Piece, word string, starts []Span) []Span {
	repeats := w.Repeats(piece)
	if repeats.Empty() {
		return nil
	}
	var ends []Span
	end := int64(0) // word[start:end] is all from the alphabet
	for _, span := range starts {
		w.Steps += 1 + span.Hi - span.Lo
		for start := span.Lo; start <= span.Hi; start++ {
			end = max(end, start)
			for end < int64(len(word)) && end-start < repeats.Hi && strings.IndexByte(piece.Letters, word[end]) >= 0 {
				end++
			}
			if end-start >= repeats.Lo {
				ends = join(ends, Span{start + repeats.Lo, end})
			}
		}
	}
	return ends
}

func (w *Walker) afterGroup(piece syntax.Piece, word string, offsets []Span) []Span {
	repeats := w.Repeats(piece)
	var ends []Span
	for done := int64(0); done <= repeats.Hi && len(offsets) > 0 && !repeats.Empty() && !w.Spent(); done++ {
		if done >= repeats.Lo {
			ends = append(ends, offsets...)
		}
		next := w.afterOptions(piece.Options, word, offsets)
		if done < repeats.Hi && slices.Equal(next, offsets) {
			return merge(append(ends, offsets...))
		}
		offsets = next
	}
	return merge(ends)
}

// join adds a span that starts no earlier than those before it.
func join(spans []Span, s Span) []Span {
	if last := len(spans) - 1; last >= 0 && s.Lo <= spans[last].Hi+1 {
		spans[last].Hi = max(spans[last].Hi, s.Hi)
		return spans
	}
	return append(spans, s)
}

func merge(spans []Span) []Span {
	slices.SortFunc(spans, func(a, b Span) int { return cmp.Compare(a.Lo, b.Lo) })
	merged := spans[:0]
	for _, s := range spans {
		merged = join(merged, s)
	}
	return merged
}

// Run is a part of a word: Length letters from one alphabet.
type Run struct {
	Letters string
	Length  int64
}

// Planner makes the choices in a pattern other than its letters.
type Planner interface {
	Option(count int) (int, error)
	// Repeats chooses how often a piece comes, each time with at least unit letters.
	Repeats(piece syntax.Piece, allowed Span, unit int64) (int64, error)
}

// Plan appends the runs of one word that fits the patterns.
func (w *Walker) Plan(runs []Run, n *syntax.Node, patterns []syntax.Pattern, planner Planner) ([]Run, error) {
	option, err := planner.Option(len(patterns))
	if err != nil {
		return nil, err
	}
	for _, piece := range patterns[option] {
		allowed := w.Repeats(piece)
		w.Steps++
		if allowed.Empty() || w.Spent() {
			return nil, w.domainError(n, Value{})
		}
		unit := int64(1)
		if piece.Options != nil {
			unit = w.Lookahead(n).letters(piece.Options).Lo
		}
		count, err := planner.Repeats(piece, allowed, unit)
		if piece.Options == nil {
			runs, count = append(runs, Run{piece.Letters, count}), 0
		}
		for ; count > 0 && err == nil; count-- {
			runs, err = w.Plan(runs, n, piece.Options, planner)
		}
		if err != nil {
			return nil, err
		}
	}
	return runs, nil
}
