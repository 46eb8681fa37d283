package icpc_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/simpan/internal/formats"
	"example.com/simpan/internal/formats/icpc"
	"example.com/simpan/internal/games"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	programs "example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/testenv"
)

func TestMain(m *testing.M) {
	run.ServeIfHelper()
	os.Exit(m.Run())
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func build(t *testing.T, name string, passFail bool) *icpc.Package {
	t.Helper()
	g, _ := games.Find(name)
	spec, err := g.Spec()
	must(t, err)
	p, err := judge.Prepare(t.Context(), spec, g.Builtin())
	must(t, err)
	if passFail {
		spec.Subtasks = nil
	}
	frozen, err := p.Freeze(t.Context(), 1)
	must(t, err)
	return icpc.Export(frozen)
}

func exported(t *testing.T, name string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, build(t, name, false).WriteFolder(t.Context(), dir))
	return dir
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(text)
}

// judgeSubmissions judges those in dir that match pattern on the package at name.
func judgeSubmissions(t *testing.T, name, dir, pattern string, check func(t *testing.T, path string, report *judge.Report)) {
	verdicts := map[string]judge.Verdict{
		"accepted": judge.AC, "partially_accepted": judge.WA, "wrong_answer": judge.WA, "time_limit_exceeded": judge.TLE, "run_time_error": judge.RTE,
	}
	opened, err := formats.Open(t.Context(), name, &problem.Spec{})
	must(t, err)
	defer opened.Close()
	p, err := judge.Prepare(t.Context(), opened.Spec, judge.Builtin{})
	must(t, err)
	if warnings := opened.Spec.Warnings; len(warnings) > 0 {
		t.Error(warnings)
	}
	paths, _ := filepath.Glob(filepath.Join(dir, "submissions", "*", pattern))
	stated := map[judge.Verdict]bool{}
	for _, path := range paths {
		want := verdicts[filepath.Base(filepath.Dir(path))]
		stated[want] = true
		t.Run(filepath.Base(path), func(t *testing.T) {
			testenv.NeedToolFor(t, path)
			report, err := p.BuildAndJudge(t.Context(), programs.Source{Path: path}, judge.Options{})
			must(t, err)
			if report.Verdict != want {
				t.Fatalf("got %s, want %s\n%+v", report.Verdict, want, report.Failure)
			}
			check(t, path, report)
		})
	}
	if !stated[judge.AC] || !stated[judge.WA] {
		t.Errorf("no right and wrong submissions among %q", paths)
	}
}

func TestEverySubmissionGetsItsVerdict(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds and judges every submission")
	}
	testenv.Need(t, "g++")
	for _, g := range games.All() {
		t.Run(g.Name, func(t *testing.T) {
			t.Parallel()
			pack, dir := build(t, g.Name, false), t.TempDir()
			must(t, pack.WriteFolder(t.Context(), dir))
			judgeSubmissions(t, dir, dir, "*", func(t *testing.T, path string, report *judge.Report) {
				if report.Verdict == judge.AC && report.Cases != pack.Tests || (report.Score != nil) != (pack.Subtasks > 0) {
					t.Fatalf("ran %d of %d tests, with the score %v", report.Cases, pack.Tests, report.Score)
				}
				if report.Score == nil {
					return
				}
				// Kattis calls a submission with any points at all partially accepted.
				want := 0.0
				if report.Verdict == judge.AC {
					want = 100
				} else if strings.Contains(path, "partially_accepted") {
					want, _ = strconv.ParseFloat(regexp.MustCompile(`Score: (\d+)`).FindStringSubmatch(read(t, path))[1], 64)
				}
				if report.Score.Points != want || report.Score.Max != 100 {
					t.Errorf("scored %+v, want %g", report.Score, want)
				}
			})
		})
	}
}

func TestAPassFailZipHasNoScores(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds C++")
	}
	t.Parallel()
	testenv.Need(t, "g++")
	pack, dir, zipped := build(t, "plates", true), t.TempDir(), filepath.Join(t.TempDir(), "new", "plates.zip")
	must(t, pack.WriteFolder(t.Context(), dir))
	must(t, pack.WriteZip(t.Context(), zipped))
	if text := read(t, dir, "problem.yaml") + read(t, dir, "problem_statement/problem.en.tex"); regexp.MustCompile(`(?i)scor|subtask`).MatchString(text) {
		t.Error(text)
	}
	judgeSubmissions(t, zipped, dir, "*.cpp", func(t *testing.T, path string, report *judge.Report) {
		if report.Score != nil || strings.Contains(path, "partially_accepted") {
			t.Errorf("%s has the score %v", path, report.Score)
		}
	})
}
