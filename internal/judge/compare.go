package judge

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/token"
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
	want, got := token.NewScanner(answer), token.NewScanner(output)
	var misplaced Ruling
	for {
		want.Next()
		got.Next()
		reject := func(format string, args ...any) Ruling {
			return Ruling{Reason: fmt.Sprintf(format, args...), Difference: &Difference{want.Start, got.Start}}
		}
		switch {
		case r.ExactSpaces && !bytes.Equal(want.Gap, got.Gap):
			return reject("line %d has the spacing %s in place of %s", got.Line, display.Quote(string(got.Gap)), display.Quote(string(want.Gap)))
		case len(want.Token) == 0 && len(got.Token) == 0:
			misplaced.Accepted = misplaced.Difference == nil
			return misplaced
		case len(got.Token) == 0:
			return reject("the output ends where line %d should have %s", want.Line, quoted(want))
		case len(want.Token) == 0:
			return reject("the output should end, but line %d goes on with %s", got.Line, quoted(got))
		case !r.alike(want.Token, got.Token):
			return reject("line %d has %s in place of %s", got.Line, quoted(got), quoted(want))
		case want.Line != got.Line && !r.AnyLines && misplaced.Difference == nil:
			misplaced = reject("the right tokens are on the wrong lines: %s is on line %d and belongs on line %d",
				quoted(got), got.Line, want.Line)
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

func quoted(s token.Scanner) string { return display.Quote(string(s.Token)) }
