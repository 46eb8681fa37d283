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
	{`a[1..5]: 1..2, b[2]: 1..2`, `1:1: found a list whose count is not written and whose end cannot be told`},
	{`e[2]: { k: 1..2, a[1..5]: 1..2 }`, `1:18: found a list whose count is not written`},
	{`n: 2..1,000`, `1:8: found a comma inside a number`},
	{`n: 1,000..2,000`, `1:5: found a comma inside a number`},
	{`a[2..1,500]: 1..9`, `1:7: found a comma inside a number`},
	{`s: [a]{100,000}`, `1:11: found a comma inside a number`},
	{`a[3]: 1..9 where sum(a) <= 200,000`, `1:31: found a comma inside a number`},
	{`n: 2..1'000`, `1:8: found a comma inside a number`},
	{`n: 2..1 000`, `1:9: found a space inside a number`},
	{`n: 5..2×10^5`, `1:8: found "×", expected "*" in its place`},
	{`n: 20..10⁵`, `1:10: found "⁵", expected "^" in its place`},
	{`n: 1..10**5`, `1:10: found "*", expected "^" in its place`},
	{`a: 1..9, b: 1..9 where a ≠ b`, `1:26: found "≠", expected "!=" in its place`},
	{`n: 2~1000`, `1:5: found "~", expected ".." between the ends of a range, as in 2..1000`},
	{`n: 1..9; a[1 ～ n-1]: 1..2`, `1:14: found "~", expected ".." between the ends of a range, as in 1..n-1`},
	{`n: -5...5`, `1:6: found "...", expected ".." between the ends of a range, as in -5..5`},
	{`n: 1 to 1e9`, `1:6: found "to", expected ".." between the ends of a range, as in 1..1e9`},
	{`n: 1:9`, `1:5: found ":", expected ".." between the ends of a range, as in 1..9`},
	{`s: [a]{1…}`, `1:9: found "…", expected ".." between the ends of a range, as in 1..100`},
	{`n <= 100`, `1:3: found a limit as a statement writes it`},
	{`n: 1 ≤ n`, `1:6: found a limit as a statement writes it`},
	{`x: {-1, 0, 1}`, `1:4: found a choice of values, expected "|"`},
	{`x[3]: {-1, 0, 1}`, `1:1: found a choice of values, expected "|"`},
	{`x: 0 or 1`, `1:6: found a choice of values, expected "|"`},
	{`n: 1..9 where len(n) > 1`, `1:19: found a single number, expected a word or a list for len`},
	{`a[5]: 1..9 where a[i] != i`, `1:20: found "i", expected the name of an earlier field, or of a position, as in "a[n as i]"`},
	{`a[2 as i]: 1..9; b[2 as j]: 1..9 where a[i] < b[j]`, `1:49: found the positions "j" and "i" of different lists`},
	{`repeat 2 { a[2 as i]: 1..9 } where a[i] > i`, `1:43: found the position "i" of a part that comes many times`},
	{`a[2 as i]: 1..9 where count(a, i) == 1`, `1:32: found the position "i" inside count`},
	{`a[2 as i]: 1..9; b: 1..i`, `1:24: found "i", expected the name of an earlier field`},
	{`a[3]: 1..9 like "[1,2,3]"`, `1:17: expected an example with two numbers`},
	{`a: 1..9 like "1:2"`, `1:14: expected an example with one number for each single field`},
	{`a: 1..9 like 1`, `1:14: found "1", expected an example in quotes`},
	{`a[3]: [a,]{2} like "1,2"`, `1:1: found a field whose values may hold ","`},
	{`e[3]: { u: 1..2; v: 1..2 }`, `1:16: found ";", expected "," before another field, or "}"`},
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

func TestWarningsShowTheFormThatWasMeant(t *testing.T) {
	for source, want := range map[string]string{
		`x: -1, 0, 1`:                           `shape:1:1: the values after x are more fields on its line; for one of them, write -1 | 0 | 1`,
		`n: 1..9; op[n]: "add", "del"`:          `write "add" | "del"`,
		`c: [U, D, L, R]`:                       `write [UDLR]`,
		`s: [a-z,A-Z]{3}`:                       `write [a-zA-Z]`,
		`s: [a|b]`:                              `write [ab]`,
		`s: [a~z]{3}`:                           `write [a-z]`,
		`n: 1..9, k: 1-n`:                       `expected ".."`,
		`n: 1..9 where n < min(n*n, 1,000)`:     `leave it out`,
		`"[", a[1..3]: 1..9, "]"`:               `like "[1,2]"`,
		`g[2][2]: [ab]{2} where g[1][2] == "a"`: `g[(i-1)*m+j]`,
		`repeat 5 { l: -1 | 1..5, r: -1 | 1..5 } where tree(l, r)`: `binary(l, r)`,

		`n: 1..9, 0`:                                     "",
		`a: 1, "+", b: 0..1, c: 1-b`:                     "",
		`s: [a-z,.]{3}, t: [(),]`:                        "",
		`repeat 4 { u: 0..4, v: 0..4 } where tree(u, v)`: "",
	} {
		tree, err := syntax.Parse(source, "shape")
		if err != nil {
			t.Fatal(err)
		}
		got := tree.Warnings()
		if want == "" && len(got) > 0 || want != "" && (len(got) != 1 || !strings.Contains(got[0].String(), want)) {
			t.Errorf("%s:\n got %v\nwant %s", source, got, want)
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
