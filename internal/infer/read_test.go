package infer_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/simpan/internal/infer"
	"example.com/simpan/internal/infer/page"
	"example.com/simpan/internal/infer/statement"
	"example.com/simpan/internal/shape"
)

// oneLine returns a shape without its comments.
func oneLine(t testing.TB, source string) string {
	t.Helper()
	s, err := shape.Parse(source, "shape")
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	return strings.ReplaceAll(s.String(), "; }", " }")
}

func read(t testing.TB, text string, inputs ...string) *infer.Reading {
	t.Helper()
	r, err := infer.Read(text, samples(inputs))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return r
}

func samples(inputs []string) (all []infer.Sample) {
	for _, input := range inputs {
		all = append(all, infer.Sample{Input: input})
	}
	return all
}

func pages(t testing.TB) map[string]string {
	names, _ := filepath.Glob("testdata/*.*")
	texts := map[string]string{}
	for _, name := range names {
		saved, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		texts[filepath.Base(name)] = string(saved)
	}
	return texts
}

func TestWholePages(t *testing.T) {
	type want struct {
		shape, answer, guessed string
		statement.Judging
	}
	ferries := want{
		shape: `N: 2..2e5, M: N-1..2e5, Q: 1..1e5; S: [ox]{N}; repeat M { u: 1..N-1, v: u+1..N, F: 0..1e9 }; where distinct(u, v); where connected(u, v, N); ` +
			`repeat Q { either { 1, x: 1..N } or { 2 } }`,
		answer: "5\n", Judging: statement.Judging{TimeLimit: 2 * time.Second, MemoryLimit: 1 << 30},
	}
	kites := want{
		shape:  `t: 1..1e4; repeat t { k: 1..2e5, n: k..2e5; a[n]: -1e9..1e9; where distinct(a) }; where sum(n) <= 2e5`,
		answer: "2\n1\n", Judging: statement.Judging{TimeLimit: 1500 * time.Millisecond, MemoryLimit: 256 << 20, SeveralAnswers: "If there are several answers, print any of them."},
	}
	texts := pages(t)
	for name, want := range map[string]want{
		"atcoder.md": ferries, "atcoder.html": ferries, "atcoder-copied.txt": ferries, "codeforces-flat.txt": kites, "codeforces-doubled.txt": kites,
		"baekjoon.txt": {
			shape:  `N: 2..1e5; a[N]: 1..1e9; repeat N-1 { A: 1..N, B: 1..N }; where tree(A, B)`,
			answer: "16.25\n", Judging: statement.Judging{TimeLimit: 2 * time.Second, MemoryLimit: 128 << 20, Tolerance: 1e-6},
		},
		"swea.txt": {
			shape:  `T: 1..10; repeat T { N: 3..12, M: 2..N; repeat N { a[N]: 0..40 } }`,
			answer: "#1 41\n#2 78\n", guessed: "T", Judging: statement.Judging{TimeLimit: 4 * time.Second, MemoryLimit: 256 << 20},
		},
	} {
		for _, text := range []string{texts[name], strings.ReplaceAll(texts[name], "\n", "\r\n")} {
			r := read(t, text)
			if got := oneLine(t, r.Shape); got != want.shape || strings.Join(r.Guessed, " ") != want.guessed || r.Unread != nil {
				t.Errorf("%s:\n got %s\nwant %s\nguessed %q, unread %q", name, got, want.shape, r.Guessed, r.Unread)
			}
			if len(r.Samples) != 1 || r.Samples[0].Output != want.answer || r.Judging != want.Judging {
				t.Errorf("%s: samples %q, %+v", name, r.Samples, r.Judging)
			}
		}
	}
}

const numbers = "Input\nThe first line contains an integer n (1 ≤ n ≤ 50). The second line contains n integers a_1, ..., a_n (1 ≤ a_i ≤ 99). "

