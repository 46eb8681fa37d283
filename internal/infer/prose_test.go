package infer_test

import (
	"slices"
	"testing"
)

const cases = "Input\nThe first line contains t (1 ≤ t ≤ 9), the number of test cases. "

func TestEnglishProse(t *testing.T) {
	const isNumbers = `n: 1..50; a[n]: 1..99`
	for _, c := range []struct{ text, sample, want string }{
		{numbers + "It is guaranteed that n is prime.", "2\n7 4", `n: 1..50; where prime(n); a[n]: 1..99`},
		{numbers + "If n > 5, then a_i ≤ 10.", "2\n7 4", isNumbers + `; where n <= 5 or a <= 10`},
		{numbers + "No two of them are equal.", "2\n7 4", isNumbers + `; where distinct(a)`},
		{
			numbers + "The third line contains n integers b_1, ..., b_n (1 ≤ b_i ≤ 9). The two marks are different for each pupil, that is a_i ≠ b_i.",
			"2\n7 4\n1 2", isNumbers + `; b[n as i]: 1..9; where a[i] != b`,
		},
		{numbers + "Pretests have 1 ≤ n ≤ 3.", "2\n7 4", isNumbers},
		{numbers + "Note that they are not necessarily distinct.", "2\n7 4", isNumbers},
		{"Input\nThe only line contains an integer k (1 ≤ k ≤ 70) — the number of walks of length 3 that we need.", "7", `k: 1..70`},
		{"Input\nThe only line contains integers l_1, r_1, l_2 and r_2 (1 ≤ l_1, r_1, l_2, r_2 ≤ 9, l_1 ≤ r_1, l_2 ≤ r_2).", "1 2 3 4", `l_1: 1..9, r_1: l_1..9, l_2: 1..9, r_2: l_2..9`},
		{
			"Input\nThe first line contains an integer q (1 ≤ q ≤ 9). Each of the next q lines holds a request:\n\n> push x\n\nor\n\n> pop\n\nHere 1 ≤ x ≤ 5.",
			"2\npush 3\npop", `q: 1..9; repeat q { either { "push", x: 1..5 } or { "pop" } }`,
		},
		{"Input\nThe first line contains two integers 1 ≤ n ≤ 7 and 0 ≤ k ≤ 5.", "7 0", `n: 1..7, k: 0..5`},
		{"Input\nThe only line contains two integers:\n- p: the price (1 ≤ p ≤ 10, 000)\n- w: the weight (2 ≤ w ≤ 8)", "7 2", `p: 1..1e4, w: 2..8`},
		{
			cases + "Each test case contains exactly two lines. The first one contains integers n and m (1 ≤ n, m ≤ 50), the second one contains integers a_1, ..., a_n (0 ≤ a_i ≤ 5). " +
				"The sum of n and the sum of m over all test cases do not exceed 70.",
			"1\n2 3\n0 5", `t: 1..9; repeat t { n: 1..50, m: 1..50; a[n]: 0..5 }; where sum(n) <= 70; where sum(m) <= 70`,
		},
		{
			"Input\nThe first line contains an integer n (1 ≤ n ≤ 9). Then n lines follow. The i-th line begins with an integer k (1 ≤ k ≤ 4). Then k integers b_1, ..., b_k (0 ≤ b_j ≤ 7) follow.",
			"2\n1 0\n3 7 7 2", `n: 1..9; repeat n { k: 1..4, b[k]: 0..7 }`,
		},
		{
			"Input\nThe first line contains an integer n (1 ≤ n ≤ 9). The next n lines describe the boats; the i-th of them contains two integers w_i, c_i (1 ≤ w_i ≤ n, 0 ≤ c_i ≤ 70). " +
				"The (n+2)-th line contains an integer k (3 ≤ k ≤ 5).",
			"2\n1 0\n2 70\n4", `n: 1..9; repeat n { w: 1..n, c: 0..70 }; k: 3..5`,
		},
	} {
		readsWhole(t, c.text, c.sample, c.want)
	}
}

