package lang

import (
	"path/filepath"
	"slices"
	"strings"
)

// WithAssertions returns a command line under which assert statements are checked. Java skips them unless it is told.
func WithAssertions(argv []string) []string {
	if strings.TrimSuffix(filepath.Base(argv[0]), ".exe") != "java" {
		return argv
	}
	return slices.Insert(slices.Clone(argv), 1, "-ea")
}
