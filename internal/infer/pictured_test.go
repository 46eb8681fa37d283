package infer_test

import (
	"slices"
	"strings"
	"testing"
)

// pictured writes a statement in AtCoder's style, from constraints parted by ";;" and the lines of a format parted by "/".
func pictured(constraints, format string) string {
	return "Constraints\n- " + strings.ReplaceAll(constraints, ";; ", "\n- ") + "\nInput\n> " + strings.ReplaceAll(format, " / ", "\n> ") + "\n"
}

const (
	word    = "$S$ is a string of length between $1$ and $9$ consisting of `a`, `b` and `c`.;; "
	grid    = "$1 \\le H, W \\le 9$;; $G_{i,j}$ is `.`, `#` or `S`.;; "
	rows    = `$H$ $W$ / $G_{1,1} \dots G_{1,W}$ / $\vdots$ / $G_{H,1} \dots G_{H,W}$`
	network = `$2 \le N \le 9$;; $1 \le M \le 20$;; $1 \le u_i, v_i \le N$;; `
	edges   = `$N$ $M$ / $u_1$ $v_1$ / . / . / . / $u_M$ $v_M$`
	asked   = `$1 \le Q \le 9$;; $1 \le x \le 5$;; `
	queries = "$Q$ / $query_1$ / $\\vdots$ / $query_Q$\nEach is in one of these formats:\n> $1$ $x$\n\n> $2$ $x$\n\n> $3$"
)

func TestPicturedFormats(t *testing.T) {
	const (
		isWord    = `S: [abc]{1..9}; `
		isGrid    = `H: 1..9, W: 1..9; repeat H { G: [#.S]{W} }; `
		isNetwork = `N: 2..9, M: 1..20; repeat M { u: 1..N, v: 1..N }; `
	)
	for _, c := range []struct{ constraints, format, sample, want string }{
		{`$2 \le P \le 1$ $000$;; $P$ is a prime number.`, `$P$`, "7", `P: 2..1000; where prime(P)`},
		{word + "$S$ does not begin with `c`.", `$S$`, "ab", isWord + `where S[1] != "c"`},
		{word + "The first and last characters of $S$ are `a` and `b`, respectively.", `$S$`, "ab", isWord + `where S[1] == "a"; where S[len(S)] == "b"`},
		{word + "$S$ contains exactly two `a`'s.", `$S$`, "aba", isWord + `where count(S, "a") == 2`},
		{word + "Each letter appears at most twice.", `$S$`, "aba", isWord + `where occurs(S) <= 2`},
		{word + "$T$ consists of `0` through `7`.;; $S$ and $T$ have the same length.", `$S$ / $T$`, "ab\n07", isWord + `T: [0-7]{len(S)}`},
		{"$2 \\le N \\le 8$;; $|S| = N$;; $S$ consists of $0$'s and $1$'s.", `$S$`, "011", `S: [01]{2..8}`},
		{"$1 \\le |w| \\le 8$;; $w$ consists of lowercase letters (`a`-`z`).", `$w$`, "kite", `w: [a-z]{1..8}`},
		{grid + "There is exactly one $(i, j)$ such that $G_{i,j} =$ `S`.", rows, "2 3\n.S.\n##.", isGrid + `where count(G, "S") == 1`},
		{grid + "$G_{1,1}$ and $G_{H,W}$ are `.`.", rows, "2 3\n.S.\n##.", isGrid + `where G[1][1] == "."; where G[H][W] == "."`},
		{network + "The degree of each vertex is at most $3$.", edges, "3 1\n1 2", isNetwork + `where degree(u, v) <= 3`},
		{network + "One can travel between any two towns by traversing roads.", edges, "2 1\n1 2", isNetwork + `where connected(u, v, N)`},
		{network + `$(u_i, v_i) \ne (u_j, v_j)$ if $(i \ne j)$.`, edges, "2 1\n1 2", isNetwork + `where distinct(u, v)`},
		{network + "No two huts are at the same point.", edges, "2 1\n1 2", isNetwork + `where distinct(u, v)`},
		{network + `If $u_i = 1$, then $v_i \ne 2$.`, edges, "3 1\n1 3", `N: 2..9, M: 1..20; repeat M { u: 1..N, v: 1..N; where u != 1 or v != 2 }`},
		{network + `There is an $i$ such that $u_i \ge 3$.`, edges, "3 1\n3 2", isNetwork + `where 1 <= sum(3 <= u)`},
		{`$1 \le K \le 99$;; $K$ is not a multiple of $7$.`, `$K$`, "8", `K: 1..99; where K%7 != 0`},
		{
			`$1 \le N \le 9$;; $1 \le k_i \le N$;; $1 \le x_{i,1} < \dots < x_{i,k_i} \le N$`,
			`$N$ / $k_1$ $x_{1,1}$ $\dots$ $x_{1,k_1}$ / $\vdots$ / $k_N$ $x_{N,1}$ $\dots$ $x_{N,k_N}$`, "2\n1 2\n2 1 2", `N: 1..9; repeat N { k: 1..N, x[k]: 1..N; where increasing(x) }`,
		},
		{asked + "There is at least one query of type $2$.", queries, "2\n1 4\n2 4", `Q: 1..9; repeat Q { either { 1, x: 1..5 } or { 2, x2: 1..5 } or { 3 } }; where 1 <= len(x2)`},
		{asked + `$1 \le t_i \le 3$;; If $t_i = 2$, then $x \le 3$.`, queries, "2\n1 4\n2 3", `Q: 1..9; repeat Q { either { 1, x: 1..5 } or { 2, x: 1..3 } or { 3 } }`},
		{`$1 \le N \le 9$;; $A_i$ is between $1$ and $N$ (inclusive) or $-1$.`, `$N$ / $A_1$ $\dots$ $A_N$`, "2\n-1 2", `N: 1..9; A[N]: -1 | 1..N`},
		{`$1 \le T$;; $2 \le N$;; $0 \le A_i \le 5$;; The sum of $N$ over the test cases is at most $300$.;; $T \le 50$`,
			"$T$ / $case_1$ / $\\vdots$ / $case_N$\nEach case is as follows:\n> $N$\n> $A_1$ $\\dots$ $A_N$", "1\n2\n0 5", `T: 1..50; repeat T { N: 2..300; A[N]: 0..5 }; where sum(N) <= 300`},
	} {
		readsWhole(t, pictured(c.constraints, c.format), c.sample, c.want)
	}
}

