package lang

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/internal/text/scan"
)

func load(t *testing.T, text string) (Table, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("mine.yaml", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("SIMPAN_LANGUAGES", "mine.yaml")
	return Load()
}

func TestAnOverrideChangesOnlyItsKeys(t *testing.T) {
	const text = "# PyPy\npython:\n  name: PyPy\n  interpreter: pypy3\n  extra_mb: 128\n"
	for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), strings.Join(strings.Split(text, ""), "\x00") + "\x00"} {
		table, err := load(t, saved)
		if err != nil {
			t.Fatal(err)
		}
		row := table.ForFile("A.PY")
		if row.Name != "PyPy" || !reflect.DeepEqual(row.Interpreter, []string{"pypy3"}) || row.Allowance != (Allowance{3, 2, 2, 128, 0}) || !row.Run.uses("main") {
			t.Errorf("%q gives %+v", saved, row)
		}
		if table.ForFile("a.C").Name != "C++" || table.ForFile("a.c").Name != "C" || table.ForFile("a.txt") != nil {
			t.Error("an extension has the wrong language")
		}
	}
}

func TestARowFromBeforeOursKeepsItsMeaning(t *testing.T) {
	table, err := load(t, "csharp:\n  extensions: .cs\n  run: dotnet-script {main}\npypy:\n  extensions: .py\n  run: pypy3 {main}\nkotlin:\n  extra_mb: 1")
	if err != nil {
		t.Fatal(err)
	}
	if row := table.ForFile("a.cs"); row.Build != nil || row.Compiler != nil || row.Allowance.TimeFactor != 1 {
		t.Errorf("C# is %+v", row)
	}
	if python, kotlin := table.ForFile("a.py"), table.ForFile("a.kt"); python.ID != "pypy" || kotlin.Build == nil {
		t.Errorf("Python is %+v, and Kotlin %+v", python, kotlin)
	}
}

func TestALanguageHasSeveralNames(t *testing.T) {
	table, _ := load(t, "")
	for name, want := range map[string]string{"C": "c", "c++": "cpp", "py": "python", "python3": "python", "PyPy": "pypy", "pypy3": "pypy", "c#": "csharp", "js": "javascript"} {
		if row, err := table.ByName(name); err != nil || row.ID != want {
			t.Errorf("%s: got %+v, %v", name, row, err)
		}
	}
}

func TestMistakesArePlaced(t *testing.T) {
	for text, want := range map[string]string{
		"python:\n  interpeter: pypy3":             `mine.yaml:2:3: found "interpeter", expected name,`,
		"python:\n  time_factor: fast":             `mine.yaml:2:16: in time_factor, found "fast", expected a number`,
		"python:\n  time_factor: .nan":             "mine.yaml:2:16: in time_factor",
		"python:\n  run: pypy3 {source}":           "mine.yaml:2:8: in run, found {source}, expected {compiler}",
		"python:\n  run: pypy3 'x":                 "mine.yaml:2:8: in run, a quote is never closed",
		"python:\n  run: {program}":                "mine.yaml:2:8: in run, expected one piece of text; quote it",
		"python:\n  interpreter: [a, [b]]":         "mine.yaml:2:16: in interpreter, expected a name",
		"python:\n  run: '{compiler}'":             `mine.yaml:1:1: "python" uses {compiler} but names no compiler`,
		"\nPython:\n  interpreter: pypy3":          `mine.yaml:2:1: "Python" needs extensions and run`,
		"python: pypy3":                            `mine.yaml:1:1: expected settings indented under "python"`,
		"- python":                                 "mine.yaml:1:1: expected a language",
		"python:\n  name: \"PyPy":                  "mine.yaml:2:9: not valid YAML",
		"python:\n  name: a\n  name: b":            "mine.yaml:3:3: not valid YAML",
		"#" + strings.Repeat(" ", maxTableBytes+1): "cannot read the language table mine.yaml: it is past the limit",
	} {
		if _, err := load(t, text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.60q\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestSplit(t *testing.T) {
	for line, want := range map[string][]string{
		` a  "b c"d '' 'e"f' `:              {"a", "b cd", "", `e"f`},
		`C:\py\python.exe "D:\a b\c.py"`:    {`C:\py\python.exe`, `D:\a b\c.py`},
		`a\ b "\"" '\' 'x|y' ` + "풀\u2005이": {"a b", `"`, `\`, "x|y", "풀\u2005이"},
	} {
		if got, err := Split(line); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %q, %v; want %q", line, got, err, want)
		}
	}
}

func TestExpandKeepsAValueInOnePiece(t *testing.T) {
	got := Template{"{sources}", "{link}", "-o{program}", ""}.expand(map[string][]string{"sources": {"a b", "{program}"}, "program": {"c d"}})
	if want := []string{"a b", "{program}", "-oc d", ""}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFindSkipsAStubAndSeesThroughALauncher(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("skipped: the tools here are shell scripts")
	}
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	for name, body := range map[string]string{"stub": "echo get it from the store; exit 49", "launcher": "echo " + dir + "/real", "real": ""} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+body), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	if tool, err := find(t.Context(), "L", []string{"absent", "stub", "launcher"}, []string{"where"}); err != nil || tool.path != dir+"/real" {
		t.Errorf("found %q, %v", tool.path, err)
	}
	_, err := find(t.Context(), "L", []string{"stub"}, []string{"where"})
	if _, missing := errors.AsType[*ToolError](err); !missing || !strings.Contains(err.Error(), "get it from the store") {
		t.Errorf("got %v", err)
	}
}

func FuzzTable(f *testing.F) {
	f.Add(string(builtIn))
	f.Add("a: &x\n  run: !!str b\n  extensions: [c]\nd: *x\n---\n? e\n: {f: |\n  g}")
	f.Fuzz(func(t *testing.T, text string) {
		table, err := Table(nil).overlay("f", []byte(text))
		if placed, ok := errors.AsType[*scan.Error](err); err != nil && (!ok || placed.File != "f") {
			t.Fatalf("an error with no place: %v", err)
		}
		if slices.ContainsFunc(table, func(row *Row) bool { return len(row.Extensions) == 0 }) {
			t.Fatal("a language has no extension")
		}
	})
}

func FuzzSplit(f *testing.F) {
	f.Add(`a "b\"" 'c' d\ e`)
	f.Fuzz(func(t *testing.T, line string) {
		words, _ := Split(line)
		var quoted strings.Builder
		for _, word := range words {
			quoted.WriteString(" '" + strings.ReplaceAll(word, "'", `'\''`) + "'")
		}
		if again, err := Split(quoted.String()); err != nil || !reflect.DeepEqual(again, words) {
			t.Fatalf("%q came back as %q, %v", words, again, err)
		}
	})
}
