//go:build unix

package build

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/testenv"
)

func TestEveryLanguage(t *testing.T) {
	for _, ext := range []string{".cpp", ".py", ".java", ".go", ".rs", ".js", ".kt", ".cs"} {
		t.Run(ext, func(t *testing.T) {
			program, runner := actor(t, ext), newRunner(t)
			if program.Language.Flush.String() == "" || len(program.Warnings) > 0 {
				t.Errorf("flush advice %q, warnings %q", program.Language.Flush, program.Warnings)
			}
			limits := run.Limits{Memory: 256 * megabyte}
			wantOutput(t, must(runner.Run(t.Context(), program.Command, args("deep", limits))), "500000\n")
			for _, mode := range []string{"runaway", "huge"} {
				if got := must(runner.Run(t.Context(), program.Command, args(mode, run.Limits{Memory: 96 * megabyte}))); got.Outcome != run.OverMemory {
					t.Errorf("%s: %v with status %d %s\n%.500s", mode, got.Outcome, got.ExitCode, got.Signal, got.Stderr)
				}
			}

			wantOutput(t, must(runner.Run(t.Context(), program.Command, run.Request{Args: []string{"add"}, Stdin: []byte("1 2\n"), Limits: limits})), "3\n")
			session := must(runner.Start(t.Context(), program.Command, args("add", limits)))
			must(io.WriteString(session, "20 22\n"))
			if answer := must(bufio.NewReader(session).ReadString('\n')); answer != "42\n" {
				t.Errorf("answered %q", answer)
			}
			if runtime.GOOS == "linux" {
				testenv.Eventually(t, "it waits for more", session.Waiting)
			}
			session.CloseInput()
			wantOutput(t, must(session.Wait()), "")
		})
	}
}

func TestWaitingInRuntimes(t *testing.T) {
	if !run.SeesWaiting() {
		t.Skip("skipped: this system does not show what a process waits for")
	}
	python := must(newRunner(t).Start(t.Context(), actor(t, ".py").Command, args("unflushed", run.Limits{})))
	must(io.WriteString(python, "1 2\n"))
	testenv.Eventually(t, "Python waits with its answer unflushed", python.Waiting)

	node := must(newRunner(t).Start(t.Context(), actor(t, ".js").Command, args("timer", run.Limits{})))
	var pid int
	must(fmt.Fscanln(node, &pid))
	testenv.Eventually(t, "Node sleeps", func() bool {
		return strings.Contains(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid)))), ") S ")
	})
	for range 40 {
		if node.Waiting() {
			t.Fatal("a timer counts as waiting")
		}
	}
}

func TestNodeLosesNoOutputToAnEarlyExit(t *testing.T) {
	wantOutput(t, runOnce(t, actor(t, ".js"), args("exit", run.Limits{})), strings.Repeat("x", 1e6)+"\n")
}

func TestCompileErrorsNameTheUsersFile(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"a b.c":     {"\nint main() { return x; }", "풀이/a b.c:2:"},
		"a.py":      {"\nprint(1", `File "풀이/a.py", line 2`},
		"a.js":      {"\nlet = = 1", "풀이/a.js:2"},
		"a.java":    {"public class Z {\nint }", "풀이/a.java:2:"},
		"a_test.go": {"package main\nfunc main() { x }", "풀이/a_test.go:2:"},
		"lib.go":    {"package lib", "main package"},
		"1 a.rs":    {"\nfn main() { x }", "풀이/1 a.rs:2:"},
		"a.cs":      {"class A {\nint }", "풀이/a.cs(2,"},
		"bare.c":    {"int solution(int n) { return n; }", "only defines solution(...)"},
		"bare.java": {"class Solution { int f() { return 1; } }", "no class has a method"},
	} {
		t.Run(name, func(t *testing.T) {
			needToolFor(t, name)
			inFolder(t, map[string]string{"풀이/" + name: c.text})
			_, err := Build(t.Context(), Source{Path: "풀이/" + name}, Profile{})
			failure, ok := errors.AsType[*CompileError](err)
			if !ok || !strings.Contains(failure.Output.String(), c.want) || strings.Contains(failure.Output.String(), "simpan") {
				t.Errorf("got %v\nwant a compile error with %q", err, c.want)
			}
		})
	}
}

