//go:build unix

package run

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/simpan/internal/testenv"
)

// built holds the actor, once a test has needed it.
var built string

func TestMain(m *testing.M) {
	ServeIfHelper()
	if actor := os.Getenv("BE_A_JUDGE_OF"); actor != "" {
		beAJudge(actor)
	}
	built = must(os.MkdirTemp("", "simpan-test-"))
	defer os.RemoveAll(built)
	m.Run()
}

// beAJudge runs a case that does not end, and passes on what it prints.
func beAJudge(actor string) {
	runner, err := NewRunner()
	if err != nil {
		panic(err)
	}
	session, err := runner.Start(context.Background(), fixed(actor, "escape", "120"), args("", Limits{}))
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

func fixed(argv ...string) *Command { return &Command{Argv: func(Limits) []string { return argv }} }

var compileActor = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("gcc", "-O2", "-w", "-pthread", "-o", filepath.Join(built, "actor"), "testdata/actor.c").CombinedOutput()
})

func actor(t testing.TB) *Command {
	t.Helper()
	testenv.Need(t, "gcc")
	if output, err := compileActor(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return fixed(filepath.Join(built, "actor"))
}

func shell(script string) *Command { return fixed("/bin/sh", "-c", script) }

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

func run(t *testing.T, program *Command, request Request) Result {
	t.Helper()
	return must(newRunner(t).Run(t.Context(), program, request))
}

// args is a case with arguments and no input, which a slow machine cannot fail.
func args(line string, limits Limits) Request {
	limits.Wall = cmp.Or(limits.Wall, time.Hour)
	return Request{Args: strings.Fields(line), Limits: limits}
}

func wantOutput(t *testing.T, result Result, want string) {
	t.Helper()
	if !result.OK() || string(result.Stdout) != want {
		t.Errorf("%v with status %d %s and output %.200q, want %.200q\n%.1000s",
			result.Outcome, result.ExitCode, result.Signal, result.Stdout, want, result.Stderr)
	}
}