const heights = "입력\n첫째 줄에 나무의 수 N(1 ≤ N ≤ 20)이 주어진다. 둘째 줄에 나무의 높이가 주어진다. "

func TestKoreanProse(t *testing.T) {
	for _, c := range []struct{ text, sample, want string }{
		{heights + "높이는 항상 짝수이고, 90 이하의 자연수이다.", "3\n4 70 8", `N: 1..20; a[N]: 1..90; where a%2 == 0`},
		{
			"입력\n첫째 줄에 섬의 개수 N과 다리의 개수 M이 주어진다. (2 ≤ N, M ≤ 9) 다음 M개의 줄에 세 정수 a, b, c가 주어진다. a번 섬과 b번 섬을 잇는 다리의 길이가 c라는 뜻이다. 다리의 길이는 90 이하의 자연수이다.",
			"3 2\n1 2 70\n3 2 5", `N: 2..9, M: 2..9; repeat M { a: 1..N, b: 1..N, c: 1..90 }`,
		},
		{
			"문제\n밭에서 0은 흙을, 1은 돌을 나타낸다.\n입력\n첫째 줄에 N, M이 주어진다. (1 ≤ N, M ≤ 9) 다음 N개의 줄에 밭이 주어진다.",
			"2 3\n010\n011", `N: 1..9, M: 1..9; repeat N { s: [01]{M} }`,
		},
		{heights + "높이는 20억을 넘지 않는 자연수이다.", "3\n5 70 9", `N: 1..20; a[N]: 1..2e9`},
		{heights + "(0 ≤ 나무의 높이 ≤ 10만)", "3\n5 70 9", `N: 1..20; a[N]: 0..1e5`},
		{heights + "높이는 32비트 부호 있는 정수이다.", "3\n5 70 9", `N: 1..20; a[N]: -2^31..2^31-1`},
		{heights + "셋째 줄에 꽃의 높이가 주어진다. 높이는 90 이하의 자연수이다.", "3\n5 70 9\n1 2 8", `N: 1..20; a[N]: 1..90; b[N]: 1..90`},
		{heights + "셋째 줄에 꽃의 무게가 주어진다. 나무의 높이와 꽃의 무게는 90 이하의 자연수이다.", "3\n5 70 9\n1 2 8", `N: 1..20; a[N]: 1..90; b[N]: 1..90`},
		{"입력\n첫째 줄에 P가 주어진다. (2 ≤ P ≤ 50, P는 소수)", "7", `P: 2..50; where prime(P)`},
		{"입력\n첫째 줄에 N(1 ≤ N ≤ 90)이 주어진다. 둘째 줄에 N자리 수가 주어진다.", "3\n120", `N: 1..90; x: [0-9]{N}; where x[1] != "0"`},
		{"입력\n첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 탑의 각 층에 적힌 수(0 ≤ V ≤ 7)가 주어진다.", "3\n1\n0 7\n2 2 5", `N: 1..9; repeat N as i { a[i]: 0..7 }`},
		{
			"입력\n첫째 줄에 밭의 세로 N과 가로 M이 주어진다. (1 ≤ N, M ≤ 9) 다음 N개의 줄에 밭이 주어진다. 흙은 0, 샘은 1로 주어진다. 1은 단 한 개이다.",
			"3 3\n0 1 0\n0 0 0\n0 0 0", `N: 1..9, M: 1..9; repeat N { a[M]: 0 | 1 }; where count(a, 1) == 1`,
		},
		{
			"입력\n첫째 줄에 N, M이 주어진다. (1 ≤ N, M ≤ 9) 다음 M개의 줄에 x1, y1, x2, y2가 주어진다. (1 ≤ x1, y1, x2, y2 ≤ N) (x1 ≤ x2, y1 ≤ y2)",
			"3 1\n3 1 3 2", `N: 1..9, M: 1..9; repeat M { x_1: 1..N, y_1: 1..N, x_2: x_1..N, y_2: y_1..N }`,
		},
		{
			"문제\n다음 쿼리를 처리하시오.\n- 1 p v: p번 칸에 v를 더한다.\n- 2 p: p번 칸을 읽는다.\n입력\n첫째 줄에 N, Q가 주어진다. (1 ≤ N, Q ≤ 9) 다음 Q개의 줄에 쿼리가 주어진다. (1 ≤ p ≤ N, 0 ≤ v ≤ 70)",
			"3 2\n1 2 70\n2 3", `N: 1..9, Q: 1..9; repeat Q { either { 1, p: 1..N, v: 0..70 } or { 2, p: 1..N } }`,
		},
	} {
		readsWhole(t, c.text, c.sample, c.want)
	}
}

