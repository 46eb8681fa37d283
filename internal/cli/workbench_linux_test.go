package cli_test

import (
	"bufio"
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/simpan/internal/testenv"
)

// A workbenchProcess is the command, on ports that the system chose.
type workbenchProcess struct {
	*exec.Cmd
	t              *testing.T
	origin, secret string
}

func startWorkbench(t *testing.T, temporary string, files map[string]string) workbenchProcess {
	testenv.Need(t, "python3")
	dir := filepath.Join(t.TempDir(), "my problems")
	for name, text := range files {
		_ = os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777)
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	w := workbenchProcess{Cmd: exec.Command("simpan", "workbench", dir, "--no-open", "--addr", "127.0.0.1:0", "--companion-port", "0"), t: t}
	w.Env, w.SysProcAttr = append(os.Environ(), "TMPDIR="+temporary), &syscall.SysProcAttr{Setpgid: true}
	out, _ := w.StdoutPipe()
	if err := w.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = w.Process.Signal(os.Interrupt); _ = w.Wait() })
	url, _ := bufio.NewReader(out).ReadString('\n')
	w.origin, w.secret, _ = strings.Cut(strings.TrimSpace(url), "/?secret=")
	return w
}

func (w workbenchProcess) ask(route string, answer any) {
	request, _ := http.NewRequest(http.MethodPost, w.origin+"/api/"+route, strings.NewReader(`{"problem": "p"}`))
	request.Header.Set("Authorization", "Bearer "+w.secret)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		w.t.Fatal(err)
	}
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(answer); err != nil {
		w.t.Fatal(err)
	}
}

func TestAnInterruptedWorkbenchLeavesNothing(t *testing.T) {
	t.Parallel()
	temporary := t.TempDir()
	w := startWorkbench(t, temporary, map[string]string{
		"p/input.shape":      "n: 1..9",
		"p/programs/main.py": "import os\nos.system('setsid sleep 20 & sleep 20')\n",
	})
	w.ask("run", new(any))
	isSleeping := func(process string) bool { name, _ := os.ReadFile(process + "/comm"); return string(name) == "sleep\n" }
	for waited := 0; !slices.ContainsFunc(survivors(temporary), isSleeping); waited++ {
		if time.Sleep(10 * time.Millisecond); waited == 3000 {
			t.Fatal("it started nothing that could be seen")
		}
	}
	_ = syscall.Kill(-w.Process.Pid, syscall.SIGINT) // the whole group, as a terminal does
	err := w.Wait()
	if left, _ := os.ReadDir(temporary); err != nil || len(left) > 0 || survivors(temporary) != nil {
		t.Errorf("%v, left %v and %v", err, left, survivors(temporary))
	}
}

func TestTheWorkbenchsCommandFindsTheSame(t *testing.T) {
	t.Parallel()
	w := startWorkbench(t, t.TempDir(), map[string]string{
		"p/input.shape": "n: 1..99", "it's right.py": "print(input())\n", "wrong.py": "print(min(int(input()), 41) + 0.01)\n",
		"p/.workbench.json": `{"program": "../wrong.py", "reference": "../it's right.py", "seconds": 1.5, "megabytes": 300, "tolerance": 0.02}`,
	})
	w.ask("run", new(any))
	var state struct {
		Hunt struct {
			Result *struct {
				Command string
				Entries []struct {
					Case struct{ Input struct{ After string } }
				}
			}
		}
	}
	for waited := 0; state.Hunt.Result == nil && waited < 3000; waited++ {
		time.Sleep(20 * time.Millisecond)
		w.ask("state", &state)
	}
	result := state.Hunt.Result
	if result == nil || len(result.Entries) != 1 || result.Entries[0].Case.Input.After != "42\n" {
		t.Fatalf("%+v", result)
	}
	printed, _ := exec.Command("sh", "-c", result.Command).CombinedOutput()
	if !strings.Contains(string(printed), ")\n    42\n") || !strings.Contains(string(printed), "1.5 s and 300 MB") {
		t.Errorf("%s\n%s", result.Command, printed)
	}
}
