package judge

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/simpan/internal/text/display"
)

// Difference holds the byte offsets at which an answer and an output part ways.
type Difference struct{ Expected, Got int }

// Tokens returns the default Checker: the same tokens on the same lines, with
// any spacing, any line ending, and any blank lines at the end. Numbers may
// differ by tolerance, absolutely or relative to the answer.
func Tokens(tolerance float64) Checker {
	return TokenRules{Numbers: tolerance > 0, Absolute: tolerance, Relative: tolerance}.Checker()
}

// TokenRules vary the default comparison, as other judges do.
type TokenRules struct {
	AnyLines    bool // a line break is a space like any other
	ExactSpaces bool
	AnyCase     bool
	// Numbers compares numbers by value, within either error.
	Numbers            bool
	Absolute, Relative float64
}

// Checker compares an output with the answer by these rules.
func (r TokenRules) Checker() Checker {
	return func(_ context.Context, _ *Worker, c Case, output []byte) (Ruling, error) {
		if bytes.Equal(c.Answer, output) {
			return Ruling{Accepted: true}, nil
		}
		return r.compare(c.Answer, output), nil
	}
}

func (r TokenRules) compare(answer, output []byte) Ruling {
	want, got := cursor{text: answer, line: 1}, cursor{text: output, line: 1}
	var misplaced Ruling
	for {
		want.advance()
		got.advance()
		reject := func(format string, args ...any) Ruling {
			return Ruling{Reason: fmt.Sprintf(format, args...), Difference: &Difference{want.start, got.start}}
		}
		switch {
		case r.ExactSpaces && !bytes.Equal(want.gap, got.gap):
			return reject("line %d has the spacing %s in place of %s", got.line, display.Quote(string(got.gap)), display.Quote(string(want.gap)))
		case len(want.token) == 0 && len(got.token) == 0:
			misplaced.Accepted = misplaced.Difference == nil
			return misplaced
		case len(got.token) == 0:
			return reject("the output ends where line %d should have %s", want.line, want.quoted())
		case len(want.token) == 0:
			return reject("the output should end, but line %d goes on with %s", got.line, got.quoted())
		case !r.alike(want.token, got.token):
			return reject("line %d has %s in place of %s", got.line, got.quoted(), want.quoted())
		case want.line != got.line && !r.AnyLines && misplaced.Difference == nil:
			misplaced = reject("the right tokens are on the wrong lines: %s is on line %d and belongs on line %d",
				got.quoted(), got.line, want.line)
		}
	}
}

func (r TokenRules) alike(want, got []byte) bool {
	if equal := bytes.Equal(want, got) || r.AnyCase && equalFoldASCII(want, got); equal || !r.Numbers {
		return equal
	}
	a, errA := strconv.ParseFloat(string(want), 64)
	b, errB := strconv.ParseFloat(string(got), 64)
	return errA == nil && errB == nil && !math.IsInf(a, 0) && math.Abs(a-b) <= max(r.Absolute, r.Relative*math.Abs(a))
}

// equalFoldASCII, unlike bytes.EqualFold, tells apart bytes that are not UTF-8.
func equalFoldASCII(a, b []byte) bool {
	return slices.EqualFunc(a, b, func(x, y byte) bool {
		lower := x | ' '
		return x == y || lower == y|' ' && 'a' <= lower && lower <= 'z'
	})
}

// A cursor walks a text's tokens. Past the last, its token is empty and starts
// where that one ended.
type cursor struct {
	text, token []byte
	gap         []byte // the spacing before token
	start, line int
}

func (c *cursor) advance() {
	from := c.start + len(c.token)
	at := from
	for ; at < len(c.text) && isSpace(c.text[at]); at++ {
		if c.text[at] == '\n' {
			c.line++
		}
	}
	c.gap = c.text[from:at]
	end := at
	for end < len(c.text) && !isSpace(c.text[end]) {
		end++
	}
	if c.start, c.token = at, c.text[at:end]; at == end {
		c.start = from
	}
}

func (c *cursor) quoted() string { return display.Quote(string(c.token)) }

func isSpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }
