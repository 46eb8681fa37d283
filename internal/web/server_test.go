package web_test

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/web"
)

func request(method, path, body string, headers ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	w := httptest.NewRecorder()
	web.Handler().ServeHTTP(w, r)
	return w
}

func TestRoutes(t *testing.T) {
	for _, c := range []struct {
		method, path, body string
		status             int
		want               string
	}{
		{"GET", "/", "", 200, "<!doctype html>"},
		{"GET", "/static/js/", "", 404, ""},
		{"GET", "/server.go", "", 404, ""},
		{"GET", "/api/explain/cardgame", "", 405, ""},
		{"POST", "/api/explain/cardgame", `{"input": "3 4 5 7"}`, 200, `"winning_card":7`},
		{"POST", "/api/explain/overhand", `{"input": "5 3 1", "settings": {"cards": 10}}`, 200, `"deck":[9,8,5,6,7,0,1,2,3,4]`},
		{"POST", "/api/explain/overhand", `{"input": "1 1", "settings": {"cards": 10001}}`, 200, `expected cards (2 to 10000)`},
		{"POST", "/api/explain/cardgame", `{"input": "1\n<b>"}`, 200, `{"fault":{"field":"input","line":2,"column":1,"cause":"found \"\u003cb\u003e\"`},
		{"POST", "/api/explain/chess", `{}`, 404, "no such game"},
		{"POST", "/api/explain/cardgame", `{"file": "x"}`, 400, "malformed"},
		{"POST", "/api/explain/cardgame", `{"input": "` + strings.Repeat("1 ", 1<<17) + `"}`, 413, "limit of 256 KB"},
		{"POST", "/api/play/cardgame", `{"input": "1 9223372036854775807"}`, 200, `"card":"9223372036854775807"`},
		{"POST", "/api/play/cardgame", `{"input": "1 1", "moves": ["1", "1"]}`, 200, "in move 2, the game is over"},
		{"POST", "/api/play/plates", `{"input": "4 here RRBB 0 0", "moves": ["1 2"]}`, 200, `"moves":["1 2",`},
		{"POST", "/api/play/tournament", `{}`, 404, "no such game"},
		{"POST", "/api/mix", `{"input": "5 3 1", "cards": 10}`, 200, `"at_least":`},
		{"POST", "/api/mix", `{"input": "5 3 1", "cards": -9}`, 200, "expected cards (2 to 1000)"},
		{"POST", "/api/audit", `{"input": "2 1 3", "start": "?"}`, 200, `"field":"start"`},
		{"POST", "/api/audit", `{"input": "` + strings.Repeat("1 ", 1<<21) + `"}`, 413, "limit of 4096 KB"},
		{"POST", "/api/deal/plates", `{"size": 257}`, 200, "expected size (2 to 256)"},
		{"POST", "/api/deal/plates", `{}`, 200, "found 0, expected size (2 to 256)"},
		{"POST", "/api/explain/plates", `{"settings": {"cards": 5}}`, 200, `"\"cards\" does not apply to plates"`},
		{"POST", "/api/explain/chess?locale=ko", `{}`, 404, "없는 게임입니다"},
		{"POST", "/api/explain/chess?locale=fr", `{}`, 404, "no such game"},
		{"POST", "/api/explain/cardgame?locale=ko", `{"input": "0"}`, 200, `"column":1,"cause":"카드 수(1~1000000) 자리에`},
		{"POST", "/api/play/cardgame?locale=ko", `{"input": "1 1", "moves": ["1", "1"]}`, 200, "2번째 수: 게임이 이미 끝났습니다"},
		{"POST", "/api/mix?locale=ko", `{"input": "5 3 1", "cards": 2000}`, 200, "카드 수(2~1000)"},
	} {
		got := request(c.method, c.path, c.body, "Accept-Language", "ko")
		if got.Code != c.status || !strings.Contains(got.Body.String(), c.want) {
			t.Errorf("%s %s %.60s: got %d %.200s, want %d and %s", c.method, c.path, c.body, got.Code, got.Body, c.status, c.want)
		}
		if policy := got.Header().Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s %s: the policy is %q", c.method, c.path, policy)
		}
	}
}

func TestThePageGetsEveryFileThatItNames(t *testing.T) {
	var served map[string]map[string]msg.Entry
	if err := json.Unmarshal(request("GET", "/static/catalogue.json", "").Body.Bytes(), &served); err != nil {
		t.Fatal(err)
	}
	named := map[string]bool{}
	scripts, _ := filepath.Glob("static/js/*.js")
	for _, script := range scripts {
		source := request("GET", "/"+filepath.ToSlash(script), "").Body.String()
		for _, call := range regexp.MustCompile("say\\([\"`]([a-z]+):").FindAllStringSubmatch(source, -1) {
			named[call[1]] = true
		}
	}
	for file := range named {
		if len(served[file]) == 0 {
			t.Errorf("%s.yaml is not served", file)
		}
	}
	if len(named) != len(served) {
		t.Errorf("%d files are served, but the scripts name %v", len(served), named)
	}
}

func TestOtherSitesCannotPost(t *testing.T) {
	if got := request("POST", "/api/deal/plates", `{"size": 4}`, "Sec-Fetch-Site", "cross-site"); got.Code != http.StatusForbidden {
		t.Errorf("got %d %s", got.Code, got.Body)
	}
}

func TestServeStopsWithItsContext(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopped := make(chan error, 1)
	go func() { stopped <- web.Serve(ctx, listener) }()
	response, err := http.Get("http://" + listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, err := io.ReadAll(response.Body); err != nil || !strings.Contains(string(body), "simpan") {
		t.Errorf("got %q, %v", body, err)
	}
	stop()
	if err := <-stopped; err != nil {
		t.Error(err)
	}
	if err := listener.Close(); err == nil {
		t.Error("the listener was left open")
	}
}

func FuzzRequest(f *testing.F) {
	f.Add(`{"input": "4 here RRBB", "side": "first", "moves": ["0 1", "1 2"], "undo": true}`)
	f.Add(`{"input": "2 1 1", "settings": {"cards": 2}}`)
	f.Add(`{"size": 2}`)
	f.Fuzz(func(t *testing.T, body string) {
		for _, route := range []string{"explain/overhand", "explain/tournament", "play/cardgame", "play/plates", "deal/cardgame"} {
			if got := request("POST", "/api/"+route, body); got.Code >= 500 || !json.Valid(got.Body.Bytes()) {
				t.Errorf("%s: got %d %s", route, got.Code, got.Body)
			}
		}
	})
}
