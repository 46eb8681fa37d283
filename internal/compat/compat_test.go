// Package compat_test holds this build to what each release promised. Every
// folder of testdata is a release; testdata/README.md describes the files.
package compat_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/simpan/internal/cli"
)

var record = flag.String("record", "", "let the release `BINARY` answer the questions that have no answer yet")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"simpan": func() { os.Exit(cli.Main()) }})
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eachRelease runs test on the files of each release that match name.
func eachRelease(t *testing.T, name string, test func(t *testing.T, path string)) {
	t.Parallel()
	paths, err := filepath.Glob(filepath.Join("testdata", "*", name))
	must(t, err)
	if len(paths) == 0 {
		t.Fatalf("no release has %s", name)
	}
	for _, path := range paths {
		t.Run(strings.TrimPrefix(filepath.ToSlash(path), "testdata/"), func(t *testing.T) { test(t, path) })
	}
}

// hold asks each question in a file, and wants every fact pinned beneath it to
// be in the answer. Further facts are additions, and pass. Recording fills in
// only a question with no facts, so nothing rewrites a promise.
func hold(t *testing.T, path string, ask func(question string) (facts []string)) {
	text, err := os.ReadFile(path)
	must(t, err)
	lines := strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
	var recorded strings.Builder
	for i, question := range lines {
		recorded.WriteString(question + "\n")
		if question == "" || question[0] == '#' || question[0] == '\t' {
			continue
		}
		facts, pinned := ask(question), factsAtStart(lines[i+1:])
		if len(pinned) == 0 && *record != "" {
			recorded.WriteString("\t" + strings.Join(facts, "\n\t") + "\n")
		} else if len(pinned) == 0 {
			t.Errorf("%s:%d: nothing is pinned for %s", path, i+1, question)
		}
		if lost := without(pinned, facts); len(lost) > 0 {
			t.Errorf("%s:%d: %s\npromised:\n\t%s\nnow:\n\t%s", path, i+1, question, strings.Join(lost, "\n\t"), strings.Join(without(facts, pinned), "\n\t"))
		}
	}
	if *record != "" {
		must(t, os.WriteFile(path, []byte(recorded.String()), 0o644))
	}
}

func factsAtStart(lines []string) (facts []string) {
	for _, line := range lines {
		fact, indented := strings.CutPrefix(line, "\t")
		if !indented {
			break
		}
		facts = append(facts, fact)
	}
	return facts
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(s string) bool { return slices.Contains(some, s) })
}
