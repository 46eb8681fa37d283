package formats_test

import (
	"path/filepath"
	"testing"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/testenv"
)

func TestEqualTextsAreEqual(t *testing.T) {
	t.Parallel()
	const utf16Minus = "\xff\xfe\x12\x221\x00\r\x00\n\x00"
	for _, flags := range []problem.Spec{{}, {Checker: testlib(t, `cmp "$2" "$3"`)}} {
		for _, c := range []struct {
			saved, output string
			want          judge.Verdict
		}{
			{"−1\n", "−1\n", judge.AC}, {"１\r\n", "１\r\n", judge.AC}, {"\ufeff１\r\n", "１\n", judge.AC},
			{utf16Minus, "−1\n", judge.AC}, {utf16Minus, "-1\n", judge.AC}, {"1\u00a02\r\n", "1 2\n", judge.AC},
			{"\xa1\xda\r\n", "★\n", judge.AC}, {"\xa1\xda\r\n", "\xa1\xda\n", judge.AC}, {"\xb0\xa1\r\n", "\xb0\xa1\n", judge.AC},
			{"-1\n", "−1\n", judge.WA}, {"−1\n", "−2\n", judge.WA}, {"\xa1\xda\n", "☆\n", judge.WA},
		} {
			wantVerdict(t, open(t, tree{"1.in": "", "1.out": c.saved}.write(t), flags), printing(c.output), c.want)
		}
	}
	failure := wantVerdict(t, tree{"1.in": "", "1.out": "−1 5"}.open(t), printing("−1 6"), judge.WA).Failure
	if wantSaid(t, `"6" in place of "5"`, failure.Reason); string(failure.Case.Answer) != "−1 5" {
		t.Errorf("expected %q", failure.Case.Answer)
	}
}

func TestLeadingSpacesInEachLayout(t *testing.T) {
	t.Parallel()
	const answer = " *\n**\n"
	flat := printing("*\n**\n")
	wantVerdict(t, tree{"1.in": "", "correct.py": `print(" *\n**")`}.open(t), flat, judge.WA)
	report := wantVerdict(t, tree{"1.in": "", "1.out": answer}.open(t), flat, judge.AC)
	wantSaid(t, "On case 1 (1.in), the output passes only because leading spaces are ignored", report.Warnings...)
	pack := tree{".timelimit": "1", "data/secret/1.in": "", "data/secret/1.ans": answer}
	if report := wantVerdict(t, pack.open(t), flat, judge.AC); len(report.Warnings) > 0 {
		t.Error(report.Warnings)
	}
}

func TestAHugeToleranceIsWarnedOf(t *testing.T) {
	t.Parallel()
	var flags problem.Spec
	flags.SetTolerance(1e9)
	report := wantVerdict(t, open(t, tree{"1.in": "", "1.out": "1"}.write(t), flags), printing("2"), judge.AC)
	wantSaid(t, "you may have meant 1e-9", report.Warnings...)
}

func TestPartialCreditIsRefused(t *testing.T) {
	t.Parallel()
	for _, ending := range []string{
		`echo "partially correct (0) " >&2`, `echo "partially correct (1) half" >&2; exit 1`,
		`echo "partially correct (50) " >&2; exit 50`, `echo "points 0.5" >&2`, "exit 7",
	} {
		p := open(t, tree{"1.in": ""}.write(t), problem.Spec{Checker: testlib(t, ending)})
		_, err := p.Judge(t.Context(), echo(), judge.Options{})
		testenv.WantError(t, err, "partial points")
	}
}

func TestOnlyAFailedAssertRejects(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, source, reason string }{
		{"c.py", "import sys\nassert len(open(sys.argv[2]).read()) == 1, 'too long'", "rejects it by an assert: AssertionError: too long"},
		{"c.c", "#include <assert.h>\n#include <stdio.h>\nint main(int n, char **v) { assert(getc(fopen(v[2], \"r\")) == '1'); }", "fopen"},
		{"C.java", "class C { public static void main(String[] a) { assert new java.io.File(a[1]).length() == 1 : \"too long\"; } }", "AssertionError: too long"},
		{"c.js", "require('assert')(require('fs').readFileSync(process.argv[3]).length == 1, 'too long')", "too long"},
		{"c.py", "import sys\nif open(sys.argv[2]).read() != '1':\n  try: assert 0\n  except AssertionError: 1/0", ""},
		{"c.c", "#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char **v) { if (getc(fopen(v[2], \"r\")) != '1') abort(); }", ""},
	} {
		if testing.Short() && c.file == "C.java" {
			continue
		}
		source := build.Source{Path: filepath.Join(tree{c.file: c.source}.write(t), c.file)}
		checker := &problem.Checker{Program: problem.Program{Source: source, Flag: "--checker"}, Protocol: problem.Testlib}
		p := open(t, tree{"1.in": "", "1.out": "1"}.write(t), problem.Spec{Checker: checker})
		wantVerdict(t, p, printing("1"), judge.AC)
		if c.reason != "" {
			wantSaid(t, c.reason, wantVerdict(t, p, printing("22"), judge.WA).Failure.Reason)
			continue
		}
		_, err := p.Judge(t.Context(), printing("22"), judge.Options{})
		testenv.WantError(t, err, "nothing can be said of the judged program")
	}
}
