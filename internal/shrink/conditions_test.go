package shrink_test

import (
	"bytes"
	"testing"

	"example.com/simpan/internal/shrink"
)

// Nearly every cut breaks such a condition, unless a pass knows how to keep it.
func TestAnInputUnderAConditionShrinksToAFewValues(t *testing.T) {
	for source, most := range map[string]int{
		`n: 1..999; a[n]: 1..1e9 where occurs(a) == 2`:                                     7,
		`n: 1..999; a[2*n]: 1..n where occurs(a) == 2`:                                     7,
		`a[1..999]: 1..1e9 where occurs(a) % 3 == 0`:                                       6,
		`n: 2..999; repeat n-1 { u: 1..n, v: 1..n } where tree(u, v) and degree(u, v) < 4`: 7,
		`n: 1..999; repeat n { l: -1 | 2..n, r: -1 | 2..n } where binary(l, r)`:            7,
		`n: 1..999; repeat n { l: -1..n-1, r: -1..n-1 } where binary(l, r)`:                7,
		`n: 1..999; repeat n { v: 1..n, l: 0..n, r: 0..n } where binary(v, l, r)`:          7,
		`n: 2..999; p[n as i]: 1..n where distinct(p) and p[i] != i`:                       6,
		`n: 1..999; a[n as i]: 1..1e9 where abs(a[i] - a[i+1]) == 1`:                       6,
		`repeat 1..9 { v: 1..9, e[0..999]: { u: 1..9, w: 1..9 }, -1 }`:                     6,
		`a[0..999]: 1..99 like "[1, 2]"`:                                                   6,
	} {
		s := parse(t, source)
		for seed := range uint64(2) {
			input, err := s.Sized(seed, 120)
			if err != nil {
				t.Fatal(err)
			}
			tries := 0
			g := shrink.NewGate(t.Context(), shrink.ByShape(s), input.Text, func(text []byte) bool {
				tries++
				return len(bytes.Fields(text)) >= 6
			})
			if g.Run(); len(bytes.Fields(g.Current())) > most || tries > 300 {
				t.Errorf("%s: got %.99q in %d tries", source, g.Current(), tries)
			}
		}
	}
}
