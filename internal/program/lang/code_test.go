package lang

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/simpan/internal/testenv"
)

func TestFileNames(t *testing.T) {
	// In want, "!" marks a name that leads out of the scratch folder.
	for _, c := range []struct{ language, text, want string }{
		{"python", `sys.stdin = open('4880.txt')`, "4880.txt"},
		{"python", `sys.stdin=open("./txt/입력", "r", encoding="utf8")`, "txt/입력"},
		{"python", "name = 'sample_input.txt'\nwith open(name) as f: pass", "sample_input.txt"},
		{"python", `open('txt\\4880.txt')`, "!4880.txt"},
		{"python", `open("/Users/me/input.txt"); open('../input.txt')`, "!input.txt !input.txt"},
		{"python", `open(f"{here}/input.txt")`, "input.txt"},
		{"python", "# open('a.txt')\n'''\nopen('b.txt')\n'''\nprint('#', open(0).read())", ""},
		{"python", `print("a.txt")`, ""},
		{"python", `open(0); print("/a/b.txt")`, ""},
		{"cpp", `char q = '"'; int n = 1'000; freopen("a.in", "r", stdin); freopen("x/a.out", "w", stdout);`, "a.in x/"},
		{"cpp", "ifstream a(\"x\"); std::ifstream b{\"y\"};", "x y"},
		{"c", "/* fopen(\"a\", \"r\"); */ // fopen(\"b\", \"r\");\nfopen(\"/dev/null\", \"w\");", ""},
		{"java", `new Scanner(new File("res/in")); new PrintWriter("res/answer");`, "res/in res/"},
		{"go", "os.Open(`input.txt`)", "input.txt"},
		{"rust", `fn f<'a>(s: &'a str) { File::open("data"); }`, "data"},
		{"javascript", `readFileSync(process.platform === 'linux' ? '/dev/stdin' : './input.txt')`, "!stdin input.txt"},
		{"javascript", "s.replace(/'/g, '');\nreadFileSync(`${__dirname}/in.txt`)", "in.txt"},
	} {
		var got []string
		for _, file := range parse(c.language, []byte(c.text)).FileNames() {
			got = append(got, map[bool]string{true: "!"}[file.Elsewhere]+file.Need())
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s\n got %q\nwant %q", c.text, got, c.want)
		}
	}
}

func TestOnlyTheNamesAskedForAreMoved(t *testing.T) {
	code := parse("javascript", []byte(`f = "/a/b.txt"; readFileSync("/dev/stdin"); log("/dev/stdin")`))
	if got := code.Moved([]string{DevStdin}); string(got) != `f = "/a/b.txt"; readFileSync("stdin"); log("/dev/stdin")` {
		t.Errorf("got %s", got)
	}
}

func TestJavaClasses(t *testing.T) {
	const main = "public static void main(String[] a) {}"
	for text, want := range map[string]string{
		"class Main {" + main + "}":                                                      " Main",
		"package a.풀이;\npublic final class 문제_1 {" + main + "}":                          "문제_1 a.풀이.문제_1",
		"class A { public class B {} } class C {" + main + "}":                           " C",
		"class A {" + main + "} public class B {" + main + "}":                           "B B",
		"public class A { Object o = A.class; static class B {" + main + "} }":           "A A$B",
		"// public class X {\nclass A { char c = '}'; String s = \"{\";" + main + "}":    " A",
		"record P(int x) {} public interface I {" + main + "}":                           "I I",
		"class T {" + main + "} class Sol {" + main + "}":                                " Sol",
		"class Sol {" + main + "} class Main {" + main + "}":                             " Main",
		"class A {" + main + "} class B {" + main + "}":                                  " A B",
		"class Sol { void main(int n) {} } class B { static void main(String... a) {} }": " B",
		"class Solution { public int solution() { return 1; } }":                         " ",
	} {
		if public, mains := parse("java", []byte(text)).Classes("Sol"); public+" "+strings.Join(mains, " ") != want {
			t.Errorf("%s\n got %q and %q, want %q", text, public, mains, want)
		}
	}
}

