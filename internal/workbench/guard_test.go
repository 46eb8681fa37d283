package workbench_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// routes come from the source, so that a new one cannot be forgotten.
func routes(t *testing.T) (names []string) {
	source, err := os.ReadFile("server.go")
	must(t, err)
	for _, match := range regexp.MustCompile(`"POST (/api/\w+)"`).FindAllSubmatch(source, -1) {
		names = append(names, string(match[1]))
	}
	if len(names) < 10 {
		t.Fatal(names)
	}
	return names
}

func TestOnlyItsOwnPageIsLetIn(t *testing.T) {
	t.Parallel()
	s, other := start(t, largest()), start(t, nil)
	before, bearer := snapshot(t, s.dir), "Bearer "+s.secret
	port := s.origin[strings.LastIndex(s.origin, ":"):]
	for _, route := range routes(t) {
		for _, headers := range [][]string{
			{},
			{"Origin", s.origin},
			{"Authorization", "Bearer "},
			{"Authorization", "Bearer " + other.secret},
			{"Authorization", bearer[:len(bearer)-1]},
			{"Cookie", "secret=" + s.secret},
			{"Authorization", bearer, "Origin", other.origin},
			{"Authorization", bearer, "Origin", "null"},
			{"Authorization", bearer, "Origin", "https://example.com", "Sec-Fetch-Site", "same-origin"},
			{"Authorization", bearer, "Host", "example.com" + port, "Origin", "http://example.com" + port},
			{"Authorization", bearer, "Host", "localhost.example.com" + port},
			{"Authorization", bearer, "Host", "localhost"},
		} {
			if status, answer := s.send(http.MethodPost, s.origin+route, `{"problem": "largest"}`, headers...); status != http.StatusForbidden || strings.Contains(answer, "largest") {
				t.Errorf("%s with %q: %d %s", route, headers, status, answer)
			}
		}
		if status, _ := s.send(http.MethodPost, s.origin+route, "{}", "Authorization", bearer, "Host", "localhost"+port, "Origin", "http://localhost"+port); status != http.StatusOK {
			t.Errorf("%s at localhost: %d", route, status)
		}
	}
	if status, _ := s.send(http.MethodGet, s.url, "", "Host", "example.com"+port); status != http.StatusForbidden {
		t.Errorf("the page under another name: %d", status)
	}
	for _, path := range []string{"/", "/page/js/server.js", "/static/catalogue.json"} {
		if status, answer := s.send(http.MethodGet, s.origin+path, ""); status != http.StatusOK || strings.Contains(answer, s.secret) || strings.Contains(answer, s.dir) {
			t.Errorf("%s: %d", path, status)
		}
	}
	if status, _ := s.send(http.MethodGet, s.origin+"/largest/correct.py", ""); status != http.StatusNotFound {
		t.Errorf("a file of the folder: %d", status)
	}
	if after := snapshot(t, s.dir); !maps.Equal(before, after) {
		t.Errorf("the folder became %q", after)
	}
}

func TestARequestHasItsLimits(t *testing.T) {
	t.Parallel()
	s := start(t, nil)
	large := strings.Repeat("1 ", 600_000)
	s.expect("save", object{"name": "a.txt", "text": large}, "limit of 1 MB")
	s.expect("create", object{"statement": large}, "limit of 1 MB")
	for body, want := range map[string]int{
		`{"statement": "` + strings.Repeat("1", 8<<20) + `"}`: http.StatusRequestEntityTooLarge,
		`{"statement": 1}`: http.StatusBadRequest,
	} {
		if status, answer := s.send(http.MethodPost, s.origin+"/api/create", body, "Authorization", "Bearer "+s.secret); status != want {
			t.Errorf("%.20s: %d %s", body, status, answer)
		}
	}
	if files := snapshot(t, s.dir); len(files) != 1 {
		t.Errorf("the folder holds %.100q", files)
	}
}

