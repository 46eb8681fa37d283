package testenv

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// DocumentedShapes returns the blocks of docs/shapes.md that are marked as
// shapes, and the shapes in its tables' last columns.
func DocumentedShapes(t testing.TB) []string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	page, err := os.ReadFile(filepath.Join(filepath.Dir(here), "../../docs/shapes.md"))
	if err != nil {
		t.Fatal(err)
	}
	var sources []string
	for _, match := range regexp.MustCompile("(?ms)^```shape\r?\n(.*?)^```|\\| `([^`\n]*:[^`\n]*)` \\|\r?$").FindAllSubmatch(page, -1) {
		sources = append(sources, string(match[1])+strings.ReplaceAll(string(match[2]), `\|`, "|"))
	}
	if len(sources) < 40 {
		t.Fatalf("found only %d shapes", len(sources))
	}
	return sources
}
