package draw

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/text/msg"
)

func parse(t *testing.T, source string) *shape.Shape {
	legal, err := shape.Parse(source, "shape")
	if err != nil {
		t.Fatal(err)
	}
	return legal
}

var label = regexp.MustCompile(`>([^<]*)</text>`)

func TestWhatIsDrawn(t *testing.T) {
	for _, test := range []struct {
		shape, input string
		texts        string // of each figure, in order
		strokes      int    // in the first
		arrows       bool
	}{
		{"n: 1..9; repeat n-1 { u: 1..n, v: 1..n, w: 1..99 } where tree(u, v)", "3 1 2 70 3 1 80", "70 80 1 2 3", 2, false},
		{"n: 1..9, m: 0..9; repeat m { u: 1..n, v: 1..n }", "4 3 1 2 2 1 3 3", "1 2 3 4", 3, true},
		{"n: 1..9, m: 0..9; repeat m { u: 0..n-1, v: 0..n-1 } where acyclic(u, v)", "3 1 0 1", "0 1 2", 2, false},
		{"n: 2..9, m: 1..9; u[m]: 1..n; v[m]: 1..n where simple(u, v)", "3 2 1 2 2 3", "1 2 3", 2, true},
		{"n: 2..9; p[n-1 as i]: 1..i", "4 1 1 3", "1 2 3 4", 3, false},
		{"n: 1..9; repeat n { l: -1 | 2..n, r: -1 | 2..n } where binary(l, r)", "2 -1 2 -1 -1", "1 2", 1, false},
		{"t: 1..9; repeat t { n: 1..9; repeat n-1 { u: 1..n, v: 1..n } where tree(u, v) }", "2 2 1 2 1", "1 2|1", 1, false},
		{"n: 1..9, m: 1..9; repeat n { row: [.#<]{m} }", "1 2 <#", "1 2 1 &lt; #", 0, false},
		{"n: 1..9; g[n][n]: 0..99", "1 42", "1 1 42", 0, false},
		{`n: 3..9; top: "#"{n}; repeat n-2 { row: "#" [.]{n-2} "#" }; bottom: "#"{n}`, "3 ### #.# ###", "1 2 3 1 # # # 2 # . # 3 # # #", 0, false},
		// Ranges, tuples and words are no graphs or grids.
		{"n: 1..9, q: 1..9; repeat q { l: 1..n, r: l..n }", "3 1 1 2", "", 0, false},
		{"n: 1..9, q: 1..9; repeat q { l: 1..n, r: 1..n where l <= r }", "3 1 1 2", "", 0, false},
		{"n: 1..9; p[n][2]: 1..9", "2 1 2 3 4", "", 0, false},
		{"n: 1..9; repeat n { s: [a-z]{1..9} }", "2 ab cd", "", 0, false},
		{"n: 1..99, m: 0..9; repeat m { u: 1..n, v: 1..n }", "99 1 1 2", "", 0, false},
	} {
		legal := parse(t, test.shape)
		if legal.Columns([]byte(test.input)) == nil {
			t.Fatalf("%s refuses %s", test.shape, test.input)
		}
		figures := Input(legal, []byte(test.input), msg.English)
		var texts []string
		for _, f := range figures {
			var words []string
			for _, match := range label.FindAllSubmatch(f.SVG, -1) {
				words = append(words, string(match[1]))
			}
			texts = append(texts, strings.Join(words, " "))
		}
		if got := strings.Join(texts, "|"); got != test.texts {
			t.Errorf("%s: drew %q, want %q", test.shape, got, test.texts)
		} else if got != "" && (strings.Count(string(figures[0].SVG), "<polyline") != test.strokes || (figures[0].Arrows != nil) != test.arrows) {
			t.Errorf("%s: want %d strokes, and arrows %v:\n%s", test.shape, test.strokes, test.arrows, figures[0].SVG)
		}
	}
}

func TestEveryShapeOfTheManualCanBeDrawn(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/shapes.md")
	if err != nil {
		t.Fatal(err)
	}
	drawn := 0
	for _, match := range regexp.MustCompile("(?s)```shape\n(.*?)```").FindAllSubmatch(manual, -1) {
		legal := parse(t, string(match[1]))
		for seed := range 12 {
			input, _ := legal.Sized(uint64(seed), 1+seed)
			for _, f := range Input(legal, input.Text, msg.Korean) {
				if drawn++; strings.Contains(string(f.SVG)+string(f.Arrows), "NaN") {
					t.Errorf("%s on %q:\n%s", match[1], input.Text, f.SVG)
				}
			}
		}
	}
	if drawn < 100 {
		t.Errorf("only %d figures", drawn)
	}
}
