package programmers

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/internal/infer/page"
)

// statement takes rows whose cells are parted by " & ".
func statement(limits string, rows ...string) string {
	return "solution 함수를 완성하세요.\n제한사항\n" + limits + "\n입출력 예\n" + strings.ReplaceAll(strings.Join(rows, "\n"), " & ", "\t") + "\n입출력 예 설명\n"
}

func bare(shape string) string {
	return strings.TrimSuffix(regexp.MustCompile(`(  # .*)?\n`).ReplaceAllString(shape, "; "), "; ")
}

var statements = []struct{ text, shape, guessed, unread string }{
	{statement("n은 3억 이하의 자연수입니다.\n0 <= k < n", "k & n & result", "0 & 1,000 & 1"), "n: 1..300000000; k: 0..n-1", "", ""},
	{statement("a와 b는 -10^9 이상 2 × 10^9 미만인 정수입니다.", "a & b & return", "1 & 2 & 3"), "a: -1000000000..1999999999; b: -1000000000..1999999999", "", ""},
	{
		statement("1 ≤ tags의 길이 = on의 길이 ≤ 50\ntags의 원소는 길이가 2 이상 8 이하이고, 알파벳 소문자와 숫자로만 이루어져 있습니다.\ntags에는 중복된 값이 없습니다.",
			"tags & on & result", `["ab", "c12"] & [true, false] & 1`),
		`tags_length: 1..50; tags[tags_length]: [0-9a-z]{2..8} where distinct(tags); on[tags_length]: "true" | "false"`, "", "",
	},
	{
		statement("2 ≤ n ≤ 99\n1 ≤ roads의 길이 ≤ 500\nroads의 원소는 [from, to, 요금] 형태입니다.\n1 ≤ from < to ≤ n\n0 ≤ 요금 ≤ 7\n모든 마을은 반드시 이어져 있습니다.",
			"n & roads & result", "3 & [[1, 2, 0], [2, 3, 7]] & 7"),
		"n: 2..99; roads_length: 1..500; roads[roads_length]: { roads_1: 1..n-1, roads_2: roads_1+1..n, roads_3: 0..7 }", "", "모든 마을은 반드시 이어져 있습니다.",
	},
	{
		statement("field는 h x w 크기의 배열이며, h와 w는 각각 2 이상 30 이하입니다.\nfield의 원소는 0 또는 1입니다.", "field & result", "[[0, 1], [1, 1], [0, 0]] & 2"),
		"field_length: 2..30; field_width: 2..30; field[field_length][field_width]: 0 | 1", "", "",
	},
	{
		statement("3 ≤ s의 길이 ≤ 9\ns는 '#'과 '.'으로 이루어져 있습니다.\n0 ≤ at < s의 길이\nside는 \"up\" 또는 \"down\"입니다.", "s & at & side & result", `"#.#" & 0 & "up" & "a"`),
		`s_length: 3..9; s: [#.]{s_length}; at: 0..s_length-1; side: "up" | "down"`, "", "",
	},
	{
		statement("손님의 수는 1명 이상 1,000명 이하입니다.\nmoves의 원소는 \"방향 거리\" 형식입니다.", "moves & result", `["L 3", "R 10"] & 7`),
		`moves_length: 1..1000; repeat moves_length { moves: "L 3" | "R 10" }`, "moves_length moves", `moves의 원소는 "방향 거리" 형식입니다.`,
	},
	{statement("1 ≤ n ≤ 9", "no & n & result", "예1 & 2 & 1"), "n: 1..9", "", ""},
	{statement("", "입력: [4, 7]", "출력: 3"), "argument1_length: 2..2; argument1[argument1_length]: 4..7", "argument1_length argument1", ""},
	{
		statement("1 ≤ n ≤ 9\n1 ≤ a의 길이, b의 길이 ≤ 5", "n & a & b & links & result", "2 & [2] & [7, 9] & [[1, 0], [0, 1]] & 1"),
		"n: 1..9; a_length: 1..5; a[a_length]: 1..n; b_length: 1..5; b[b_length]: 7..9; links[n][n]: 0..1", "a b links_length links_width links", "",
	},
	// A limit that an example breaks was misread, or is a slip.
	{statement("1 ≤ until ≤ 5", "until & result", "9 & 1"), "until_: 1..9", "until_", "1 ≤ until ≤ 5"},
}

func TestLimitsBecomeAShape(t *testing.T) {
	for _, c := range statements {
		r, err := Read(c.text, nil)
		if err != nil || r == nil {
			t.Fatalf("%s: %v", c.text, err)
		}
		if bare(r.Shape) != c.shape || strings.Join(r.Guessed, " ") != c.guessed || strings.Join(r.Unread, "\n") != c.unread {
			t.Errorf("%s\n got %s\nwant %s\nguessed %q, unread %q", c.text, bare(r.Shape), c.shape, r.Guessed, r.Unread)
		}
	}
}

func TestTheTableReadsTheSameHoweverItCame(t *testing.T) {
	want := []page.Sample{{Input: "[\"a  b\", \"c|d\"]\n2\n", Output: "\"<x>\"\n"}}
	for _, text := range []string{
		"<h5>입출력 예</h5>\n<table>\n<thead><tr>\n<th>my_words</th>\n<th>k</th>\n<th>result</th>\n</tr></thead>\n" +
			"<tr>\n<td>[<q>a  b</q>, <br>&quot;c|d&quot;]</td>\n<td>2</td>\n<td><code>\"&lt;x&gt;\"</code></td>\n</tr></table><p>끝</p>",
		"##### 입출력 예\r\n\r\n| my\\_words | k | result |\r\n|:--|--|--|\r\n| `[\"a  b\", \"c\\|d\"]` | 2 | \"<x>\" |\r\n",
		"[입출력 예]\nmy_words\tk\treturn\n[“a  b”, “c|d”]\t2\t<x>\n",
		"입출력 예\nmy_words k answer\n[\"a  b\", \"c|d\"] 2 \"<x>\"\n입출력 예 #1\n",
	} {
		r, err := Read(text, nil)
		if err != nil || r == nil || !slices.Equal(r.Samples, want) || r.Function.Parameters[0].Name != "my_words" {
			t.Errorf("%s\ngives %+v, %v", text, r, err)
		}
	}
}

func TestOtherStatementsAreLeftAlone(t *testing.T) {
	for _, text := range []string{"입출력 예\n입력 #1\n3 4\n출력 #1\n7\n", "입출력 예\nInput\tOutput\n3\t4\n", "Print the result\n1 2 3\n"} {
		if r, err := Read(text, nil); r != nil || err != nil {
			t.Errorf("%q gives %+v, %v", text, r, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range statements {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := Read(text, nil); err == nil && r != nil && len(r.Samples) == 0 {
			t.Error("a reading with no example")
		}
	})
}
