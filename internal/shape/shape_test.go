package shape_test

import (
	"bytes"
	"strings"
	"testing"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/text/scan"
)

const (
	tournament = `t: 1..50; repeat t { n: 4..100; card[n]: 1..3 }`
	overhand   = `repeat 1..1000 { taken: 1..51, packet[1..51]: 1..51 where sum(packet) <= taken }`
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

func read(s *shape.Shape, text string) (string, error) {
	canonical, err := s.Read(scan.New(strings.NewReader(text), "in"))
	return string(canonical), err
}

func requireLegal(t testing.TB, s *shape.Shape, text []byte) {
	t.Helper()
	if canonical, err := read(s, string(text)); err != nil || !bytes.Equal([]byte(canonical), text) {
		t.Fatalf("%.200q is not legal and canonical: %v", text, err)
	}
}
