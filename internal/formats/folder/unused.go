package folder

// A verdict names every file that looks like a test and had no part in it.

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/simpan/internal/program/lang"
)

// Use marks files as part of the problem, or as named in a warning already.
func (f *Folder) Use(files ...string) {
	for _, file := range files {
		f.used[file] = true
	}
}

// Skip marks files as tests that will not run, whatever they look like.
func (f *Folder) Skip(files ...string) { f.skipped = append(f.skipped, files...) }

// WarnOfUnused comes last.
func (f *Folder) WarnOfUnused() {
	unused := f.Matching(func(file string) bool {
		if f.used[file] {
			return false
		}
		return slices.Contains(f.skipped, file) || !f.IsSource(file) && !lang.IsHeader(file) && looksLikeTest(file) && !f.IsCompiled(file)
	})
	if len(unused) > 0 {
		f.Use(unused...)
		f.Warnf("folder:unused", Named(unused))
	}
}

// looksLikeTest is wider than what pairing takes: it also knows 2.in.bak, tests.zip, case3.txt and 04.
func looksLikeTest(file string) bool {
	base := strings.ToLower(path.Base(file))
	extensions := strings.Split(base, ".")[1:]
	if slices.ContainsFunc(extensions, func(ext string) bool {
		return ext != "" && roleOfWord(runs(ext)[0]) != unmarked || slices.Contains([]string{"zip", "7z", "rar", "tar", "tgz", "gz", "xz", "bz2"}, ext)
	}) {
		return base != "cmakelists.txt.in" && base != "makefile.in"
	}
	f, isData := classify(file)
	if !isData || strings.HasPrefix(base, "readme") {
		return false
	}
	return f.role != unmarked || strings.ContainsAny(base, "0123456789") || slices.ContainsFunc(runs(file), func(word string) bool {
		return slices.Contains([]string{"test", "case", "testcase", "sample", "example", "secret", "예제", "테스트"}, strings.TrimSuffix(norm.NFC.String(word), "s"))
	})
}
