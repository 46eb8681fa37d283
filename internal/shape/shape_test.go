package shape_test

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/internal/text/token"
)

const (
	tournament = `t: 1..50; repeat t { n: 4..100; card[n]: 1..3 }`
	overhand   = `repeat 1..1000 { taken: 1..51, packet[1..51]: 1..51 where sum(packet) <= taken }`
	children   = `n: 1..5; repeat n { l: -1 | 1..n, r: -1 | 1..n } where binary(l, r)`
	plates     = `n: 4..2000, first: "everyone" | "here" where n % 4 == 0; plates: [RB]{n}`
)

func parse(t testing.TB, source string) *shape.Shape {
	t.Helper()
	s, err := shape.Parse(source, "shape")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func read(s *shape.Shape, saved string) (string, error) {
	canonical, err := s.Read(scan.New(text.Decode(strings.NewReader(saved), ""), "in"))
	return string(canonical), err
}

func requireLegal(t testing.TB, s *shape.Shape, text []byte) {
	t.Helper()
	canonical, misplaced, err := s.ReadLines(scan.Bytes(text, "in"))
	if err != nil || !misplaced.IsZero() || !bytes.Equal(canonical, text) {
		t.Fatalf("%.200q is not legal and canonical: %v, %v", text, err, misplaced.ID)
	}
}

// order compares the inputs of a shape, and puts illegal ones last.
func order(s *shape.Shape) func(a, b []byte) int {
	sized := func(text []byte) token.Sized {
		if input := s.Columns(text); input != nil {
			return input.Sized
		}
		return token.Sized{Text: text, Size: token.Size{Cases: math.MaxInt64}}
	}
	return func(a, b []byte) int { return token.Compare(sized(a), sized(b)) }
}
