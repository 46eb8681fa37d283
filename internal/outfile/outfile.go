// Package outfile writes results to disk without losing anything of the
// user's: a file appears whole or not at all, and replaces only simpan's own.
package outfile

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// Mark goes near the start of an XML file to let a later run replace it.
const Mark = "<!-- written by simpan -->"

// markWindow is how far into a file Mark is looked for.
const markWindow = 512

// Check reports whether Write could write path, so that a long run can fail
// before it starts.
func Check(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		_, err = follow(path)
	case err != nil:
	case info.IsDir():
		err = msg.Errorf("text:is-folder")
	case !info.Mode().IsRegular():
	case isFileOf(os.Stdout, info) || isFileOf(os.Stderr, info):
		err = msg.Errorf("outfile:printed-to")
	case info.Size() > 0 && !marked(path):
		err = msg.Errorf("text:not-ours")
	case info.Mode().Perm()&0o200 == 0: // renaming over it would succeed
		err = msg.Errorf("outfile:read-only")
	}
	return CannotWrite(path, err)
}

// Write puts data at path, or where that links to. It refuses a file that holds
// anything without Mark, and keeps the permissions of one that it replaces.
func Write(path string, data []byte) error {
	if err := Check(path); err != nil {
		return err
	}
	before, missing := os.Stat(path)
	if missing == nil && !before.Mode().IsRegular() {
		// A device or pipe must be written to, not replaced.
		return CannotWrite(path, os.WriteFile(path, data, 0o666))
	}
	target, err := follow(path)
	if err != nil {
		return CannotWrite(path, err)
	}
	mode := fs.FileMode(0o666)
	if missing == nil {
		mode = before.Mode().Perm()
	}
	temporary := filepath.Join(filepath.Dir(target), ".simpan-"+rand.Text())
	err = os.WriteFile(temporary, data, mode)
	if err == nil && missing == nil {
		_ = os.Chmod(temporary, mode) // to undo the umask, where the file system has modes
	}
	if err == nil {
		err = os.Rename(temporary, target)
	}
	if err != nil {
		os.Remove(temporary)
	}
	return CannotWrite(path, err)
}

// follow returns where path leads. Unlike filepath.EvalSymlinks, it needs only
// the folder there to exist. os.Stat has already refused a circle of links.
func follow(path string) (string, error) {
	for {
		// Split does not clean, which would misread a ".." after a link.
		dir, name := filepath.Split(path)
		dir, err := filepath.EvalSymlinks(dir + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(dir, name)
		next, err := os.Readlink(path)
		switch {
		case err != nil: // it is no link
			return path, nil //nolint:nilerr // as above
		case filepath.IsAbs(next):
			path = next
		default:
			path = dir + string(filepath.Separator) + next
		}
	}
}

func isFileOf(stream *os.File, file fs.FileInfo) bool {
	info, err := stream.Stat()
	return err == nil && os.SameFile(info, file)
}

func marked(path string) bool {
	head, err := text.ReadUpTo(path, markWindow)
	return err == nil && bytes.Contains(head, []byte(Mark))
}

// CannotWrite names the user's path, not the temporary one that failed. It returns nil for a nil error.
func CannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return msg.Errorf("text:cannot-write", path, display.WithoutPath(err))
}
