package infer_test

import (
	"strings"
	"testing"

	"example.com/simpan/internal/infer"
)

func TestTheFirstGuess(t *testing.T) {
	for input, want := range map[string]string{
		"3\n5 -70 9\n":            `n: 1..10; a[n]: -100..100`,
		"3\n2 3 1\n":              `n: 1..10; a[n]: 1..n; where distinct(a)`,
		"4\n1 2\n2 3\n2 4\n":      `n: 1..10; repeat n-1 { x: 1..n, y: 1..n }; where connected(x, y, n)`,
		"2 3\n#..\n.#.\n":         `n: 1..10, m: 1..10; repeat n { s: [#.]{m} }`,
		"3\nadd 15\npop\nadd 7\n": `n: 1..10; repeat n { either { "add", x: 1..100 } or { "pop" } }`,
	} {
		got := ""
		for guess := range infer.Shapes([]byte(input)) {
			got = strings.ReplaceAll(guess.String(), "; }", " }")
			break
		}
		if got != want {
			t.Errorf("%q:\n got %s\nwant %s", input, got, want)
		}
	}
}
