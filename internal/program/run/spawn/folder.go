package spawn

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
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

// Overfull reports whether dir holds more than limit bytes, or too many files.
func Overfull(dir string, limit int64) bool {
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

// Empty leaves dir an empty folder, whatever a program has done to it.
func Empty(dir string) error {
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

// diskFile returns an open file beside the scratch folder. The next call with
// the same name empties it.
func diskFile(dir, name string) (*os.File, error) {
	return os.Create(filepath.Join(filepath.Dir(dir), name))
}

// IsEmpty reports whether dir is just as Empty leaves it.
func IsEmpty(dir string) bool {
	info, err := os.Stat(dir)
	if err != nil || info.Mode().Perm()&0o700 != 0o700 {
		return false
	}
	entries, err := os.ReadDir(dir)
	return err == nil && len(entries) == 0
}
