package compat_test

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A question is a command, then "=>" and what shows it to be under way.
func TestInterrupts(t *testing.T) {
	eachRelease(t, "interrupts.txt", func(t *testing.T, path string) {
		w := newWorkplace(t, path)
		hold(t, path, func(question string) []string {
			line, sign, _ := strings.Cut(question, " => ")
			status := interrupt(t, w, line, sign)
			// Nothing can hold an export up, so it may finish before the signal comes.
			for try := 0; status == 0 && sign == "writes" && try < 10; try++ {
				status = interrupt(t, w, line, sign)
			}
			return []string{"exit " + strconv.Itoa(status)}
		})
	})
}

func interrupt(t *testing.T, w workplace, line, sign string) int {
	temporary := t.TempDir()
	command := w.shell("TMPDIR=$0; export TMPDIR; exec " + line)
	command.Args = append(command.Args, temporary)
	stdin, err := command.StdinPipe()
	must(t, err)
	stdout, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())
	ended := make(chan struct{})
	go func() { _ = command.Wait(); close(ended) }()
	endsSoon := func() bool {
		select {
		case <-ended:
			return true
		case <-time.After(time.Millisecond):
			return false
		}
	}
	switch sign {
	case "reads":
		_, _ = stdin.Write(bytes.Repeat([]byte(" "), 2<<20)) // more than a pipe holds
	case "prints":
		_, _ = stdout.Read(make([]byte, 1))
	case "writes":
		for files, _ := os.ReadDir(temporary); len(files) == 0 && !endsSoon(); {
			files, _ = os.ReadDir(temporary)
		}
	default:
		t.Errorf("unknown sign %q", sign)
	}
	// A test run in the background passes on an ignored SIGINT, until the command watches for it.
	for sent := 0; sent < 60_000 && !endsSoon(); sent++ {
		if sent%500 == 0 {
			_ = command.Process.Signal(os.Interrupt)
		}
	}
	_ = command.Process.Kill()
	<-ended
	if status := command.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		return 128 + int(status.Signal()) // as a shell reports it
	}
	return command.ProcessState.ExitCode()
}
