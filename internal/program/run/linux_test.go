//go:build linux

package run

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/text/msg"
)

// escapees reads what the actor's "escape" prints: itself, its child and the helper.
func escapees(t *testing.T, output io.Reader) (pids [3]int) {
	t.Helper()
	if _, err := fmt.Fscan(output, &pids[0], &pids[1], &pids[2]); err != nil {
		t.Fatal(err)
	}
	return pids
}

// alive is false for a zombie, which may wait long for a container's init.
func alive(pid int) bool {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	return err == nil && !bytes.Contains(stat, []byte(") Z "))
}

func TestNoProcessOutlivesItsCase(t *testing.T) {
	pids := escapees(t, bytes.NewReader(run(t, actor(t), args("escape 0", Limits{})).Stdout))
	if alive(pids[1]) {
		t.Error("the child of a program that exited is still there")
	}
	session := must(newRunner(t).Start(t.Context(), actor(t), args("escape 120", Limits{})))
	pids = escapees(t, session)
	session.Kill()
	must(io.ReadAll(session))
	if alive(pids[0]) || alive(pids[1]) {
		t.Error("a killed program or its child is still there")
	}
}

func TestNothingOutlivesTheJudge(t *testing.T) {
	program := actor(t)
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
		temp := t.TempDir()
		judge := exec.Command(must(os.Executable()))
		judge.Env = append(os.Environ(), "TMPDIR="+temp, "BE_A_JUDGE_OF="+program.Argv(Limits{})[0])
		judge.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
		output := must(judge.StdoutPipe())
		must(0, judge.Start())
		pids := escapees(t, output)
		must(0, syscall.Kill(-judge.Process.Pid, signal))
		_ = judge.Wait()
		testenv.Eventually(t, "all is gone after "+signal.String(), func() bool {
			return !alive(pids[0]) && !alive(pids[1]) && !alive(pids[2]) && len(must(os.ReadDir(temp))) == 0
		})
	}
}

func TestADeadHelperIsAnErrorAndNoVerdict(t *testing.T) {
	runner := newRunner(t)
	session := must(runner.Start(t.Context(), shell("echo $$ 0 $PPID; exec sleep 120"), args("", Limits{})))
	pids := escapees(t, session)
	must(0, syscall.Kill(pids[2], syscall.SIGKILL))
	_, err := session.Wait()
	testenv.WantError(t, err, "helper process has ended")
	testenv.Eventually(t, "the program is gone", func() bool { return !alive(pids[0]) })
	err = runner.Close()
	if _, missing := os.Stat(runner.space.Dir); err != nil || missing == nil {
		t.Error("the scratch folder is left")
	}
}

// A status of -1 shows that the program was killed, and did not reach its own end.
func TestRunawaysAreStoppedEarly(t *testing.T) {
	program := actor(t)
	for _, mode := range []string{"spin 5000", "child-spins 5000"} {
		got := run(t, program, args(mode, Limits{CPU: 50 * time.Millisecond}))
		if got.Outcome != OverCPU || got.CPU < 50*time.Millisecond || got.ExitCode != -1 {
			t.Errorf("%s: %v after %v", mode, got.Outcome, got.CPU)
		}
	}
	// "eat 1000" is the one that shows a watch too slow to save the machine.
	for _, mode := range []string{"eat 1000", "eat-and-hold 64", "children-eat 12"} {
		got := run(t, program, args(mode, Limits{Memory: 32 * megabyte}))
		if got.Outcome != OverMemory || got.PeakMemory < 32*megabyte || got.PeakMemory > 900*megabyte || got.ExitCode != -1 {
			t.Errorf("%s: %v at %d bytes", mode, got.Outcome, got.PeakMemory)
		}
	}
}

func TestTooManyProcesses(t *testing.T) {
	if got := run(t, actor(t), args("forks 300", Limits{})); got.Outcome != OverMemory {
		t.Errorf("%v", got.Outcome)
	}
}

func TestPeakMemoryIsTheProgramsOwn(t *testing.T) {
	ballast := bytes.Repeat([]byte{1}, 100*megabyte)
	program, runner := actor(t), newRunner(t)
	traced := run(t, shell("set -- $(grep TracerPid /proc/$$/status); test -d /proc/$PPID/task/$2"), Request{}).OK()
	for mode, want := range map[string]int64{"exit 0": 0, "eat 3": 3, "eat 80": 80, "shares 80": 80} {
		if !traced && want < 80 {
			t.Logf("%s is not checked: ptrace is denied", mode)
			continue
		}
		got := must(runner.Run(t.Context(), program, args(mode, Limits{})))
		// The shares of processes that come and go are not read at one instant.
		if spare := 3*megabyte + want*megabyte/2; !got.OK() || got.PeakMemory <= want*megabyte || got.PeakMemory > want*megabyte+spare {
			t.Errorf("%s: %v at %d KB, want a little over %d MB", mode, got.Outcome, got.PeakMemory>>10, want)
		}
	}
	runtime.KeepAlive(ballast)
}

func TestWritesStayInTheScratchFolder(t *testing.T) {
	if len(Unenforced()) > 0 {
		t.Skip("skipped: this kernel has no Landlock")
	}
	dir := t.TempDir()
	must(0, os.WriteFile(dir+"/notes", []byte("mine"), 0o600))
	script := `cd "$0" && { echo x >new; echo x >>notes; rm notes; mv notes moved; mkdir folder; cat notes; }; cd "$TMPDIR"; touch ok; ls`
	wantOutput(t, run(t, shell(script), Request{Args: []string{dir}}), "mineok\n")
	if left := must(filepath.Glob(dir + "/*")); len(left) != 1 {
		t.Errorf("the user's folder holds %v", left)
	}
}

