package compat_test

import (
	"bufio"
	"io"
	"mime"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// A question is METHOD PATH [Header:value] [+SPACES] [BODY], then "=>" and what to pin of the answer.
func TestRoutes(t *testing.T) {
	form := regexp.MustCompile(`^(\S+) /(\S*)(?: ([A-Z][\w-]+):(\S+))?(?: \+(\d+))? ?(.*)$`)
	eachRelease(t, "routes.txt", func(t *testing.T, path string) {
		url := serve(t, newWorkplace(t, path))
		hold(t, path, func(question string) []string {
			line, picks, _ := strings.Cut(question, " => ")
			parts := form.FindStringSubmatch(line)
			if parts == nil {
				t.Fatalf("%s is no request", line)
			}
			spaces, _ := strconv.Atoi(parts[5])
			request, err := http.NewRequestWithContext(t.Context(), parts[1], url+parts[2], strings.NewReader(strings.Repeat(" ", spaces)+parts[6]))
			must(t, err)
			if parts[3] != "" {
				request.Header.Set(parts[3], parts[4])
			}
			response, err := http.DefaultClient.Do(request)
			must(t, err)
			defer response.Body.Close()
			body, err := io.ReadAll(response.Body)
			must(t, err)
			facts := []string{"status " + strconv.Itoa(response.StatusCode)}
			if picks != "" {
				kind, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type"))
				facts = append(facts, kind)
			}
			return append(facts, pick(picks, body)...)
		})
	})
}

// serve returns the URL that the server prints first.
func serve(t *testing.T, w workplace) string {
	server := w.shell("exec simpan serve --addr 127.0.0.1:0")
	stdout, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() { _ = server.Process.Kill(); _ = server.Wait() })
	first, _ := bufio.NewReader(stdout).ReadString('\n')
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/\n$`).MatchString(first) {
		t.Fatalf("the first line is %q, want the URL", first)
	}
	return strings.TrimSpace(first)
}
