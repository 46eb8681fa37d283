package formats_test

import (
	"strings"
	"testing"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/msg"
)

func TestWhatLooksLikeATestRunsOrIsNamed(t *testing.T) {
	t.Parallel()
	const harmless = "README.md notes.txt Makefile main2.cpp gen.in.py lib/a1.h figure1.png"
	for _, c := range []struct {
		files        tree
		runs, others string
	}{
		{tree{"1.in": "", "1.out": ""}, "1.in", "2.in.bak 3.out.gz case4.txt 05 sample.txt more.zip 예제.txt"},
		{
			tree{"tests/01": "1\n", "tests/01.a": "", "statements/english/example.01": "1\r\n"}, "tests/01",
			"tests/02 files/tests/checker-tests/01 files/tests/checker-tests/01.a",
		},
		{
			packageOf("").with(tree{"data/secret/1.desc": "", "attachments/a.in": ""}), "data/secret/1.in",
			"data/secret/2.IN data/secret/2.ANS data/secret/3.in.txt data/secret/3.ans.txt data/bad/1.in data/bad/1.ans data/invalid_input/1.in tests/4.in",
		},
		{tree{"problem.yaml": "", "data/all/1.in": "", "data/all/1.ans": ""}, "data/all/1.in", "data/bad/1.in data/bad/1.ans"},
		{
			tree{"metadata.yaml": "timeLimitMs: 1000", "singlegen_a.py": "", "singlegen_a.py.out": ""}, "singlegen_a.py",
			"singlegen_b.py generator.py generator_2.rb checker.rb testcase_1.txt",
		},
		{tree{"metadata.yaml": "timeLimitMs: 1000\noutputOnly: true", "correct.py": ""}, "the empty input", "1.in generator.py"},
	} {
		for name := range strings.FieldsSeq(harmless + " " + c.others) {
			c.files[name] = ""
		}
		if c.files["tests/01"] != "" {
			c.files["statements/english/example.01.a"], c.others = "", c.others+" statements/english/example.01"
		}
		p := c.files.open(t)
		if got := caseNames(p); got != c.runs {
			t.Errorf("ran %s, want %s", got, c.runs)
		}
		warnings := msg.Join("\n", p.Spec.Warnings...).String()
		for name := range strings.FieldsSeq(c.others) {
			wantSaid(t, name, p.Spec.Warnings...)
		}
		for name := range strings.FieldsSeq(harmless + " 1.desc attachments") {
			if strings.Contains(warnings, name) {
				t.Errorf("%s is named in %q", name, warnings)
			}
		}
	}
}

func TestSeveralProblemsInOneFolder(t *testing.T) {
	t.Parallel()
	for names, want := range map[string]bool{
		"A_1 A_2 B_1": true, "x/a/1 x/b/1": true, "1000/1 2557/1": true, "problem1-1 problem2-1": true, "sum1 parity1=YES": true,
		"1 2=YES": false, "1a 1b 2a": false, "small1 large1": false, "sub1/1 sub2/1=YES": false, "a b": false, "0001-x 0002-x": false, "A_1": false,
	} {
		files := tree{}
		for test := range strings.FieldsSeq(names) {
			name, answer, _ := strings.Cut(test, "=")
			files[name+".in"], files[name+".out"] = "1", answer+" 1"
		}
		if warnings := msg.Join("\n", files.open(t).Spec.Warnings...).String(); strings.Contains(warnings, "different problems") != want {
			t.Errorf("%s: got %q", names, warnings)
		}
	}
}

func TestAValidatorThatWantsWindowsLineEnds(t *testing.T) {
	t.Parallel()
	p := kitOf(tree{
		"validator.py": "import sys\ntext = sys.stdin.buffer.read()\nif not text.endswith(b'\\r\\n'): sys.exit('FAIL Expected EOLN')\nif b'9' in text: sys.exit('FAIL too large')",
		"2.in":         "7 8\n", "3.in": "9 9\n",
	})
	report := wantVerdict(t, open(t, p.write(t), problem.Spec{}), echo(), judge.AC)
	if wantSaid(t, "3.in was left out: the validator validator.py refuses it: FAIL too large", report.Warnings...); report.Cases != 2 {
		t.Errorf("ran %d cases", report.Cases)
	}
}
