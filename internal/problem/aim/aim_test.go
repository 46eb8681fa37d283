package aim_test

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/problem/aim"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shape/generate"
	"example.com/simpan/internal/testenv"
)

func parse(t *testing.T, source string) *shape.Shape {
	t.Helper()
	legal, err := shape.Parse(source, "shape")
	if err != nil {
		t.Fatal(err)
	}
	return legal
}

func load(t *testing.T, legal *shape.Shape, c problem.Case) problem.Case {
	t.Helper()
	if c.From == problem.FromShape {
		if err := c.Draw(legal); err != nil {
			t.Fatal(err)
		}
	}
	if legal.Columns(c.Input) == nil {
		t.Fatalf("%s is not legal: %.200q", c.Name, c.Input)
	}
	return c
}

func numbers(input []byte) (all []int64) {
	for field := range strings.FieldsSeq(string(input)) {
		n, _ := strconv.ParseInt(field, 10, 64)
		all = append(all, n)
	}
	return all
}

// hunt reports whether a plan comes to an input with a bug. answer may be nil.
func hunt(t *testing.T, target aim.Target, seed uint64, answer func([]int64) int64, bug func(input []byte) bool) bool {
	t.Helper()
	plan := aim.New(target, seed)
	for range target.Cases {
		c, more := plan.Next()
		if !more {
			break
		}
		if c = load(t, target.Shape, c); bug(c.Input) {
			return true
		}
		if answer != nil {
			plan.Learn(c, fmt.Append(nil, answer(numbers(c.Input))))
		}
	}
	return false
}

func TestEveryAimedInputIsLegal(t *testing.T) {
	for _, source := range testenv.DocumentedShapes(t) {
		target := aim.Target{Shape: parse(t, source), Cases: 150, Hints: generate.Hints{Numbers: []int64{7, 1000}, Words: []string{"ab"}}}
		hunt(t, target, 1, func(all []int64) int64 { return all[len(all)-1] }, func([]byte) bool { return false })
	}
}

func TestASmallSpaceComesOnceEach(t *testing.T) {
	for source, want := range map[string]int{"a: 1..17, b: a..17": 153, "n: 1..4; a[n]: 1..5": 780, "s: [ab]{1..9}": 1022} {
		plan, seen := aim.New(aim.Target{Shape: parse(t, source), Cases: 500}, 1), map[string]bool{}
		count := 0
		for c, more := plan.Next(); more; c, more = plan.Next() {
			count, seen[string(c.Input)] = count+1, true
		}
		if plan.Whole != want || count != want || len(seen) != want {
			t.Errorf("%s: %d inputs, %d distinct, of %d", source, count, len(seen), plan.Whole)
		}
	}
}

func TestBugsThatHideFromRandomInputs(t *testing.T) {
	const pair = "n: 2..200000; a[n]: 1..1e9; b[n]: 1..1e9"
	distance := func(v []int64) (sum int64) { // random inputs come within 30,000 once in 28,000
		for i, target := range []int64{271828, 314159, 577215} {
			sum += max(v[i]-target, target-v[i])
		}
		return sum
	}
	for name, c := range map[string]struct {
		shape  string
		hints  generate.Hints
		answer func([]int64) int64
		bug    func(all []int64, text string) bool
	}{
		"one list high and one low": {shape: pair, bug: func(v []int64, _ string) bool {
			n := v[0]
			return n >= 5 && slices.Min(v[1:n+1]) > 999_999_000 && slices.Max(v[n+1:]) < 9
		}},
		"a constant's neighbour": {shape: pair, hints: generate.Hints{Numbers: []int64{31337}},
			bug: func(v []int64, _ string) bool { return slices.Contains(v, 31338) }},
		"equal modulo a constant": {shape: "a: 1..1e18, b: 1..1e18", hints: generate.Hints{Numbers: []int64{1_000_000_009}},
			bug: func(v []int64, _ string) bool { return v[0] != v[1] && (v[0]-v[1])%1_000_000_009 == 0 }},
		"a word from the source": {shape: "s: [a-z]{1..100}", hints: generate.Hints{Words: []string{"referee"}},
			bug: func(_ []int64, text string) bool { return strings.Contains(text, "referee") }},
		"just below a large square": {shape: "x: 1..1e18", bug: func(v []int64, _ string) bool {
			root := new(big.Int).Sqrt(big.NewInt(v[0] + 1)).Int64()
			return root > 1e8 && root < 1e9 && root*root == v[0]+1
		}},
		"a whole logarithm": {shape: "a: 1..1e9, b: a..1e9, k: 2..1e9", bug: func(v []int64, _ string) bool {
			return v[2] > 2 && v[2] < 1000 && v[1] == v[0]*v[2]*v[2]*v[2]
		}},
		"an answer that must be grown": {shape: "a: 1..1e6, b: 1..1e6, c: 1..1e6",
			answer: distance, bug: func(v []int64, _ string) bool { return distance(v) < 30_000 }},
		"many test cases": {shape: "t: 1..1000; repeat t { x: 1..1e9 }", bug: func(v []int64, _ string) bool { return v[0] >= 20 }},
	} {
		for seed := range uint64(3) {
			target := aim.Target{Shape: parse(t, c.shape), Cases: 3000, Hints: c.hints}
			if !hunt(t, target, seed, c.answer, func(input []byte) bool { return c.bug(numbers(input), string(input)) }) {
				t.Errorf("%s: missed with seed %d", name, seed)
			}
		}
	}
}

