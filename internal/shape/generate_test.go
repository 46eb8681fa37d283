package shape_test

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"math/rand/v2"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/text/scan"
)

// exercise holds a generated input to the reader.
func exercise(t *testing.T, s *shape.Shape, seed uint64, scale int) error {
	input, err := s.Generate(seed, scale)
	if err == nil {
		requireLegal(t, s, input.Text)
	}
	return err
}

func TestDocumentedShapes(t *testing.T) {
	// Tiny gives up on these: their smallest inputs lie behind too many illegal ones.
	outOfReach := []string{`repeat 5 { x: 1..9, y: 1..9 } where distinct(x, y)`, `a[5]: 0..100 where sum(a) == 100`}
	for _, source := range testenv.DocumentedShapes(t) {
		t.Run(source, func(t *testing.T) {
			s := parse(t, source)
			for seed, scale := range []int{1, 2, 3, 5, 10, 40} {
				if err := exercise(t, s, uint64(seed), scale); err != nil {
					t.Fatal(err)
				}
			}
			input, err := s.Generate(1, 3000)
			if err != nil {
				t.Fatal(err)
			}
			requireLegal(t, s, input.Text)
			var tiny [][]byte
			for input := range s.Tiny() {
				requireLegal(t, s, input)
				if tiny = append(tiny, input); len(tiny) == 10 {
					break
				}
			}
			if len(tiny) == 0 && !slices.Contains(outOfReach, source) || !slices.IsSortedFunc(tiny, order(s)) {
				t.Errorf("Tiny gave %q", tiny)
			}
		})
	}
}

func TestMaxScaleReachesTheMaxima(t *testing.T) {
	for source, start := range map[string]string{
		`n: 1..3000; a[n]: 0..9`:                                                      "3000\n",
		`n: 1..50, m: 1..60; g[n][m]: 0..1`:                                           "50 60\n",
		`t: 1..9; repeat t { n: 1..999; a[n]: 0..1 } where sum(n) <= 999`:             "1\n999\n",
		`n: 2..40, m: 0..n*(n-1)/2; repeat m { u: 1..n, v: 1..n } where simple(u, v)`: "40 780\n",
		`n: 1..26; s: [a-z]{n} where distinct(s)`:                                     "26\n",
		tournament: "50\n100\n",
		plates:     "2000 ",
	} {
		s, hits := parse(t, source), 0
		for seed := range uint64(50) {
			if input, _ := s.Generate(seed, s.MaxScale()); bytes.HasPrefix(input.Text, []byte(start)) {
				hits++
			}
		}
		if hits < 5 {
			t.Errorf("%s: %d of 50 inputs start with %q", source, hits, start)
		}
	}
}

func TestSizedGivesTheLengthAskedFor(t *testing.T) {
	for source, start := range map[string]string{
		`n: 1..1e5; a[n]: 0..9`:                           "30\n",
		`n: 40..1e5; a[n]: 0..9`:                          "40\n",
		`n: 1..9, m: 1..99; g[n][m]: 0..1`:                "9 30\n",
		`n: 1..1e5; repeat n { x: 0..9, s: [a-z]{1..9} }`: "30\n",
		`t: 1..99; repeat t { n: 1..999; a[n]: 0..1 }`:    "1\n30\n",
		`t: 1..99; repeat t { n: 1..10; a[n]: 0..1 }`:     "3\n10\n",
		`n: 1..1e5; a[n]: 0..9 where n % 4 == 0`:          "28\n",
		`s: [a]{1..1e5}`:                                  strings.Repeat("a", 30) + "\n",
	} {
		s := parse(t, source)
		for seed := range uint64(10) {
			input, err := s.Sized(seed, 30)
			if requireLegal(t, s, input.Text); !bytes.HasPrefix(input.Text, []byte(start)) {
				t.Errorf("%s: got %.20q, %v, want it to start with %q", source, input.Text, err, start)
			}
		}
	}
}

func TestAShapePastTheLimitIsFilledUpToIt(t *testing.T) {
	input, err := parse(t, `t: 1..100; repeat t { a: [a-z]{1..1e5}; b: [a-z]{1..1e5} }`).Sized(43, 1e9)
	if size := len(input.Text); size < 2_400_000 || size > 2_501_000 {
		t.Errorf("got %d bytes, %v", size, err)
	}
}

func TestNestedCountsShareTheScale(t *testing.T) {
	s := parse(t, `t: 1..1e4; repeat t { n: 1..1e4, m: 1..1e4; g[n][m]: 0..1 }`)
	largest := 0
	for seed := range uint64(100) {
		input, _ := s.Generate(seed, 100)
		largest = max(largest, len(bytes.Fields(input.Text)))
	}
	if largest < 100 || largest > 1000 {
		t.Errorf("the largest input at scale 100 has %d numbers", largest)
	}
}

