//go:build unix

package proc

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/simpan/internal/testenv"
)

func TestMain(m *testing.M) {
	ServeIfHelper()
	if actor := os.Getenv("BE_A_JUDGE_OF"); actor != "" {
		beAJudge(actor)
	}
	cache, err := os.MkdirTemp("", "simpan-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	os.Setenv("SIMPAN_CACHE", cache)
	os.Setenv("SIMPAN_LANGUAGES", os.DevNull)
	m.Run()
}

// beAJudge runs a case that does not end, and passes on what it prints.
func beAJudge(actor string) {
	runner, err := NewRunner()
	if err != nil {
		panic(err)
	}
	session, err := runner.Start(context.Background(), &Program{argv: fixed(actor, "escape", "30")}, Spec{})
	if err != nil {
		panic(err)
	}
	_, err = io.Copy(os.Stdout, session)
	panic(fmt.Sprint("the judge was not killed: ", err))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func needToolFor(t *testing.T, file string) {
	t.Helper()
	tools := map[string]string{".c": "gcc", ".cpp": "g++", ".py": "python3", ".java": "javac", ".go": "go", ".rs": "rustc", ".js": "node"}
	if tool, ok := tools[filepath.Ext(file)]; ok {
		testenv.Need(t, tool)
	}
}

func build(t *testing.T, source Source) *Program {
	t.Helper()
	needToolFor(t, source.Path)
	program, err := Build(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func actor(t *testing.T, ext string) *Program {
	t.Helper()
	return build(t, Source{Path: "testdata/actor" + ext})
}

func shell(t *testing.T, script string) *Program {
	t.Helper()
	return build(t, Source{Argv: []string{"sh", "-c", script}})
}

func newRunner(t *testing.T) *Runner {
	t.Helper()
	runner := must(NewRunner())
	t.Cleanup(func() {
		if err := runner.Close(); err != nil {
			t.Error(err)
		}
	})
	return runner
}

func run(t *testing.T, program *Program, spec Spec) Result {
	t.Helper()
	return must(newRunner(t).Run(t.Context(), program, spec))
}

// args is a case with arguments and no input.
func args(line string, limits Limits) Spec { return Spec{Args: strings.Fields(line), Limits: limits} }

func wantOutput(t *testing.T, result Result, want string) {
	t.Helper()
	if !result.OK() || string(result.Stdout) != want {
		t.Errorf("%v with status %d %s and output %.200q, want %.200q\n%.1000s",
			result.Outcome, result.ExitCode, result.Signal, result.Stdout, want, result.Stderr)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}

// inFolder moves the test to a new folder that holds files.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		write(t, name, text)
	}
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := place(".", map[string][]byte{name: []byte(text)}, 0o600); err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