func TestWhatIsRead(t *testing.T) {
	for _, c := range []struct{ text, sample, want string }{
		{numbers + "The sequence a is non-decreasing.", "3\n1 1 4", `n: 1..50; a[n]: 1..99; where sorted(a)`},
		{numbers + "It is guaranteed that n is even.", "2\n7 4", `n: 1..50; where n%2 == 0; a[n]: 1..99`},
		{numbers + "Some numbers may coincide.", "2\n7 4", `n: 1..50; a[n]: 1..99`},
		{"Constraints\n- $1 \\le N \\le 9$\n- $0 < x_1 < \\dots < x_N < 2^{30}$\nInput\n> $N$\n> $x_1$ $\\dots$ $x_N$", "2\n3 8", `N: 1..9; x[N]: 1..2^30-1; where increasing(x)`},
		{"Constraints\n- $2 \\le N \\le 9$\n- $1 \\le p_i < i$\nInput\n> $N$\n> $p_2$ $\\dots$ $p_N$", "3\n1 2", `N: 2..9; p[N-1 as i]: 1..i`},
		{"Constraints\n- $1 \\le N \\le 9$\n- $P$ is a permutation of $(1, \\dots, N)$.\nInput\n> $N$\n> $P_1$ $\\dots$ $P_N$", "2\n2 1", `N: 1..9; P[N]: 1..N; where distinct(P)`},
		{"Constraints\n- $1 \\le H, W \\le 99$\n- $HW \\le 500$\n- $c_{i,j}$ is `0` or `1`.\nInput\n> $H$ $W$\n> $c_{11} \\dots c_{1W}$\n> $:$\n> $c_{H1} \\dots c_{HW}$", "1 3\n010", `H: 1..99, W: 1..min(99, 500/H); repeat H { c: [01]{W} }`},
		{"Constraints\n- $1 \\le N \\le 9$\n- $1 \\le L_i \\le 5$\n- $A_{i,j} = -1$ or $1 \\le A_{i,j} \\le 7$\nInput\n> $N$\n> $L_1$\n> $A_{1,1}$ $\\dots$ $A_{1,L_1}$\n> $\\vdots$\n> $L_N$\n> $A_{N,1}$ $\\dots$ $A_{N,L_N}$", "1\n2\n-1 7", `N: 1..9; repeat N { L: 1..5; A[L]: -1 | 1..7 }`},
		{"Constraints\n- $1 \\le X < 10^{40}$\nInput\n> $X$", "12", `X: [1-9][0-9]{0..39}`},
		{"Input\nThe only line contains a string of n lowercase English letters and digits (2 ≤ n ≤ 80).", "ab1", `s: [0-9a-z]{2..80}`},
		{"Input\nThe first line contains an integer q (1 ≤ q ≤ 9). Each of the next q lines holds a request:\n- `add x` — adds x (1 ≤ x ≤ 5);\n- `drop` — drops the last.", "2\nadd 3\ndrop", `q: 1..9; repeat q { either { "add", x: 1..5 } or { "drop" } }`},
		{"입력\n첫째 줄에 세로 N과 가로 M이 주어진다. N과 M은 2 이상 30 이하의 정수이다. 둘째 줄부터 N개의 줄에 밭의 모양이 주어진다. '.'은 흙, '*'은 꽃을 나타낸다.", "2 3\n.*.\n...", `N: 2..30, M: 2..30; repeat N { s: [*.]{M} }`},
		{"입력\n첫째 줄에 알파벳 소문자로만 이루어진 단어 S가 주어진다. 단어의 길이는 1,000을 넘지 않는다.", "kite", `S: [a-z]{1..1000}`},
		{"입력\n첫째 줄에 N(1 ≤ N ≤ 20)이 주어진다. 둘째 줄부터 N+1번째 줄까지 점수가 한 줄에 하나씩 주어진다. 점수는 절댓값이 100보다 작거나 같은 정수이다.", "2\n-5\n7", `N: 1..20; repeat N { a: -100..100 }`},
		{"[입력]\n총 2개의 테스트 케이스가 주어진다. 각 테스트 케이스의 첫 줄에는 테스트 케이스의 번호가 주어지고 다음 줄에는 정수 K(1 ≤ K ≤ 9)가 주어진다.", "1\n7\n2\n9", `repeat 2 as i { x: i; K: 1..9 }`},
	} {
		readsWhole(t, c.text, c.sample, c.want)
	}
}

// readsWhole holds a statement to a shape, with nothing guessed or unread.
func readsWhole(t *testing.T, text, sample, want string) {
	t.Helper()
	r, err := infer.Read(text, samples([]string{sample}))
	if err != nil {
		t.Errorf("%s\n%v", text, err)
	} else if got := oneLine(t, r.Shape); got != want || r.Guessed != nil || r.Unread != nil {
		t.Errorf("%s\n got %s\nwant %s\nguessed %q, unread %q", text, got, want, r.Guessed, r.Unread)
	}
}

func TestAPromiseThatIsNotKeptIsListed(t *testing.T) {
	for _, promise := range []string{
		"It is guaranteed that n is square-free.",
		"The fence is convex.",
		"No three of them add up to 100.",
		"One can make the piles level.",
		"If the road is wet, then a_i ≤ 10.",
		"It is guaranteed that .",
		"Note that n is given in its ternary representation.",
		"At least one of them is red.",
		"빨간 수는 하나 이상 주어진다.",
		"n is a Fibonacci number.",
		"All a_i are self-describing.",
		"Each pile has at least one red stone.",
		"It is guaranteed that a_i is not equal to n.",
		"It is guaranteed that gcd(a_1, n) = 1.",
		"The numbers are not sorted.",
		"It is guaranteed that a_1 = 1 or the answer exists.",
		"모든 수의 곱은 제곱수이다.",
	} {
		r := read(t, numbers+promise, "3\n1 4 9")
		if len(r.Unread) != 1 || oneLine(t, r.Shape) != `n: 1..50; a[n]: 1..99` {
			t.Errorf("%s: unread %q in\n%s", promise, r.Unread, r.Shape)
		}
	}
	if r := read(t, "It is guaranteed that a winner exists.\n"+numbers, "1\n1"); len(r.Unread) != 1 {
		t.Errorf("the story's promise: %q", r.Unread)
	}
	if r := read(t, numbers+"\nOutput\nPrint the winner. It is guaranteed that there is no tie.", "1\n1"); len(r.Unread) != 1 {
		t.Errorf("the output's promise: %q", r.Unread)
	}
}