func TestOnlyDefinesSolution(t *testing.T) {
	for _, c := range []struct {
		language, text string
		want           bool
	}{
		{"python", "def solution(n):\n    return n # input()", true},
		{"python", "def solution(n): return n\nprint(solution(input()))", false},
		{"python", "print(1)", false},
		{"javascript", "const solution = (n) => n", true},
		{"javascript", "function solution(n) {}\nsolution(fs.readFileSync(0))", false},
		{"cpp", "vector<int> solution(vector<int> a) { return a; }", true},
	} {
		if got := parse(c.language, []byte(c.text)).OnlyDefinesSolution(); got != c.want {
			t.Errorf("%s: got %v", c.text, got)
		}
	}
}

func TestImports(t *testing.T) {
	for _, c := range []struct{ language, text, want string }{
		{"cpp", "#include <vector>\n# include \"a/b.h\"\n// #include \"c.h\"", "[a/b.h]"},
		{"python", "import a as x, b\r\nfrom .c import d", "[a.py a/__init__.py b.py b/__init__.py c.py c/__init__.py c/d.py c/d/__init__.py]"},
		{"rust", "mod a; mod b {}", "[a.rs a/mod.rs]"},
		{"javascript", "require('fs'); import x from './a'", "[./a ./a.js ./a/index.js]"},
	} {
		if got := fmt.Sprint(parse(c.language, []byte(c.text)).Imports()); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestOnlyPythonDeclaresAnEncoding(t *testing.T) {
	testenv.Need(t, "python3")
	t.Setenv("SIMPAN_LANGUAGES", os.DevNull)
	table, _ := Load()
	const korean, left = "\xc7\xd1\xb1\xdb", ""
	for _, c := range []struct{ file, saved, want string }{
		{"a.c", "// " + korean, "// 한글"},
		{"a.c", "// caf\xe9\n", "// café\n"},
		{"a.c", "#define S \"coding: cp949\" // " + korean, "#define S \"coding: cp949\" // 한글"},
		{"a.py", "#!python\n# -*- coding: euc-kr -*-\nx = 1", left},
		{"a.py", "# coding: cp949\nx = '" + korean + "'", left},
		{"a.py", "# coding: UTF8\nx = '한글'", left},
		{"a.py", "\n\n# coding: x", left},
		{"a.py", "# coding: cp949\nx = '한글'", "# coding: utf-8\nx = '한글'"},
		{"a.py", "# coding: utf-8\n# " + korean, "# coding: utf-8\n# 한글"},
		{"a.py", "# coding: ansi\nx = 1", "# coding: utf-8\nx = 1"},
		{"a.py", "# " + korean + "\n# coding: cp949", "# 한글\n# coding: utf-8"},
		{"a.py", "x = 1\n# coding: cp949 " + korean, "x = 1\n# coding: cp949 한글"},
	} {
		if got := table.ForFile(c.file).Read(t.Context(), []byte(c.saved), "").Bytes; string(got) != cmp.Or(c.want, c.saved) {
			t.Errorf("%q gives %q, want %q", c.saved, got, cmp.Or(c.want, c.saved))
		}
	}
	added := &Row{Language: Language{ID: "ruby"}}
	if got := added.Read(t.Context(), []byte("# coding: cp949\n# "+korean), "").Bytes; string(got) != "# coding: utf-8\n# 한글" {
		t.Errorf("in a language of the user's, the copy is %q", got)
	}
}

func FuzzSource(f *testing.F) {
	f.Add([]byte("open('../a/in.txt') /* \"\\ */ `x` '''y''' public class A { void main( }} import a.b\n#if"))
	f.Fuzz(func(t *testing.T, raw []byte) {
		text := (&Row{}).Read(t.Context(), raw, "").Bytes
		if !utf8.Valid(text) {
			t.Fatalf("%q is not UTF-8", text)
		}
		for _, language := range []string{"cpp", "python", "javascript"} {
			source := parse(language, text)
			source.Imports()
			source.Prelude()
			source.Classes("")
			for _, file := range source.FileNames() {
				source.Moved([]string{file.Written})
				if !filepath.IsLocal(file.Name) || file.Name == "." {
					t.Fatalf("%q is no file in the scratch folder", file.Name)
				}
			}
		}
	})
}
