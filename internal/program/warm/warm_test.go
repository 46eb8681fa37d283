//go:build linux

package warm_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/testenv"
)

func TestMain(m *testing.M) {
	run.ServeIfHelper()
	cache := must(os.MkdirTemp("", "simpan-test-"))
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

// roomy limits are ones that a slow machine cannot fail.
var roomy = run.Limits{CPU: time.Minute, Wall: time.Hour, Memory: 300 << 20, Output: 1 << 20}

// A subject is a program, and a runner for it.
type subject struct {
	*testing.T
	program *build.Program
	runner  *run.Runner
}

func fromFile(t *testing.T, path string) subject {
	t.Helper()
	if testing.Short() && filepath.Ext(path) != ".py" {
		t.Skip("skipped: it is slow")
	}
	testenv.NeedToolFor(t, path)
	s := subject{t, must(build.Build(t.Context(), build.Source{Path: path}, build.Profile{})), must(run.NewRunner())}
	t.Cleanup(func() { must(0, s.runner.Close()) })
	return s
}

func fromSource(t *testing.T, name, source string) subject {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(0, os.WriteFile(path, []byte(source), 0o600))
	return fromFile(t, path)
}

func (s subject) run(request run.Request) run.Result {
	return must(s.runner.Run(s.Context(), s.program.Command, request))
}

// agree runs each request fresh and warm, and returns how many a warm runner took.
func (s subject) agree(requests ...run.Request) (warm int) {
	s.Helper()
	describe := func(r run.Result) string {
		if r.Outcome != run.Exited {
			return r.Outcome.String()
		}
		return fmt.Sprintf("status %d %s, crash %v, unread %t, output %.500q", r.ExitCode, r.Signal, lang.ReadCrash(r.Stderr), r.InputUnread, r.Stdout)
	}
	for i, request := range requests {
		want := s.run(request)
		request.Warm = true
		got := s.run(request)
		if want.Warm || describe(got) != describe(want) || got.Warm && !bytes.Equal(got.Stdout, want.Stdout) {
			s.Errorf("run %d\nwarm:  %s\n%s\nfresh: %s\n%s", i, describe(got), got.Stderr, describe(want), want.Stderr)
		}
		if got.Warm {
			warm++
		}
	}
	return warm
}

func TestWarmRunsAreAsFreshOnes(t *testing.T) {
	requests := []run.Request{
		{Stdin: []byte("a longer first line\nand a second\n"), Args: []string{"7", "", "a, b\n가"}, Limits: roomy},
		{Stdin: []byte("1 2\n3\n"), Limits: roomy},
		{Stdin: []byte("4"), Args: []string{"-x"}, Limits: roomy},
	}
	for _, archive := range must(filepath.Glob("testdata/*.txtar")) {
		for _, file := range must(txtar.ParseFile(archive)).Files {
			t.Run(file.Name, func(t *testing.T) {
				t.Parallel()
				way, name, _ := strings.Cut(file.Name, "/")
				warm := fromSource(t, name, string(file.Data)).agree(requests...)
				if way == "warm" && warm < len(requests) || way == "fresh" && warm > 0 {
					t.Errorf("%d of %d runs were warm", warm, len(requests))
				}
			})
		}
	}
}

func TestEachRunHasItsOwnLuck(t *testing.T) {
	for name, source := range map[string]string{
		"random.py": "import random\nprint(random.random())",
		"sets.py":   "print(*set('abcdefghijklmnopqrstuvwxyz'))",
		"random.js": "console.log(Math.random())",
		"Luck.java": "class Luck { public static void main(String[] a) { System.out.println(new java.util.Random().nextLong()); } }",
	} {
		t.Run(name, func(t *testing.T) {
			s, seen := fromSource(t, name, source), map[string]bool{}
			for range 6 {
				got := s.run(run.Request{Limits: roomy, Warm: true})
				if !got.Warm || seen[string(got.Stdout)] {
					t.Fatalf("warm %t, with %q after %v", got.Warm, got.Stdout, seen)
				}
				seen[string(got.Stdout)] = true
			}
		})
	}
}

const troubled = `import os, sys, time
trouble = input()
if trouble == "spin":
    while time.process_time() < 5: pass
if trouble == "sleep": time.sleep(60)
if trouble == "eat": hoard = bytearray(400 << 20)
if trouble == "kill": os.kill(0, 9)
if trouble == "write": open(sys.argv[1], "w")
print("done")
`

func TestTroubleIsJudgedFreshAndTheRunnerReplaced(t *testing.T) {
	for trouble, want := range map[string]run.Outcome{"spin": run.OverCPU, "sleep": run.OverWall, "eat": run.OverMemory, "kill": run.Exited} {
		t.Run(trouble, func(t *testing.T) {
			s, limits := fromSource(t, "troubled.py", troubled), roomy
			switch trouble {
			case "spin":
				limits.CPU = 400 * time.Millisecond
			case "sleep":
				limits.Wall = 200 * time.Millisecond
			}
			if got := s.run(run.Request{Stdin: []byte(trouble), Limits: limits, Warm: true}); got.Warm || got.OK() || got.Outcome != want {
				t.Errorf("warm %t, %v with status %d", got.Warm, got.Outcome, got.ExitCode)
			}
			if s.agree(run.Request{Stdin: []byte("none"), Limits: roomy}) != 1 {
				t.Error("the next run was not warm")
			}
		})
	}
}

func TestARunnerThatKeepsFailingIsGivenUp(t *testing.T) {
	s := fromSource(t, "troubled.py", troubled)
	for range 3 {
		s.run(run.Request{Stdin: []byte("kill"), Limits: roomy, Warm: true})
	}
	if s.agree(run.Request{Stdin: []byte("none"), Limits: roomy}) != 0 {
		t.Error("it is still used")
	}
}

func TestTheWriteGuardHolds(t *testing.T) {
	if len(run.Unenforced()) > 0 {
		t.Skip("skipped: this kernel has no Landlock")
	}
	s, outside := fromSource(t, "troubled.py", troubled), filepath.Join(t.TempDir(), "new")
	got := s.run(run.Request{Stdin: []byte("write"), Args: []string{outside}, Limits: roomy, Warm: true})
	if _, err := os.Stat(outside); !got.Warm || got.OK() || err == nil {
		t.Errorf("warm %t, status %d, and the file: %v", got.Warm, got.ExitCode, err)
	}
}

func TestNothingOutlivesACancelledRun(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	s := fromSource(t, "sleeper.py", "import os, time\nos.symlink('.', str(os.getpid()))\ntime.sleep(60)")
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		_, err := s.runner.Run(ctx, s.program.Command, run.Request{Limits: roomy, Warm: true})
		ended <- err
	}()
	var marks []string
	testenv.Eventually(t, "the program runs", func() bool {
		marks = must(filepath.Glob(temp + "/*/scratch/*"))
		return len(marks) > 0
	})
	cancel()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	must(0, s.runner.Close())
	if _, err := os.Stat("/proc/" + filepath.Base(marks[0])); err == nil || len(must(os.ReadDir(temp))) > 0 {
		t.Error("the program or a folder is left")
	}
}

func TestAUsersOwnCommandRunsFresh(t *testing.T) {
	for row, want := range map[string]int{`run: "{interpreter} -O {main}"`: 0, "time_factor: 5": 1} {
		table := filepath.Join(t.TempDir(), "languages.yaml")
		must(0, os.WriteFile(table, []byte("python:\n  "+row), 0o600))
		t.Setenv("SIMPAN_LANGUAGES", table)
		if warm := fromSource(t, "one.py", "print(1)").agree(run.Request{Limits: roomy}); warm != want {
			t.Errorf("%s: %d runs were warm", row, warm)
		}
	}
}
