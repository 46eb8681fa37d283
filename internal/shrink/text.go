package shrink

import (
	"bytes"
	"context"
	"iter"
	"log/slog"
	"slices"
	"strconv"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shrink/search"
	"example.com/simpan/internal/text/token"
)

// ByText shrinks an input that has no shape. guess yields the shapes that a
// text could have, the likeliest first. A guess can be wrong and every text
// counts as legal, so the gate's fails must ask a validator.
func ByText(guess func(input []byte) iter.Seq[*shape.Shape]) Method {
	return Method{
		Measure: func(input []byte) (token.Size, bool) { return token.Measure(input).Size, true },
		Passes: []Pass{
			{Label: "tidy spaces", Run: func(g *Gate) { g.Offer(token.Join(token.Rows(g.Current()))) }},
			{Label: "drop test cases", Run: dropCases},
			{Label: "follow guessed shapes", Run: func(g *Gate) { followGuesses(g, guess(g.Current()), 20) }},
			{Label: "drop lines", Run: dropLines},
			{Label: "drop tokens", Run: dropTokens},
			{Label: "follow guessed shapes thoroughly", Run: func(g *Gate) { followGuesses(g, guess(g.Current()), 300) }},
			{Label: "lower numbers", Run: lowerNumbers},
			{Label: "drop letters", Run: dropLetters},
		},
	}
}

// followGuesses shrinks under each guess in turn, until one helps.
func followGuesses(g *Gate, guesses iter.Seq[*shape.Shape], maxMisses int) {
	before := g.gains
	for guess := range guesses {
		follow(g, guess, maxMisses)
		if g.gains != before || g.Closed() {
			return
		}
	}
}

// follow runs the passes of a guess behind a gate of their own, which hands
// its candidates on to g. It leaves after so many misses in a row.
func follow(g *Gate, guess *shape.Shape, maxMisses int) {
	ctx, leave := context.WithCancel(g.ctx)
	defer leave()
	slog.Debug("shrink", "guess", guess)
	misses := 0
	NewGate(ctx, ByShape(guess), g.Current(), func(candidate []byte) bool {
		if g.Offer(candidate) {
			misses = 0
			return true
		}
		misses++
		if misses == maxMisses {
			leave()
		}
		return false
	}).Run()
}

// The passes below know nothing of counts, and keep the spacing of what stays.

// maxPlainTokens is the most tokens that are edited one by one.
const maxPlainTokens = 2000

func dropLines(g *Gate) {
	search.CutSlice(g.ctx, slices.Collect(bytes.Lines(g.Current())), func(rest [][]byte) bool { return g.Offer(bytes.Join(rest, nil)) })
}

// cutWithin drops the pieces of each part of the text that find reports.
func cutWithin(g *Gate, find func(text []byte) []span, split func(part []byte) [][]byte, separator string) {
	for i := 0; !g.Closed(); i++ {
		parts := find(g.Current())
		if i >= len(parts) || len(parts) > maxPlainTokens {
			return
		}
		before, after := g.Current()[:parts[i].from], g.Current()[parts[i].to:]
		search.CutSlice(g.ctx, split(g.Current()[parts[i].from:parts[i].to]), func(rest [][]byte) bool {
			return len(rest) > 0 && g.Offer(slices.Concat(before, bytes.Join(rest, []byte(separator)), after))
		})
	}
}

func dropTokens(g *Gate) {
	lines := func(text []byte) []span { return stretches(text, func(c byte) bool { return c != '\n' && c != '\r' }) }
	cutWithin(g, lines, func(line []byte) (tokens [][]byte) {
		for s := token.NewScanner(line); s.Next(); {
			tokens = append(tokens, s.Token)
		}
		return tokens
	}, " ")
}

func dropLetters(g *Gate) {
	words := func(text []byte) (spans []span) {
		for s := token.NewScanner(text); s.Next(); {
			if _, isNumber := token.Int(string(s.Token)); !isNumber {
				spans = append(spans, span{s.Start, s.Start + len(s.Token)})
			}
		}
		return spans
	}
	cutWithin(g, words, func(word []byte) [][]byte { return bytes.Split(word, nil) }, "")
}

// span is a range of bytes.
type span struct{ from, to int }

// stretches returns the longest runs of bytes that are inside.
func stretches(text []byte, inside func(c byte) bool) []span {
	var spans []span
	for i, c := range text {
		switch last := len(spans) - 1; {
		case !inside(c):
		case last >= 0 && spans[last].to == i:
			spans[last].to++
		default:
			spans = append(spans, span{i, i + 1})
		}
	}
	return spans
}

// lowerNumbers lowers every run of digits, also inside a token such as 12:30.
func lowerNumbers(g *Gate) {
	var places []span
	var numbers []search.Number
	look := func() {
		places, numbers = nil, nil
		for _, s := range stretches(g.Current(), func(c byte) bool { return '0' <= c && c <= '9' }) {
			if v, ok := token.Int(string(g.Current()[s.from:s.to])); ok {
				places, numbers = append(places, s), append(numbers, search.Number{Value: v, Hi: v})
			}
		}
	}
	change := func(changes ...search.Change) bool {
		text := slices.Clone(g.Current())
		slices.SortFunc(changes, func(a, b search.Change) int { return b.Index - a.Index })
		for _, c := range changes {
			text = slices.Replace(text, places[c.Index].from, places[c.Index].to, strconv.AppendInt(nil, c.Value, 10)...)
		}
		accepted := g.Offer(text)
		if accepted {
			look()
		}
		return accepted
	}
	look()
	if len(numbers) <= maxPlainTokens {
		values := search.Values{Context: g.ctx, Numbers: func() []search.Number { return numbers }, Change: change}
		values.Each(search.Quick)
	}
}
