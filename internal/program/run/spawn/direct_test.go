//go:build unix

package spawn

import (
	"io"
	"os"
	"testing"
	"time"
)

// The portable Spawner is what macOS uses, and it runs on Linux too.
func TestDirect(t *testing.T) {
	parent := t.TempDir()
	spawner, err := newDirect(Options{Parent: parent})
	if err != nil {
		t.Fatal(err)
	}
	const child = "(sleep 60; echo outlived >&2)"
	for _, c := range []struct {
		script string
		wall   time.Duration
		kill   bool
		stop   Stop
		code   int64
	}{
		{child + " & exit 3", time.Hour, false, NotStopped, 3},
		{child + " & sleep 60", 20 * time.Millisecond, false, StoppedForWall, -1},
		{"sleep 60", time.Hour, true, StoppedByKill, -1},
		{"echo too much; sleep 60", time.Hour, false, StoppedForOutput, -1},
	} {
		output, _ := diskFile(spawner.Dir(), "stdout")
		ours, theirs, _ := os.Pipe()
		process, err := spawner.Start(Job{
			Argv: []string{"/bin/sh", "-c", c.script}, Stdin: output, Stdout: output, Stderr: theirs,
			Limits: Limits{CPU: time.Hour, Wall: c.wall, Memory: 1 << 30, Stack: 8 << 20, Output: 4},
		})
		if err != nil {
			t.Fatal(err)
		}
		theirs.Close()
		if c.kill {
			process.Kill()
		}
		if exit, err := process.Wait(); err != nil || exit.Stop != c.stop || exit.Code != c.code {
			t.Errorf("%s: %+v, %v", c.script, exit, err)
		}
		if last, err := io.ReadAll(ours); err != nil || len(last) > 0 {
			t.Errorf("%s: a child lived to its end: %q, %v", c.script, last, err)
		}
		ours.Close()
		output.Close()
	}
	err = spawner.Close()
	if left, _ := os.ReadDir(parent); err != nil || len(left) > 0 {
		t.Errorf("Close left %v: %v", left, err)
	}
}
