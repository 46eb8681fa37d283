package formats_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/testenv"
)

func packageOf(settings string) tree {
	return tree{"problem.yaml": settings, "data/secret/1.in": "in\n", "data/secret/1.ans": "Yes 100\n"}
}

const validatorFile = "output_validators/v/run"

func TestPackageLimits(t *testing.T) {
	t.Parallel()
	const stated = "limits:\n  time_limit: 3\n  memory: 64\n  output: 2\n  time_multiplier: 5\n"
	for _, c := range []struct {
		files   tree
		want    run.Limits
		warning string
	}{
		{packageOf("# nothing\n"), run.Limits{CPU: 2 * time.Second, Memory: 1 << 30, Output: 8 << 20}, "time_multiplier is not supported, so 2 s"},
		{packageOf(stated), run.Limits{CPU: 3 * time.Second, Memory: 64 << 20, Output: 2 << 20}, ""},
		{packageOf(stated).with(tree{".timelimit": "0.5\n"}), run.Limits{CPU: 3 * time.Second, Memory: 64 << 20, Output: 2 << 20}, ""},
		{packageOf("").with(tree{".timelimit": "0.5\n", "domjudge-problem.ini": "timelimit=4"}), run.Limits{CPU: time.Second / 2, Memory: 1 << 30, Output: 8 << 20}, ""},
		{packageOf("limits: {memory: 2}").with(tree{"domjudge-problem.ini": "name = A\nTimeLimit = '4' ; s\n"}), run.Limits{CPU: 4 * time.Second, Memory: 4 << 20, Output: 8 << 20}, "2 MB is raised"},
	} {
		p := c.files.open(t)
		if p.Spec.Limits != c.want || c.warning == "" && p.Spec.Warnings != nil {
			t.Errorf("%q: got %+v, %q", c.files, p.Spec.Limits, p.Spec.Warnings)
		}
		wantSaid(t, c.warning, p.Spec.Warnings...)
		wantSaid(t, "(ICPC package: 1 test, the default validator)", p.Spec.Title)
	}
}

func TestDefaultValidatorFlags(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ flags, right, wrong string }{
		{"", " yES\n\n100", "Yes 100.0\n"},
		{"case_sensitive", "Yes\n100", "yes 100\n"},
		{"space_change_sensitive", "YES 100\n", "Yes 100"},
		{"float_absolute_tolerance 0.1", "Yes 1.0005e2", "Yes 101"},
		{"float_relative_tolerance 0.1", "Yes 109", "Yes 111"},
		{"float_tolerance 0", "Yes 100.0", "Yes nan"},
	} {
		for _, files := range []tree{
			packageOf("validator_flags: " + c.flags),
			packageOf("").with(tree{"data/testdata.yaml": "output_validator_flags: " + c.flags, "data/secret/testdata.yaml": "# inherits\n"}),
			packageOf("").with(tree{"data/testdata.yaml": "output_validator_flags: " + c.flags, "data/secret/testdata.yaml": "---\nnull"}),
		} {
			p := files.open(t)
			wantVerdict(t, p, printing(c.right), judge.AC)
			wantVerdict(t, p, printing(c.wrong), judge.WA)
		}
	}
}

func TestWhatIsNotSupportedIsRefusedByName(t *testing.T) {
	t.Parallel()
	group := func(settings string) tree { return packageOf("").with(tree{"data/secret/testdata.yaml": settings}) }
	for words, files := range map[string]tree{
		`problem_format_version "2025-09"`:             packageOf("credits: x\nproblem_format_version: 2025-09\ntype: [scoring]"),
		`problem_format_version "2023-07-draft"`:       packageOf("problem_format_version: 2023-07-draft"),
		`problem.yaml:2:1: the key "languages"`:        packageOf("name: x\nlanguages: c"),
		`the key "validation_passes"`:                  packageOf("limits:\n  validation_passes: 2"),
		`the type "submit-answer"`:                     packageOf("type: submit-answer"),
		`"multi-pass" in validation`:                   packageOf("validation: custom multi-pass"),
		`the objective "min"`:                          packageOf("type: scoring\ngrading: {objective: min}"),
		`problem.yaml: the flag "sorted"`:              packageOf("validator_flags: sorted"),
		`after float_tolerance`:                        packageOf("validator_flags: float_tolerance"),
		`problem.yaml:2:11: found "lots"`:              packageOf("limits:\n  memory: lots"),
		`memory is -1`:                                 packageOf("limits: {memory: -1}"),
		`problem.yaml:1:`:                              packageOf("name: [x"),
		`past the limit of 12 aliases`:                 packageOf("name: &a [x]\nkeywords: [" + strings.Repeat("*a, ", 13) + "]"),
		`problem.yaml:1:39: past the limit`:            packageOf("name: " + strings.Repeat("[", 1000)),
		`holds no program`:                             packageOf("validation: custom"),
		`more than one output validator (a and b)`:     packageOf("validation: custom").with(tree{"output_validators/a/run": "", "output_validators/b/run": ""}),
		`include: code that is added`:                  packageOf("").with(tree{"include/c/x.h": ""}),
		`output_validator: this folder`:                packageOf("").with(tree{"output_validator/run": ""}),
		`.timelimit: found "soon"`:                     packageOf("").with(tree{".timelimit": "soon"}),
		`special_compare`:                              packageOf("").with(tree{"domjudge-problem.ini": "special_compare=float"}),
		`special_run`:                                  packageOf("validation: custom").with(tree{"domjudge-problem.ini": "special_run=talk", validatorFile: ""}),
		`on_reject under grading is "break"`:           packageOf("grading: {on_reject: break}"),
		`test_group.yaml: this file`:                   packageOf("").with(tree{"data/secret/test_group.yaml": "max_score: 5"}),
		`testdata.yaml: grading "custom"`:              group("grading: custom"),
		`the grader flag "median"`:                     group("grader_flags: median"),
		`on_reject is "retry"`:                         group("on_reject: retry"),
		`range is "100"`:                               group("range: 100"),
		`always_accept`:                                group("grader_flags: always_accept"),
		`testdata.yaml: it is past the limit of 64 KB`: group(strings.Repeat("#", 1<<17)),
	} {
		_, err := prepare(t, files.write(t), problem.Spec{})
		testenv.WantError(t, err, words)
	}
}

