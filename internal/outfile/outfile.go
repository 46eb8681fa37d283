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
		_, err = os.Stat(filepath.Dir(path))
	case err != nil:
	case info.IsDir():
		err = msg.Errorf("text:is-folder")
	case info.Mode().IsRegular() && info.Size() > 0 && !marked(path):
		err = msg.Errorf("text:not-ours")
	}
	return CannotWrite(path, err)
}

// Write puts data at path. It refuses a file that holds anything without Mark.
func Write(path string, data []byte) error {
	if err := Check(path); err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		// A device or pipe must be written to, not replaced.
		return CannotWrite(path, os.WriteFile(path, data, 0o666))
	}
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	temporary := filepath.Join(filepath.Dir(target), ".simpan-"+rand.Text())
	err := os.WriteFile(temporary, data, 0o666)
	if err == nil {
		err = os.Rename(temporary, target)
	}
	if err != nil {
		os.Remove(temporary)
	}
	return CannotWrite(path, err)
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