func TestTracebacksNameTheUsersFile(t *testing.T) {
	inFolder(t, map[string]string{"week1/random.py": "import random\nrandom.seed(1)\n1 / 0"})
	got := runOnce(t, build(t, Source{Path: "week1/random.py"}), run.Request{})
	if !strings.Contains(string(got.Stderr), `File "week1/random.py", line 3`) || got.Outcome != run.Exited || got.ExitCode != 1 {
		t.Errorf("%v with status %d\n%s", got.Outcome, got.ExitCode, got.Stderr)
	}
}

func TestPanicsNameTheUsersFile(t *testing.T) {
	if got := runOnce(t, actor(t, ".go"), run.Request{}); !strings.Contains(string(got.Stderr), "\ttestdata/actor.go:") {
		t.Errorf("the panic is\n%s", got.Stderr)
	}
}

func TestKotlinAndCSharpNameTheLineOfACrash(t *testing.T) {
	for ext, exception := range map[string]string{".kt": "java.util.NoSuchElementException", ".cs": "System.InvalidOperationException"} {
		stderr := runOnce(t, actor(t, ext), args("crash", run.Limits{})).Stderr
		got := lang.ReadCrash(stderr)
		if got != (lang.Crash{Exception: exception, File: "testdata/actor" + ext, Line: 9}) {
			t.Errorf("got %+v from\n%s", got, stderr)
		}
	}
}

func TestPythonSkipsSiteOnlyWhenItIsNotNeeded(t *testing.T) {
	for last, want := range map[string]string{
		"from math import gcd; sys.exit()": "1\n",
		"exit()":                           "0\n",
		"if False: import os, numpy as np": "0\n",
	} {
		inFolder(t, map[string]string{"a.py": "import sys\nprint(sys.flags.no_site)\n" + last})
		wantOutput(t, runOnce(t, build(t, Source{Path: "a.py"}), run.Request{}), want)
	}
}

func TestAllowances(t *testing.T) {
	asked := run.Limits{CPU: time.Second, Memory: 128 * megabyte, Output: 5}
	want := run.Limits{CPU: 5 * time.Second, Memory: 288 * megabyte, Output: 5}
	python := actor(t, ".py").Language
	if got := python.Allow(asked); got != want || python.Allow(run.Limits{}) != (run.Limits{}) {
		t.Errorf("Python gets %+v, want %+v", got, want)
	}
	if build(t, Source{Path: "../run/testdata/actor.c"}).Language.Allow(asked) != asked || (lang.Language{}).Allow(asked) != asked {
		t.Error("C or an executable gets an allowance")
	}
}

func TestTheTableCanBeOverridden(t *testing.T) {
	inFolder(t, map[string]string{
		"table.yaml": "shell:\n  extensions: sh\n  run: sh {main} {heap_mb}\npython:\n  name: PyPy\n  interpreter: no-such-pypy\n",
		"a.sh":       "echo $1", "a.py": "",
	})
	t.Setenv("SIMPAN_LANGUAGES", "table.yaml")
	wantOutput(t, runOnce(t, build(t, Source{Path: "a.sh"}), run.Request{Limits: run.Limits{Memory: 148 * megabyte}}), "100\n")
	_, err := Build(t.Context(), Source{Path: "a.py"}, Profile{})
	if !errors.As(err, new(*ToolError)) || !strings.HasPrefix(err.Error(), "PyPy needs no-such-pypy, which") {
		t.Errorf("got %v", err)
	}
}

func TestOlderCPlusPlusStillBuilds(t *testing.T) {
	inFolder(t, map[string]string{"old.cpp": "int main() { int requires = 0; return requires; }"})
	program := build(t, Source{Path: "old.cpp"})
	wantOutput(t, runOnce(t, program, run.Request{}), "")
	if len(program.Warnings) != 1 || !strings.Contains(program.Warnings[0].String(), "only with -std=gnu++17") {
		t.Errorf("warnings %q", program.Warnings)
	}
}
