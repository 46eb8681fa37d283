package report_test

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"strings"
	"testing"
	"time"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/judge/report"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

func entry(name string, r judge.Report) report.Entry {
	r.Program, r.Cases, r.MaxTime, r.MaxMemory = name, 2, 5*time.Millisecond, 3<<20
	return report.Entry{Name: name, Report: &r}
}

func said(texts ...string) (messages []msg.Message) {
	for _, text := range texts {
		messages = append(messages, msg.Verbatim(text))
	}
	return messages
}

func failure(text string) *judge.Failure {
	return &judge.Failure{Origin: msg.Verbatim("1.in"), Trial: &judge.Trial{
		Verdict: judge.WA, Ruling: judge.Ruling{Reason: msg.Verbatim(text)}, Case: problem.Case{Input: []byte(text)},
		Run: run.Result{Stdout: []byte(text), Stderr: []byte(text)},
	}}
}

func TestTheTableLinesUpAndSaysEachWarningOnce(t *testing.T) {
	class := report.Class{Problem: msg.Verbatim("sum"), Seed: 7, Entries: []report.Entry{
		entry("풀이.py", judge.Report{Verdict: judge.AC, Warnings: said("for all")}),
		entry("a\nb\x1b.c", judge.Report{Verdict: judge.WA, Failure: failure("wrong"), Warnings: said("for all")}),
		entry("b.c", judge.Report{Verdict: judge.AC, Warnings: said("for all", "for one")}),
		entry("c.c", judge.Report{Verdict: judge.CE, CompilerOutput: msg.Verbatim("In main:\nc.c:1: error: no\n")}),
		{Name: "d.c", Err: errors.New("d.c: no such file")},
	}}
	const want = `Program     Verdict  Cases  Time  Memory  Why
풀이.py     AC       2      5 ms  3 MB
a\nb\x1b.c  WA       2      5 ms  3 MB    1.in: wrong
b.c         AC       2      5 ms  3 MB
c.c         CE       -      -     -       c.c:1: error: no
d.c         -        -      -     -       not judged: no such file

Accepted:  2 of 5
Problem:   sum
Seed:      7
Warning:   for all.
Warning:   b.c: for one.
Note:      To see a failure in full, judge that program alone with --seed 7.
`
	if got := class.Text(report.Style{Locale: msg.English}); got != want {
		t.Errorf("got\n%s", got)
	}
	const korean = "프로그램    결과  케이스  시간  메모리  이유\n풀이.py     AC    2       5 ms  3 MB\n"
	if got := class.Text(report.Style{Locale: msg.Korean}); !strings.HasPrefix(got, korean) {
		t.Errorf("got\n%s", got)
	}
	var got struct {
		Verdict  judge.Verdict
		Programs []any
	}
	marshalled, err := json.Marshal(class.JSON(msg.English))
	if err := errors.Join(err, json.Unmarshal(marshalled, &got)); err != nil || got.Verdict != judge.WA || len(got.Programs) != 5 {
		t.Errorf("got %v, %+v", err, got)
	}
}

func TestUsersTextStaysTextInJUnit(t *testing.T) {
	const markup = `]]></failure><x a="&amp;">`
	const text = markup + "\x00\x1b[31m\xff\uffff"
	class := report.Class{Problem: msg.Verbatim(text), Entries: []report.Entry{
		entry(text, judge.Report{Verdict: judge.WA, Failure: failure(text)}),
		entry(text, judge.Report{Verdict: judge.CE, CompilerOutput: msg.Verbatim(text)}),
		entry(text, judge.Report{Verdict: judge.AC, Warnings: said(text)}),
		{Name: text, Err: errors.New(text)},
	}}
	var got struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Errors   int `xml:"errors,attr"`
		Cases    []struct {
			Name  string `xml:"name,attr"`
			Parts []struct {
				XMLName xml.Name
				Text    string `xml:",chardata"`
			} `xml:",any"`
		} `xml:"testsuite>testcase"`
	}
	if err := xml.Unmarshal(class.JUnit(), &got); err != nil || got.Tests != 4 || got.Failures != 2 || got.Errors != 1 || len(got.Cases) != 4 {
		t.Fatalf("got %v, %+v", err, got)
	}
	for i, element := range []string{"failure", "failure", "system-out", "error"} {
		c := got.Cases[i]
		if !strings.HasPrefix(c.Name, markup) || len(c.Parts) != 1 || c.Parts[0].XMLName.Local != element || !strings.Contains(c.Parts[0].Text, markup+`\x00\x1b`) {
			t.Errorf("got %q", c)
		}
	}
}
