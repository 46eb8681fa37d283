//go:build unix

package build

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/text"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

const printN = "#include <stdio.h>\nint main() { printf(\"%d\", N); }\n"

func TestSourcesAreConverted(t *testing.T) {
	const python = "# coding: cp949\r\nprint('똠방각하') # 주석\r\n"
	const c = "#include <stdio.h>\r\nint main() { puts(\"똠방각하\"); }\r\n"
	for ext, text := range map[string]string{".py": python, ".c": c} {
		for _, saved := range []string{
			must(korean.EUCKR.NewEncoder().String(text)),
			must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
			"\ufeff" + text + "\x1a",
		} {
			name := "-백준\u2005풀이 1" + ext
			inFolder(t, map[string]string{name: saved})
			wantOutput(t, runOnce(t, build(t, Source{Path: name}), run.Request{}), "똠방각하\n")
			if len(must(os.ReadDir("."))) != 1 || string(must(os.ReadFile(name))) != saved {
				t.Error("the user's folder was changed")
			}
		}
	}
}

func TestDeclaredAndNamedEncodings(t *testing.T) {
	skipIfShort(t)
	needToolFor(t, ".py")
	const russian, hangul = "\xcf\xf0\xe8\xe2\xe5\xf2", "\xc7\xd1\xb1\xdb"
	for _, c := range []struct {
		saved    string
		encoding text.Encoding
		want     string
	}{
		{"# coding: cp1251\nprint('" + russian + "')", "", "Привет"},
		{"# coding: cp1251\nprint('" + russian + "')\x1a", "euc-kr", "Привет"},
		{"# coding: utf-8\nprint('Привет')", "euc-kr", "Привет"},
		{"print('" + russian + "')", "windows-1251", "Привет"},
		{"from declared import word\nprint(word)", "", "Привет"},
		{"# coding: cp949\nprint(open(__file__, 'rb').readline()[10:15].decode()) # " + hangul, "", "cp949"},
		{"# coding: cp949\nprint(open('" + hangul + ".txt').read())", "", "case"},
		{"# coding: cp1251\nprint(open('../in.txt').read(), '" + russian + "')", "", "case Привет"},
		// Python would refuse each of these as it is.
		{"# coding: euc-kr\nprint('\x8c\x63')", "", "똠"},
		{"# coding: cp949\nprint('똠방각하')", "", "똠방각하"},
		{"# coding: ascii\nprint('" + hangul + "')", "", "한글"},
		{"# coding: utf-16\nprint('plain')", "", "plain"},
	} {
		inFolder(t, map[string]string{"a.py": c.saved, "declared.py": "# coding: cp1251\nword = '" + russian + "'"})
		program := must(Build(t.Context(), Source{Path: "a.py"}, Profile{Encoding: c.encoding}))
		wantOutput(t, runOnce(t, program, run.Request{Stdin: []byte("case")}), c.want+"\n")
	}
}

func TestEachProfileHasItsOwnBuild(t *testing.T) {
	needToolFor(t, ".c")
	inFolder(t, map[string]string{"a.c": printN, "b.c": "#include \"lib/testlib.h\""})
	for _, n := range []string{"1", "2", "1"} {
		program := must(Build(t.Context(), Source{Path: "a.c"}, Profile{Flags: []string{"-DN=" + n}}))
		wantOutput(t, runOnce(t, program, run.Request{}), n)
	}
	for file, header := range map[string]string{"a.c": "", "b.c": "testlib.h"} {
		_, err := Build(t.Context(), Source{Path: file}, Profile{})
		if failure, ok := errors.AsType[*CompileError](err); !ok || failure.MissingHeader != header {
			t.Errorf("%s: got %#v", file, err)
		}
	}
}

