package token_test

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"testing"

	"example.com/simpan/internal/text/token"
)

func TestScannerKeepsGapsAndPlaces(t *testing.T) {
	s := token.NewScanner([]byte(" a\x00\t\r\n\v\f가\u00a0b \n"))
	for _, want := range []string{`true " " "a\x00" 1 1`, `true "\t\r\n\v\f" "가\u00a0b" 8 2`, `false " \n" "" 14 3`} {
		more := s.Next()
		if got := fmt.Sprintf("%v %q %q %d %d", more, s.Gap, s.Token, s.Start, s.Line); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestMeasure(t *testing.T) {
	for input, want := range map[string]string{
		"":                     "{{0 0 0 0} 0 0 0}",
		"\n3 -70\nabc -\n\n":   "{{0 3 4 4} 14 70 6}",
		"1.5 +2":               "{{0 1 2 5} 6 0 5}",
		"9999999999999999999":  "{{0 1 1 0} 19 9223372036854775807 1}",
		"10101010101010101010": "{{0 1 1 0} 20 0 20}",
	} {
		if got := fmt.Sprint(token.Measure([]byte(input))); got != want {
			t.Errorf("%q: got %s, want %s", input, got, want)
		}
	}
}

func TestSizesStopAtTheLargestNumber(t *testing.T) {
	large, want := token.Size{Lines: 1, Tokens: math.MaxInt64 - 1}, token.Size{Lines: 3, Tokens: math.MaxInt64}
	if large.Times(3) != want || large.Plus(large).Plus(large) != want || want.Plus(token.Size{Letters: 9}).Weight() != math.MaxInt64 {
		t.Errorf("got %v and %v", large.Times(3), large.Plus(large).Plus(large))
	}
}

func compareTexts(a, b []byte) int {
	return token.Compare(token.Sized{Text: a, Size: token.Measure(a).Size}, token.Sized{Text: b, Size: token.Measure(b).Size})
}

func TestCompareOrder(t *testing.T) {
	ascending := []string{"", "0\n", "1\n", "1 \n", "1  \n", "-1\n", "10\n", "z\n", "aa\n", "0 9\n", "1 0\n", "0 0 0\n", "0\n0\n"}
	for i, a := range ascending {
		for j, b := range ascending {
			if got := compareTexts([]byte(a), []byte(b)); got < 0 != (i < j) || got > 0 != (i > j) {
				t.Errorf("Compare(%q, %q) = %d", a, b, got)
			}
		}
	}
}

func TestCompareIntsAgreesWithTheirDigits(t *testing.T) {
	numbers := []int64{0, 1, -1, 9, -9, 10, math.MaxInt64, math.MinInt64}
	for _, a := range numbers {
		for _, b := range numbers {
			if got, want := token.CompareInts(a, b), token.CompareTokens(fmt.Append(nil, a), fmt.Append(nil, b)); got != want {
				t.Errorf("%d and %d: got %d, want %d", a, b, got, want)
			}
		}
	}
}

func FuzzScanner(f *testing.F) {
	f.Add([]byte("3\r\n1  -2 x\n\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		var whole []byte
		s := token.NewScanner(text)
		for s.Next() {
			whole = slices.Concat(whole, s.Gap, s.Token)
		}
		tidy := token.Join(token.Rows(text))
		if !bytes.Equal(append(whole, s.Gap...), text) || token.Measure(tidy).Size != token.Measure(text).Size || token.CompareTokens(tidy, text) != 0 {
			t.Errorf("%q scans as %q and tidies to %q", text, whole, tidy)
		}
	})
}

func BenchmarkMeasure(b *testing.B) {
	input := bytes.Repeat([]byte("123456789 -5 "), 100_000)
	b.SetBytes(int64(len(input)))
	for b.Loop() {
		token.Measure(input)
	}
}
