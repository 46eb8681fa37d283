package judge

import (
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