func TestABoundOnOneOfSeveralValues(t *testing.T) {
	const roads = "입력\n첫째 줄에 N, M이 주어진다. (2 ≤ N, M ≤ 9) 다음 M개의 줄에 세 정수 a, b, c가 주어진다. "
	const sample = "3 2\n1 2 70\n3 2 5"
	if r := read(t, roads+"a번 집과 b번 집을 잇는 길의 요금이 c라는 뜻이다. 요금은 90 이하의 자연수이다.", sample); !slices.Equal(r.Guessed, []string{"a", "b"}) {
		t.Errorf("guessed %q in\n%s", r.Guessed, r.Shape)
	}
	if r := read(t, roads+"요금은 90 이하의 자연수이다.", sample); len(r.Unread) != 1 {
		t.Errorf("unread %q in\n%s", r.Unread, r.Shape)
	}
}

func TestTestCasesAsSWExpertAcademyTellsThem(t *testing.T) {
	const first = "[입력]\n첫 줄에 테스트 케이스 개수 T가 주어진다. 1≤T≤50\n"
	for _, c := range []struct{ text, sample, want string }{
		{
			"다음 줄부터 테스트 케이스의 첫 줄에 N이 주어지고, 이후 N개씩 N줄에 걸쳐 20보다 작은 자연수가 주어진다. 2≤N≤9",
			"2\n3\n1 2 3\n4 5 6\n7 8 9\n2\n1 1\n5 5", `N: 2..9; repeat N { a[N]: 1..19 }`,
		},
		{"테스트 케이스 별로 줄의 길이 L, 두 사람의 자리 La, Lb가 차례로 주어진다. 1<= L, La, Lb <=900", "2\n400 300 350\n20 5 7", `L: 1..900, La: 1..900, Lb: 1..900`},
		{
			"각 테스트 케이스의 첫 줄에 N이 주어진다. 2≤N≤9\n다음 N 줄에 걸쳐 N x N 배열이 주어진다. 각 칸의 수는 0 이상 30 이하이다.\nN개의 줄 이후에는 K가 주어진다. 1≤K≤N",
			"2\n3\n1 2 3\n4 5 6\n7 8 9\n3\n2\n1 1\n5 5\n1", `N: 2..9; repeat N { a[N]: 0..30 }; K: 1..N`,
		},
	} {
		readsWhole(t, first+c.text, c.sample, "T: 1..50; repeat T { "+c.want+" }")
	}
}

func TestWhatOneSampleMayShowByChanceIsGuessed(t *testing.T) {
	const square = "입력\n첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N개의 줄에 표의 각 칸이 주어진다. 각 칸은 0 이상 70 이하의 정수이다."
	for sample, want := range map[string]string{
		"2\n1 2\n3 4":            `N: 2..9; repeat N { x: 0..70, y: 0..70 }`,
		"3\n0 5 7\n6 0 2\n9 1 0": `N: 2..9; repeat N as i { a[N as j]: 0..70; where i != j or a == 0 }`,
	} {
		if r := read(t, square, sample); oneLine(t, r.Shape) != want || len(r.Guessed) != 1 {
			t.Errorf("got %s, guessed %q\nwant %s", oneLine(t, r.Shape), r.Guessed, want)
		}
	}
}
