//go:build unix

package run

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/simpan/internal/testenv"
)

func TestOutcomes(t *testing.T) {
	program, runner := actor(t), newRunner(t)
	for _, c := range []struct {
		args   string
		limits Limits
		want   Outcome
		code   int
		signal string
	}{
		{"exit 0", Limits{}, Exited, 0, ""},
		{"exit 42", Limits{}, Exited, 42, ""},
		{fmt.Sprint("raise ", int(syscall.SIGFPE)), Limits{}, Exited, -1, "SIGFPE (an integer division"},
		{fmt.Sprint("raise ", int(syscall.SIGTRAP)), Limits{}, Exited, -1, "SIGTRAP"},
		{fmt.Sprint("raise ", int(syscall.SIGKILL)), Limits{}, Exited, -1, "SIGKILL"},
		{"sleep 120000", Limits{Wall: 50 * time.Millisecond}, OverWall, -1, ""},
		{"sleep 200", Limits{CPU: 100 * time.Millisecond}, Exited, 0, ""},
		{"stdout 1", Limits{Output: megabyte}, Exited, 0, ""},
		{"stderr 50", Limits{Output: 10}, Exited, 0, ""},
	} {
		got := must(runner.Run(t.Context(), program, args(c.args, c.limits)))
		if got.Outcome != c.want || got.ExitCode != c.code || !strings.HasPrefix(got.Crash().String(), c.signal) || got.Signal != strings.Split(c.signal, " ")[0] {
			t.Errorf("%s: %v, status %d, signal %q; want %v, %d, %q", c.args, got.Outcome, got.ExitCode, got.Signal, c.want, c.code, c.signal)
		}
	}
}

// These may end by themselves or be killed, whichever comes first.
func TestLimits(t *testing.T) {
	program, runner := actor(t), newRunner(t)
	for _, c := range []struct {
		args   string
		limits Limits
		want   Outcome
	}{
		{"spin 3", Limits{CPU: time.Millisecond}, OverCPU},
		{"child-spins 100", Limits{CPU: 50 * time.Millisecond}, OverCPU},
		{"eat 40", Limits{Memory: 40 * megabyte}, OverMemory},
		{"stdout 1", Limits{Output: megabyte - 1}, OverOutput},
		{"stdout 200", Limits{Output: 1000}, OverOutput},
		{"file 70", Limits{}, OverOutput},
		{"files 3", Limits{}, OverOutput},
	} {
		got := must(runner.Run(t.Context(), program, args(c.args, c.limits)))
		if got.Outcome != c.want || int64(len(got.Stdout)) > c.limits.Output {
			t.Errorf("%s: %v with %d bytes of output, want %v", c.args, got.Outcome, len(got.Stdout), c.want)
		}
	}
}

func TestStderrKeepsBothEnds(t *testing.T) {
	got := run(t, actor(t), args("stderr 3", Limits{})).Stderr
	filler := strings.Repeat("x", excerptBytes)
	want := fmt.Sprintf("first%s\n[%d bytes cut]\n%slast", filler[5:], 3*megabyte+9-2*excerptBytes, filler[4:])
	if string(got) != want {
		t.Errorf("got %d bytes, %.20q…, want %d", len(got), got, len(want))
	}
}

func TestInputIsAFileThatNeedNotBeRead(t *testing.T) {
	input := bytes.Repeat([]byte("1 2\n"), megabyte)
	wantOutput(t, run(t, actor(t), Request{Args: []string{"exit"}, Stdin: input}), "")
	wantOutput(t, run(t, actor(t), Request{Args: []string{"map"}, Stdin: input}), string(input))
	wantOutput(t, run(t, shell("cat /dev/stdin >/dev/stdout; echo >/dev/null; echo >/dev/stderr"), Request{Stdin: input[:4]}), "1 2\n")
}

