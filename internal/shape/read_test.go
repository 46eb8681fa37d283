package shape_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

const list = `n: 1..5; a[n]: -9..9`

func TestReadGivesTheCanonicalForm(t *testing.T) {
	for _, c := range [][3]string{
		{list, "3 1 -2 3", "3\n1 -2 3\n"},
		{list, "\ufeff 2\r\n\r\n[007,\t-0]\r\n\x1a", "2\n7 0\n"},
		{list, "\xff\xfe1\x00\n\x005\x00", "1\n5\n"},
		{list, "１\u00a0４", "1\n4\n"},
		{`n: 0..1; a[n]: 1..2; ""; b: 1..2`, "0 2", "0\n\n\n2\n"},
		{`x[3]: -1.00..1.00`, "1 -0.5 0.250", "1.00 -0.50 0.25\n"},
		{`n: 1..5; s: [(),]{n}; a[2]: 1..2`, "3\n)(,\n(1,2)", "3\n)(,\n1 2\n"},
		{`n: 1..2; repeat n { s: [a-z ]{1..9} }`, "2\n a  b \n\nc d\n", "2\na  b\nc d\n"},
		{overhand, "5, 3, 1\n\n4 2 2\n\n", "5 3 1\n4 2 2\n"},
		{`repeat 0..9 { a: 0..9, b: 0..9 } until 0`, "0 5\n0", "0 5\n0\n"},
		{`repeat 1..9 { a: 0..9; b: 0..9 } until "0 0"`, "0\n0\n0 0", "0\n0\n0 0\n"},
		{`x: -2^63..2^63-1, y: 2.5e3`, "-9223372036854775808 2500", "-9223372036854775808 2500\n"},
		{`a: -9..9, b: a/2, c: a%2, d: -2^2, e: abs(a)`, "-3 -2 1 -4 3", "-3 -2 1 -4 3\n"},
		{`a[2]: 1..9; b[2 as i]: a[i]..9 where b != a; c: max(b) - min(a)`, "1 5 2 6 5", "1 5\n2 6\n5\n"},
		{`t: 1..2; repeat t { a[2]: 1..9 where distinct(a) }`, "2 1 2 1 2", "2\n1 2\n1 2\n"},
		{`repeat 3 { a[0..3]: 1..9, -1 }`, "3 5 -1\n-1 2\n-1", "3 5 -1\n-1\n2 -1\n"},
		{`a[0..3]: 1..9, k: 1..9, c: [x]; b: 1..9`, "1 2 3 x\n4", "1 2 3 x\n4\n"},
		{`v: 1..9, e[0..3]: { u: 1..9, w: 1..9 }, -1`, "1 2 3 4 5 -1", "1 2 3 4 5 -1\n"},
		{`a[0..3]: -9..9 like "[1,2]", k: 1..9`, "[ -1, 2 ,3] 4", "[-1,2,3] 4\n"},
		{`rows[0..3]: { a[0..3]: 1..9 like "[1, 2]" } like "[1, 2]"`, "[[],[1,2],\n[3]]", "[[], [1, 2], [3]]\n"},
		{`w[1..3]: { s: [a-z]{1..3} like '"1"' } like "[1,2]"`, `["ab", "c"]`, "[\"ab\",\"c\"]\n"},
		{`y: 1..9999, m: 1..12, d: -9..31 like "0001-01-01"`, "999-2--3", "0999-02--03\n"},
		{`repeat 2 { s: " "{0..3} "*" }`, "  * \n*", "  *\n*\n"},
		{`n: 1..9, s: " "{0..3} "*" " "{1..2}`, "1  *  \r\n", "1  *  \n"},
		{`g[2][3]: 0..9; x: g[2][1], k: len(g)`, "1 2 3 4 5 6 4 6", "1 2 3\n4 5 6\n4 6\n"},
		{`repeat 3 { l: -1..2, r: -1..2 } where binary(l, r)`, "-1 -1 2 0 -1 -1", "-1 -1\n2 0\n-1 -1\n"},
	} {
		if got, err := read(parse(t, c[0]), c[1]); got != c[2] || err != nil {
			t.Errorf("%s on %q: got %q, %v, want %q", c[0], c[1], got, err, c[2])
		}
	}
}

