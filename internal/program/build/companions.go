package build

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
)

// maxNeighbours bounds the sources that are read in the search for companions.
const maxNeighbours = 500

// addCompanions adds the sources near a lone one that have what its compiler
// missed. It returns their names, as seen from the source's folder.
func (b *builder) addCompanions(ctx context.Context, files *bundle, self, printed string) (added []string) {
	missing := lang.MissingNames(printed)
	if len(missing) == 0 {
		return nil
	}
	dirs := []string{files.dir}
	if files.RunsClass() { // a package is a folder, beside the source or above it
		for _, name := range missing {
			for _, root := range nearby(files.dir) {
				dirs = append(dirs, filepath.Join(root, strings.ReplaceAll(name, ".", "/")))
			}
		}
	}
	for _, path := range b.sourcesIn(dirs, files.Row) {
		saved, err := readSource(path)
		if _, known := files.files[path]; known || path == self || err != nil {
			continue
		}
		code := files.Read(ctx, saved, b.profile.Encoding)
		isNamed := files.RunsClass() && (slices.Contains(missing, stem(path)) || filepath.Dir(path) != files.dir)
		if !isNamed && !code.Supplies(missing) {
			continue
		}
		if files.add(files.files, path, code.Bytes) != nil || files.addImports(ctx, files.files, filepath.Dir(path), code, path) != nil {
			return nil // too much for one program: the compiler's words stand
		}
		files.setSources(files.main, append(files.sources, path)...)
		added = append(added, relative(files.dir, path))
	}
	return added
}

func (b *builder) sourcesIn(dirs []string, row *lang.Row) (paths []string) {
	for _, dir := range dirs {
		entries, _ := os.ReadDir(dir) // most are guesses
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			other := b.table.ForFile(path)
			if other != nil && (other == row || row.AlsoBuilds(other)) && isFile(path) && len(paths) < maxNeighbours {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// nearby lists a folder and the few above it.
func nearby(dir string) []string {
	dirs := []string{dir}
	for range 3 {
		dirs = append(dirs, filepath.Dir(dirs[len(dirs)-1]))
	}
	return slices.Compact(dirs)
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
