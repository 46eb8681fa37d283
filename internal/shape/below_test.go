package shape_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/internal/shape"
)

// everyInput tries each text of a few tokens, with each way to break it into
// lines, and keeps the legal ones. It shares only the reader with Below.
func everyInput(s *shape.Shape, vocabulary []string, mostTokens int) [][]byte {
	var legal [][]byte
	var extend func(text string, left int)
	extend = func(text string, left int) {
		for _, token := range vocabulary {
			if canonical, err := read(s, text+token); err == nil {
				legal = append(legal, []byte(canonical))
			}
			if left > 1 {
				extend(text+token+" ", left-1)
				extend(text+token+"\n", left-1)
			}
		}
	}
	extend("", mostTokens)
	slices.SortFunc(legal, order(s))
	return slices.CompactFunc(legal, bytes.Equal)
}

func TestBelowAgreesWithBruteForce(t *testing.T) {
	for _, c := range []struct {
		shape, vocabulary string
		mostTokens        int
	}{
		{`n: 0..3; a[n]: -1..2`, "-1 0 1 2 3", 4},
		{`a: -3..1, b: a..2 where a + b != 0`, "-3 -2 -1 0 1 2", 2},
		{`n: -1..2; a[2-n]: 0..1`, "-1 0 1 2", 4},
		{`k: 0..2; n: 0..2-k; a[n]: k | 2`, "0 1 2", 4},
		{`t: 1..2; repeat t { n: 0..1; a[n]: 1..2 }`, "0 1 2", 5},
		{`repeat 1..2 { k: 1..2, d[1..2]: 1..2 where sum(d) <= k }`, "1 2", 6},
		{`repeat 0..2 { a: 0..1, b: 0..1 } until "0 0"`, "0 1", 6},
		{`q: 1..2; repeat q { either { 1, x: 1..2 } or { "up" } }`, "1 2 up", 5},
		{`n: 1..3; p[n]: 1..n where distinct(p)`, "1 2 3", 4},
		{`a: [ab]{1..2}, b: "b" | "aaa" | 1..2`, "a b aa ab ba bb aaa 1 2", 2},
		{`s: [a]{0..1} ("a" | "-b"){1..2}; x: -0.1..0.1`, "a aa aaa -b a-b aa-b -ba a-ba -b-b a-b-b -0.1 0 0.1", 2},
		{`s: [a ]{1..3}; n: 1..2`, "a aa aaa 1 2", 3},
		{`a[0..2]: 0..2, 0, k: 1..2`, "0 1 2", 4},
		{`e[1..2]: { u: 1..2, w: 0..1 }, k: 1..2`, "0 1 2", 5},
		{`a[0..2]: 9..10 like "[1,2]"`, "[ ] 9 10 9, 10,", 4},
		{`a[1..4]: 1..3 where occurs(a) == 2 and len(a) > 1`, "1 2 3", 4},
		{`a[1..3 as i]: 1..3 where a[i] != i and a[i] != a[i+1]`, "1 2 3", 3},
		{`repeat 1..3 { l: 0 | 2..3, r: 0 | 2..3 } where binary(l, r)`, "0 2 3", 6},
	} {
		s := parse(t, c.shape)
		all := everyInput(s, strings.Fields(c.vocabulary), c.mostTokens)
		if len(all) < 7 {
			t.Errorf("%s: only %q", c.shape, all)
		}
		for i, input := range all {
			if got, complete := s.Below(input, i); !complete || !slices.EqualFunc(got, all[:i], bytes.Equal) {
				t.Fatalf("%s: below %q: got %q, %v, want %q", c.shape, input, got, complete, all[:i])
			}
			if got, complete := s.Below(input, i-1); i > 0 && (complete || got != nil) {
				t.Fatalf("%s: below %q: went past the limit of %d", c.shape, input, i-1)
			}
		}
	}
}

func TestBelowIsCompleteInsideHugeRanges(t *testing.T) {
	for _, c := range []struct {
		shape, input string
		smaller      int
	}{
		{`n: 1..1e9; a[n]: -1e18..1e18`, "1 -3", 6},
		{`t: 1..1e9; repeat t { s: [a-z]{8..1e6} }`, "1 aaaaaaba", 26},
		{`n: 1..1e9, m: 1..1e9; g[n][m]: 0..1`, "1 2 1 0", 4},
		{tournament, "1 5 1 1 2 2 3", 81 + 14},
		{plates, "4 everyone BBBR", 17},
	} {
		if got, complete := parse(t, c.shape).Below([]byte(c.input), 400); !complete || len(got) != c.smaller {
			t.Errorf("%s: %d inputs below %q, complete %v, want %d", c.shape, len(got), c.input, complete, c.smaller)
		}
	}
}

func TestCompareOrder(t *testing.T) {
	s := parse(t, `t: 1..9; repeat t { rows: 0..9; repeat rows { n: 1..9, a[n]: -99..99 | [a-z]{1..9} } }`)
	ascending := []string{
		"1 0", "1 1 1 0", "1 1 1 1", "1 1 1 -1", "1 1 1 9", "1 1 1 -10", "1 1 1 z", "1 1 1 aa",
		"1 1 2 0 99", "1 1 2 1 0", "1 1 3 0 0 0", "1 2 1 0 1 0", "2 0 0", "not legal",
	}
	for i, a := range ascending {
		for j, b := range ascending {
			if got := order(s)([]byte(a), []byte(b)); got < 0 != (i < j) || got > 0 != (i > j) {
				t.Errorf("Compare(%q, %q) = %d", a, b, got)
			}
		}
	}
}

func TestTinyStartsWithTheSmallestInputs(t *testing.T) {
	var got []string
	for input := range parse(t, `n: 1..1e5; p[n]: 1..n where distinct(p)`).Tiny() {
		if got = append(got, strings.Join(strings.Fields(string(input)), "")); len(got) == 10 {
			break
		}
	}
	if want := "11 212 221 3123 3132 3213 3231 3312 3321 41234"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
