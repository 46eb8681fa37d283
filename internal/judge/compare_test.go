package judge

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"example.com/simpan/internal/problem"
)

func TestTokens(t *testing.T) {
	for _, c := range []struct {
		output    string
		tolerance float64
		reason    string
	}{
		{"1 2000\n3\n", 0, ""},
		{" 1  2000 \r\n3\t\r\n\r\n", 0, ""},
		{"1 2000\n3", 0, ""},
		{"1 2000 3\n", 0, `wrong lines: "3" is on line 1 and belongs on line 2`},
		{"1\n2000\n4\n", 0, `line 3 has "4" in place of "3"`},
		{"1 2000\n", 0, `the output ends where line 2 should have "3"`},
		{"1 2000\n3\n0\n", 0, `line 3 goes on with "0"`},
		{"1.0 2000\n3\n", 0, `"1.0" in place of "1"`},
		{"1.0009 2001\n3e0\n", 1e-3, ""},
		{"1.002 2000\n3\n", 1e-3, `"1.002" in place of "1"`},
		{"nan 2000\n3\n", 1e-3, `"nan" in place of "1"`},
	} {
		rules := problem.Comparison{Numbers: c.tolerance > 0, Absolute: c.tolerance, Relative: c.tolerance}
		ruling := compare(rules, []byte("1 2000\n3\n"), []byte(c.output))
		if ruling.Accepted != (c.reason == "") || !strings.Contains(ruling.Reason.String(), c.reason) {
			t.Errorf("%q: got %+v, want %q", c.output, ruling, c.reason)
		}
	}
}

func TestSpacing(t *testing.T) {
	const baekjoon = problem.BaekjoonSpacing
	for _, c := range []struct {
		spacing                        problem.Spacing
		answer, output, reason, caveat string
	}{
		{problem.SameLines, " *\n**\n", "*\n**\n", "", `leading spaces are ignored: line 1 begins with "" in place of " "`},
		{problem.SameLines, "**\n *\n", "**\r\n\t*\r\n", "", `line 2 begins with "\t" in place of " "`},
		{problem.SameLines, "*  *\n", "* *\n", "", `between tokens are ignored: line 1 has " " in place of "  "`},
		{problem.SameLines, " *\n \n **\n", " *  \r\n\r\n **\n\n ", "", ""},
		{problem.AnySpacing, " *\n**\n", "*  **", "", ""},
		{baekjoon, " *\n**\n", "*\n**\n", `line 1 has the spacing "" in place of " "`, ""},
		{baekjoon, " *\n**\n", "*\n*\n", `line 2 has "*" in place of "**"`, ""},
		{baekjoon, "1 2\n3\n", "1\n2 3  \n\n", "", ""},
		{baekjoon, "1 2\n3\n", "1 2 \r\n3 \r\n", "", ""},
		{baekjoon, "1 2\n3\n", "1  2\n3\n", "spacing", ""},
		{baekjoon, "1 2\n3\n", "1 2  \n3\n", "spacing", ""},
		{baekjoon, "1 2\n3\n", "1 2\n\n3\n", "spacing", ""},
		{baekjoon, "1 2\n3\n", "1\n2 \n3\n", "line 3 has the spacing", ""},
		{problem.ExactSpacing, "1\n", "1", "spacing", ""},
	} {
		ruling := compare(problem.Comparison{Spacing: c.spacing}, []byte(c.answer), []byte(c.output))
		reason, caveat := ruling.Reason.String(), ruling.Caveat.String()
		if (ruling.Kind != "") != strings.Contains(reason, "spacing") {
			t.Errorf("%+v: got the kind %q", c, ruling.Kind)
		}
		if ruling.Accepted != (c.reason == "") || !strings.Contains(reason, c.reason) || (caveat == "") != (c.caveat == "") || !strings.Contains(caveat, c.caveat) {
			t.Errorf("%+v: got the reason %q and the caveat %q", c, reason, caveat)
		}
	}
}

func TestTolerance(t *testing.T) {
	for _, c := range []struct {
		tolerance              float64
		answer, output, reason string
	}{
		{1e-3, "0.5", "0.501", ""},
		{1e-3, "0.5", "+.499", ""},
		{1e-3, "-2000", "-2.002E+03", ""},
		{1e-3, "007.", "7.007", ""},
		{1e-3, "010", "10.0", ""},
		{1e-3, "0", "-0.0", ""},
		{1e-3, "0", "1e-9999", ""},
		{1e-3, "1e400", "1.001e400", ""},
		{1e-3, "1e400", "1e401", "the error is 9e+400, and the limit is 1e+397"},
		{1e-3, "0.5", "0.502", `line 1 has "0.502" in place of "0.5": the error is 0.002, and the limit is 0.001`},
		{1e-3, "0.5", "0.50100000000000000001", "the error is 0.00100000000000000001, and the limit is 0.001"},
		{1e-3, "2000", "1997", "the error is 3, and the limit is 2"},
		{1e-20, "1000000000000000000", "1000000000000000001", "the error is 1, and the limit is 0.01"},
		{1e-6, "10", "1_0", "expected an ordinary decimal number"},
		{1e-6, "16", "0x1p4", "decimal"},
		{1e-6, "0.5", "1/2", "decimal"},
		{1e-6, "0", "0e99999", "decimal"},
		{1e-6, "0", "-.", "decimal"},
		{1e-6, "1", "1e", "decimal"},
		{1e-6, "0x10", "16", `"16" in place of "0x10"`},
		{1e-6, "inf", "Infinity", "in place of"},
	} {
		ruling := compare(problem.Comparison{Numbers: true, Absolute: c.tolerance, Relative: c.tolerance}, []byte(c.answer), []byte(c.output))
		if ruling.Accepted != (c.reason == "") || !strings.Contains(ruling.Reason.String(), c.reason) {
			t.Errorf("%+v: got %q", c, ruling.Reason)
		}
	}
}

// Whole numbers of small units say exactly where the edge is.
func TestEveryEdgeOfTheTolerance(t *testing.T) {
	random := problem.NewRandom(1)
	for range 2000 {
		places := 1 + random.IntN(8)
		tolerance, _ := strconv.ParseFloat(fmt.Sprint("1e-", places), 64)
		rules, unit := problem.Comparison{Numbers: true, Absolute: tolerance, Relative: tolerance}, int64(math.Pow10(17-places))
		answer := (random.Int64N(60) - 30) * 1e16 // in units of 1e-17
		limit := max(unit, max(answer, -answer)/int64(math.Pow10(places)))
		for _, off := range []int64{-limit - 1, -limit, limit - 1, limit, limit + 1} {
			want, got := fmt.Append(nil, answer, "e-17"), fmt.Append(nil, answer+off, "e-17")
			if compare(rules, want, got).Accepted != (max(off, -off) <= limit) {
				t.Fatalf("%s for %s, within %v", got, want, tolerance)
			}
		}
	}
}

func FuzzCompare(f *testing.F) {
	f.Add("1.5e3 -.5\n", "1500. 0x1p4")
	f.Fuzz(func(t *testing.T, answer, output string) {
		for spacing := range problem.ExactSpacing {
			rules := problem.Comparison{Spacing: spacing, Numbers: true, Absolute: 1e-3}
			there, back := compare(rules, []byte(answer), []byte(output)), compare(rules, []byte(output), []byte(answer))
			if there.Accepted != back.Accepted || there.Accepted != there.Reason.IsZero() {
				t.Errorf("rule %d: %+v one way, and %+v the other", spacing, there, back)
			}
		}
	})
}
