package formats_test

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/text/msg"
)

// The problem is to repeat a line of at least two numbers, none below 5.
func kitOf(more tree) tree {
	return tree{
		"metadata.yaml":  "title: Repeat\ntimeLimitMs: 1500\nmemoryLimitMb: 128\nauthors: {correct_1.py: x}\n",
		"correct_1.py":   "print(input())",
		"validator.py":   "a = list(map(int, input().split()))\nassert len(a) >= 2 and min(a) >= 5",
		"sample_1.in":    "5 6\n",
		"sample_1.out":   "5\n6\n",
		"rejected_no.py": "(",
	}.with(more)
}

// wrongFrom fails on inputs that hold a number of so many digits.
func wrongFrom(digits int) *judge.Program {
	return judge.Func("program", func(input []byte) ([]byte, error) {
		if slices.ContainsFunc(strings.Fields(string(input)), func(word string) bool { return len(word) >= digits }) {
			return []byte("no\n"), nil
		}
		return input, nil
	})
}

func TestAKitsFixedInputs(t *testing.T) {
	t.Parallel()
	p := kitOf(tree{
		"additional_1.in": "7 8\n", "testcase_2.txt": "9 9\n", "testcase_10.in.txt": "8 8\n", "testcase_10.out.txt": "8 8\n",
		"additional_2.in": "1 1\n", "singlegen_a.py": "print(5, 5)", "singlegen_b.py": "print(6, 6)", "singlegen_b.py.out": "six\n",
	}).open(t)
	wantSaid(t, "(testcase.ac problem: 7 fixed tests, 0 generators, correct_1.py, validator.py)", p.Spec.Title)
	if got := caseNames(p); got != "sample_1.in additional_1.in additional_2.in testcase_2.txt testcase_10.in.txt singlegen_a.py singlegen_b.py" {
		t.Errorf("got %s", got)
	}
	if want := (run.Limits{CPU: 1500 * time.Millisecond, Memory: 128 << 20, Output: 80 << 20}); p.Spec.Limits != want {
		t.Errorf("got %+v", p.Spec.Limits)
	}
	p.Method = nil
	report := wantVerdict(t, p, echo(), judge.WA)
	if report.Cases != 6 || string(report.Failure.Case.Answer) != "six\n" {
		t.Errorf("failed on case %d, %s", report.Cases, report.Failure.Origin)
	}
	wantSaid(t, "additional_2.in was left out: the validator", report.Warnings...)
}

func TestAGeneratedFailureIsShrunkThroughTheValidator(t *testing.T) {
	t.Parallel()
	p := kitOf(tree{"generator_1.py": "import sys\nprint(7, 8, 100 + int(sys.argv[1]) % 900, 9, 6)"}).open(t)
	report, err := p.Judge(t.Context(), wrongFrom(3), judge.Options{Deadline: time.Minute})
	must(t, err)
	got := strings.Fields(string(report.Failure.Case.Input))
	if slices.Sort(got); !slices.Equal(got, []string{"100", "5"}) {
		t.Errorf("shrunk to %q", got)
	}
	wantSaid(t, "generator_1.py ", report.Failure.Origin)
}

func TestSeveralRightAnswers(t *testing.T) {
	t.Parallel()
	special := kitOf(tree{"metadata.yaml": "timeLimitMs: 1000\nisSpecialJudge: true\ncodes: {correct_1.py: pypy3}"})
	warnings := special.open(t).Spec.Warnings
	wantSaid(t, "several right answers and no checker", warnings...)
	wantSaid(t, "pypy3 for correct_1.py, but codes is not supported", warnings...)

	p := kitOf(tree{
		"metadata.yaml": "timeLimitMs: 1000\nisSpecialJudge: true",
		"checker.py":    "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read()[::-1])",
	}).open(t)
	p.Method = nil
	wantVerdict(t, p, echo(), judge.WA)
	if report := wantVerdict(t, p, printing("6 \n5\n\n"), judge.AC); len(report.Warnings) > 0 {
		t.Error(report.Warnings)
	}
}