func TestAConstraintReadOnlyInPartIsListed(t *testing.T) {
	for _, promise := range []string{"If $i = 1$ or $j = 1$, then $G_{i,j}$ is `.`.", "The $W$-th character of $G_1$ is `.`.", `$\dbinom{H}{W} \le 50$`} {
		if r := read(t, pictured(grid+promise, rows), "2 3\n...\n.#S"); len(r.Unread) != 1 {
			t.Errorf("%s: unread %q in\n%s", promise, r.Unread, r.Shape)
		}
	}
}

func TestWhatOnlyTheSamplesShowIsGuessed(t *testing.T) {
	for _, c := range []struct{ constraints, format, sample, want, guessed string }{
		{"$1 \\le N \\le 20$;; $S$ is a string of $N$ digits.", `$N$ / $S$`, "10\n0110100110", `N: 1..20; S: [01]{N}`, "S"},
		{"$1 \\le N \\le 9$;; $S$ consists of `o` and `x`.", `$N$ / $S$`, "3\noxo", `N: 1..9; S: [ox]{N}`, "S"},
		{`$2 \le N \le 9$;; $1 \le u_i, v_i \le N$`, `$N$ / $u_1$ $v_1$ / $\vdots$ / $u_{N-1}$ $v_{N-1}$`, "4\n1 2\n1 3\n3 4", `N: 2..9; repeat N-1 { u: 1..N, v: 1..N }; where tree(u, v)`, "v"},
	} {
		r := read(t, pictured(c.constraints, c.format), c.sample)
		if got := oneLine(t, r.Shape); got != c.want || !slices.Equal(r.Guessed, []string{c.guessed}) {
			t.Errorf("got %s, guessed %q\nwant %s", got, r.Guessed, c.want)
		}
	}
}

func TestAnOutputHeadedAsConstraints(t *testing.T) {
	r := read(t, pictured(`$1 \le N \le 9$`, `$N$`)+"Constraints\nPrint the answer. An error of at most $10^{-6}$ is accepted.\n", "3")
	if r.Unread != nil || r.Tolerance != 1e-6 {
		t.Errorf("unread %q, tolerance %v", r.Unread, r.Tolerance)
	}
}
