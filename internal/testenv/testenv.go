// Package testenv holds what the tests of several packages share.
package testenv

import (
	"fmt"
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
	if _, err := Missing(names[0]); err != nil {
		t.Fatal(err)
	}
	t.Skipf("skipped: %s is not installed", strings.Join(names, " or "))
	return ""
}

// Missing reports whether a program is not installed, which is an error when
// SIMPAN_NO_SKIP is set.
func Missing(name string) (bool, error) {
	_, err := exec.LookPath(name)
	if err != nil && os.Getenv("SIMPAN_NO_SKIP") != "" {
		return true, fmt.Errorf("%s is not installed, and SIMPAN_NO_SKIP is set", name)
	}
	return err != nil, nil
}

// NeedToolFor is Need for whatever builds the named source file, if it is one.
func NeedToolFor(t testing.TB, file string) {
	t.Helper()
	tools := map[string]string{
		".c": "gcc", ".cpp": "g++", ".py": "python3", ".java": "javac", ".go": "go", ".rs": "rustc", ".js": "node", ".kt": "kotlinc", ".cs": "mcs",
	}
	if tool, isSource := tools[filepath.Ext(file)]; isSource {
		Need(t, tool)
	}
}