func TestOwnOutputValidator(t *testing.T) {
	t.Parallel()
	p := packageOf("validation: custom\nvalidator_flags: a").with(tree{
		"data/secret/testdata.yaml": "output_validator_flags: b",
		validatorFile:               `read got; [ "$got" = "$(cat "$1") $4$5" ] && exit 42; echo "not $(cat "$2")" > "$3judgemessage.txt"; exit 43`,
	}).open(t)
	wantVerdict(t, p, printing("in ab\n"), judge.AC)
	wantSaid(t, "the output validator says: not Yes 100", wantVerdict(t, p, printing("Yes 100\n"), judge.WA).Failure.Reason)
}

func TestABrokenValidatorIsNotTheProgramsFault(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ validation, script, words string }{
		{"custom", "exit 0", "exited with status 0"},
		{"custom", "while :; do :; done", "the output validator"},
		{"custom", `: > "$3nextpass.in"; exit 42`, "multi-pass"},
		{"custom", `echo 1 > "$3score.txt"; exit 42`, "wrote score.txt"},
		{"custom score", "exit 42", "in score.txt"},
		{"custom interactive", "exit 1", "the interactor"},
	} {
		p := packageOf("limits: {validation_time: 0.2}\nvalidation: " + c.validation).with(tree{validatorFile: c.script}).open(t)
		_, err := p.Judge(t.Context(), shell(t, "echo 1"), judge.Options{})
		if testenv.WantError(t, err, c.words); !errors.As(err, new(judge.RefereeError)) {
			t.Errorf("%v is not the referee's", err)
		}
	}
}

func TestInteractors(t *testing.T) {
	t.Parallel()
	const talk = `cat "$1"; read said; [ "$said" = in ] && exit %d; exit %d`
	files := packageOf("validation: custom interactive\nlimits: {time_limit: 0.3}").with(tree{validatorFile: fmt.Sprintf(talk, 42, 43)})
	for style, options := range map[string]problem.Spec{"ICPC": {}, "testlib": {Interactor: testlib(t, fmt.Sprintf(talk, 0, 1))}} {
		p := open(t, files.write(t), options)
		for script, want := range map[string]judge.Verdict{
			"read x; echo $x":                     judge.AC,
			"read x; echo no":                     judge.WA,
			"exit 0":                              judge.WA,
			"echo no; kill -SEGV $$":              judge.WA,
			"echo no; sleep 20":                   judge.WA,
			"read x; exit 1":                      judge.RTE,
			"read x; echo $x; exit 1":             judge.RTE,
			"read x; while :; do :; done":         judge.TLE,
			"echo in; while :; do :; done":        judge.TLE,
			"read x; echo no; read y || echo >&2": judge.WA,
			"read x; read y":                      judge.IDLE,
		} {
			t.Run(style+"/"+script, func(t *testing.T) {
				if _, err := os.Stat("/proc/self/syscall"); err != nil && want == judge.IDLE {
					t.Skip("a waiting program cannot be seen here")
				}
				t.Parallel()
				report := wantVerdict(t, p, shell(t, script), want)
				if f := report.Failure; f != nil && (f.Varies || want == judge.WA && len(f.Run.Stderr) > 0) {
					t.Errorf("varies: %t; standard error: %q", f.Varies, f.Run.Stderr)
				}
			})
		}
	}
	_, err := prepare(t, files.write(t), problem.Spec{Comparison: problem.Comparison{Numbers: true, Absolute: 1}})
	testenv.WantError(t, err, "the problem is interactive")
}

