package formats_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/lang"
)

func TestEachJudgeHasItsOwnAllowances(t *testing.T) {
	t.Parallel()
	table, err := lang.Load()
	must(t, err)
	site := func(dir, memory string) tree {
		return tree{dir + "/metadata.yaml": "timeLimitMs: 1000\nmemoryLimitMb: " + memory, dir + "/1.in": "", dir + "/1.out": ""}
	}
	for _, c := range []struct {
		files tree
		want  string // seconds and megabytes for C, Python, Java, JavaScript, Go and Rust
	}{
		{site("testcase/boj/2", "100"), "1/100 5/232 3/216 5/200 3/612 1/116 "},
		{site("testcase/2", "8"), "1/8 5/48 3/96 5/96 3/520 1/24 "},
		{site("testcase/koi/2020/2", "100"), "1/100 1/100 1/100 1/100 1/100 1/100 "},
		{packageOf("limits: {memory: 100}").with(tree{".timelimit": "1"}), "1/100 1/100 1/100 1/100 1/100 1/100 "},
		{packageOf("limits: {memory: 100}"), "2/100 8/100 5/100 8/100 2/100 2/100 "},
	} {
		spec, got := c.files.open(t).Spec, ""
		for _, file := range []string{".c", ".py", ".java", ".js", ".go", ".rs"} {
			limits := spec.LimitsFor(table.ForFile(file).Language)
			got += fmt.Sprintf("%g/%d ", limits.CPU.Seconds(), limits.Memory>>20)
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", spec.Title, got, c.want)
		}
	}
}

func TestProgramsAreBuiltAsOnTheSite(t *testing.T) {
	t.Parallel()
	dir := tree{
		"metadata.yaml": "timeLimitMs: 2000\ncodes: {correct.C: cpp14}", "1.in": "",
		"correct.C": "#include <cstdio>\nint main() { printf(\"%d %ld\", BOJ, __cplusplus); }",
		"mine.c":    "#include <stdio.h>\nint main(void) { printf(\"%d 201402\", BOJ); }", "mine.py": "print(1, 201402)",
	}.write(t)
	p := open(t, dir, problem.Spec{})
	for _, file := range []string{"mine.c", "mine.py"} {
		report, err := p.BuildAndJudge(t.Context(), build.Source{Path: filepath.Join(dir, file)}, judge.Options{})
		if must(t, err); report.Verdict != judge.AC || len(p.Spec.Warnings) > 0 {
			t.Errorf("got %+v", report)
		}
	}
}

func TestTheUsersAllowanceOutranksTheSites(t *testing.T) {
	t.Setenv("SIMPAN_LANGUAGES", filepath.Join(tree{"mine.yaml": "python: {extra_mb: 128}\ngo: {name: Golang}"}.write(t), "mine.yaml"))
	table, err := lang.Load()
	must(t, err)
	spec := tree{"metadata.yaml": "timeLimitMs: 1000\nmemoryLimitMb: 100", "1.in": "", "1.out": ""}.open(t).Spec
	for file, want := range map[string]int64{".py": 328, ".go": 612} {
		if got := spec.LimitsFor(table.ForFile(file).Language).Memory >> 20; got != want {
			t.Errorf("%s: got %d MB, want %d", file, got, want)
		}
	}
}
