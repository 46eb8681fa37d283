package shape_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/text/scan"
)

var printed = [][2]string{
	{"n:1..2e5 # the length\n a[ n ]: -1e9..1e9", `n:1..2e5; a[ n ]: -1e9..1e9`},
	{"# three\n\n  a: 1..9,\n  b: 1..9\n\nc:   1..9\nwhere a < b < c # rising\n", `a: 1..9, b: 1..9; c: 1..9; where a < b < c`},
	{"a[2]: 1..9 where a[ # the first\n 1] >\t1 and\n sum(\na\n) > 2", `a[2]: 1..9 where a[ 1] > 1 and sum( a ) > 2`},
	{"repeat 1..9\n{\n either { 1 }\n or { 2 }\n}\nuntil 0", `repeat 1..9 { either { 1 } or { 2 }; } until 0`},
	{`s: "a  #;" [#  \]] # not text`, `s: "a  #;" [#  \]]`},
	{`a: 1..9, b: 1..9; c: 1..9 where a < b < c`, `a: 1..9, b: 1..9; c: 1..9 where a < b < c`},
	{`n: 2..9; g[n as i][n as j]: 0..(i != j) where g < 2 and symmetric(g)`, `n: 2..9; g[n as i][n as j]: 0..(i != j) where g < 2 and symmetric(g)`},
	{`repeat 1..9 { either { 1, x: 0..0.5 } or { '"'; "" } } until "0 0"`, `repeat 1..9 { either { 1, x: 0..0.5 } or { '"'; "" } } until "0 0"`},
	{`s: [abcd\]\-] ("x" | [01235]{2}){0..3} | -1`, `s: [abcd\]\-] ("x" | [01235]{2}){0..3} | -1`},
	{`n: 1..3, k: (-2)^n..n-(1-n)*-n where not (n > 2 or k > 5)`, `n: 1..3, k: (-2)^n..n-(1-n)*-n where not (n > 2 or k > 5)`},
	{`s: [ab], x: (s > "a"), y: x..1.5`, `s: [ab], x: (s > "a"), y: x..1.5`},
}

func TestStringWritesAShapePlainly(t *testing.T) {
	for _, c := range printed {
		if got := parse(t, c[0]).String(); got != c[1] {
			t.Errorf("%s:\n got %s\nwant %s", c[0], got, c[1])
		}
		roundTrip(t, parse(t, c[0]))
	}
}

// roundTrip holds what a shape prints to the same print and the same inputs.
func roundTrip(t rapid.TB, s *shape.Shape) {
	again, err := shape.Parse(s.String(), "print")
	if placed, ok := errors.AsType[*scan.Error](err); ok && placed.Cause.ID == "syntax:too-long" {
		return // written out, a shape at a limit may pass it
	}
	if err != nil || again.String() != s.String() {
		t.Fatalf("%v parses as %v, %v", s, again, err)
	}
	for seed := range uint64(3) {
		want, err := s.Generate(seed, 1+3*int(seed))
		if err != nil {
			return // giving up takes seconds, and a fuzzer allows few
		}
		if got, err := again.Generate(seed, 1+3*int(seed)); !bytes.Equal(got.Text, want.Text) {
			t.Fatalf("%v gives %q, %v, want %q", s, got.Text, err, want.Text)
		}
	}
}

func expression(t *rapid.T, depth int) string {
	forms := []string{"n", "2", "-3", "a[1]", "sum(a)", "len(s)", `(s > "b")`, `count(s, "a")`}
	if depth > 0 {
		forms = []string{"@", "(@)", "-@", "@+@", "@-@", "@*@", "@/3", "@%5", "(@)^2", "abs(@)", "min(@, @, 1)", "(@ < @ <= @)", "(not @ == @ or @ != @ and n > 1)"}
	}
	form := rapid.SampledFrom(forms).Draw(t, "form")
	for strings.Contains(form, "@") {
		form = strings.Replace(form, "@", expression(t, depth-1), 1)
	}
	return form
}

func TestAnyShapeRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		letters := rapid.StringMatching(`([0-9a-e ,.^"]|\\[\]\\-]){1,9}`).Draw(t, "letters")
		source := "n: 1..4; a[n]: 1..9; s: [abc]{1..3}; x: " + expression(t, 3) + " | 0.5, y: 0..9 where y != " + expression(t, 2) + "; w: [a" + letters + "]{1..n}"
		s, err := shape.Parse(source, "shape")
		if err != nil {
			t.Skip(err)
		}
		roundTrip(t, s)
	})
}

func FuzzString(f *testing.F) {
	for _, source := range testenv.DocumentedShapes(f) {
		f.Add(source)
	}
	for _, c := range printed {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, source string) {
		if s, err := shape.Parse(source, "shape"); err == nil {
			roundTrip(t, s)
		}
	})
}
