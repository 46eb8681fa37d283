package lang

import (
	"path/filepath"
	"strings"
)

// IsHeader reports whether a file is code that only other files include.
func IsHeader(path string) bool { return filepath.Ext(path) == ".h" || filepath.Ext(path) == ".hpp" }

// IsLeftover reports whether a file or folder is one that running a program leaves.
func IsLeftover(path string) bool { return filepath.Base(path) == "__pycache__" }

// IsMain reports whether a source is named as the one to start.
func IsMain(path string) bool {
	stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return strings.EqualFold(stem, "main") || stem == "__main__"
}

// AlsoBuilds reports whether the row's compiler takes another language's files.
func (r *Row) AlsoBuilds(other *Row) bool { return r.ID == "cpp" && other.ID == "c" }

// NeedsMain reports whether one of several sources must be the main one.
func (r *Row) NeedsMain() bool { return r.uses("main") }

// RunsSource reports whether the main source is itself what runs.
func (r *Row) RunsSource() bool { return r.Run.uses("main") }

// RunsClass reports whether a program is started by the name of a class.
func (r *Row) RunsClass() bool { return r.Run.uses("class") }
