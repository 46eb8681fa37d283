package run

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/text/msg"
)

// maxEntries bounds the files and folders in a scratch folder.
const maxEntries = 10000

// makeScratch makes a private folder in parent, and the scratch folder in that.
func makeScratch(parent string) (string, error) {
	root, err := os.MkdirTemp(parent, "simpan-")
	if err != nil {
		return "", err
	}
	dir := filepath.Join(root, "scratch")
	if err := os.Mkdir(dir, 0o700); err != nil {
		os.Remove(root)
		return "", err
	}
	return dir, nil
}

func removeScratch(dir string) error { return RemoveAll(filepath.Dir(dir)) }

// overfull reports whether dir holds more than limit bytes, or too many files.
func overfull(dir string, limit int64) bool {
	entries := 0
	// Files come and go during the walk, so errors are passed over.
	_ = filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		entries++
		if entries > maxEntries || limit < 0 {
			return fs.SkipAll
		}
		if err == nil && entry.Type().IsRegular() {
			if info, err := entry.Info(); err == nil {
				limit -= info.Size()
			}
		}
		return nil
	})
	return entries > maxEntries || limit < 0
}

// clearOut leaves dir an empty folder, whatever a program has done to it.
func clearOut(dir string) error {
	if err := os.Chmod(dir, 0o700); err != nil {
		return os.Mkdir(dir, 0o700)
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if err := RemoveAll(filepath.Join(dir, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

// RemoveAll is os.RemoveAll that also copes with folders made read-only, and
// with Wine, which lacks the call that os.RemoveAll deletes by.
func RemoveAll(path string) error {
	if os.RemoveAll(path) == nil {
		return nil
	}
	var inside []string
	// The last Remove reports whatever these steps fail to mend.
	_ = filepath.WalkDir(path, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(name, 0o700)
		}
		if name != path {
			inside = append(inside, name)
		}
		return nil
	})
	for _, name := range slices.Backward(inside) {
		_ = os.RemoveAll(name) // reaches past the longest path
		_ = os.Remove(name)
	}
	return os.Remove(path)
}

// isCleared reports whether dir is just as clearOut leaves it.
func isCleared(dir string) bool {
	info, err := os.Stat(dir)
	if err != nil || info.Mode().Perm()&0o700 != 0o700 {
		return false
	}
	entries, err := os.ReadDir(dir)
	return err == nil && len(entries) == 0
}

// place writes files under dir. A name that ends in a slash is a folder.
func place(dir string, files map[string][]byte, mode os.FileMode) error {
	for name, data := range files {
		path, err := makeParents(dir, name)
		if err == nil && !strings.HasSuffix(name, "/") {
			err = os.WriteFile(path, data, mode)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// makeParents makes the folders up to the last slash of a name under dir, and returns its path.
func makeParents(dir, name string) (string, error) {
	if !filepath.IsLocal(name) {
		return "", msg.Errorf("run:outside-scratch", name)
	}
	path := filepath.Join(dir, name)
	if parent := filepath.Join(dir, filepath.Dir(name)); parent != dir {
		return path, os.MkdirAll(parent, 0o700)
	}
	return path, nil
}

// collect reads those of names that are ordinary files in dir, up to limit
// bytes of each. It follows no link out of dir and waits on no pipe.
func collect(dir string, names []string, limit int64) map[string][]byte {
	if len(names) == 0 {
		return nil
	}
	files := map[string][]byte{}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return files
	}
	defer root.Close()
	for _, name := range names {
		if info, err := root.Stat(name); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if file, err := root.Open(name); err == nil {
			files[name], _ = readUpTo(file, limit)
			file.Close()
		}
	}
	return files
}

// readUpTo reads a file from its start.
func readUpTo(file *os.File, limit int64) ([]byte, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	data := make([]byte, min(info.Size(), limit))
	_, err = io.ReadFull(io.NewSectionReader(file, 0, limit), data)
	return data, err
}
