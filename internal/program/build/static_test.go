//go:build linux

package build

import (
	"testing"

	"example.com/simpan/internal/program/run"
)

func TestAStaticTwinTakesWarmRunsOnlyWhereItMeansTheSame(t *testing.T) {
	// It prints whether a loader started it.
	const main = "#include <stdio.h>\n#include <sys/auxv.h>\nint main(int n, char **a) { MORE; printf(\"%d%s\", getauxval(AT_BASE) > 0, a[1]); }"
	for _, c := range []struct{ name, head, want string }{
		{"a.c", "#define MORE fflush(stdout)", "0x"},
		{"a.cpp", "#include <iostream>\n#include <vector>\n#define MORE std::cout << std::vector<const char *>{\"\"}[0]", "0x"},
		{"own.c", "#define MORE\nint strcmp(const char *a, const char *b) { return 0; }", "1x"},
		{"locale.c", "#include <locale.h>\n#define MORE setlocale(LC_ALL, \"\")", "1x"},
	} {
		t.Run(c.name, func(t *testing.T) {
			inFolder(t, map[string]string{c.name: c.head + "\n" + main})
			needToolFor(t, c.name)
			program := build(t, Source{Argv: []string{c.name, "x"}})
			wantOutput(t, runOnce(t, program, run.Request{}), "1x")
			warm := runOnce(t, program, run.Request{Warm: true})
			wantOutput(t, warm, c.want)
			if warm.Warm != (c.want == "0x") {
				t.Errorf("Warm is %v", warm.Warm)
			}
		})
	}
}

func TestALimitIsJudgedOnTheUsualBuild(t *testing.T) {
	inFolder(t, map[string]string{"a.c": "#include <stdio.h>\n#include <sys/auxv.h>\nint main() { printf(getauxval(AT_BASE) ? \"7\" : \"too long\"); }"})
	wantOutput(t, runOnce(t, build(t, Source{Path: "a.c"}), run.Request{Warm: true, Limits: run.Limits{Output: 3}}), "7")
}