func TestEachBoundHasItsWords(t *testing.T) {
	r := read(t, "Input\nThe only line contains two integers a and b (1 ≤ a ≤ 7).", "3 40")
	if want := "a: 1..7,   # 1 ≤ a ≤ 7\nb: 1..100  # guessed\n"; r.Shape != want || !slices.Equal(r.Guessed, []string{"b"}) {
		t.Errorf("got %q, guessed %q", r.Shape, r.Guessed)
	}
}

func TestRefusals(t *testing.T) {
	for _, sample := range []string{"3\n1 2 100", "3\n1 2", "2\n1 2\n3", "2 1\n2"} {
		_, err := infer.Read(numbers, samples([]string{sample}))
		refused, ok := errors.AsType[*infer.SampleError](err)
		if !ok || oneLine(t, refused.Draft.Shape) != `n: 1..50; a[n]: 1..99` {
			t.Errorf("%q: %v", sample, err)
		}
	}
	for _, text := range []string{"This is an interactive problem.\n" + numbers, "이 문제는 인터랙티브 문제이다.", numbers + "\nInteraction\nAsk first."} {
		if _, err := infer.Read(text, nil); !errors.As(err, new(*infer.InteractiveError)) {
			t.Errorf("%q: %v", text, err)
		}
	}
	for text, want := range map[string]string{
		strings.Repeat("word ", page.MaxText/4): "more than 64 KB", "Good morning.": "no input format",
		numbers + strings.Repeat("It is late. ", page.MaxAboutInput): "more than 200 sentences",
	} {
		if _, err := infer.Read(text, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: %v", text, err)
		}
	}
}

func TestSamplesAlone(t *testing.T) {
	for want, inputs := range map[string][]string{
		`n: 1..10; a[n]: 1..100`:                                      {"3\n15 2 7\n", "1\n40\n"},
		`t: 1..10; repeat t { n: 1..10; a[n]: 1..100 }`:               {"3\n2\n15 2\n4\n9 9 9 9\n1\n40\n"},
		`n: 1..10, m: 1..10; repeat n { s: [#.]{m} }`:                 {"2 3\n#..\n...\n"},
		`n: 2..10; repeat n-1 { x: 1..n, y: 1..n }; where tree(x, y)`: {"4\n1 2\n2 3\n2 4\n", "2\n2 1\n"},
		`repeat 1..10 { x: 1..100, y: 1..100 } until "0 0"`:           {"11 30\n25 12\n70 9\n0 0\n"},
	} {
		r := read(t, "", inputs...)
		if got := oneLine(t, r.Shape); got != want || len(r.Guessed) == 0 {
			t.Errorf("%q:\n got %s\nwant %s", inputs, got, want)
		}
	}
}

// Whatever layout is chosen, Read checks that it accepts the samples. So it must find one for any of these.
func TestAnySamplesGetAShape(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, source := range []string{
		`n: 1..9, m: 1..9; g[n][m]: -5..5`,
		`t: 1..4; repeat t { n: 1..5, q: 1..3; s: [a-c]{n}; repeat q { l: 1..n, r: l..n } }`,
		`q: 1..9; repeat q { either { "put", x: 0.00..9.99 } or { "get" } }`,
		`repeat 1..9 { line: [a-z ]{1..20} }`,
		`n: 1..5; repeat n { k: 0..4, a[k]: -1e18..1e18 }`,
	} {
		s, _ := shape.Parse(source, "shape")
		for range 8 {
			a, _ := s.Random(random, 0)
			b, _ := s.Random(random, 0)
			read(t, "", string(a), string(b))
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range pages(f) {
		f.Add(text, "")
	}
	f.Add(numbers, "2\n1 2\n")
	f.Fuzz(func(t *testing.T, text, input string) {
		var given []infer.Sample
		if strings.TrimSpace(input) != "" {
			given = samples([]string{input})
		}
		r, err := infer.Read(text, given)
		if err != nil {
			return
		}
		s, err := shape.Parse(r.Shape, "shape")
		if err != nil || slices.ContainsFunc(r.Samples, func(sample infer.Sample) bool { return s.Columns([]byte(sample.Input)) == nil }) {
			t.Fatalf("%v: a sample is refused by\n%s", err, r.Shape)
		}
	})
}
