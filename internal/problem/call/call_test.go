package call

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"testing"

	"example.com/simpan/internal/program/harness"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/text/scan"
)

// function reads parameters such as "a:[int] k".
func function(parameters string) Signature {
	f := &harness.Function{Name: "f"}
	for parameter := range strings.FieldsSeq(parameters) {
		name, written, _ := strings.Cut(parameter, ":")
		t := map[string]harness.Type{
			"int": {Kind: harness.Integer, Bits: 32}, "bool": {Kind: harness.Boolean}, "char": {Kind: harness.Letter}, "string": {Kind: harness.String},
		}[strings.Trim(written, "[]")]
		for range strings.Count(written, "[") {
			t = harness.ListOf(t)
		}
		f.Parameters = append(f.Parameters, harness.Parameter{Name: name, Type: t})
	}
	return Signature{"mine", f}
}

func newForm(t *testing.T, source string, signatures ...Signature) (*Form, error) {
	t.Helper()
	legal, err := shape.Parse(source, "shape")
	if err != nil {
		t.Fatal(err)
	}
	return NewForm(legal, signatures, false)
}

// Each form also takes back every input that it shows, so a saved case is the one that failed.
func TestFieldsBecomeArguments(t *testing.T) {
	for _, c := range []struct{ shape, parameters, input, want string }{
		{"n: 1..9; a[n]: 0..9; k: 1..n", "x y", "2 4 0 1", "[4, 0];1"},
		{"n: 1..9; a[n]: 0..9", "size x", "1 4", "1;[4]"},
		{"n: 1..9, k: 1..9; a[n]: 0..9", "x k", "1 7 4", "[4];7"},
		{"a: 1..9; b: 1..9", "b a", "1 2", "2;1"},
		{"n: 0..9, m: 1..1; g[n][m]: 0..1", "x:[[bool]]", "2 1 0 1", "[[false], [true]]"},
		{"n: 2..9; repeat n-1 { u: 1..n, v: 1..n } where tree(u, v)", "size edges", "3 1 2 3 2", "3;[[1, 2], [3, 2]]"},
		{"n: 2..9; repeat n-1 { u: 1..n, v: 1..n }", "edges", "2 1 2", "[[1, 2]]"},
		{"n: 2..9; repeat n-1 { u: 1..n, v: 1..n }", "v u", "3 1 2 3 2", "[2, 2];[1, 3]"},
		{"m: 1..9; repeat m { u: 1..9, v: 1..9 }", "x:[int] y:[int]", "1 3 4", "[3];[4]"},
		{"k: 1..9, n: 1..9; p[2*n]: { x: 0..1, y: 0.0..1.0 }", "p z", "5 1 0 0.5 1 1", "[[0, 0.5], [1, 1.0]];5"},
		{"n: 1..9; repeat n { k: 0..3, a[k]: 1..9 }", "rows", "2 0 2 5 6", "[[], [5, 6]]"},
		{`n: 1..9; repeat n { either { "push", x: 1..9 } or { "pop" } }`, "x:[string]", "2 push 3 pop", `["push 3", "pop"]`},
		{`n: 1..9; repeat n { either { 1, x: 1..9 } or { 2 } }`, "q", "2 1 3 2", `[[1, 3], [2]]`},
		{`n: 1..9, m: 1..9; repeat n { row: [."]{m} }`, "x:[[char]]", `1 2 ."`, `[[".", "\""]]`},
		{`n: 1..9; s: [0-9]{n}; t: 1..99; b: "true" | "false"`, "s t:string b", "2 07 12 true", `"07";"12";true`},
		{`a[0..9]: 1..9, -1; s: [a ]{1..9}`, "x y", "1 2 -1\na a", `[1, 2];"a a"`},
		{`a[0..9]: 1..9 like "[1,2]"`, "x", "[1,2]", `[1, 2]`},
	} {
		f, err := newForm(t, c.shape, function(c.parameters))
		if err != nil {
			t.Errorf("%s: %v", c.shape, err)
			continue
		}
		input, _ := f.shape.Read(scan.Bytes([]byte(c.input), ""))
		if got := strings.ReplaceAll(string(f.Show(input)), "\n", ";"); got != c.want+";" {
			t.Errorf("%s, for f(%s): got %s, want %s", c.shape, c.parameters, got, c.want)
		}
		for seed := range 50 {
			input, _ := f.shape.Generate(uint64(seed), 1+seed%9)
			if held, err := f.Hold(f.Show(input.Text), ""); err != nil || !bytes.Equal(held, input.Text) {
				t.Fatalf("%s: %q came back as %q, %v", c.shape, input.Text, held, err)
			}
		}
	}
}

func TestNamesInOneProgramOrderTheOther(t *testing.T) {
	unnamed, named, swapped := function("x y"), function("b a:string"), function("a b")
	f, _ := newForm(t, "a: 1..9, b: 1..9", unnamed, named, swapped)
	for s, want := range map[Signature]string{unnamed: "2\n\"1\"\n", named: "2\n\"1\"\n", swapped: "\"1\"\n2\n"} {
		own, _ := f.For(s)
		if got, err := own.Call(s, []byte("1 2\n")); string(got) != want {
			t.Errorf("%s is given %q, %v", s.heading(), got, err)
		}
	}
}

func TestIllegalArgumentsStayJSON(t *testing.T) {
	f, _ := newForm(t, "a: 1..5; b: 1..9", function("b a"))
	for _, text := range []string{"3\n8\n", "[3]\n1\n", "\"3\"\n1\n"} {
		if held, err := f.Hold([]byte(text), ""); !errors.As(err, new(*IllegalError)) || string(f.Show(held)) != text {
			t.Errorf("%q is shown as %q, %v", text, f.Show(held), err)
		}
	}
}

func TestResultsAreComparedByValue(t *testing.T) {
	for _, c := range []struct{ want, got, says string }{
		{"3", "3.0", ""},
		{"0.3", "0.30000000000000004", ""},
		{"3", "2.9999999999", ""},
		{"1e300", "1.0000000000000002e300", ""},
		{`["\ud83d\ude00", true]`, "['😀', True]", ""},
		{"5000000000.0", "5000000001.0", "the result is 5000000001.0 in place of 5000000000.0"},
		{"5000000000", "5000000000.5", "the result is 5000000000.5 in place of 5000000000"},
		{"9007199254740993", "9007199254740992", "the result is 9007199254740992 in place of 9007199254740993"},
		{"0.5", "NaN", "the result is NaN in place of 0.5"},
		{"1", "true", "the result is true in place of 1"},
		{"1", `"1"`, `the result is "1" in place of 1`},
		{"[[1], [2, 3]]", "[[1], [2, [3]]]", "the result's element [1][1] is [3] in place of 3"},
		{"[1, 2]", "[1]", "the result has 1 element in place of 2"},
	} {
		want, _ := ParseOne([]byte(c.want))
		got, _ := ParseOne([]byte(c.got))
		says := ""
		if m := Differ(want, got, Nearly); m != nil {
			says = m.Message().String()
		}
		if says != c.says || want == nil {
			t.Errorf("%s for %s: %q", c.got, c.want, says)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"[1, [-2.5e3, null], []]\n'a\\'\\u12'", "\"\\ud83d\\ude00\xff\"\r\nTrue", "[1 2]", "0.10000000000000001"} {
		f.Add([]byte(seed))
	}
	legal, _ := shape.Parse(`n: 0..9, m: 1..9; g[n][m]: 0..1; repeat n { either { 1, s: [a]{m} } or { 2 } }`, "")
	form, _ := NewForm(legal, []Signature{function("x y")}, false)
	f.Fuzz(func(t *testing.T, text []byte) {
		values, err := Parse(text, "f")
		if placed, ok := errors.AsType[*scan.Error](err); err != nil && (!ok || placed.File != "f") {
			t.Fatalf("an error with no place: %v", err)
		}
		if again, err := Parse(Lines(values...), ""); err != nil || !reflect.DeepEqual(again, values) {
			t.Fatalf("%q is read back as %q, %v", values, again, err)
		}
		if held, err := form.Hold(text, ""); err == nil && legal.Columns(held) == nil {
			t.Fatalf("holds the illegal %q", held)
		}
	})
}
