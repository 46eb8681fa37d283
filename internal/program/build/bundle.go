package build

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

const (
	maxSourceFiles = 2000
	// standIns is the folder, in the copy, of headers for a compiler that lacks them.
	standIns = "simpan_include"
)

// A bundle is all the files that a program is built from. Builds see only a
// copy of them, so that the user's folder is never written to and
// editing it does not change a program that is being judged.
type bundle struct {
	// Recipe has no Row for a folder that builds itself.
	lang.Recipe
	encoding text.Encoding
	// files are copied. Each is known by its absolute path, or the one it would
	// have under the name that its compiler wants.
	files map[string][]byte
	// borrowed files are read where they are, and only tell builds apart.
	borrowed map[string][]byte
	size     int
	dir      string // holds the main source
	// main and sources are Recipe's Main and Sources, as files knows them.
	main    string
	sources []string
	// asWritten is the main source without its harness, or nil if it has none. caller is the harness's own file.
	asWritten []byte
	caller    string
	// libraries are the user's folders in which headers were found.
	libraries []string
	// firstHeaders are the main source's [lang.Code.Prelude].
	firstHeaders []string
}

func newBundle(dir string, profile Profile) *bundle {
	b := &bundle{encoding: profile.Encoding, dir: absolute(dir), files: map[string][]byte{}, borrowed: map[string][]byte{}}
	b.Defines = profile.Defines
	for _, folder := range profile.Include {
		b.Include = append(b.Include, absolute(folder))
	}
	return b
}

func (b *bundle) add(into map[string][]byte, path string, data []byte) error {
	into[path] = data
	b.size += len(data)
	if b.size > maxSourceBytes || len(b.files)+len(b.borrowed) > maxSourceFiles {
		return msg.Errorf("build:large-program", b.dir, maxSourceFiles)
	}
	return nil
}

// addImports adds to into what code imports from its folder, dir, and borrows
// what it imports from elsewhere, and so on for those files.
func (b *bundle) addImports(ctx context.Context, into map[string][]byte, dir string, code *lang.Code, self string) error {
	elsewhere := code.SystemImports()
	for _, name := range code.Imports() {
		path := filepath.Join(dir, name)
		if filepath.IsAbs(name) || !isFile(path) {
			elsewhere = append(elsewhere, name)
		} else if path != self {
			if err := b.addImported(ctx, into, path); err != nil {
				return err
			}
		}
	}
	for _, name := range elsewhere {
		if path := b.search(name); path != "" {
			if err := b.addImported(ctx, b.borrowed, path); err != nil {
				return err
			}
		} else if name == lang.AllHeaders {
			b.files[filepath.Join(b.dir, standIns, name)] = lang.AllHeadersStandIn()
		}
	}
	return nil
}

// search returns where the compiler will find a header, or "" for its own.
func (b *bundle) search(name string) string {
	if filepath.IsAbs(name) && isFile(name) {
		return name
	}
	for _, folder := range b.Include {
		if path := filepath.Join(folder, name); isFile(path) {
			return path
		}
	}
	// By hand, a library such as atcoder/ is found through -I.
	for _, folder := range slices.Concat(b.libraries, nearby(b.dir), []string{absolute(".")}) {
		path := filepath.Join(folder, name)
		if b.TakesIncludes() && isFile(path) && (folder == b.dir || strings.Contains(name, "/")) {
			if !slices.Contains(b.libraries, folder) {
				b.libraries = append(b.libraries, folder)
			}
			return path
		}
	}
	return ""
}

func (b *bundle) addImported(ctx context.Context, into map[string][]byte, path string) error {
	if _, known := into[path]; known {
		return nil
	}
	saved, err := readSource(path)
	if err != nil {
		return err
	}
	code := b.Read(ctx, saved, b.encoding)
	if err := b.add(into, path, code.Bytes); err != nil {
		return err
	}
	return b.addImports(ctx, into, filepath.Dir(path), code, path)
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
func (b *bundle) key(means []string) string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q\n", means)
	for _, files := range []map[string][]byte{b.copies(), b.borrowed} {
		for _, path := range slices.Sorted(maps.Keys(files)) {
			fmt.Fprintf(hash, "%q %d\n%s", path, len(files[path]), files[path])
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:keyBytes])
}

// setSources names the files that the compiler is given, once all have been added.
func (b *bundle) setSources(main string, sources ...string) {
	root := b.root()
	b.main, b.sources, b.Sources = main, sources, nil
	argument := func(path string) string {
		arg := relative(root, path)
		if strings.HasPrefix(arg, "-") || strings.HasPrefix(arg, "@") {
			return "./" + arg
		}
		return arg
	}
	for _, path := range sources {
		b.Sources = append(b.Sources, argument(path))
	}
	b.LastInclude = slices.Clone(b.libraries)
	if b.files[filepath.Join(b.dir, standIns, lang.AllHeaders)] != nil {
		b.LastInclude = append(b.LastInclude, relative(root, filepath.Join(b.dir, standIns)))
	}
	b.Main = argument(main)
}

func relative(root, path string) string {
	if rel, err := filepath.Rel(root, path); err == nil {
		return rel
	}
	return path
}