func TestScoredGroups(t *testing.T) {
	t.Parallel()
	files := tree{"problem.yaml": "type: scoring", "data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample"}
	for _, name := range []string{"sample/s", "secret/1/a", "secret/1/b", "secret/2/c", "secret/2/d", "secret/2/e", "secret/3/f", "secret/3/g"} {
		files["data/"+name+".in"], files["data/"+name+".ans"] = name[len(name)-1:], "ok"
	}
	const lenient = "grader_flags: accept_if_any_accepted"
	files["data/secret/testdata.yaml"] = lenient
	files["data/secret/1/testdata.yaml"] = "on_reject: break\naccept_score: 20\ngrader_flags: min"
	files["data/secret/2/testdata.yaml"] = "on_reject: break\naccept_score: 10\ngrader_flags: sum"
	files["data/secret/3/testdata.yaml"] = "accept_score: 50\nreject_score: 5\ngrader_flags: avg"
	for _, c := range []struct {
		failing string
		more    tree
		want    string
	}{
		{"", nil, "100 of 100 in 8: 0 20 30 50"},
		{"s", nil, "100 of 100 in 8: 0 20 30 50"},
		{"a", nil, "80 of 100 in 7: 0 0 30 50"},
		{"d", nil, "80 of 100 in 7: 0 20 10 50"},
		{"bf", nil, "57.5 of 100 in 8: 0 0 30 27.5"},
		// A program that is rejected as a whole is warned that its points would not count.
		{"bcf", nil, "27.5 of 100 in 6: 0 0 0 27.5 forfeited"},
		{"a", tree{"data/secret/testdata.yaml": "grader_flags: sum"}, "80 of 100 in 7: 0 0 30 50 forfeited"},
		{"s", tree{"data/testdata.yaml": "grader_flags: ignore_sample"}, "0 of 100 in 1: 0 0 0 0"},
		{"c", tree{"problem.yaml": "type: scoring\ngrading: {accept_score: 2, reject_score: 1, on_reject: grade, range: 0 50}"}, "9 of 50 in 8: 0 2 5 2"},
		{"b", tree{"data/secret/testdata.yaml": "on_reject: break"}, "0 of 100 in 3: 0 0 0 0"},
		{"f", tree{"data/secret/testdata.yaml": lenient + " max"}, "30 of 50 in 8: 0 20 30 27.5"},
	} {
		want := judge.WA
		if c.failing == "" {
			want = judge.AC
		}
		report := wantVerdict(t, files.with(c.more).open(t), judge.Func("program", func(input []byte) ([]byte, error) {
			if strings.Contains(c.failing, string(input)) {
				return []byte("no"), nil
			}
			return []byte("ok"), nil
		}), want)
		var points []string
		for _, g := range report.Score.Groups {
			points = append(points, fmt.Sprint(g.Points))
		}
		if strings.Contains(fmt.Sprint(report.Warnings), "Kattis would give no score") {
			points = append(points, "forfeited")
		}
		if got := fmt.Sprintf("%g of %g in %d: %s", report.Score.Points, report.Score.Max, report.Cases, strings.Join(points, " ")); got != c.want {
			t.Errorf("failing %q with %q: got %s, want %s", c.failing, c.more, got, c.want)
		}
	}
}

func TestAValidatorsOwnScore(t *testing.T) {
	t.Parallel()
	p := packageOf("type: scoring\nvalidation: custom score").with(tree{
		"data/testdata.yaml": "range: 0 10", validatorFile: `cat > "$3score.txt"; exit 42`,
	}).open(t)
	if score := wantVerdict(t, p, printing("7.5\n"), judge.AC).Score; score.Points != 7.5 || score.Max != 10 {
		t.Errorf("got %+v", score)
	}
}

func TestTheValidatorIsFoundAmongOtherFiles(t *testing.T) {
	t.Parallel()
	const accepts = "#!/bin/sh\nexit 42\n"
	for _, files := range []tree{
		packageOf("validation: custom").with(tree{"output_validators/v.py": "exit(42)", "output_validators/README": "", "output_validators/doc/LICENSE": ""}),
		packageOf("validation: custom").with(tree{validatorFile: accepts, "output_validators/notes.txt": "", "output_validators/include/v.h": ""}),
		packageOf("validation: custom").with(tree{validatorFile: accepts, "domjudge-problem.ini": "special_compare='cmp'\nspecial_run=run"}),
		packageOf("").with(tree{validatorFile: accepts, "output_validators/w/run": "", "domjudge-problem.ini": "special_compare=v"}),
		packageOf("validation: custom interactive").with(tree{validatorFile: accepts, "domjudge-problem.ini": "special_run=v"}),
	} {
		wantVerdict(t, files.open(t), shell(t, ":"), judge.AC)
	}
}