func TestTheUsersCheckerRulesInEveryLayout(t *testing.T) {
	t.Parallel()
	options := problem.Spec{Checker: testlib(t, `grep -q mine "$2"`)}
	for _, files := range []tree{
		{"1.in": "", "1.out": "x"}, {"1.in": "no answers at all"}, kitOf(tree{"checker.py": "("}),
		packageOf(""), packageOf("validation: custom").with(tree{validatorFile: "exit 43"}),
	} {
		p := open(t, files.write(t), options)
		p.Method = nil
		wantVerdict(t, p, printing("mine"), judge.AC)
		wantVerdict(t, p, echo(), judge.WA)
	}
}

func TestAKitThatLacksSomething(t *testing.T) {
	t.Parallel()
	p := tree{"metadata.yaml": "timeLimitMs: 0\noutputOnly: true", "correct_a.py": "(", "correct_b.py": "print(7)"}.open(t)
	wantSaid(t, "correct_a.py cannot be built here, so correct_b.py is the reference", p.Spec.Warnings...)
	wantVerdict(t, p, printing("7"), judge.AC)
	wantSaid(t, "no validator", wantVerdict(t, p, printing("8"), judge.WA).Notes...)

	files := kitOf(tree{"additional_1.in": "7 8\n"})
	delete(files, "correct_1.py")
	report := wantVerdict(t, files.open(t), echo(), judge.AC)
	wantSaid(t, "no reference", report.Warnings...)
	wantSaid(t, "not run: additional_1.in", report.Warnings...)
}

func TestABrokenKitIsNotTheProgramsFault(t *testing.T) {
	t.Parallel()
	for words, more := range map[string]tree{
		"the generator generator.py exited with status 1": {"generator.py": "1/0"},
		"the reference correct_1.py exited with status 1": {"correct_1.py": "1/0", "more.in": "5 5\n"},
		"the checker checker.py exited with status 3":     {"checker.py": "raise SystemExit(3)"},
		"validator.py does not compile":                   {"validator.py": "("},
	} {
		p, err := prepare(t, kitOf(more).write(t), problem.Spec{})
		if err == nil {
			_, err = p.Judge(t.Context(), echo(), judge.Options{})
		}
		if testenv.WantError(t, err, words); !errors.As(err, new(judge.RefereeError)) {
			t.Errorf("%v is not the referee's", err)
		}
	}
}

func TestFindingTestlib(t *testing.T) {
	t.Parallel()
	const p, header = "testcase/boj/1000", "#define OURS 0\n"
	files := tree{
		p + "/correct.py": "print(1)", p + "/1.in": "",
		p + "/validator.c": "#include \"testlib.h\"\nint main(void) { return OURS; }\n",
	}
	for _, place := range []string{p, "third_party/testlib", "."} {
		dir := files.with(tree{place + "/testlib.h": header}).write(t)
		wantVerdict(t, open(t, filepath.Join(dir, p), problem.Spec{}), printing("1"), judge.AC)
	}
	bare := filepath.Join(files.write(t), p)
	open(t, bare, problem.Spec{Include: []string{tree{"testlib.h": header}.write(t)}})
	_, err := prepare(t, bare, problem.Spec{})
	testenv.WantError(t, err, "validator.c needs testlib.h: get it from https://")
}

func TestAnInteractorRulesOnASavedCase(t *testing.T) {
	t.Parallel()
	dir := tree{"metadata.yaml": "timeLimitMs: 1000", "1.in": "1\n"}.write(t)
	p := open(t, dir, problem.Spec{Interactor: testlib(t, `cat "$1"; read said; [ "$said" = "$(cat "$1")" ]`)})
	saved := problem.Case{Name: msg.Verbatim("kept"), From: problem.FromSaved, Input: []byte("2\n")}
	report, err := p.Judge(t.Context(), shell(t, "read n; echo 1"), judge.Options{First: []problem.Case{saved}})
	must(t, err)
	if report.Verdict != judge.WA || report.Failure.Origin.String() != "kept" {
		t.Errorf("got %+v", report)
	}
}
