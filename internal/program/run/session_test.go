//go:build unix

package run

import (
	"context"
	"errors"
	"io"
	"testing"
)

func TestKillUnblocksReadAndWrite(t *testing.T) {
	session := must(newRunner(t).Start(t.Context(), actor(t), args("sleep 120000", Limits{})))
	failures := make(chan error)
	go func() { _, err := session.Read(make([]byte, 1)); failures <- err }()
	go func() { _, err := session.Write(make([]byte, 4*megabyte)); failures <- err }()
	session.Kill()
	if first, second := <-failures, <-failures; first == nil || second == nil {
		t.Error("a read or a write succeeded")
	}
	if got := must(session.Wait()); got.Outcome != Killed || got.Signal != "" {
		t.Errorf("%v by %q", got.Outcome, got.Signal)
	}
}

func TestOutputEndsWithTheProgramAndALateKillChangesNothing(t *testing.T) {
	session := must(newRunner(t).Start(t.Context(), shell("echo bye; exec >&-; sleep 0.05; exit 7"), Request{}))
	said := must(io.ReadAll(session))
	session.Kill()
	if got := must(session.Wait()); string(said) != "bye\n" || got.Outcome != Exited || got.ExitCode != 7 {
		t.Errorf("said %q, then %v with status %d", said, got.Outcome, got.ExitCode)
	}
}

func TestOutputCanBeReadAfterWait(t *testing.T) {
	session := must(newRunner(t).Start(t.Context(), shell("echo bye"), Request{}))
	<-session.Done()
	if said := must(io.ReadAll(session)); string(said) != "bye\n" {
		t.Errorf("said %q", said)
	}
}

func TestSessionOutputLimit(t *testing.T) {
	session := must(newRunner(t).Start(t.Context(), actor(t), args("stdout 100", Limits{Output: 1000})))
	if said, got := must(io.ReadAll(session)), must(session.Wait()); len(said) != 1000 || got.Outcome != OverOutput {
		t.Errorf("%v after %d bytes", got.Outcome, len(said))
	}
}

func TestCancellingEndsASession(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	session := must(newRunner(t).Start(ctx, actor(t), args("add", Limits{})))
	cancel()
	must(io.ReadAll(session))
	if _, err := session.Wait(); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkRoundTrip(b *testing.B) {
	runner := must(NewRunner())
	defer runner.Close()
	session := must(runner.Start(b.Context(), actor(b), args("add", Limits{})))
	question, answer := []byte("1 2\n"), make([]byte, 16)
	for b.Loop() {
		must(session.Write(question))
		must(session.Read(answer))
	}
}