func TestStylesShowAtSmallScales(t *testing.T) {
	s, seen := parse(t, `n: 5..1e5; a[n]: -1e9..1e9`), map[string]bool{}
	for seed := range uint64(200) {
		input, _ := s.Generate(seed, 2)
		var a []int
		for _, field := range strings.Fields(string(input.Text))[1:] {
			v, _ := strconv.Atoi(field)
			a = append(a, v)
		}
		switch seen[input.Style.String()] = true; {
		case len(a) > 7,
			input.Style.String() == "sorted" && !slices.IsSorted(a),
			input.Style.String() == "all equal" && slices.Min(a) != slices.Max(a),
			input.Style.String() == "largest values" && slices.Max(a) != 1e9:
			t.Errorf("%s: %v", input.Style, a)
		}
	}
	if len(seen) != 2*13 { // each with echoes and without
		t.Errorf("saw only %v", seen)
	}
}

// The digest changes when the generator does, and must not otherwise: it is the
// same on every system and with any number of goroutines.
func TestASeedFixesTheBytes(t *testing.T) {
	s := parse(t, `t: 1..9; repeat t { n: 2..99, s: [a-z]{1..9}; repeat n-1 { u: 1..n, v: 1..n, w: -1.0..1e9 } where tree(u, v) }`)
	texts := make([][]byte, 40)
	var wg sync.WaitGroup
	for i := range texts {
		wg.Go(func() {
			input, _ := s.Generate(uint64(i), 1+i)
			texts[i] = input.Text
		})
	}
	wg.Wait()
	if got := fmt.Sprintf("%.8x", sha256.Sum256(bytes.Join(texts, nil))); got != "dacb391bd04ce893" {
		t.Errorf("got the digest %s", got)
	}
}

func TestGenerateNamesWhatCannotHold(t *testing.T) {
	if testing.Short() {
		t.Skip("giving up takes the generator millions of steps")
	}
	for source, want := range map[string]string{
		`n: 6..9; a[n]: 1..5 where distinct(a)`:                       "1:27: .* distinct\\(a\\), in",
		`a: 1..9, b: 1..9 where a > 0 and a + b == 30`:                "1:34: .* a \\+ b == 30, in",
		`t: 1..9; repeat t { n: 5..9, k: n..4 }`:                      "1:30: .* k: n..4, in",
		`n: 3..1e5; repeat n { u: 1..n, v: 1..n } where tree(u, v)`:   "1:48: .* tree\\(u, v\\), in",
		`a: 1e10..1e18 where a*a == 2`:                                "1:21: .* a\\*a == 2, in",
		`a[1e9][1e9]: 0..1`:                                           "1:1: the smallest input .* limit of 2500000 ",
		`s: [a]{1e18}`:                                                "1:1: the smallest input .* limit of 2500000 ",
		`repeat 1e6 { repeat 0..1 { a: 1..2 } until "the end" }`:      "1:1: the smallest input .* limit of 2500000 ",
		`repeat 1e6 { repeat 1e6 { repeat 0 { a: 1..2 } } }`:          "1:14: .* limit of 100 steps a value",
		`a[2e3]: 1..9; repeat 2e3 { x: 1..9 where count(a, x) >= 0 }`: "1:15: .* limit of 100 steps a value",
		`n: 1e9..2e9; a[n]: 0..1`:                                     "1:1: the smallest input of this shape is past the limit of 2500000 ",
	} {
		_, err := parse(t, source).Generate(1, 10)
		if !errors.As(err, new(*scan.Error)) || !regexp.MustCompile("^shape:"+want).MatchString(err.Error()) {
			t.Errorf("%s:\n got %v\nwant %s", source, err, want)
		}
	}
}

func TestScalesClimbToTheTop(t *testing.T) {
	s := parse(t, `n: 1..3000; a[n]: 0..9`)
	if scales := s.Scales(); !slices.IsSorted(scales) || scales[0] != 1 || scales[len(scales)-1] != s.MaxScale() {
		t.Errorf("got %v up to %d", scales, s.MaxScale())
	}
}

func TestRandomAimsAtASizeIfGivenOne(t *testing.T) {
	s, random, lengths := parse(t, `n: 1..3000; a[n]: 0..9`), rand.New(rand.NewPCG(1, 2)), map[int]bool{}
	for range 20 {
		sized, _ := s.Random(random, 30)
		free, _ := s.Random(random, 0)
		requireLegal(t, s, free)
		if lengths[len(free)] = true; !bytes.HasPrefix(sized, []byte("30\n")) {
			t.Errorf("got %.20q", sized)
		}
	}
	if len(lengths) < 5 {
		t.Errorf("saw only the lengths %v", lengths)
	}
}
