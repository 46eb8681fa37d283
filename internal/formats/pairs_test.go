package formats_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/text/msg"
)

func TestPairsRunInNaturalOrderAndLeftoversAreNamed(t *testing.T) {
	t.Parallel()
	p := tree{
		"t/10.in": "c\n", "t/10.out": "not c\n", "t/2.in": "b\n", "t/2.ans": "b\n", "t/1.in": "", "t/1.out": "",
		"t/3.in": "x\n", "t/4.out": "x\n", "t/a.out": "\x7fELF", "t/._5.in": "", "__MACOSX/t/6.in": "", "t/corrected.py": "", "t/checker.py": "",
	}.open(t)
	wantSaid(t, "t (pairs of files: 3 tests)", p.Spec.Title)
	report := wantVerdict(t, p, echo(), judge.WA)
	if got := caseNames(p); got != "1.in 2.in 10.in" || report.Failure.Origin.String() != "10.in" {
		t.Errorf("ran %s, and failed on %s", got, report.Failure.Origin)
	}
	for _, words := range []string{"not run: 3.in\n", "no input: 4.out\n", "checker.py is not used unless --checker", "2 s is assumed"} {
		wantSaid(t, words, report.Warnings...)
	}
}

func TestAFolderThatIsNoProblemIsRefused(t *testing.T) {
	t.Parallel()
	for words, files := range map[string]tree{
		"found no test":     {"notes.txt": ""},
		"not run: 1.in":     {"1.in": ""},
		"holds 2 problems:": {"a/problem.yaml": "", "b/metadata.yaml": "", "b/1.in": "", "b/1.out": ""},
	} {
		_, err := prepare(t, files.write(t), problem.Spec{})
		testenv.WantError(t, err, words)
	}
}

func TestLinksAreFollowedButNotInCircles(t *testing.T) {
	t.Parallel()
	dir := tree{"a/1.in": "1\n", "a/1.out": "1\n"}.write(t)
	if err := errors.Join(os.Symlink("a", filepath.Join(dir, "b")), os.Symlink("..", filepath.Join(dir, "a/up"))); err != nil {
		t.Skip(err)
	}
	if got := caseNames(open(t, dir, problem.Spec{})); got != "a/1.in b/1.in" {
		t.Errorf("got %s", got)
	}
	must(t, os.Symlink("gone", filepath.Join(dir, "2.in")))
	must(t, os.Symlink("a/1.out", filepath.Join(dir, "2.out")))
	_, err := prepare(t, dir, problem.Spec{})
	testenv.WantError(t, err, "2.in: ")
}

func TestAHugeTestIsRefusedUnread(t *testing.T) {
	t.Parallel()
	dir := tree{"1.in": "", "1.out": ""}.write(t)
	must(t, os.Truncate(filepath.Join(dir, "1.in"), problem.MaxFileBytes+1))
	_, err := prepare(t, dir, problem.Spec{})
	testenv.WantError(t, err, "1.in: it is past the limit of 256 MB")
}

func TestASavedCaseRunsFirstIfItsAnswerIsKnown(t *testing.T) {
	t.Parallel()
	p := tree{"1.in": "1\n", "1.out": "1\n", "2.in": "2\n", "2.out": "3\n"}.open(t)
	first := []problem.Case{
		{Name: msg.Verbatim("other"), From: problem.FromSaved, Input: []byte("7\n")},
		{Name: msg.Verbatim("kept"), From: problem.FromSaved, Input: []byte("2\n")},
	}
	report, err := p.Judge(t.Context(), echo(), judge.Options{First: first})
	must(t, err)
	if f := report.Failure; report.Cases != 1 || f.Origin.String() != "kept" || string(f.Case.Answer) != "3\n" {
		t.Errorf("got %+v", report)
	}
	wantSaid(t, "other was left out", report.Warnings...)
}

// savings are the ways in which an editor might save a text.
func savings() map[string]func(string) string {
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	encoded := func(e encoding.Encoding) func(string) string {
		return func(text string) string {
			text, _ = e.NewEncoder().String(crlf(text))
			return text
		}
	}
	return map[string]func(string) string{
		"CRLF":     crlf,
		"CR":       strings.NewReplacer("\n", "\r").Replace,
		"CRCRLF":   strings.NewReplacer("\n", "\r\r\n").Replace,
		"Ctrl-Z":   func(text string) string { return text + "\x1a" },
		"BOM":      encoded(unicode.UTF8BOM),
		"UTF-16LE": encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE": encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"CP949":    encoded(korean.EUCKR),
	}
}

func TestAnySavingGivesTheCleanFilesResult(t *testing.T) {
	t.Parallel()
	const text = "2 \n\n 가위 똠\n"
	for name, save := range savings() {
		t.Run(name, func(t *testing.T) {
			files := tree{
				"problem.yaml": "name: 가위\nvalidator_flags: space_change_sensitive\nlimits:\n  memory: 99\n", ".timelimit": "3\n",
				"data/testdata.yaml": "output_validator_flags: case_sensitive\n", "data/secret/1.in": text, "data/secret/1.ans": text,
			}
			for file, clean := range files {
				files[file] = save(clean)
			}
			p := files.open(t)
			wantVerdict(t, p, printing(text), judge.AC)
			report := wantVerdict(t, p, printing(text+"\n"), judge.WA)
			if got := string(report.Failure.Case.Input); got != text || report.Limits.Memory != 99<<20 || report.Limits.CPU.Seconds() != 3 {
				t.Errorf("got %q under %+v", got, report.Limits)
			}
		})
	}
}

func TestAnOutputIsHeldToTheAnswerAsItWasSavedToo(t *testing.T) {
	t.Parallel()
	for saved, converted := range map[string]string{"−１\n": "-1\n", "\xb0\xa1\n": "가\n"} {
		p := tree{"1.in": "", "1.out": saved}.open(t)
		wantVerdict(t, p, printing(saved), judge.AC)
		wantVerdict(t, p, printing(converted), judge.AC)
		wantVerdict(t, p, printing("1\n"), judge.WA)
	}
}

func TestTestsAreReadInTheEncodingNamed(t *testing.T) {
	t.Parallel()
	dir := tree{"1.in": "\xc4\xe0\n", "1.out": "\xc4\xe0\n"}.write(t)
	named := open(t, dir, problem.Spec{Encoding: "windows-1251"})
	wantVerdict(t, named, printing("Да\n"), judge.AC)
	if input := wantVerdict(t, named, printing("no\n"), judge.WA).Failure.Case.Input; string(input) != "Да\n" {
		t.Errorf("the program got %q", input)
	}
	wantVerdict(t, open(t, dir, problem.Spec{}), printing("Да\n"), judge.WA)
}
