package cli_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// survivors lists the processes that work in dir or were told of it.
func survivors(dir string) (found []string) {
	processes, _ := filepath.Glob("/proc/[0-9]*")
	for _, process := range processes {
		cwd, _ := os.Readlink(process + "/cwd")
		environment, _ := os.ReadFile(process + "/environ")
		if strings.HasPrefix(cwd, dir) || bytes.Contains(environment, []byte(dir)) {
			found = append(found, process)
		}
	}
	return found
}

func TestInterruptLeavesNothing(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	for _, args := range [][]string{
		{"judge", "cardgame", "--", "sh", "-c", "trap '' TERM INT; setsid sleep 20 & sleep 20"},
		{"judge", "plates", "--cases", "1000000", "--", "simpan", "solve", "plates"},
		{"stress", "--against", "cat", "--input", "n: 1..9", "--cases", "1000000", "--json", "--", "cat"},
	} {
		temporary := t.TempDir()
		command := exec.Command("simpan", args...)
		command.Env = append(os.Environ(), "TMPDIR="+temporary)
		var printed bytes.Buffer
		command.Stdout = &printed
		command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		for waited := 0; len(survivors(temporary)) < 2; waited++ {
			if time.Sleep(5 * time.Millisecond); waited == 2000 {
				t.Errorf("%q started nothing that could be seen", args)
				break
			}
		}
		time.Sleep(time.Duration(random.IntN(100)) * time.Millisecond)
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGINT) // the whole group, as a terminal does
		_ = command.Wait()
		left, _ := os.ReadDir(temporary)
		if status := command.ProcessState.ExitCode(); status != 130 || len(left) > 0 || survivors(temporary) != nil {
			t.Errorf("%q: status %d, left %v and %v", args, status, left, survivors(temporary))
		}
		var report struct {
			Verdict     *string
			Interrupted bool
		}
		if err := json.Unmarshal(printed.Bytes(), &report); slices.Contains(args, "--json") && (err != nil || !report.Interrupted || report.Verdict != nil) {
			t.Errorf("%q printed %s", args, &printed)
		}
	}
}

func TestAFailedWriteIsAnError(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer full.Close()
	reader, closed, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer closed.Close()
	reader.Close()
	for cause, stdout := range map[string]*os.File{"no space left": full, "broken pipe": closed} {
		for _, args := range [][]string{{"gen", "cardgame"}, {"--help"}, {"judge", "cardgame", "--", "true"}} {
			var stderr strings.Builder
			command := exec.Command("simpan", args...)
			command.Stdout, command.Stderr = stdout, &stderr
			_ = command.Run()
			if command.ProcessState.ExitCode() != 2 || !strings.Contains(stderr.String(), "cannot write to standard output: "+cause) {
				t.Errorf("%q: %v, saying %q", args, command.ProcessState, &stderr)
			}
		}
	}
}
