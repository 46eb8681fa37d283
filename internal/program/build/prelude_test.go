//go:build unix

package build

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/testenv"
)

// The stand-in for testlib.h is quick to compile, and tells which copy of it was read.
const testlib = "#ifndef _TESTLIB_H_\n#define _TESTLIB_H_\nconst char *from = __FILE__;\nconst int size = sizeof(int);\n#endif\n"

func TestAHeaderIsPrecompiledOnlyWhereThatChangesNothing(t *testing.T) {
	needToolFor(t, ".cpp")
	inFolder(t, map[string]string{"testlib.h": testlib})
	t.Setenv("SIMPAN_CACHE", "cache")
	const include = "#include \"testlib.h\"\n"
	edits := 0
	check := func(head, want string) {
		t.Helper()
		edits++
		write(t, "a.cpp", head+`signed main() { __builtin_printf("%d %s", (signed)size, from[0] == '/' ? "?" : from); }`+strings.Repeat("\n", edits))
		got := string(runOnce(t, build(t, Source{Path: "a.cpp"}), run.Request{}).Stdout)
		if got != want {
			t.Errorf("%s gives %q, want %q", head, got, want)
		}
	}
	check(include, "4 testlib.h")
	var made []string
	testenv.Eventually(t, "the header is precompiled", func() bool {
		made = must(filepath.Glob("cache/*/*.gch"))
		return len(made) == 1 && lang.IsWholeHeader(must(os.ReadFile(made[0])))
	})
	// Only the precompiled form can now be of use.
	write(t, strings.TrimSuffix(made[0], ".gch"), "#error read as text")
	check("// first\n"+include+include, "4 testlib.h")
	check("#define int long long\n"+include, "8 testlib.h")

	// A damaged one is thrown away.
	must(0, os.Truncate(made[0], 64))
	check(include, "4 testlib.h")
	if exists(made[0]) {
		t.Error("the damaged header is still there")
	}
}
