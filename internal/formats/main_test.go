package formats_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/simpan/internal/formats"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/text/msg"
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
	return open(t, files.write(t), problem.Spec{})
}

// prepare opens a folder and lays flags over it, as a job does.
func prepare(t *testing.T, name string, flags problem.Spec) (*judge.Problem, error) {
	t.Helper()
	opened, err := formats.Open(t.Context(), name, &flags)
	if err != nil {
		return nil, err
	}
	t.Cleanup(func() { must(t, opened.Close()) })
	opened.Spec.Override(&flags)
	wantPlainData(t, opened.Spec)
	return judge.Prepare(t.Context(), opened.Spec, judge.Builtin{})
}

// wantPlainData holds a Spec to what JSON can carry, which code and cycles are not.
func wantPlainData(t *testing.T, spec *problem.Spec) {
	t.Helper()
	_, err := json.Marshal(spec)
	must(t, err)
}

func open(t *testing.T, name string, flags problem.Spec) *judge.Problem {
	t.Helper()
	p, err := prepare(t, name, flags)
	must(t, err)
	return p
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func script(t *testing.T, text string) build.Source {
	return build.Source{Argv: []string{testenv.Need(t, "sh"), "-c", text, "sh"}}
}

func shell(t *testing.T, text string) *judge.Program {
	t.Helper()
	program, err := judge.Build(t.Context(), script(t, text), build.Profile{})
	must(t, err)
	return program
}

func testlib(t *testing.T, text string) *problem.Checker {
	return &problem.Checker{Program: problem.Program{Source: script(t, text), Flag: "--flag"}, Protocol: problem.Testlib}
}

func printing(output string) *judge.Program {
	return judge.Func("program", func([]byte) ([]byte, error) { return []byte(output), nil })
}

func echo() *judge.Program {
	return judge.Func("program", func(input []byte) ([]byte, error) { return input, nil })
}

func wantVerdict(t *testing.T, p *judge.Problem, program *judge.Program, want judge.Verdict) *judge.Report {
	t.Helper()
	report, err := p.Judge(t.Context(), program, judge.Options{Seed: 1})
	must(t, err)
	if report.Verdict != want {
		reason := ""
		if report.Failure != nil {
			reason = msg.About(report.Failure.Origin, report.Failure.Reason).String()
		}
		t.Fatalf("%s: got %s, want %s; %s", program.Name, report.Verdict, want, reason)
	}
	return report
}

func wantSaid(t *testing.T, words string, said ...msg.Message) {
	t.Helper()
	if !strings.Contains(msg.Join("\n", said...).String(), words) {
		t.Errorf("%q lacks %q", said, words)
	}
}

func caseNames(p *judge.Problem) string {
	var names []string
	for c := range p.Cases(1) {
		if c.Optional {
			break
		}
		names = append(names, c.Name.String())
	}
	return strings.Join(names, " ")
}
