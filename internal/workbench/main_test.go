package workbench_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/workbench"
)

func TestMain(m *testing.M) {
	run.ServeIfHelper()
	os.Exit(m.Run())
}

const (
	statement = `Largest
time limit per test: 1 second

Input
The first line contains one integer n (1 ≤ n ≤ 100).
The second line contains n integers a1, a2, …, an (−50 ≤ ai ≤ 50).

Output
Print the largest.

Example
input
3
4 9 2
output
9
`
	right    = "input()\nprint(max(map(int, input().split())))\n"
	fromZero = "input()\nprint(max(0, *map(int, input().split())))\n"
)

type (
	tree   = map[string]string
	object = map[string]any
)

// largest is a problem with a wrong program chosen.
func largest() tree {
	return tree{"largest/statement.txt": statement, "largest/correct.py": right, "largest/programs/main.py": fromZero}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A server is a workbench on two ports that the test took.
type server struct {
	t   *testing.T
	dir string
	// url has the secret; origin and receiver end with the port.
	url, origin, secret, receiver string
	stop                          func()
}

func start(t *testing.T, files tree) *server {
	s := &server{t: t, dir: filepath.Join(t.TempDir(), "bench")}
	s.write(files)
	s.serve("127.0.0.1:0")
	return s
}

func (s *server) serve(address string) {
	bench, err := workbench.Open(s.dir)
	must(s.t, err)
	page, err := net.Listen("tcp", address)
	must(s.t, err)
	receiver, err := net.Listen("tcp", "127.0.0.1:0")
	must(s.t, err)
	s.url, s.receiver = bench.URL(page), "http://"+receiver.Addr().String()
	s.origin, s.secret, _ = strings.Cut(s.url, "/?secret=")
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- bench.Serve(ctx, page, receiver) }()
	s.stop = sync.OnceFunc(func() {
		cancel()
		must(s.t, <-served)
		must(s.t, bench.Close())
	})
	s.t.Cleanup(s.stop)
}

// write saves files as an editor would.
func (s *server) write(files tree) {
	for name, text := range files {
		testenv.NeedToolFor(s.t, name)
		path := filepath.Join(s.dir, name)
		must(s.t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(s.t, os.WriteFile(path+"~", []byte(text), 0o666))
		must(s.t, os.Rename(path+"~", path))
	}
}

func (s *server) holds(name, want string) {
	s.t.Helper()
	if got, err := os.ReadFile(filepath.Join(s.dir, name)); err != nil || string(got) != want {
		s.t.Errorf("%s holds %q, want %q: %v", name, got, want, err)
	}
}

// snapshot returns every file under a folder, and a link as nothing.
func snapshot(t *testing.T, dir string) tree {
	files := tree{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if files[name] = ""; err == nil && entry.Type().IsRegular() {
			data, _ := os.ReadFile(filepath.Join(dir, name))
			files[name] = string(data)
		}
		return err
	}))
	return files
}

// send takes headers in pairs.
func (s *server) send(method, url, body string, headers ...string) (int, string) {
	s.t.Helper()
	request, err := http.NewRequest(method, url, strings.NewReader(body))
	must(s.t, err)
	request.Close = true
	for i := 0; i < len(headers); i += 2 {
		if request.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			request.Host = headers[i+1]
		}
	}
	response, err := http.DefaultClient.Do(request)
	must(s.t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	must(s.t, err)
	return response.StatusCode, string(answer)
}

// ask calls a route as the page does.
func (s *server) ask(route string, request object) string {
	s.t.Helper()
	body, _ := json.Marshal(request)
	status, answer := s.send(http.MethodPost, s.origin+"/api/"+route, string(body), "Authorization", "Bearer "+s.secret, "Origin", s.origin)
	if status != http.StatusOK {
		s.t.Fatalf("%s: %d %s", route, status, answer)
	}
	return answer
}

func (s *server) expect(route string, request object, wants ...string) string {
	s.t.Helper()
	answer := s.ask(route, request)
	for _, want := range wants {
		if !strings.Contains(answer, want) {
			s.t.Errorf("%s %.200v lacks %s:\n%.3000s", route, request, want, answer)
		}
	}
	return answer
}

type runJSON struct {
	ID     string
	Result json.RawMessage
}

// await returns the ID of a problem's "hunt" or "trial", once that has a result, which must hold each of wants.
func (s *server) await(problem, which string, wants ...string) string {
	s.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		var state struct{ Hunt, Trial runJSON }
		must(s.t, json.Unmarshal([]byte(s.ask("state", object{"problem": problem})), &state))
		found := map[string]runJSON{"hunt": state.Hunt, "trial": state.Trial}[which]
		if found.Result == nil {
			continue
		}
		for _, want := range wants {
			if !bytes.Contains(found.Result, []byte(want)) {
				s.t.Errorf("the %s lacks %s:\n%.3000s", which, want, found.Result)
			}
		}
		return found.ID
	}
	s.t.Fatalf("no %s ended: %.3000s", which, s.ask("state", object{"problem": problem}))
	return ""
}
