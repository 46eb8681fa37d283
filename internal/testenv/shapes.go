package testenv

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// DocumentedShapes returns the blocks of docs/shapes.md that are marked as
// shapes, and the shapes in its tables' last columns. It is for the tests of
// packages directly under internal.
func DocumentedShapes(t testing.TB) []string {
	t.Helper()
	page, err := os.ReadFile("../../docs/shapes.md")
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