func TestReadPlacesViolations(t *testing.T) {
	const edges = `n: 1..9, m: 0..9; repeat m { u: 1..n, v: 1..n } where `
	for _, c := range [][3]string{
		{list, "2\n1 10", "2:3: found 10, expected a[2] (-9 to 9)"},
		{list, "99999999999999999999", `1:1: found "99999999999999999999", expected n (1 to 5)`},
		{`x: 0.0..1.0`, "0.25", `1:1: found "0.25", expected x (0.0 to 1.0)`},
		{`u: 1..9, v: 1..9 where u != v`, "3 3", "1:3: found v = 3, expected u != v, with u = 3"},
		{plates, "6 here\nRRRRRR", "1:1: found n = 6, expected n % 4 == 0"},
		{plates, "4 there\nRRRR", `1:3: found "there", expected first ("everyone" | "here")`},
		{plates, "4 here\nRRR", `2:1: found "RRR", expected plates ([RB]{n}), with n = 4`},
		{overhand, "5 3 1\n4 2 3\n", "2:5: found 5, expected sum(packet) <= taken, with taken = 4"},
		{overhand, "5\n3 1\n", "1:1: found 0 values of packet, expected 1 to 51"},
		{`repeat 1..2 { a: 1..9 }`, "1\n2\n3", "3:1: found more than 2 rounds of the repeat, expected 1 to 2"},
		{list + ` where distinct(a)`, "4\n1 2 1 3", "2:5: found a[3] = 1, expected distinct(a)"},
		{list + ` where sorted(-a)`, "3\n2 3 1", "2:3: found a[2] = 3, expected sorted(-a)"},
		{list + ` where increasing(a)`, "2\n2 2", "2:3: found a[2] = 2, expected increasing(a)"},
		{list + ` where a % 2 == 0`, "3\n2 3 4", "2:3: found a = 3, expected a % 2 == 0"},
		{`s: [()\]\[]{1..9} where balanced(s)`, "([)]", "1:1: found a fault at letter 3, expected balanced(s)"},
		{`repeat 2 { g: [.S]{2} } where count(g, "S") == 1`, ".S\nS.", `2:1: found 2, expected count(g, "S") == 1`},
		{`g[2][2]: 0..1 where symmetric(g)`, "0 1\n0 0", "2:1: found g[3] = 0, expected symmetric(g)"},
		{edges + `tree(u, v)`, "4 3\n1 2\n2 1\n3 4", "3:1: found u[2] = 2, v[2] = 1, expected tree(u, v)"},
		{edges + `tree(u, v)`, "4 2\n1 2\n3 4", "3:3: found otherwise, expected tree(u, v)"},
		{edges + `simple(u, v)`, "4 2\n1 2\n3 3", "3:1: found u[2] = 3, v[2] = 3, expected simple(u, v)"},
		{edges + `connected(u, v, n)`, "3 1\n1 2", "2:3: found otherwise, expected connected(u, v, n), with n = 3"},
		{edges + `acyclic(u, v)`, "3 3\n1 2\n2 3\n3 1", "4:3: found otherwise, expected acyclic(u, v)"},
		{`g[2][2]: 0..1 where g[2][1] == 1`, "1 1\n0 1", "2:3: found otherwise, expected g[2][1] == 1"},
		{`a[1..5]: 1..9 where len(a) > 1`, "7", "1:1: found 1, expected len(a) > 1"},
		{`a[1..5]: 1..9 like "[1,2]"`, "[1 2]", `1:4: found "2]", expected ","`},
		{`a[4]: 1..9 where occurs(a) == 2`, "5 5 7 8", "1:5: found 7 occurring 1 time, expected occurs(a) == 2"},
		{`s: [a-z]{4} where max(occurs(s)) < 3`, "abaa", `1:1: found "a" occurring 3 times, expected max(occurs(s)) < 3`},
		{edges + `degree(u, v) <= 2`, "4 3\n1 2\n3 2\n2 4", "4:3: found 3 edges at vertex 2, expected degree(u, v) <= 2"},
		{`a[4 as i]: 1..9 where abs(a[i] - a[i+1]) <= 1`, "1 2 4 5", "1:5: found 2 and 4, expected abs(a[i] - a[i+1]) <= 1, with i = 2"},
		{`a[3 as i]: 1..9 where a != i`, "2 2 1", "1:3: found 2, expected a != i, with i = 2"},
		{`a[3 as i]: 1..3 where a[a[i]] == i`, "2 3 1", "1:5: found 1 and 2, expected a[a[i]] == i, with i = 3"},
		{`g[2 as i][2 as j]: 0..1 where g[i][j] != g[i+1][j]`, "0 1\n1 1", "2:3: found 1 and 1, expected g[i][j] != g[i+1][j], with i = 1, j = 2"},
		{`s: [ab]{3 as i} where s[i] != s[i-1]`, "abb", "1:1: found otherwise, expected s[i] != s[i-1], with i = 3"},
		{children, "3\n2 3\n3 -1\n-1 -1", "3:1: found l[2] = 3, r[2] = -1, expected binary(l, r)"},
		{children, "3\n-1 -1\n3 -1\n2 -1", "4:1: found l[3] = 2, r[3] = -1, expected binary(l, r)"},
		{children, "2\n-1 -1\n-1 -1", "3:4: found otherwise, expected binary(l, r)"},
		{`either { "push" } or { "pop" }`, "top", `1:1: found "top", expected "push" or "pop"`},
		{`a: 1..1e18, b: 1..a*a`, "10000000000 1", "1:13: found a number past 64 bits in the shape's expression at 1:19"},
	} {
		_, err := read(parse(t, c[0]), c[1])
		if !errors.As(err, new(*shape.ViolationError)) || errors.As(err, new(*scan.Error)) || !strings.HasPrefix(err.Error(), "in:"+c[2]) {
			t.Errorf("%s on %q:\n got %v\nwant in:%s", c[0], c[1], err, c[2])
		}
	}
}

