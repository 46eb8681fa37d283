package folder

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/testenv"
)

func TestMain(m *testing.M) {
	run.ServeIfHelper()
	os.Exit(m.Run())
}

// tree maps file names to contents.
type tree map[string]string

func (files tree) with(more tree) tree {
	all := maps.Clone(files)
	maps.Copy(all, more)
	return all
}

func (files tree) write(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		testenv.NeedToolFor(t, name)
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, []byte(text), 0o666))
	}
	return dir
}

func (files tree) open(t *testing.T) *judge.Problem {
	t.Helper()
	return open(t, files.write(t), Options{})
}

func open(t *testing.T, name string, options Options) *judge.Problem {
	t.Helper()
	opened, err := Open(t.Context(), name, options)
	must(t, err)
	t.Cleanup(func() { must(t, opened.Close()) })
	return opened.Problem
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func shell(t *testing.T, script string) *judge.Program {
	t.Helper()
	program, err := judge.Build(t.Context(), build.Source{Argv: []string{testenv.Need(t, "sh"), "-c", script, "sh"}}, build.Profile{})
	must(t, err)
	return program
}

func printing(output string) *judge.Program {
	return judge.Func("program", func([]byte) ([]byte, error) { return []byte(output), nil })
}

func echo() *judge.Program {
	return judge.Func("program", func(input []byte) ([]byte, error) { return input, nil })
}

func wantVerdict(t *testing.T, problem *judge.Problem, program *judge.Program, want judge.Verdict) *judge.Report {
	t.Helper()
	report, err := judge.Judge(t.Context(), problem, program, judge.Options{Seed: 1})
	must(t, err)
	if report.Verdict != want {
		reason := ""
		if report.Failure != nil {
			reason = report.Failure.Origin + ": " + report.Failure.Reason
		}
		t.Fatalf("%s: got %s, want %s; %s", program.Name, report.Verdict, want, reason)
	}
	return report
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}

func wantSaid(t *testing.T, words string, said ...string) {
	t.Helper()
	if !strings.Contains(strings.Join(said, "\n"), words) {
		t.Errorf("%q lacks %q", said, words)
	}
}

func caseNames(problem *judge.Problem) string {
	var names []string
	for c := range problem.Cases(1) {
		if c.Optional {
			break
		}
		names = append(names, c.Name)
	}
	return strings.Join(names, " ")
}
