package infer_test

import "testing"

func TestWhatCopyingDoesToFormulas(t *testing.T) {
	const isList = `n: 1..1e5; a[n]: 1..1e9`
	for _, c := range []struct{ text, sample, want string }{
		// Drawn, and then as TeX
		{"Input\nThe first line contains an integer nn (1≤n≤1051 \\le n \\le 10^5). The second line contains nn integers a1,…,ana_1, \\dots, a_n (1≤ai≤1091 \\le a_i \\le 10^9).", "2\n7 4", isList},
		// Drawn, for a screen reader, and as TeX
		{"Input\nThe first line contains an integer nnn (1≤n≤1051≤n≤1051 \\le n \\le 10^5). The second line contains nnn integers aiaia_i (1≤ai≤1091≤ai≤1091 \\le a_i \\le 10^9).", "2\n7 4", isList},
		// Each formula on a new line
		{"입력\n첫째 줄에 정수 \n$n$이 주어진다. \n$(1 \\le n \\le 10^5)$\n\n둘째 줄에 \n$n$개의 정수 \n$a_i$가 주어진다. \n$(1 \\le a_i \\le 10^9)$", "2\n7 4", isList},
		{
			"Constraints\n1≤N≤9\n1≤A \ni\n\u200b\n \n∑ \ni=1\nN\n\u200b\n A \ni\n\u200b\n ≤10 \n8\n \nInput\nN\nA \n1\n\u200b\n  … A \nN\n\u200b\n \n",
			"2\n7 4", `N: 1..9; A[N]: 1..1e8; where sum(A) <= 1e8`,
		},
		{"Constraints\n1≤N≤9\n1≤K≤N2\n0≤M≤N(N−1)2\nInput\nN K M\n", "3 9 3", `N: 1..9, K: 1..N^2, M: 0..N*(N-1)/2`},
		{"Constraints\n1≤N≤9\n1≤ai,bi≤N\nInput\nN\na1 b1\n: :\naN bN\n", "2\n1 2\n2 2", `N: 1..9; repeat N { a: 1..N, b: 1..N }`},
		{"Constraints\n1≤N≤9\n1≤ai≤50\nai≤ai+1\nInput\nN\na1 … aN\n", "2\n1 2", `N: 1..9; a[N]: 1..50; where sorted(a)`},
		// Code loses its marks.
		{"Constraints\n1≤N≤9\nEach Si is hot or cold.\nInput\nN\nS1\n⋮\nSN\n", "2\nhot\nhot", `N: 1..9; repeat N { S: "hot" | "cold" }`},
		{"Constraints\nS is a string of length 4 consisting of L and R.\nThe first character of S is R.\nInput\nS\n", "RLLR", `S: [LR]{4}; where S[1] == "R"`},
	} {
		readsWhole(t, c.text, c.sample, c.want)
	}
}
