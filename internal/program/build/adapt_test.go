//go:build unix

package build

import (
	"context"
	"io"
	"maps"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// An echo is a program that must give back its case. HERE stands for its folder.
type echo struct {
	name, text string
	warnings   string // the entries' names
}

func (e echo) check(t *testing.T) {
	t.Helper()
	own := map[string]string{"input.txt": "the user's own\n", "4880.txt": "too\n", "output.txt": "kept\n", "words.txt": "\n", "lib/m.py": "f = input", "lib/m.js": ""}
	inFolder(t, own)
	write(t, e.name, strings.ReplaceAll(e.text, "HERE", absolute(".")))
	program, runner := build(t, Source{Path: e.name}), newRunner(t)
	for _, input := range []string{"the case\n", "another\n"} {
		got := must(program.Run(t.Context(), runner, run.Request{Stdin: []byte(input)}))
		if !got.OK() || string(got.Stdout) != input || got.InputUnread {
			t.Errorf("%s\ngave %q, status %d, unread %v\n%s", e.text, got.Stdout, got.ExitCode, got.InputUnread, got.Stderr)
		}
	}
	if got := entries(program.Observed()); got != e.warnings {
		t.Errorf("%s\nwarns %q, want %q", e.text, program.Observed(), e.warnings)
	}
	for name := range maps.Keys(own) {
		if string(must(os.ReadFile(name))) != own[name] {
			t.Errorf("%s\nchanged %s", e.text, name)
		}
	}
}

func entries(warnings []msg.Message) string {
	var names []string
	for _, warning := range warnings {
		names = append(names, strings.TrimPrefix(string(warning.ID), "build:"))
	}
	return strings.Join(names, " ")
}

const (
	reads, writes, both = "reads-file", "writes-file", "reads-file writes-file"

	pyEcho = "\nprint(input())"
	cBegin = "#include <stdio.h>\nchar a[99], b[99]; int main() {\n"
	cEcho  = "\nfor (int c; (c = getchar()) > 0;) putchar(c); }"
)

func TestFilesAreSuppliedOnAnySystem(t *testing.T) {
	defer func(usual func(*run.Runner, context.Context, *run.Command, run.Request) ([]string, error)) {
		missedFiles = usual
	}(missedFiles)
	missedFiles = func(*run.Runner, context.Context, *run.Command, run.Request) ([]string, error) { return nil, nil }
	for _, e := range []echo{
		{"a.py", "import sys\nsys.stdin = open('txt/4880 입력.txt', 'r')" + pyEcho, reads},
		{"a.py", "import sys\nsys.stdin = open('4880.txt')" + pyEcho, reads},
		{"a.py", "import sys\nsys.stdin = open(str(4880))" + pyEcho, reads},
		{"a.py", "import sys\nsys.stdin = open('../../input.txt')" + pyEcho, reads},
		{"a.py", "import sys\nsys.stdin = open(r'C:\\Users\\me\\input.txt')" + pyEcho, reads},
		{"a.py", "import sys\nsys.stdin = open('HERE/input.txt')\nsys.stdout = open('HERE/output.txt', 'w')" + pyEcho, both},
		{"a.py", "import sys, os\nsys.stdin = open(os.path.join(os.path.dirname(__file__), 'input.txt'))" + pyEcho, reads},
		{"a.py", "import sys\nsys.stdin = open('input.txt')\nsys.stdout = open('out/output.txt', 'a')" + pyEcho, both},
		{"a.py", "import sys\nline = sys.stdin.readline\nsys.stdin = open('input.txt')\nprint(line(), end='')", reads},
		{"a.py", "n = 'a'\nopen(n + '.out', 'w').write(open(n + '.in').read())", both},
		{"a.py", "f = '/a/b.txt'\nassert len(f) == 8\nprint(open('../in.txt').read(), end='')", reads},
		{"a.py", "print(input(), end=open('words.txt').read())", "own-data"},
		{"a.py", "end = open('words.txt').read()\nprint(input(), end=end)", "own-data"},
		{"a.py", "import sys, os\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')" + pyEcho, ""},
		{"a.py", "f = '/a/b.txt'\nassert len(f) == 8\nprint(open(0).read(), end='')", ""},
		{"a.py", "open('debug.out', 'w').write('x')" + pyEcho, ""},
		{"a.c", cBegin + `sprintf(a, "%s.in", "cow"); sprintf(b, "%s.out", "cow"); freopen(a, "r", stdin); freopen(b, "w", stdout);
			printf("%s", gets(a) ? a : "none"); puts(""); }`, both},
		{"a.c", cBegin + "#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin); return 1;\n#endif" + cEcho, ""},
		{"a.c", cBegin + `freopen("/no/where/out.txt", "w", stdout);` + cEcho, writes},
		{"a.js", "process.stdout.write(require('fs').readFileSync(__dirname + '/input.txt'))", reads},
		{"a.js", "process.stdout.write(require('fs').readFileSync('/dev/stdin'))", ""},
	} {
		t.Run("", e.check)
	}
}

func TestComputedNamesAreSeenOnLinux(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("skipped: this system does not show what a program opens")
	}
	for _, e := range []echo{
		{"a.c", cBegin + `sprintf(a, "%s.in", "a"); freopen(a, "r", stdin);` + cEcho, reads},
		{"a.c", cBegin + `sprintf(a, "d/%d", 1); sprintf(b, "e/%d.ans", 1); fgets(a, 99, fopen(a, "r")); fputs(a, fopen(b, "w")); }`, both},
		{"a.rs", `fn main() { print!("{}", std::fs::read_to_string(format!("{}.in", 1)).unwrap()) }`, reads},
		{"a.java", `class A { public static void main(String[] a) { try { System.out.println(new java.util.Scanner(
			new java.io.File(a.length + "x")).nextLine()); } catch (Exception e) {} } }`, reads},
	} {
		t.Run("", e.check)
	}
}

