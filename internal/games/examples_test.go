package games_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/simpan/internal/games"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/testenv"
)

func TestMain(m *testing.M) {
	run.ServeIfHelper()
	os.Exit(m.Run())
}

var verdictOfFolder = map[string]judge.Verdict{
	"accepted": judge.AC, "wrong_answer": judge.WA, "partially_accepted": judge.WA, "time_limit_exceeded": judge.TLE,
	"memory_limit_exceeded": judge.MLE, "run_time_error": judge.RTE, "output_limit_exceeded": judge.OLE,
	"idle": judge.IDLE, "compile_error": judge.CE,
}

func judgeGame(t *testing.T, name string, source build.Source, options judge.Options) *judge.Report {
	t.Helper()
	testenv.NeedToolFor(t, source.Path)
	g, _ := games.Find(name)
	spec, err := g.Spec()
	if err != nil {
		t.Fatal(err)
	}
	p, err := judge.Prepare(t.Context(), spec, g.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	report, err := p.BuildAndJudge(t.Context(), source, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func stated(source []byte, label string) string {
	if match := regexp.MustCompile(label + `: (.*)`).FindSubmatch(source); match != nil {
		return string(match[1])
	}
	return ""
}

func TestEveryExampleGetsItsVerdict(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds and judges every example")
	}
	wrong := 0
	for _, g := range games.All() {
		paths, _ := filepath.Glob(filepath.Join("../../examples", g.Name, "*", "*"))
		for _, path := range paths {
			folder := filepath.Base(filepath.Dir(path))
			want, options := verdictOfFolder[folder], judge.Options{Seed: 1}
			if want != judge.AC {
				wrong++
			} else if ext := filepath.Ext(path); ext != ".c" && ext != ".cpp" {
				options.Cases = 30 // a slow start, hundreds of times, would show nothing more
			}
			t.Run(g.Name+"/"+filepath.Base(path), func(t *testing.T) {
				t.Parallel()
				report := judgeGame(t, g.Name, build.Source{Path: path}, options)
				if report.Verdict != want {
					t.Fatalf("got %s, want %s\n%+v", report.Verdict, want, report.Failure)
				}
				source, _ := os.ReadFile(path)
				if score := stated(source, "Score"); score != "" && score != fmt.Sprint(report.Score.Points) {
					t.Errorf("scored %g, want %s", report.Score.Points, score)
				}
				if want != judge.WA {
					return
				}
				input := report.Failure.ShownInput()
				size := fmt.Sprint(report.Failure.Size.Tokens, " numbers")
				if report.Failure.Replay != nil {
					size = strings.Fields(string(input))[0] + " plates"
				}
				if smallest := stated(source, "Smallest"); size != smallest {
					t.Errorf("shrunk to %s, want %q:\n%s", size, smallest, input)
				}
			})
		}
	}
	if wrong < 25 {
		t.Errorf("found only %d wrong programs", wrong)
	}
}

func TestASeedGivesOneResultWithAnyJobs(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds C++")
	}
	t.Parallel()
	for name, path := range map[string]string{"cardgame": "wrong_answer/xor.cpp", "plates": "partially_accepted/search.cpp"} {
		var results []string
		for _, jobs := range []int{1, 4} {
			r := judgeGame(t, name, build.Source{Path: filepath.Join("../../examples", name, path)}, judge.Options{Seed: 7, Jobs: jobs})
			results = append(results, fmt.Sprint(r.Cases, r.Score, r.Failure.Origin, string(r.Failure.ShownInput())))
		}
		if results[0] != results[1] {
			t.Errorf("%s: %q", name, results)
		}
	}
}
