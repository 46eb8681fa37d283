package infer_test

import (
	"testing"

	"example.com/simpan/internal/infer"
)

func TestTheFirstGuess(t *testing.T) {
	for input, want := range map[string]string{
		"3\n5 -70 9\n":            `h0_0: 1..3; f1[h0_0]: -100..100`,
		"3\n2 3 1\n":              `h0_0: 1..3; f1[h0_0]: 1..h0_0; where distinct(f1)`,
		"4\n1 2\n2 3\n2 4\n":      `h0_0: 1..4; repeat 1*h0_0-1 { f1: 1..h0_0, f2: 1..h0_0 }; where connected(f1, f2, h0_0)`,
		"2 3\n#..\n.#.\n":         `h0_0: 1..2, h0_1: 1..3; repeat h0_0 { f1: [#.]{h0_1} }`,
		"3\nadd 15\npop\nadd 7\n": `h0_0: 1..3; repeat h0_0 { either { "add", f1: 1..100 } or { "pop" } }`,
	} {
		got := ""
		for guess := range infer.Shapes([]byte(input)) {
			got = guess.String()
			break
		}
		if got != want {
			t.Errorf("%q:\n got %s\nwant %s", input, got, want)
		}
	}
}
