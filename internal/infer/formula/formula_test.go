package formula

import (
	"fmt"
	"testing"
)

func TestConstants(t *testing.T) {
	for text, want := range map[string]float64{
		`$2 \cdot 10^{5}$`: 2e5, `2×105`: 2e5, `1018`: 1e18, `-231`: -1 << 31, `$100\,000$`: 1e5, `1,000,000`: 1e6, `1 000`: 1e3, `100`: 100, `1000`: 1000,
		`$\frac{9}{2}$`: 4, `$\lceil 9/2 \rceil$`: 5, `$\min(3, 2^2)$`: 3, `$105$`: 105, `109+7`: 1e9 + 7,
	} {
		names := &Names{Flat: true, Common: func(string) bool { return false }}
		tokens := Split(text)
		names.Learn(tokens)
		e, _ := Parse(names.Mark(tokens))
		if got, _ := e.Constant(); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestACommaPartsItemsOrChains(t *testing.T) {
	for text, want := range map[string]string{
		`$1 \le u, v \le n, u \ne v$`:      "[[1] [u v] [n]] [≤ ≤]",
		`$1 \le k \le n, 1 \le m \le 9$`:   "[[1] [k] [n]] [≤ ≤]",
		`$1 \le k \le n, m \le 9$`:         "[[1] [k] [n m] [9]] [≤ ≤ ≤]",
		`$1 \le l \le n, l \le r \le n$`:   "[[1] [l] [n]] [≤ ≤]",
		`$a_{i,j}, b[i] \in \{0, 1\}$`:     "[[a_i_j b_i] [(set 0 1)]] [∈]",
		`$0 < x_1 < \dots < x_n$ is given`: "[[0] [x_1] [(dots)] [x_n]] [< < <]",
	} {
		if c, _ := ParseChain(Split(text)); fmt.Sprint(c.Groups, c.Relations) != want {
			t.Errorf("%s: got %v", text, *c)
		}
	}
}
