package judge

import (
	"bytes"
	"math"
	"slices"
	"strconv"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/token"
)

// Difference holds the byte offsets at which an answer and an output part ways.
type Difference struct{ Expected, Got int }

func compare(r problem.Comparison, answer, output []byte) Ruling {
	if bytes.Equal(answer, output) {
		return Ruling{Accepted: true}
	}
	want, got := token.NewScanner(answer), token.NewScanner(output)
	var misplaced Ruling
	for {
		want.Next()
		got.Next()
		reject := func(id msg.ID, args ...any) Ruling {
			return Ruling{Reason: msg.New(id, args...), Difference: &Difference{want.Start, got.Start}}
		}
		switch {
		case r.ExactSpaces && !bytes.Equal(want.Gap, got.Gap):
			return reject("judge:spacing", got.Line, display.Quote(string(got.Gap)), display.Quote(string(want.Gap)))
		case len(want.Token) == 0 && len(got.Token) == 0:
			misplaced.Accepted = misplaced.Difference == nil
			return misplaced
		case len(got.Token) == 0:
			return reject("judge:ends-early", want.Line, quoted(want))
		case len(want.Token) == 0:
			return reject("judge:goes-on", got.Line, quoted(got))
		case !alike(r, want.Token, got.Token):
			return reject("judge:differs", got.Line, quoted(got), quoted(want))
		case want.Line != got.Line && !r.AnyLines && misplaced.Difference == nil:
			misplaced = reject("judge:misplaced", quoted(got), got.Line, want.Line)
		}
	}
}

func alike(r problem.Comparison, want, got []byte) bool {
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