func TestTheCacheFollowsHeadersAndFlags(t *testing.T) {
	needToolFor(t, ".c")
	inFolder(t, map[string]string{
		"src/a.c": "#include \"../lib/near.h\"\n#include <far.h>\n#define N NEAR + FAR + FLAG\n" + printN, "table.yaml": "",
		"lib/near.h": "#include \"nearer.h\"\n#ifndef FLAG\n#define FLAG 0\n#endif", "lib/nearer.h": "#define NEAR 1",
		"include/far.h": "#include \"farther.h\"", "include/farther.h": "#define FAR 10",
	})
	t.Setenv("SIMPAN_LANGUAGES", "table.yaml")
	check := func(want string) os.FileInfo {
		program := must(Build(t.Context(), Source{Path: "src/a.c"}, Profile{Include: []string{"include"}}))
		wantOutput(t, runOnce(t, program, run.Request{}), want)
		return must(os.Stat(program.Command.Argv(run.Limits{})[0]))
	}
	if first, second := check("11"), check("11"); !first.ModTime().Equal(second.ModTime()) {
		t.Error("an unchanged source was built again")
	}
	write(t, "lib/nearer.h", "#define NEAR 2")
	check("12")
	write(t, "include/farther.h", "#define FAR 20")
	check("22")
	write(t, "table.yaml", "c:\n  build: gcc -DFLAG=100 {includes} -o {program} {sources}")
	check("122")
}

func TestTheCacheIsSharedMendedAndPruned(t *testing.T) {
	needToolFor(t, ".c")
	old := "cache/" + entryPrefix + strings.Repeat("ab", keyBytes)
	inFolder(t, map[string]string{"a.c": "#define N 7\n" + printN, old + "/x": "", "cache/build-mine/x": ""})
	for _, dir := range []string{old, "cache/build-mine"} {
		must(0, os.Chtimes(dir, time.Time{}, time.Now().Add(-2*cacheLife)))
	}
	t.Setenv("SIMPAN_CACHE", "cache")
	var builds sync.WaitGroup
	for range 4 {
		builds.Go(func() {
			wantOutput(t, runOnce(t, must(Build(t.Context(), Source{Path: "a.c"}, Profile{})), run.Request{}), "7")
		})
	}
	builds.Wait()
	if left := must(filepath.Glob("cache/*")); len(left) != 2 || exists(old) || !exists("cache/build-mine") {
		t.Errorf("the cache holds %v", left)
	}
	must(0, os.Remove(build(t, Source{Path: "a.c"}).Command.Argv(run.Limits{})[0]))
	wantOutput(t, runOnce(t, build(t, Source{Path: "a.c"}), run.Request{}), "7")
}

func TestTheCacheNeedsNoHome(t *testing.T) {
	temp := t.TempDir()
	for name, value := range map[string]string{"SIMPAN_CACHE": "", "XDG_CACHE_HOME": "", "HOME": temp + "/missing", "TMPDIR": temp} {
		t.Setenv(name, value)
	}
	dir := must(cacheDir())
	if filepath.Dir(dir) != temp || exists(temp+"/missing") {
		t.Errorf("the cache is %s", dir)
	}
	must(0, os.Chmod(dir, 0o777))
	_, err := cacheDir()
	testenv.WantError(t, err, "open to other users")
	if !errors.As(err, new(*ToolError)) {
		t.Errorf("%T is not the machine's fault", err)
	}
}