func TestNothingOutsideTheFolderIsReadOrWritten(t *testing.T) {
	t.Parallel()
	s := start(t, largest())
	s.write(tree{"../outside/statement.txt": "PRIVATE", "../outside/a.py": "print('PRIVATE')", "importer.py": "import helper"})
	outside := filepath.Join(s.dir, "../outside")
	before := snapshot(t, outside)
	link := func(name, target string) {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(s.dir, name)), 0o777))
		must(t, os.Symlink(target, filepath.Join(s.dir, name)))
	}
	refuses := func(route string, request object) {
		t.Helper()
		if answer := s.expect(route, request, `"fault"`); strings.Contains(answer, "PRIVATE") {
			t.Errorf("%s %v: %s", route, request, answer)
		}
	}
	link("door", outside)
	link("window.py", "../outside/a.py")
	link("helper.py", "../outside/a.py")
	link("dangling.py", "../outside/new.py")
	for _, name := range []string{"../outside/a.py", filepath.Join(outside, "a.py"), "largest/../../outside/a.py", "door/a.py", "door/new.py", "window.py", "dangling.py"} {
		refuses("save", object{"name": name, "text": "x"})
		refuses("choose", object{"problem": "largest", "choices": object{"program": name}})
		refuses("choose", object{"problem": "largest", "choices": object{"reference": name}})
	}
	problems := []string{"..", "../outside", outside, "door"}
	for problem, inner := range map[string][2]string{
		"a": {"statement.txt", "statement.txt"}, "b": {"tests/1.in", "a.py"}, "c": {"correct.py", "a.py"}, "d": {"programs", "."},
		"e": {".failures", "."}, "f": {".failures/1.in", "a.py"}, "g": {".workbench.json", "a.py"}, "h": {"tests", "."},
	} {
		s.write(tree{problem + "/input.shape": "n: 1..9"})
		link(problem+"/"+inner[0], filepath.Join(outside, inner[1]))
		problems = append(problems, problem)
	}
	s.write(tree{"i/.workbench.json": `{"program": "../../outside/a.py"}`, "j/.workbench.json": `{"program": "../importer.py"}`})
	for _, problem := range append(problems, "i", "j") {
		refuses("state", object{"problem": problem})
		refuses("run", object{"problem": problem})
		refuses("preview", object{"problem": problem, "shape": "n: 1..9"})
		refuses("paste", object{"problem": problem, "text": right})
		refuses("sample", object{"problem": problem, "input": "1"})
		s.ask("forget", object{"problem": problem})
	}
	refuses("save", object{"name": ".hidden/hook", "text": "x"})
	refuses("remove", object{"problem": "largest", "files": []object{{"name": "door/a.py"}}})
	if listing := s.ask("listing", object{}); strings.Contains(listing, "window.py") || strings.Contains(listing, "door") {
		t.Error(listing)
	}
	if after := snapshot(t, outside); !maps.Equal(before, after) {
		t.Errorf("outside is now %q", after)
	}

	// A link that stays inside is followed, and stays a link.
	link("alias.py", filepath.Join(s.dir, "importer.py"))
	var changed struct{ File object }
	must(t, json.Unmarshal([]byte(s.ask("save", object{"name": "alias.py", "text": "x"})), &changed))
	s.ask("save", object{"name": "alias.py", "text": "y", "version": changed.File["version"]})
	s.holds("importer.py", "y")
}

const posted = `{"name": "A. <b>Largest</b>", "timeLimit": 1500, "memoryLimit": 64, "tests": [{"input": "3\n4 9 2\n", "output": "9\n"}]}`

func TestTheReceiverOnlyMakesNewFolders(t *testing.T) {
	t.Parallel()
	s := start(t, tree{"A-b-Largest-b/problem.json": "mine"})
	before := snapshot(t, s.dir)
	for _, test := range []struct {
		method, path, body string
		headers            []string
		status             int
	}{
		{"POST", "/", posted, []string{"Origin", "https://example.com"}, 403},
		{"POST", "/", posted, []string{"Origin", s.origin}, 403},
		{"POST", "/", posted, []string{"Origin", "null"}, 403},
		{"POST", "/", posted, []string{"Origin", "https://chrome-extension.example.com"}, 403},
		{"POST", "/", posted, []string{"Host", "example.com"}, 403},
		{"OPTIONS", "/", "", []string{"Origin", "https://example.com"}, 403},
		{"GET", "/", "", nil, 404},
		{"POST", "/api/listing", "{}", []string{"Authorization", "Bearer " + s.secret}, 404},
		{"POST", "/", "{", nil, 400},
		{"POST", "/", `{"name": "x"}`, nil, 400},
		{"POST", "/", posted + strings.Repeat(" ", 8<<20), nil, 413},
	} {
		if status, answer := s.send(test.method, s.receiver+test.path, test.body, test.headers...); status != test.status {
			t.Errorf("%s %s %q: %d %s", test.method, test.path, test.headers, status, answer)
		}
	}
	for name, folder := range map[string]string{
		"A. <b>Largest</b>": "A-b-Largest-b-2", "../../up": "up", ".hidden": "hidden", "": "problem", "NUL": "problem-NUL", "-큰 수": "큰-수",
		strings.Repeat("가", 300): strings.Repeat("가", 40),
	} {
		body := strings.Replace(posted, "A. <b>Largest</b>", name, 1)
		if status, answer := s.send("POST", s.receiver, body, "Origin", "moz-extension://0a1b"); status != http.StatusOK {
			t.Errorf("%s: %d %s", name, status, answer)
		}
		before[folder], before[folder+"/problem.json"] = "", body
	}
	if after := snapshot(t, s.dir); !maps.Equal(before, after) {
		t.Errorf("the folder holds %q, want %q", after, before)
	}
	s.expect("state", object{"problem": "up"}, "1.5 s · 64 MB · 1 test")
}
