package shrink_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/simpan/internal/infer"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shrink"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/internal/text/token"
)

// shrinkText returns the last text that fails, and holds Shrink to its promises.
func shrinkText(ctx context.Context, t *testing.T, input []byte, fails func([]byte) bool) []byte {
	t.Helper()
	seen := map[string]bool{}
	shrink.NewGate(ctx, shrink.ByText(infer.Shapes), input, func(candidate []byte) bool {
		if compareTexts(candidate, input) >= 0 || seen[string(candidate)] || ctx.Err() != nil {
			t.Fatalf("proposed %q from %q", candidate, input)
		}
		if seen[string(candidate)] = true; !fails(candidate) {
			return false
		}
		input = candidate
		return true
	}).Run()
	return input
}

func compareTexts(a, b []byte) int {
	return token.Compare(token.Sized{Text: a, Size: token.Measure(a).Size}, token.Sized{Text: b, Size: token.Measure(b).Size})
}

func numbers(text []byte) []int {
	var list []int
	for token := range strings.FieldsSeq(string(text)) {
		v, _ := strconv.Atoi(token)
		list = append(list, v)
	}
	return list
}

func has(part string) func([]byte) bool {
	return func(text []byte) bool { return bytes.Contains(text, []byte(part)) }
}

func overflows(text []byte) bool {
	sum := 0
	for _, v := range numbers(text)[1:] {
		sum += v
	}
	return sum >= 1<<31
}

func hasThreeEdgesAtAVertex(text []byte) bool {
	degree := map[int]int{}
	return slices.ContainsFunc(numbers(text)[1:], func(v int) bool { degree[v]++; return degree[v] == 3 })
}

func hasADescent(text []byte) bool { return !slices.IsSorted(numbers(text)[1:]) }

// Each format stands in for a validator. Shrink never sees it.
func TestShrinkFindsTheCountsOfUnknownFormats(t *testing.T) {
	for _, c := range []struct {
		name, format string
		fails        func([]byte) bool
		smallest     string
	}{
		{"a list", `n: 1..99; a[n]: 1..60`, has("57"), "1\n57\n"},
		{"an overflow", `n: 1..99; a[n]: -1e9..1e9`, overflows, "3\n147483648 1000000000 1000000000\n"},
		{"two lists of one length", `n: 1..99; a[n]: 1..9; b[n]: 10..60`, has("57"), "1\n1\n57\n"},
		{"test cases", `t: 1..9; repeat t { n: 1..20, k: 1..n; a[n]: 21..50 }`, has("41"), "1\n1 1\n41\n"},
		{"a permutation", `n: 1..99; p[n]: 1..n where distinct(p)`, hasADescent, "2\n2 1\n"},
		{"a tree", `n: 2..99; repeat n-1 { u: 1..n, v: 1..n } where tree(u, v)`, hasThreeEdgesAtAVertex, "4\n1 2\n1 3\n1 4\n"},
		{"a weighted graph", `n: 2..20, m: 1..40; repeat m { u: 1..n, v: 1..n, w: 41..60 } where simple(u, v)`, has("47"), "2 1\n1 2 47\n"},
		{"a grid of letters", `n: 1..30, m: 1..30; repeat n { row: [.#]{m} }`, has(".#."), "1 3\n.#.\n"},
		{"a grid of numbers", `n: 1..20, m: 1..20; g[n][m]: 30..50`, has("41"), "1 1\n41\n"},
		{"a word after its length", `n: 1..99; s: [a-c]{n}`, has("cb"), "2\ncb\n"},
		{"queries", `q: 1..99; repeat q { either { "add", x: 1..50 } or { "pop" } }`, has("add 41"), "1\nadd 41\n"},
		{"lines with their own length", `n: 1..20; repeat n { k: 1..9, a[k]: 30..50 }`, has("41"), "1\n1 41\n"},
		{"a closing line", `repeat 1..99 { a: 1..50, b: 1..9 } until "0 0"`, has("41"), "41 1\n0 0\n"},
		{"cases before a closing line", `repeat 1..9 { n: 1..20; a[n]: 30..50 } until 0`, has("41"), "1\n41\n0\n"},
		{"numbers inside a token", `time: [1-9][0-9] ":" [1-5][0-9]`, has(":"), "10:10\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			format, err := shape.Parse(c.format, "format")
			if err != nil {
				t.Fatal(err)
			}
			fails := func(text []byte) bool {
				exact, err := format.Read(scan.Bytes(text, "input"))
				return err == nil && bytes.Equal(exact, text) && c.fails(text)
			}
			for seed, found := uint64(0), uint64(0); found < seeds(5); seed++ {
				input, err := format.Generate(seed, 40)
				if err != nil || seed == 1000 {
					t.Fatalf("too few inputs fail: %v", err)
				}
				if fails(input.Text) {
					found++
					if got := shrinkText(t.Context(), t, input.Text, fails); string(got) != c.smallest {
						t.Errorf("seed %d: got %q, want %q", seed, got, c.smallest)
					}
				}
			}
		})
	}
}

func FuzzShrink(f *testing.F) {
	for _, text := range []string{"", "3\n1 -2 3\n", "2\r\n2 2\r\n#.\r\n.\"\r\n\r\n", "3\n1 2\n2 3\n0.5 가 \xff", "-9223372036854775808 9223372036854775807\n"} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		tries := 0
		shrinkText(ctx, t, input, func(candidate []byte) bool {
			if tries++; tries == 200 {
				stop()
			}
			return sha256.Sum256(candidate)[0] < 16
		})
	})
}