func TestReadRefusesWhatItCannotRead(t *testing.T) {
	for _, c := range [][3]string{
		{list, "", "1:1: the input is empty, expected n (1 to 5)"},
		{list, "2\n1", "2:2: found the end of the input, expected a[2] (-9 to 9)"},
		{list, "1\n1 2", `2:3: found "2", expected the input to end`},
		{list, "1\n1.5", `2:1: found "1.5", expected a whole number: a[1] (-9 to 9)`},
		{list, "1\n[1", `2:1: found "[", expected a "]" to close it`},
		{`x: 0.0..1.0`, "0.5x", `1:1: found "0.5x", expected a number: x (0.0 to 1.0)`},
		{`repeat 1..9 { a: 1..9 } until 0`, "1\n", `1:2: found the end of the input, expected more input or the closing line "0"`},
		{`n: 1..1e9; a[n]: 0..1`, "1000000000", "1:1: the input is past the limit of 20000000 values and letters for a shape"},
	} {
		_, err := read(parse(t, c[0]), c[1])
		if !errors.As(err, new(*scan.Error)) || err.Error() != "in:"+c[2] {
			t.Errorf("%s on %q:\n got %v\nwant in:%s", c[0], c[1], err, c[2])
		}
	}
}

func TestReadLinesFindsTheFirstLineThatDiffers(t *testing.T) {
	for input, want := range map[string]string{
		"2\n5 6\n":            "",
		"\n 2\r\n\r\n5,6\n\n": "",
		"2 5\n6\n":            `in:1:3: this line goes on with "5", where the shape starts a new line`,
		"3\n5 6\n7\n":         `in:3:1: this line starts with "7", which the shape has on the line before`,
	} {
		_, misplaced, err := parse(t, list).ReadLines(scan.Bytes([]byte(input), "in"))
		if err != nil || misplaced.IsZero() != (want == "") || want != "" && misplaced.String() != want {
			t.Errorf("%q: got %v, %v, want %s", input, misplaced, err, want)
		}
	}
}

func TestAViolationReadsInKorean(t *testing.T) {
	_, err := read(parse(t, `u: 1..9, v: 1..9 where u != v`), "3 3")
	if got, want := msg.Of(err).In(msg.Korean), "in:1:3: u != v 조건에 맞지 않습니다: v = 3 (u = 3일 때)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// A reader that worked out max(a) for each query would pass its limit on steps.
func TestReadStaysLinearWhenARepeatNamesAnAggregate(t *testing.T) {
	s := parse(t, `a[100000]: 1..9; repeat 100000 { x: 1..max(a) }`)
	if _, err := read(s, strings.Repeat("1 ", 200000)); err != nil {
		t.Fatal(err)
	}
}

func FuzzRead(f *testing.F) {
	var shapes []*shape.Shape
	for i, source := range testenv.DocumentedShapes(f) {
		shapes = append(shapes, parse(f, source))
		input, _ := shapes[i].Generate(1, 2)
		f.Add(uint8(i), string(input.Text))
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		s := shapes[int(which)%len(shapes)]
		canonical, err := read(s, text)
		if err == nil {
			requireLegal(t, s, []byte(canonical))
		} else if !errors.As(err, new(*shape.ViolationError)) && !errors.As(err, new(*scan.Error)) {
			t.Fatalf("an error with no place: %v", err)
		}
	})
}

func TestPrime(t *testing.T) {
	isPrime := func(n int) bool {
		for d := 2; d*d <= n; d++ {
			if n%d == 0 {
				return false
			}
		}
		return n > 1
	}
	s := parse(t, `prime: -2^63..2^63-1 where prime(prime)`)
	for n := -40; n < 3000; n++ {
		if _, err := read(s, strconv.Itoa(n)); (err == nil) != isPrime(n) {
			t.Errorf("%d: %v", n, err)
		}
	}
	for text, want := range map[string]bool{"9223372036854775783": true, "3825123056546413051": false} {
		if _, err := read(s, text); (err == nil) != want {
			t.Errorf("%s: %v", text, err)
		}
	}
}
