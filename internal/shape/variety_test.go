package shape_test

import (
	"bytes"
	"compress/flate"
	"strconv"
	"testing"
)

// Conditions that chance would almost never meet. Each shape starts with its size.
var demanding = []string{
	`n: 1..1e5; a[2*n]: 1..n where occurs(a) == 2`,
	`n: 2..1e5; a[n]: 1..1e9 where occurs(a) % 2 == 0`,
	`n: 1..1e5; a[n]: 1..n where count(a, a) <= 3`,
	`n: 2..1e5; a[n]: 1..n where 2 <= occurs(a) <= 5`,
	`n: 2..1e5; s: [a-z]{n} where occurs(s) % 2 == 0`,
	`n: 1..1e5; repeat 2*n { name: [a-z]{1..9} } where occurs(name) == 2`,
	`n: 2..1e5; parent[n-1 as i]: 1..i where occurs(parent) <= 2`,
	`n: 2..1e5; repeat n-1 { u: 1..n, v: 1..n } where tree(u, v) and degree(u, v) <= 3`,
	`n: 2..1e5; repeat n-1 { u: 1..n, v: 1..n } where max(degree(u, v)) <= 2 and tree(u, v)`,
	`n: 2..1e5; repeat n-1 { p: 1..n, c: 2..n } where tree(p, c) and distinct(c) and occurs(p) <= 2`,
	`n: 5..1e5; repeat 2*n { u: 1..n, v: 1..n } where simple(u, v) and connected(u, v, n) and degree(u, v) <= 5`,
	`n: 3..1e5; repeat n { u: 1..n, v: 1..n } where simple(u, v) and degree(u, v) == 2`,
	`n: 1..1e5; repeat n { l: -1 | 1..n, r: -1 | 1..n } where binary(l, r)`,
	`n: 1..1e5; repeat n { l: 0 | 2..n, r: 0 | 2..n } where binary(l, r)`,
	`n: 1..1e5; repeat n as i { l: -1 | i..n-1, r: -1 | i..n-1 } where binary(l, r)`,
	`n: 1..1e5; repeat n { v: 1..n, l: -1 | 1..n, r: -1 | 1..n } where binary(v, l, r)`,
	`n: 2..1e5; p[n as i]: 1..n where p[i] != i and distinct(p)`,
	`n: 1..1e5; a[n as i]: 1..3 where a[i] != a[i+1]`,
	`n: 1..1e5; a[n as i]: 1..1e9 where abs(a[i] - a[i-1]) <= 5`,
	`n: 1..1e5; a[n as i]: 0..1e9 where abs(a[i] - a[i+1]) == 1`,
	`n: 1..1e5; a[n as i]: 1..1e9 where a[i] <= a[i+1]`,
	`n: 1..1e5; a[n as i]: -1e18..1e18 where a[i] - a[i+1] >= 10`,
	`n: 1..1e5; a[n as i]: 1..1e9 where a[i] % i == 0`,
	`n: 1..1e5; a[n as i]: 1..1e9 where a[i] == a[n+1-i]`,
	`n: 1..1e5; a[n as i]: 1..1e9 where a[i/2] <= a[i]`,
	`n: 1..1e5; a[n as i]: 1..1e9 where (a[i] + a[i+1]) % 2 == 1`,
	`n: 1..1e5; repeat n as i { l: 1..1e9, r: l..1e9 } where r[i] < l[i+1]`,
	`n: 1..1e5; s: [RGB]{n as i} where s[i] != s[i+1]`,
	`n: 1..1e5; repeat n as i { row: [.#]{4 as j} } where row[i][j] == "." or row[i+1][j] == "."`,
	`n: 1..1e5; g[n as i][3 as j]: 1..9 where g[i][j] != g[i+1][j] and g[i][j] != g[i][j+1]`,
	`n: 1..1e5; g[n][2]: 0..1e9 where g[1][1] == 0 and g[n][2] > 1e9-9`,
	`n: 1..1e5; a[n]: 0..99; b[1..1e5]: 0..99 where len(a) == len(b)`,
}

// disorder is how many bytes it takes to tell an input.
func disorder(text []byte) int {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestSpeed)
	_, _ = w.Write(text)
	_ = w.Close()
	return packed.Len()
}

func TestAConditionKeepsInputsVaried(t *testing.T) {
	const size, draws = 200, 24
	for _, source := range demanding {
		s := parse(t, source)
		texts, styles, full, rich := map[string]bool{}, map[string]bool{}, 0, 0
		for seed := range uint64(draws) {
			input, err := s.Sized(seed, size)
			if err != nil {
				t.Fatalf("%s: %v", source, err)
			}
			requireLegal(t, s, input.Text)
			texts[string(input.Text)], styles[input.Style.String()] = true, true
			if bytes.HasPrefix(input.Text, []byte(strconv.Itoa(size)+"\n")) {
				full++
			}
			// The second half shows a list that has stuck at a bound.
			if disorder(input.Text[len(input.Text)/2:]) > size/5 {
				rich++
			}
		}
		if len(texts) < draws*2/3 || len(styles) < 4 || full < draws*3/4 || rich < draws/3 {
			t.Errorf("%s: of %d inputs, %d differ, %d have the size and %d are irregular, in %d styles", source, draws, len(texts), full, rich, len(styles))
		}
	}
}

func TestAConditionIsMetAtLargeSizes(t *testing.T) {
	if testing.Short() {
		t.Skip("makes millions of values")
	}
	for _, source := range demanding {
		input, err := parse(t, source).Sized(1, 100000)
		if !bytes.HasPrefix(input.Text, []byte("100000\n")) {
			t.Errorf("%s: got %.20q, %v", source, input.Text, err)
		}
	}
}
