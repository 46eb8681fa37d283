package run

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.com/simpan/internal/program/run/spawn"
	"example.com/simpan/internal/text/msg"
)

// RemoveAll removes a temporary folder, whatever a program has done to it.
func RemoveAll(dir string) error { return spawn.RemoveAll(dir) }

// place writes files under dir. A name that ends in a slash is a folder.
func place(dir string, files map[string][]byte, mode os.FileMode) error {
	for name, data := range files {
		path, err := prepare(dir, name)
		switch {
		case err != nil:
		case strings.HasSuffix(name, "/"):
			err = os.MkdirAll(path, 0o700)
		default:
			err = os.WriteFile(path, data, mode)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// prepare makes the folders above a name under dir, and returns its path.
func prepare(dir, name string) (string, error) {
	if !filepath.IsLocal(name) {
		return "", msg.Errorf("run:outside-scratch", name)
	}
	path := filepath.Join(dir, name)
	if parent := filepath.Dir(path); parent != dir {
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
