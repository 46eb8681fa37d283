package shrink_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"slices"
	"testing"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shrink"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/internal/text/token"
)

const tournament = `t: 1..50; repeat t { n: 4..100; card[n]: 1..3 }`

func parse(t testing.TB, source string) *shape.Shape {
	t.Helper()
	s, err := shape.Parse(source, "shape")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func shrinkBy(ctx context.Context, s *shape.Shape, input []byte, fails func([]byte) bool) {
	shrink.NewGate(ctx, shrink.ByShape(s), input, fails).Run()
}

// countdown stands in for a deadline: it ends after so many looks at it.
type countdown struct {
	context.Context
	looks int
}

func (c *countdown) Err() error {
	c.looks--
	if c.looks < 0 {
		return context.DeadlineExceeded
	}
	return c.Context.Err()
}

// exercise holds every candidate to the shape's reader and to the order.
func exercise(t *testing.T, s *shape.Shape, seed uint64, scale int) error {
	input, err := s.Generate(seed, scale)
	if err != nil {
		return err
	}
	sized := func(text []byte) token.Sized {
		parsed := s.Columns(text)
		if parsed == nil || !bytes.Equal(parsed.Text, text) {
			t.Fatalf("%.200q is not legal and canonical", text)
		}
		return parsed.Sized
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	current, seen := sized(input.Text), map[string]bool{}
	shrinkBy(&countdown{ctx, 50 + 10_000_000/(1+len(input.Text))}, s, input.Text, func(text []byte) bool {
		candidate := sized(text)
		if token.Compare(candidate, current) >= 0 || seen[string(text)] || ctx.Err() != nil {
			t.Fatalf("proposed %q from %q", text, current.Text)
		}
		if seen[string(text)] = true; len(seen) == 100 {
			stop()
		}
		fails := sha256.Sum256(text)[0] < 16
		if fails {
			current = candidate
		}
		return fails
	})
	return nil
}

// Nearly every change to such a list is illegal, so the passes seldom reach the gate.
func TestShrinkingALongFixedPermutationEndsAtTheDeadline(t *testing.T) {
	if testing.Short() {
		t.Skip("replays 110,000 numbers many times")
	}
	if err := exercise(t, parse(t, `n: 110000; p[n]: 1..n where distinct(p)`), 74, 2); err != nil {
		t.Fatal(err)
	}
}

func TestDocumentedShapesShrink(t *testing.T) {
	for _, source := range testenv.DocumentedShapes(t) {
		t.Run(source, func(t *testing.T) {
			for seed, scale := range []int{1, 2, 3, 5, 10, 40} {
				if err := exercise(t, parse(t, source), uint64(seed), scale); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func TestPassesByShapeTakeUpWhatAnotherPassSet(t *testing.T) {
	method := shrink.ByShape(parse(t, `n: 1..9; a[n]: 0..999`))
	method.Passes = append(method.Passes, shrink.Pass{Label: "jump", Run: func(g *shrink.Gate) { g.Offer([]byte("1\n777\n")) }})
	g := shrink.NewGate(t.Context(), method, []byte("2\n5 5\n"), func(candidate []byte) bool {
		return slices.Contains([]string{"1\n777\n", "1\n776\n"}, string(candidate))
	})
	if g.Run(); string(g.Current()) != "1\n776\n" {
		t.Errorf("got %q", g.Current())
	}
}

func TestPassesByShapeDoNotMeasureWhatTheyBuilt(t *testing.T) {
	method, measured := shrink.ByShape(parse(t, `n: 1..9; a[n]: 0..999`)), 0
	measure := method.Measure
	method.Measure = func(input []byte) (token.Size, bool) { measured++; return measure(input) }
	g := shrink.NewGate(t.Context(), method, []byte("3\n5 50 500\n"), func([]byte) bool { return true })
	if g.Run(); string(g.Current()) != "1\n0\n" || measured != 1 {
		t.Errorf("got %q, measuring %d inputs", g.Current(), measured)
	}
}

func FuzzShape(f *testing.F) {
	for _, source := range testenv.DocumentedShapes(f) {
		f.Add(source, uint8(4))
	}
	f.Fuzz(func(t *testing.T, source string, scale uint8) {
		s, err := shape.Parse(source, "shape")
		if err == nil {
			err = exercise(t, s, uint64(scale), int(scale%8))
		}
		if err != nil && !errors.As(err, new(*scan.Error)) {
			t.Fatalf("an error with no place: %v", err)
		}
	})
}
