//go:build unix

package run

import (
	"io"
	"os"
	"testing"
	"time"
)

// The portable way to start a program is what macOS uses, and it runs on Linux too.
func TestWithoutHelper(t *testing.T) {
	parent := t.TempDir()
	space, err := withoutHelper(parent)
	if err != nil {
		t.Fatal(err)
	}
	const child = "(sleep 60; echo outlived >&2)"
	for _, c := range []struct {
		script string
		wall   time.Duration
		kill   bool
		stop   Outcome
		code   int
	}{
		{child + " & exit 3", time.Hour, false, Exited, 3},
		{child + " & sleep 60", 20 * time.Millisecond, false, OverWall, -1},
		{"sleep 60", time.Hour, true, Killed, -1},
		{"echo too much; sleep 60", time.Hour, false, OverOutput, -1},
	} {
		output, _ := os.Create(space.Dir + "/../stdout")
		ours, theirs, _ := os.Pipe()
		process, err := space.start(task{
			argv: []string{"/bin/sh", "-c", c.script}, dir: space.Dir, stdin: output, stdout: output, stderr: theirs,
			bounds: bounds{Limits: Limits{CPU: time.Hour, Wall: c.wall, Memory: 1 << 30, Output: 4}, Stack: 8 << 20},
		})
		if err != nil {
			t.Fatal(err)
		}
		theirs.Close()
		if c.kill {
			process.kill()
		}
		if exit, err := process.wait(); err != nil || exit.Outcome != c.stop || exit.ExitCode != c.code {
			t.Errorf("%s: %+v, %v", c.script, exit, err)
		}
		if last, err := io.ReadAll(ours); err != nil || len(last) > 0 {
			t.Errorf("%s: a child lived to its end: %q, %v", c.script, last, err)
		}
		ours.Close()
		output.Close()
	}
	err = space.Close()
	if left, _ := os.ReadDir(parent); err != nil || len(left) > 0 {
		t.Errorf("Close left %v: %v", left, err)
	}
}
