package workspace

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/text/display"
)

// MaxEntries bounds the files and folders that are looked at, in a listing or in one problem.
const MaxEntries = 20_000

// A Listing is what there is to choose from.
type Listing struct {
	// Problems are the folders that look like one, the latest first.
	Problems []string `json:"problems"`
	Folders  []string `json:"folders"`
	Sources  []string `json:"sources"`
	// Classes are the folders that hold several programs.
	Classes []string `json:"classes"`
	// Partial says that MaxEntries was reached, and deeper folders were left out.
	Partial bool `json:"partial"`
}

// list returns all of a folder's entries, in natural order.
func (w *Workspace) list(dir string) ([]fs.DirEntry, error) {
	target, err := w.resolve(dir)
	if err != nil {
		return nil, err
	}
	entries, err := fs.ReadDir(w.root.FS(), target)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return folder.Natural(a.Name(), b.Name()) })
	return entries, display.InFile(dir, err)
}

func isShown(entry fs.DirEntry) bool {
	name := entry.Name()
	return !isHidden(name) && name != "node_modules" && name != "__pycache__" && name != "__MACOSX" && utf8.ValidString(name)
}

func (w *Workspace) isSource(entry fs.DirEntry) bool {
	return isShown(entry) && !entry.IsDir() && w.Languages.ForFile(entry.Name()) != nil
}

// List looks at the shallow folders first, and passes over those that it cannot read.
func (w *Workspace) List() Listing {
	l := Listing{Problems: []string{}, Folders: []string{"."}, Sources: []string{}, Classes: []string{}}
	programs := map[string]int{} // in each folder, as a file or a folder of its own
	for i, seen := 0, 0; i < len(l.Folders) && !l.Partial; i++ {
		dir := l.Folders[i]
		entries, _ := w.list(dir)
		seen += len(entries)
		l.Partial = seen > MaxEntries
		for _, entry := range entries {
			name := path.Join(dir, entry.Name())
			if entry.IsDir() && isShown(entry) {
				l.Folders = append(l.Folders, name)
			} else if w.isSource(entry) && w.isInside(name, entry) {
				l.Sources = append(l.Sources, name)
				programs[dir]++
			}
		}
		l.noteProblem(dir, entries)
		if programs[dir] > 0 && dir != "." && !slices.Contains(l.Problems, dir) {
			programs[path.Dir(dir)]++
		}
	}
	for _, dir := range l.Folders {
		if programs[dir] > 1 && !slices.Contains(l.Problems, dir) {
			l.Classes = append(l.Classes, dir)
		}
	}
	changed := map[string]time.Time{}
	for _, problem := range l.Problems {
		if info, err := w.root.Stat(problem); err == nil {
			changed[problem] = info.ModTime()
		}
	}
	slices.SortFunc(l.Problems, func(a, b string) int { return cmp.Or(changed[b].Compare(changed[a]), folder.Natural(a, b)) })
	return l
}

func (w *Workspace) isInside(name string, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return true
	}
	_, err := w.resolve(name)
	return err == nil
}

// noteProblem goes by names alone. Any folder can still be opened as a problem.
func (l *Listing) noteProblem(dir string, entries []fs.DirEntry) {
	marks := []string{choicesFile, "statement.*", "*.shape", "problem.json", "problem.yaml", "metadata.yaml", "game.txt", "*.in"}
	if !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { fits, _ := path.Match(mark, entry.Name()); return fits })
	}) {
		return
	}
	if path.Base(dir) == "tests" {
		dir = path.Dir(dir)
	}
	if !slices.ContainsFunc(l.Problems, func(above string) bool { return dir == above || strings.HasPrefix(dir, above+"/") }) {
		l.Problems = append(l.Problems, dir)
	}
}