func TestFilesArePlacedCollectedAndGoneForTheNextCase(t *testing.T) {
	runner := newRunner(t)
	script := "cat a/in >feedback/message; mkfifo fifo; ln -s /etc/passwd link; mkdir -p x/y; chmod 0 x/y x"
	got := must(runner.Run(t.Context(), shell(script), Request{
		Files:   map[string][]byte{"a/in": []byte("hello"), "feedback/": nil},
		Collect: []string{"feedback/message", "missing", "fifo", "link"},
	}))
	if want := map[string][]byte{"feedback/message": []byte("hello")}; !got.OK() || !reflect.DeepEqual(got.Files, want) {
		t.Errorf("collected %q, want %q\n%s", got.Files, want, got.Stderr)
	}
	wantOutput(t, must(runner.Run(t.Context(), shell("ls -A; chmod 0 $PWD"), Request{})), "")
	wantOutput(t, must(runner.Run(t.Context(), shell("touch again; ls -A"), Request{})), "again\n")

	_, err := runner.Run(t.Context(), shell("true"), Request{Files: map[string][]byte{"../out": nil}})
	testenv.WantError(t, err, "outside the scratch folder")
}

func TestEnvironmentIsClean(t *testing.T) {
	t.Setenv("PYTHONUNBUFFERED", "1")
	t.Setenv("LANG", "ko_KR.EUC-KR")
	env := string(run(t, fixed("/usr/bin/env"), Request{}).Stdout)
	if strings.Contains(env, "PYTHONUNBUFFERED") || !strings.Contains(env, "LANG="+utf8Locale()) {
		t.Errorf("the program's environment is\n%s", env)
	}
}

func TestCancellingLeavesTheRunnerUsable(t *testing.T) {
	program, runner := actor(t), newRunner(t)
	for delay := time.Duration(0); delay < 3*time.Millisecond; delay += 50 * time.Microsecond {
		ctx, cancel := context.WithTimeout(t.Context(), delay)
		_, err := runner.Run(ctx, program, args("escape 120", Limits{}))
		cancel()
		_, missing := os.Stat(runner.space.Dir + "/outlived")
		if !errors.Is(err, context.DeadlineExceeded) || missing == nil {
			t.Fatalf("cancelled after %v: got %v; it ran to its end: %v", delay, err, missing == nil)
		}
		wantOutput(t, must(runner.Run(t.Context(), program, Request{Args: []string{"add"}, Stdin: []byte("1 2")})), "3\n")
	}
}

func TestFailureToStartIsAnError(t *testing.T) {
	runner := newRunner(t)
	_, err := runner.Run(t.Context(), fixed("/no/such/program"), Request{})
	testenv.WantError(t, err, "/no/such/program")
	wantOutput(t, must(runner.Run(t.Context(), shell("echo fine"), Request{})), "fine\n")

	t.Setenv("TMPDIR", "/no/such/folder")
	_, err = NewRunner()
	testenv.WantError(t, err, "/no/such/folder")
}

func TestCloseEndsEverything(t *testing.T) {
	program, temp := actor(t), t.TempDir()
	t.Setenv("TMPDIR", temp)
	runner := must(NewRunner())
	session := must(runner.Start(t.Context(), program, args("sleep 120000", Limits{})))
	if err := errors.Join(runner.Close(), runner.Close()); err != nil {
		t.Error(err)
	}
	if got := must(session.Wait()); got.Outcome != Killed || len(must(os.ReadDir(temp))) > 0 {
		t.Errorf("%v, leaving %v", got.Outcome, must(os.ReadDir(temp)))
	}
	_, err := runner.Run(t.Context(), program, Request{})
	testenv.WantError(t, err, "closed")
}

func BenchmarkRun(b *testing.B) {
	program := actor(b)
	b.RunParallel(func(pb *testing.PB) {
		runner := must(NewRunner())
		defer runner.Close()
		for pb.Next() {
			must(runner.Run(b.Context(), program, Request{Args: []string{"add"}, Stdin: []byte("1 2\n")}))
		}
	})
}

func TestCrashExplainsTheSignalsOfEverySystem(t *testing.T) {
	for signal, want := range map[string]string{
		"":           "",
		"SIGFPE":     "SIGFPE (an integer division or remainder by zero)",
		"SIGKILL":    "SIGKILL (killed)",
		"signal 40":  "signal 40 (signal 40)",
		"0xC0000094": "exception 0xC0000094 (an integer division or remainder by zero)",
	} {
		if got := (Result{Signal: signal}).Crash(); got.String() != want || got.IsZero() != (want == "") {
			t.Errorf("%q gives %q, want %q", signal, got, want)
		}
	}
}
