package proc

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/proc/inspect"
	"example.com/simpan/internal/proc/lang"
)

const maxSourceFiles = 2000

// A bundle is all the files that a program is built from. Builds see only a
// copy of them, in UTF-8, so that the user's folder is never written to and
// editing it does not change a program that is being judged.
type bundle struct {
	// row is nil for a folder that builds itself.
	row     *lang.Row
	include []string
	// files are copied. Each is known by its absolute path, or the one it would
	// have under the name that its compiler wants.
	files map[string][]byte
	// borrowed files are read where they are, and only tell builds apart.
	borrowed map[string][]byte
	size     int
	// dir holds the sources, which are the files that the compiler is given.
	dir     string
	sources []string
	main    string
	class   string   // Java's
	noSite  []string // Python's flag for a quick start, if that is safe
}

func newBundle(row *lang.Row, dir string, include []string) *bundle {
	b := &bundle{row: row, dir: absolute(dir), files: map[string][]byte{}, borrowed: map[string][]byte{}}
	for _, folder := range include {
		b.include = append(b.include, absolute(folder))
	}
	return b
}

func (b *bundle) add(into map[string][]byte, path string, data []byte) error {
	into[path] = data
	if b.size += len(data); b.size > maxSourceBytes || len(b.files)+len(b.borrowed) > maxSourceFiles {
		return fmt.Errorf("%s: past the limit of 64 MB or %d files for one program", b.dir, maxSourceFiles)
	}
	return nil
}

// addImports adds to into what source imports from its folder, dir, and borrows
// what it imports from elsewhere, and so on for those files.
func (b *bundle) addImports(into map[string][]byte, dir string, source *inspect.Source, self string) error {
	elsewhere := source.SystemImports()
	for _, name := range source.Imports() {
		path := filepath.Join(dir, name)
		if filepath.IsAbs(name) || !isFile(path) {
			elsewhere = append(elsewhere, name)
		} else if path != self {
			if err := b.addImported(into, path); err != nil {
				return err
			}
		}
	}
	for _, name := range elsewhere {
		if path := b.search(name); path != "" {
			if err := b.addImported(b.borrowed, path); err != nil {
				return err
			}
		}
	}
	return nil
}

// search returns where the compiler will find a header, or "" for its own.
func (b *bundle) search(name string) string {
	if filepath.IsAbs(name) && isFile(name) {
		return name
	}
	for _, folder := range b.include {
		if path := filepath.Join(folder, name); isFile(path) {
			return path
		}
	}
	return ""
}

func (b *bundle) addImported(into map[string][]byte, path string) error {
	if _, known := into[path]; known {
		return nil
	}
	raw, err := readSource(path)
	if err != nil {
		return err
	}
	text := inspect.Decode(raw)
	if err := b.add(into, path, text); err != nil {
		return err
	}
	return b.addImports(into, filepath.Dir(path), inspect.Parse(b.row.ID, text), path)
}

// root is the nearest folder that holds every file. The copy is laid out from there.
func (b *bundle) root() string {
	root := b.dir
	for path := range b.files {
		for !filepath.IsLocal(relative(root, path)) && root != filepath.Dir(root) {
			root = filepath.Dir(root)
		}
	}
	return root
}

// copies returns the files by their paths in the copy.
func (b *bundle) copies() map[string][]byte {
	copies, root := map[string][]byte{}, b.root()
	for path, data := range b.files {
		copies[relative(root, path)] = data
	}
	return copies
}

// key names the build of these files by the given means.
func (b *bundle) key(means ...any) string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q\n", means)
	for _, files := range []map[string][]byte{b.copies(), b.borrowed} {
		for _, path := range slices.Sorted(maps.Keys(files)) {
			fmt.Fprintf(hash, "%q %d\n%s", path, len(files[path]), files[path])
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:keyBytes])
}

// arguments returns paths as a compiler at the top of the copy is given them.
func (b *bundle) arguments(paths ...string) []string {
	var args []string
	root := b.root()
	for _, path := range paths {
		if path = relative(root, path); strings.HasPrefix(path, "-") || strings.HasPrefix(path, "@") {
			path = "./" + path
		}
		args = append(args, path)
	}
	return args
}

func relative(root, path string) string {
	if rel, err := filepath.Rel(root, path); err == nil {
		return rel
	}
	return path
}
