package harness

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/simpan/internal/program/lang"
)

func read(t testing.TB, extension, source string) *lang.Code {
	t.Helper()
	table, err := lang.Load()
	if err != nil {
		t.Fatal(err)
	}
	return table.ForFile(extension).Read(t.Context(), []byte(source), "")
}

func (t Type) brief() string {
	if t.Kind == List {
		return "[" + t.Element.brief() + "]"
	}
	return strings.TrimSuffix(fmt.Sprint([]string{"", "int", "real", "bool", "letter", "string"}[t.Kind], t.Bits), "0")
}

func describe(f *Function) string {
	switch {
	case f == nil:
		return "none"
	case f.StandsAlone:
		return "whole"
	case !f.Refusal.IsZero():
		return f.Refusal.String()
	}
	var parameters []string
	for _, p := range f.Parameters {
		parameters = append(parameters, strings.TrimSpace(p.Name+" "+p.brief()))
	}
	if f.Open {
		parameters = append(parameters, "...")
	}
	return strings.TrimPrefix(f.Class+"."+f.Name+"("+strings.Join(parameters, ", ")+")", ".")
}

var sources = []struct{ extension, source, want string }{
	{".py", "def solution(a, b):\r\n  return solution(a, b)", "solution(a, b)"},
	{".py", "import sys\ninput = sys.stdin.readline\ndef solution(n, memo={}): pass", "solution(n, ...)"},
	{".py", "solution = lambda *a: 1", "solution(...)"},
	{".py", "def solution(n): pass\nprint(solution(3))", "solution(n)"},
	{".py", "def solution(n): pass\nread = input\nprint(solution(read()))", "whole"},
	{".py", "def solution(n): pass\nprint(f'{solution(input())}')", "whole"},
	{".py", "def solution(n): pass\nprint(int(input()) + 1)", "whole"},
	{".py", "def solution(): pass", "none"},
	{".py", "# def solution(n):\nprint(1)", "none"},
	{".py", "class Solution(object):\n\n\tdef f(self,\n\t\tg: List[List[str]], k: int) -> int:\n\t\tdef inner(x): pass\n\t\tself.g()\n\tdef g(self): pass", "Solution.f(g [[string]], k int)"},
	{".py", "class Solution:\n  def f(self, a): pass\n  def g(self, a): pass", "nothing calls f and g"},
	{".py", "class Solution:\n  def f(self, a: list) -> None: pass", "f returns the type None"},
	{".py", "def solution(a: dict[str, int]): pass", "type dict[str, int]"},

	{".js", "function solution([x, y], k = 1) {}", "solution([x, y], ...)"},
	{".js", "const solution = s => s", "solution(s)"},
	{".js", "const solution = Math.max", "solution(...)"},
	{".js", "function solution(a) {}\nconsole.log(solution(require('fs').readFileSync(0)))", "whole"},
	{".js", "/**\n * @param {character[][]} g\n */\nvar count = function(g) { return help(g) };\nfunction help(g) {}", "count(g [[letter]])"},
	{".js", "/** @param {TreeNode} root */\nvar depth = function(root) {};", "type TreeNode"},
	{".js", "class Solution { constructor() {} f(a) { this.g() } g() {} }", "Solution.f(a)"},
	{".js", "function unused(a) {}\nconsole.log(1)", "none"},

	{".java", "class Solution { int n = f(1); @Deprecated public long solution(final int[] a[], List<Boolean> b) { return 0; } }", "Solution.solution(a [[int32]], b [bool])"},
	{".java", "public class Main { static class Solution { public char f(String s) { return '}'; } } }", "Main.Solution.f(s string)"},
	{".java", "class P1 { int solution(int a, int b) {} public int solution(int a) {} }", "P1.solution(a int32)"},
	{".java", "class Solution { public static int f(int n) {} public static void main(String[] a) { new Scanner(System.in); } }", "whole"},
	{".java", "class Solution { public void f(int[] a) {} }", "returns the type void"},
	{".java", "class Solution { public int f(Map<String, Integer> m) {} }", "type Map<String, Integer>"},

	{".cpp", "#include <x>\nusing ll = long long; typedef vector<ll> v;\nint solution(int);\nstatic ll solution(const std::vector<v>& a, unsigned k, int d = 0) {}", "solution(a [[int64]], k int32)"},
	{".cpp", "#define int long long\nauto solution(int n) { return n; }\nint main() {}", "solution(n int64)"},
	{".cpp", "class Solution { int a(int) {} public: Solution() : x{1} {} bool f(string s) const {} private: int b() {} };", "Solution.f(s string)"},
	{".cpp", "int solution(int n) {}\nint main() { scanf(); }", "whole"},
	{".cpp", "int solution(int a[], size_t n) {}", "type int []"},
	{".cpp", "struct Solution { ListNode* f(int n) {} };", "returns the type ListNode*"},

	{".kt", "class Solution { fun solution(n: Int) = n }", "only in Python"},
	{".c", "int solution(int n) { return n; }\nint main() {}", "none"},
}

func TestFind(t *testing.T) {
	t.Setenv("SIMPAN_LANGUAGES", os.DevNull)
	for _, c := range sources {
		f := Find(read(t, c.extension, c.source))
		if got := describe(f); got != c.want && (f == nil || f.Refusal.IsZero() || !strings.Contains(got, c.want)) {
			t.Errorf("%s\n got %s\nwant %s", c.source, got, c.want)
		}
	}
}

func FuzzFind(f *testing.F) {
	var rows []*lang.Row
	table, _ := lang.Load()
	for _, extension := range []string{".js", ".java", ".cpp", ".py"} {
		rows = append(rows, table.ForFile(extension))
	}
	for _, c := range sources {
		f.Add(c.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		for _, row := range rows {
			code := row.Read(t.Context(), []byte(strings.ReplaceAll(source, "coding", "")), "")
			if found := Find(code); found != nil && found.Refusal.IsZero() && found.Wrap(code, "a").Uncalled().Source == nil {
				t.Error("the source is lost")
			}
		}
	})
}