func TestTheGuardIsNamedOnlyWhereItMayBeTheCause(t *testing.T) {
	if len(Unenforced()) > 0 {
		t.Skip("skipped: this kernel has no Landlock")
	}
	for script, named := range map[string]bool{`echo >"$0/new"`: true, `echo >"$0/new"; true`: false, `cat "$0/missing"`: false} {
		if run(t, shell(script), Request{Args: []string{t.TempDir()}}).MetGuard() != named {
			t.Errorf("%s: want %t", script, named)
		}
	}
}

func TestNothingLeaks(t *testing.T) {
	program, runner := actor(t), newRunner(t)
	helper := escapees(t, bytes.NewReader(must(runner.Run(t.Context(), program, args("escape 0", Limits{}))).Stdout))[2]
	count := func() (open [2]int) {
		for range 50 {
			must(must(runner.Start(t.Context(), program, args("exit", Limits{}))).Wait())
			must(runner.Run(t.Context(), program, Request{Args: []string{"exit"}, Files: map[string][]byte{"a": nil}, Collect: []string{"a"}}))
		}
		return [2]int{len(must(os.ReadDir("/proc/self/fd"))), len(must(os.ReadDir(fmt.Sprintf("/proc/%d/fd", helper))))}
	}
	if before, after := count(), count(); after[0] > before[0] || after[1] > before[1] {
		t.Errorf("descriptors in the judge and the helper went from %v to %v", before, after)
	}
	wantOutput(t, must(runner.Run(t.Context(), shell("for fd in 3 4 5 6 7 8 9; do test -e /proc/$$/fd/$fd && echo $fd; done; true"), Request{})), "")
}

func TestWaiting(t *testing.T) {
	program := actor(t)
	start := func(program *Command, line string) *Session {
		return must(newRunner(t).Start(t.Context(), program, args(line, Limits{})))
	}
	wrapped := shell("cat | " + program.Argv(Limits{})[0] + " unflushed; true")
	for name, session := range map[string]*Session{"C": start(program, "unflushed"), "a pipeline": start(wrapped, "")} {
		must(io.WriteString(session, "1 2\n"))
		testenv.Eventually(t, name+" waits with its answer unflushed", session.Waiting)
	}
	testenv.Eventually(t, "poll waits", start(program, "poll -1").Waiting)
	testenv.Eventually(t, "select waits", start(program, "select").Waiting)
}

func TestADeadlockNeedsAReaderWithEmptyHands(t *testing.T) {
	session := must(newRunner(t).Start(t.Context(), actor(t), args("add", Limits{})))
	must(io.WriteString(session, "1 2\n"))
	must(session.Read(make([]byte, 16)))
	testenv.Eventually(t, "the program waits", session.Waiting)
	if Deadlocked(session) {
		t.Error("a reader that has yet to reply counts as waiting")
	}
	go func() { _, _ = io.Copy(io.Discard, session) }()
	testenv.Eventually(t, "both wait", func() bool { return Deadlocked(session) })
}

// The race detector is the judge of this one.
func TestARunnerMayCloseUnderItsReader(t *testing.T) {
	for delay := range 40 {
		runner := newRunner(t)
		session := must(runner.Start(t.Context(), actor(t), args("add", Limits{})))
		ended := make(chan error)
		go func() {
			time.Sleep(time.Duration(delay) * 100 * time.Microsecond)
			_, err := session.Read(make([]byte, 16))
			ended <- err
		}()
		runner.Close()
		if err := <-ended; !errors.Is(err, io.EOF) {
			t.Errorf("got %v", err)
		}
	}
}

// Each program is asked once it has reached the state that might pass for waiting.
func TestWhatIsNotWaiting(t *testing.T) {
	program := shell(`echo $$; exec ` + actor(t).Argv(Limits{})[0] + ` "$0" "$@"`)
	for mode, state := range map[string]string{
		"add": "S", "sleep 120000": "S", "spin 10000": "R", "poll 120000": "S", "other-pipe": "S", "reader-and-sleeper": "S", "exit": "",
		"reader-and-poller": "S", "reader-and-timed-lock": "S", "alarm": "S",
	} {
		session := must(newRunner(t).Start(t.Context(), program, args(mode, Limits{})))
		pids := make([]int, 1+strings.Count(mode, "-and-"))
		for i := range pids {
			must(fmt.Fscanln(session, &pids[i]))
		}
		if mode == "add" {
			must(io.WriteString(session, "1 2\n")) // its answer stays unread
		}
		for _, pid := range pids {
			testenv.Eventually(t, mode+" has settled", func() bool {
				stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
				return state == "" && err != nil || state != "" && bytes.Contains(stat, []byte("(actor) "+state))
			})
		}
		for range 40 {
			if session.Waiting() {
				t.Fatalf("%s counts as waiting", mode)
			}
		}
		session.Kill()
	}
}

func TestAHelpersErrorIsAMessage(t *testing.T) {
	_, err := newRunner(t).Run(t.Context(), fixed("/no/such/program"), Request{})
	if message := msg.Of(err); message.ID != "run:cannot-start" || message.String() != "cannot start /no/such/program: no such file or directory" {
		t.Errorf("got %#v", message)
	}
}
