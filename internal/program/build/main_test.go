//go:build unix

package build

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/testenv"
)

const megabyte = 1 << 20

func TestMain(m *testing.M) {
	run.ServeIfHelper()
	cache, err := os.MkdirTemp("", "simpan-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	os.Setenv("SIMPAN_CACHE", cache)
	os.Setenv("SIMPAN_LANGUAGES", os.DevNull)
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func build(t *testing.T, source Source) *Program {
	t.Helper()
	needToolFor(t, source.Path)
	program, err := Build(t.Context(), source, Profile{})
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func actor(t *testing.T, ext string) *Program {
	t.Helper()
	return build(t, Source{Path: "testdata/actor" + ext})
}

func newRunner(t *testing.T) *run.Runner {
	t.Helper()
	runner := must(run.NewRunner())
	t.Cleanup(func() {
		if err := runner.Close(); err != nil {
			t.Error(err)
		}
	})
	return runner
}

func runOnce(t *testing.T, program *Program, request run.Request) run.Result {
	t.Helper()
	return must(program.Run(t.Context(), newRunner(t), request))
}

// args is a case with arguments and no input, which a slow machine cannot fail.
func args(line string, limits run.Limits) run.Request {
	limits.Wall = cmp.Or(limits.Wall, time.Hour)
	return run.Request{Args: strings.Fields(line), Limits: limits}
}

func wantOutput(t *testing.T, result run.Result, want string) {
	t.Helper()
	if !result.OK() || string(result.Stdout) != want {
		t.Errorf("%v with status %d %s and output %.200q, want %.200q\n%.1000s",
			result.Outcome, result.ExitCode, result.Signal, result.Stdout, want, result.Stderr)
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
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

// needToolFor leaves the slower toolchains to the full run.
func needToolFor(t *testing.T, file string) {
	t.Helper()
	if slices.Contains([]string{".cpp", ".java", ".go", ".rs", ".js", ".kt", ".cs"}, filepath.Ext(file)) {
		skipIfShort(t)
	}
	testenv.NeedToolFor(t, file)
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("skipped: it is slow")
	}
}