func TestTheLargestInputsReachTheLimits(t *testing.T) {
	for source, want := range map[string]int{
		"n: 1..6000; a[n]: 1..1e9":                                                   6001,
		"n: 2..6000; repeat n-1 { u: 1..n, v: 1..n } where tree(u, v)":               11999,
		"t: 1..100; repeat t { n: 1..6000; a[n]: 1..1e9 } where sum(n) <= 6000":      6002,
		"n: 1..6000, q: 1..6000; a[n]: 1..n where distinct(a); repeat q { l: 1..n }": 12002,
	} {
		legal := parse(t, source)
		first, second := aim.New(aim.Target{Shape: legal, Cases: 3000}, 1).Largest()
		for _, c := range slices.Concat(first, second) {
			c = load(t, legal, c)
			if got := len(numbers(c.Input)); c.Large && c.Aim.Full && c.Aim.Caps == nil && (c.Aim.Cases == 1 || !legal.RoundsVary()) && got != want {
				t.Errorf("%s: %s has %d values", source, c.Name, got)
			}
		}
	}
}

func TestManyShortListsSeekFewPrimes(t *testing.T) {
	input, err := parse(t, "n: 9000..9000; repeat n { a[3]: 1..1e9 }").Aimed(1, generate.Aim{Scale: 1, Tactic: generate.Notable, Full: true})
	if runs := len(slices.Compact(numbers(input.Text))); err != nil || runs < 100 || runs > 5001 {
		t.Errorf("%d runs of equal values: %v", runs, err)
	}
}

func TestOneSizeIsLeastWhileTheOthersAreAtTheirLimits(t *testing.T) {
	legal := parse(t, "n: 1..6000, t: [a-z]{1..6000}; repeat n { s: [a-z]{1..6000} } where sum(len(s)) <= 6000")
	first, second := aim.New(aim.Target{Shape: legal, Cases: 3000}, 1).Largest()
	var sizes []string
	for _, c := range slices.Concat(first, second) {
		words := strings.Fields(string(load(t, legal, c).Input))
		sizes = append(sizes, fmt.Sprint(words[0], " ", len(words[1]), " ", len(words[2])))
	}
	for _, want := range []string{"6000 1 1", "1 6000 6000"} {
		if !slices.Contains(sizes, want) {
			t.Errorf("%q is not among %q", want, sizes)
		}
	}
}

func TestOnlyTheSlowFieldIsCapped(t *testing.T) {
	legal := parse(t, "n: 1..60, x: 1..1e18")
	var limit aim.Cap
	allows := func(input string) bool { return limit.Allows(aim.Measure(legal, []byte(input))) }
	limit.Managed(aim.Measure(legal, []byte("10 10")))
	limit.Missed(aim.Measure(legal, []byte("40 1000000")))
	if allows("40 1000000") || !allows("5 1000000000000") || !allows("40 1") {
		t.Error("either field may be to blame, so each must be tried alone")
	}
	limit.Managed(aim.Measure(legal, []byte("5 1000000000000")))
	if got := limit.Describe().String(); allows("40 1") || !allows("20 1000000000000000000") || got != "inputs with n above 20" {
		t.Errorf("capped %s", got)
	}
}

func TestTheLongestWordsIncludeOneLetterAndAShortPeriod(t *testing.T) {
	legal := parse(t, "s: [a-z]{1..6000}")
	first, second := aim.New(aim.Target{Shape: legal, Cases: 3000}, 1).Largest()
	var oneLetter, periodic bool
	for _, c := range slices.Concat(first, second) {
		if word := strings.TrimSpace(string(load(t, legal, c).Input)); len(word) == 6000 {
			same := word == strings.Repeat(word[:1], 6000)
			oneLetter, periodic = oneLetter || same, periodic || !same && word == strings.Repeat(word[:12], 500)
		}
	}
	if !oneLetter || !periodic {
		t.Errorf("one letter: %v, a short period: %v", oneLetter, periodic)
	}
}

func TestLargeNumbersComeWithinTheFirstTwentyCases(t *testing.T) {
	for seed := range uint64(5) {
		legal := parse(t, "a: 1..1e6, b: 1..1e6")
		plan, most := aim.New(aim.Target{Shape: legal, Cases: 3000}, seed), int64(0)
		for range 20 {
			c, _ := plan.Next()
			most = max(most, slices.Max(numbers(load(t, legal, c).Input)))
		}
		if most < 1000 {
			t.Errorf("with seed %d, the largest was %d", seed, most)
		}
	}
}

func TestTheSmallestAllComeThoughDrawsRunOut(t *testing.T) {
	plan := aim.New(aim.Target{Shape: parse(t, "a: 1..40"), Cases: 3000}, 1)
	plan.Whole = 0 // as where conditions hide how few inputs there are
	count := 0
	for _, more := plan.Next(); more; _, more = plan.Next() {
		count++
	}
	if count != 40 {
		t.Errorf("%d of the 40 inputs came", count)
	}
}
