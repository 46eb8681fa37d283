// Package testenv lets tests depend on tools that a machine may not have.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Need returns the path of the first of the named programs that is installed.
// With none, it skips the test, or fails it when SIMPAN_NO_SKIP is set.
func Need(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("SIMPAN_NO_SKIP") != "" {
		t.Fatalf("%s is not installed, and SIMPAN_NO_SKIP is set", strings.Join(names, " or "))
	}
	t.Skipf("skipped: %s is not installed", strings.Join(names, " or "))
	return ""
}

// NeedToolFor is Need for whatever builds the named source file, if it is one.
func NeedToolFor(t testing.TB, file string) {
	t.Helper()
	tools := map[string]string{".c": "gcc", ".cpp": "g++", ".py": "python3", ".java": "javac", ".go": "go", ".rs": "rustc", ".js": "node"}
	if tool, isSource := tools[filepath.Ext(file)]; isSource {
		Need(t, tool)
	}
}