func TestShortcutsAreGivenUpWhenTheyCauseAFailure(t *testing.T) {
	for _, e := range []echo{
		{"a.py", "print(input()); f'{exit()}'", ""},
		{"a.py", "print(input())\ntry: f'{quit()}'\nexcept NameError: print('hidden')", ""},
		{"a.py", "print(input()); ｅｘｉｔ()", ""},
		{"a.py", "import sys; sys.path.append(sys.path[0] + '/lib'); import m; print(m.f())", "in-place"},
		{"a.py", "import sys; sys.path.insert(0, 'lib'); import m; print(m.f())", "in-place"},
		{"a.py", "import sys, importlib; sys.stdin = open('input.txt'); print(importlib.import_module('lib.m').f())", "in-place reads-file"},
		{"a.js", "require(__dirname + '/lib/m'); process.stdout.write(require('fs').readFileSync(0))", "in-place"},
	} {
		t.Run("", e.check)
	}
}

func TestWorkersShareWhatIsFound(t *testing.T) {
	inFolder(t, map[string]string{"a.py": "print(open('input.txt').read())"})
	program := build(t, Source{Path: "a.py"})
	var workers sync.WaitGroup
	for _, input := range []string{"1", "2", "3"} {
		workers.Go(func() { wantOutput(t, runOnce(t, program, run.Request{Stdin: []byte(input)}), input+"\n") })
	}
	workers.Wait()
	if got := entries(program.Observed()); got != reads {
		t.Errorf("warns %q", got)
	}
}

func TestANamedInputFileNeedsNoWarning(t *testing.T) {
	inFolder(t, map[string]string{"a.py": "print(open(str(4880)).read())"})
	program := build(t, Source{Path: "a.py", InputFile: "./4880"})
	wantOutput(t, runOnce(t, program, run.Request{Stdin: []byte("1")}), "1\n")
	if len(program.Observed()) > 0 {
		t.Errorf("warns %q", program.Observed())
	}
}

func TestAConversationThroughAnInputFile(t *testing.T) {
	inFolder(t, map[string]string{"a.py": "print(open('../input.txt').readline().upper(), end='')"})
	program, runner := build(t, Source{Path: "a.py"}), newRunner(t)
	must(0, program.Rehearse(t.Context(), runner, run.Request{}))
	session := must(runner.Start(t.Context(), program.Current(), run.Request{}))
	must(io.WriteString(session, "hello\n"))
	if said := must(io.ReadAll(session)); string(said) != "HELLO\n" {
		t.Errorf("said %q", said)
	}
}
