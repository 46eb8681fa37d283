//go:build unix

package build

import (
	"os"
	"testing"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/testenv"
)

func javaMain(class, value string) string {
	return "class " + class + " { public static void main(String[] a) { System.out.print(" + value + "); } }"
}

func TestWhatBuildsByHandBuildsHere(t *testing.T) {
	for name, c := range map[string]struct {
		files    map[string]string
		warnings string
	}{
		"p/q/Main.java": {map[string]string{
			"p/q/Main.java": "package q; import util.*; " + javaMain("Main", "B.x"), "p/q/B.java": "package q; class B { static int x = C.x + util.D.x; }",
			"p/q/More.java": "package q; class C { static int x = 3; }", "p/util/D.java": "package util; public class D { public static int x = 4; }",
			"p/q/Other.java": "B is broken, main()",
		}, "companions"},
		"Sol.java": {map[string]string{"Sol.java": javaMain("T", "0") + javaMain("Sol", "7")}, ""},
		"1.java":   {map[string]string{"1.java": javaMain("A", "7") + javaMain("B", "0")}, "several-mains"},
		"a.go": {map[string]string{
			"a.go": "package main\nimport \"fmt\"\nfunc main() { fmt.Print(n) }", "b.go": "package main\nconst n = 7", "c.go": "package main\nconst n = 0\nfunc main() {}",
		}, "companions"},
		"a.c":      {map[string]string{"a.c": "int n(void);\n#define N n()\n" + printN, "n.c": "int n(void) { return 7; }"}, "companions"},
		"src/b.c":  {map[string]string{"src/b.c": "#include <lib/all>\n" + printN, "lib/all": "#include <lib/n>", "lib/n": "#define N 7", "stdio.h": "?"}, ""},
		"c.c":      {map[string]string{"c.c": "#include <n.h>\n" + printN, "n.h": "#define N 7", "stdio.h": "?"}, ""},
		"23.cpp":   {map[string]string{"23.cpp": "#if __cplusplus > 202002L\n#define N 7\n#endif\n" + printN}, "fallback"},
		"early.rs": {map[string]string{"early.rs": `fn main() { let async = 7; print!("{}", async) }`}, "fallback"},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, c.files)
			program := build(t, Source{Path: name})
			wantOutput(t, runOnce(t, program, run.Request{}), "7")
			if got := entries(program.Warnings); got != c.warnings {
				t.Errorf("warns %q, want %q", program.Warnings, c.warnings)
			}
		})
	}
}

func TestAnotherProgramIsNoCompanion(t *testing.T) {
	needToolFor(t, ".c")
	inFolder(t, map[string]string{"a.c": "int n(void); int main() { return n(); }", "b.c": "int n(void) { return 0; } int main() {}"})
	_, err := Build(t.Context(), Source{Path: "a.c"}, Profile{})
	testenv.WantError(t, err, "a.c does not compile")
}

func TestACompilerWithoutGCCsHeaderGetsAStandIn(t *testing.T) {
	needToolFor(t, ".c")
	inFolder(t, map[string]string{"a.c": "#include <bits/stdc++.h>\n#define N 7\n" + printN}) // C has no such header
	wantOutput(t, runOnce(t, build(t, Source{Path: "a.c"}), run.Request{}), "7")
	if left := must(os.ReadDir(".")); len(left) != 1 {
		t.Errorf("the user's folder holds %v", left)
	}
}
