package judge

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"strconv"

	"example.com/simpan/internal/plain"
)

// Difference holds the byte offsets at which an answer and an output part ways.
type Difference struct{ Expected, Got int }

// Tokens returns the default Checker: the same tokens on the same lines, with
// any spacing, any line ending, and any blank lines at the end. Numbers may
// differ by tolerance, absolutely or relative to the answer.
func Tokens(tolerance float64) Checker {
	return func(_ context.Context, _ *Worker, c Case, output []byte) (Ruling, error) {
		if bytes.Equal(c.Answer, output) {
			return Ruling{Accepted: true}, nil
		}
		return compare(c.Answer, output, tolerance), nil
	}
}

func compare(answer, output []byte, tolerance float64) Ruling {
	want, got := cursor{text: answer, line: 1}, cursor{text: output, line: 1}
	var misplaced Ruling
	for {
		want.advance()
		got.advance()
		reject := func(format string, args ...any) Ruling {
			return Ruling{Reason: fmt.Sprintf(format, args...), Difference: &Difference{want.start, got.start}}
		}
		switch {
		case len(want.token) == 0 && len(got.token) == 0:
			misplaced.Accepted = misplaced.Difference == nil
			return misplaced
		case len(got.token) == 0:
			return reject("the output ends where line %d should have %s", want.line, want.quoted())
		case len(want.token) == 0:
			return reject("the output should end, but line %d goes on with %s", got.line, got.quoted())
		case !alike(want.token, got.token, tolerance):
			return reject("line %d has %s in place of %s", got.line, got.quoted(), want.quoted())
		case want.line != got.line && misplaced.Difference == nil:
			misplaced = reject("the right tokens are on the wrong lines: %s is on line %d and belongs on line %d",
				got.quoted(), got.line, want.line)
		}
	}
}

func alike(want, got []byte, tolerance float64) bool {
	if equal := bytes.Equal(want, got); equal || tolerance == 0 {
		return equal
	}
	a, errA := strconv.ParseFloat(string(want), 64)
	b, errB := strconv.ParseFloat(string(got), 64)
	return errA == nil && errB == nil && !math.IsInf(a, 0) && math.Abs(a-b) <= tolerance*max(1, math.Abs(a))
}

// A cursor walks a text's tokens. Past the last, its token is empty and starts
// where that one ended.
type cursor struct {
	text, token []byte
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
	end := at
	for end < len(c.text) && !isSpace(c.text[end]) {
		end++
	}
	if c.start, c.token = at, c.text[at:end]; at == end {
		c.start = from
	}
}

func (c *cursor) quoted() string { return plain.Quote(string(c.token)) }

func isSpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }
