package syntax_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/scan"
)

var mistakes = [][2]string{
	{``, `1:1: found the end of the shape, expected a field`},
	{`n 1..5`, `1:3: found "1", expected ":" and the values of n`},
	{`1..5`, `1:1: found a range with no name`},
	{`n: 1..`, `1:7: found the end of the shape, expected a number or a name`},
	{`n: 5..1`, `1:4: found the empty range 5..1`},
	{`n: 1..5 m: 1..5`, `1:9: found "m", expected "," before another field`},
	{`n: 1..5, n: 1..5`, `1:10: found "n" a second time`},
	{"n: 1..5 # 개수\r\na[m]: 1..5", `2:3: found "m", expected the name of an earlier field`},
	{`n: 1..5; a[n: 1..5`, `1:13: found ":", expected "]" after the count`},
	{`n: 1..200,000`, `1:10: found a comma inside a number`},
	{`n: [1, 100]`, `1:4: found [1, 100], which would be one of those characters`},
	{`n: [1..1e9]`, `1:4: found [1..1e9], which would be`},
	{`n: [1-100]`, `1:4: found [1-100], which would be`},
	{`n: 1-100`, `1:4: found the subtraction 1-100, expected ".."`},
	{`1 ≤ n ≤ 100`, `1:1: found a limit as a statement writes it`},
	{`n: 1..5,`, `1:9: found the end of the shape, expected a field`},
	{`n: 1..2n`, `1:7: found "2n", expected a number`},
	{`n: 1..1e19`, `1:7: found a number past the limit of 64 bits`},
	{`n: 1..9^9^9`, `1:9: found the exponent 387420489`},
	{`n: 1..5/0`, `1:9: found a division by zero`},
	{`x: 0.0..1.0; a[x]: 1..2`, `1:16: found a decimal number, expected a whole one`},
	{`a[-1]: 1..2`, `1:3: found the count -1`},
	{`a[3]: 1..5; k: 1..a`, `1:19: found a list, expected one value`},
	{`a: 1..5 where distinct(a)`, `1:24: found a single value, expected a list for distinct`},
	{`a[3]: 1..5 where unique(a)`, `1:18: found the function "unique", expected abs, min,`},
	{`a[3]: 1..5 where tree(a)`, `1:18: found tree with 1 argument, expected tree(u, v)`},
	{`a: 1..5 where a = 1`, `1:17: found "=", expected "==" to compare`},
	{`a: 1..5 where a + 1`, `1:15: found a number, expected a condition`},
	{`a: 1..5 where a == "x"`, `1:20: found a word, expected a number to compare with`},
	{`a: 1..5 where a > 1 && a < 4`, `1:21: found "&", expected "and" or "or"`},
	{`s: [z-a]{3}`, `1:5: found the empty range z-a`},
	{`s: [a-z{3}`, `1:11: found the end of the shape, expected a closing ]`},
	{`s: [가]`, `1:5: found "가", expected a printable ASCII character`},
	{`s: [\d]`, `1:6: found \d, expected a sign after the backslash`},
	{`s: [a-z]{1,9}`, `1:11: found ",", expected "}" after the count, as in "{n}" or "{1..100}"`},
	{`s: [a-z]+`, `1:9: found "+", expected a count in braces`},
	{`s: [a-z ]{3}, n: 1..2`, `1:1: found text with spaces and more on its line`},
	{`a[1..5]: 1..2, n: 1..2`, `1:1: found a field after the list a`},
	{`repeat 1..5 { a: 1..2 }; n: 1..2`, `1:1: found more input after a repeat`},
	{`repeat 5 { a: 1..2 } until 0`, `1:1: found "until" after a repeat with one count`},
	{`repeat 5 { a: 1..2`, `1:19: found the end of the shape, expected "}" to close the block`},
	{`either { "a" }`, `1:15: found the end of the shape, expected "or" and another block`},
	{`either { 1, a: 1..2 } or { 1 }`, `1:28: expected each block of an either to start with a literal of its own`},
	{`either { 1, a: 1..2 } or { 2, a: 1..2 } where sum(a) < 2`, `1:51: found "a", which two blocks of an either have`},
	{`n: 1..2, g[n][n]: 0..1`, `1:10: found a grid after another field`},
	{`n: ` + strings.Repeat("(", 99), `1:25: found nesting past the limit of 20 levels`},
	{`n: 1..2; m: n` + strings.Repeat("+n", 300), `1:13: found an expression past the limit of 200 operations`},
	{strings.Repeat("1;", 600), `1:1001: the shape is past the limit of 500 fields`},
	{strings.Repeat("#", 70000), `1:1: the shape is past the limit of 64 KB`},
}

func TestErrorsPointAtTheirColumn(t *testing.T) {
	for _, c := range mistakes {
		_, err := syntax.Parse(c[0], "shape")
		if !errors.As(err, new(*scan.Error)) || !strings.HasPrefix(err.Error(), "shape:"+c[1]) {
			t.Errorf("%.60s:\n got %v\nwant shape:%s", c[0], err, c[1])
		}
	}
}

func TestParseTakesAShapeHoweverItWasSaved(t *testing.T) {
	const clean = "n: 1..5\ns: [#.]{n}\n"
	utf16 := "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00"
	for _, source := range []string{
		clean, utf16, "\ufeff" + clean + "\x1a", strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
		"# \xb0\xb3\xbc\xf6 in CP949\n\tn：\u00a0１..５ # the length\n\n;s: [#.]{n} # walls",
	} {
		tree, err := syntax.Parse(string(text.Restore([]byte(source), "")), "shape")
		if err != nil {
			t.Fatalf("%q: %v", source, err)
		}
		if body := tree.Root.Body; len(body) != 2 || body[0].Domain != "1..5" || body[1].Domain != "[#.]{n}" {
			t.Errorf("%q: got %d lines, the first over %q", source, len(body), body[0].Domain)
		}
	}
}

func TestParseTakesWhatOnlyResemblesASlip(t *testing.T) {
	for _, source := range []string{`n: 1..9, 100`, `n: 1..9,1`, `n: 1..9, k: 1..max(1,100-n)`, `s: [0-9a-f] [0-9.] [1,2] [0-9,]`, `x: 2^31-1`, `x: -5-1`} {
		if _, err := syntax.Parse(source, "shape"); err != nil {
			t.Error(err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range mistakes {
		f.Add(c[0][:min(len(c[0]), 200)])
	}
	f.Fuzz(func(t *testing.T, source string) {
		if _, err := syntax.Parse(source, "shape"); err != nil && !errors.As(err, new(*scan.Error)) {
			t.Fatalf("an error with no place: %v", err)
		}
	})
}