func TestABuildIsBoundedAndLeavesNothing(t *testing.T) {
	inFolder(t, map[string]string{"slow/build": "sleep 30"})
	t.Setenv("SIMPAN_CACHE", "cache")
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := Build(ctx, Source{Path: "slow"}, Profile{}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	defer func(usual run.Limits) { buildLimits = usual }(buildLimits)
	buildLimits.Wall = 50 * time.Millisecond
	_, err := Build(t.Context(), Source{Path: "slow"}, Profile{})
	testenv.WantError(t, err, "over the wall-clock limit")
	if left := must(os.ReadDir("cache")); len(left) > 0 {
		t.Errorf("the cache holds %v", left)
	}
}

func TestProgramsOfSeveralFiles(t *testing.T) {
	for name, c := range map[string]struct {
		path  string
		files map[string]string
	}{
		"C folder.c":       {"p", map[string]string{"p/a.c": "#include \"n.h\"\n" + printN, "p/n.h": "int n(void);\n#define N n()", "p/n.c": "int n(void) { return 7; }"}},
		"Python folder.py": {"p", map[string]string{"p/__main__.py": "from a import n\nprint(n, end='')", "p/a.py": "n = 7", "p/.hidden.c": ""}},
		"Java folder.java": {"p", map[string]string{"p/A.java": "class A { static int n = 7; }", "p/B.java": "public class B { public static void main(String[] a) { System.out.print(A.n); } }"}},
		"build script":     {"p", map[string]string{"p/build": "#!/bin/sh\necho 'printf 7' >run"}},
		"run script":       {"p", map[string]string{"p/run": "#!/usr/bin/env sh\ncat \"$(dirname \"$0\")/data\"", "p/data": "7"}},
		"sibling.py":       {"a.py", map[string]string{"a.py": "from lib import b\nprint(b.n, end='')", "lib/b.py": "n = 7"}},
		"sibling.js":       {"p/a.js", map[string]string{"p/a.js": "process.stdout.write(require('../b'))", "b.js": "module.exports = '7'"}},
	} {
		t.Run(name, func(t *testing.T) {
			needToolFor(t, name)
			inFolder(t, c.files)
			before := must(filepath.Glob("*/*"))
			wantOutput(t, runOnce(t, build(t, Source{Path: c.path}), run.Request{}), "7")
			if after := must(filepath.Glob("*/*")); len(after) != len(before) {
				t.Errorf("the user's folder holds %v", after)
			}
		})
	}
}

func TestCommands(t *testing.T) {
	needToolFor(t, ".py")
	inFolder(t, map[string]string{
		"my gen.py": "import sys\nprint(*sys.argv[1:])", "read.py": "print(open('in.txt').read())", "in.txt": "the user's own",
		"data": "D\n", "10": "", "dir/a b": "A\n", "tool": "#!/bin/sh\necho tool $1",
	})
	for line, want := range map[string]string{
		`"my gen.py" 10 dir`:                  "10 dir\n",
		`python3 my\ gen.py 'a  b'`:           "a  b\n",
		`python3 read.py`:                     "case\n",
		`python3 -m read`:                     "case\n",
		`cat data 'dir/a b'`:                  "D\nA\n",
		`sh -c 'cat ./data "dir/a b" | sort'`: "A\nD\n",
		`./tool x`:                            "tool x\n",
		`tool`:                                "tool\n",
		`cat`:                                 "case",
	} {
		wantOutput(t, runOnce(t, build(t, must(ParseSource(line))), run.Request{Stdin: []byte("case")}), want)
	}
	if got := build(t, Source{Argv: []string{"python3", "read.py"}}); got.Language.Name != "Python" || got.Name != "python3 read.py" {
		t.Errorf("%q is in %q", got.Name, got.Language.Name)
	}
	if got := must(ParseSource("my gen.py")); !reflect.DeepEqual(got, Source{Path: "my gen.py"}) {
		t.Errorf("a file with a space in its name is %+v", got)
	}
}

func TestWhatIsNoProgram(t *testing.T) {
	inFolder(t, map[string]string{
		"notes.txt": "hello", "a.out": string(must(readUpTo(must(os.Executable()), headBytes))), "empty/README": "",
		"mixed/a.py": "", "mixed/b.c": "", "many/a.py": "", "many/b.py": "", "idle/build": "true",
	})
	for want, source := range map[string]Source{
		"missing.py: no such file":          {Path: "missing.py"},
		"neither a source file (.c, .cpp":   {Path: "notes.txt"},
		"chmod +x":                          {Path: "a.out"},
		"an ordinary file":                  {Path: os.DevNull},
		"holds no source file":              {Path: "empty"},
		"holds Python and C sources":        {Path: "mixed"},
		"none is called main.py":            {Path: "many"},
		"made no file called run":           {Path: "idle"},
		"no-such-tool, which is not instal": {Argv: []string{"no-such-tool", "x"}},
		"stays inside the scratch folder":   {Path: "many/a.py", InputFile: "../input.txt"},
		"no program was named":              {},
	} {
		_, err := Build(t.Context(), source, Profile{})
		testenv.WantError(t, err, want)
	}
	for value, want := range map[string]string{"": "found nothing", "my file.py": "no such file or command", "cat 'a": "never closed", "cat | sort": "needs a shell"} {
		_, err := ParseSource(value)
		testenv.WantError(t, err, want)
	}
}
