// Package workspace is the workbench's folder. Names are relative to it, with
// slashes, and no name or link leads out of it. Nothing in it is replaced or
// removed but by one who has seen it as it is.
package workspace

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// MaxText is the most bytes of a file that is edited on the page.
const MaxText = 1 << 20

// A Workspace is safe for concurrent use.
type Workspace struct {
	// Dir is its whole path, with no link in it.
	Dir       string
	Languages lang.Table

	root *os.Root
	// writing is held from the look at a file to its change.
	writing sync.Mutex
}

// Open opens a folder, and makes it if its parent is there.
func Open(dir string) (w *Workspace, err error) {
	w = new(Workspace)
	if w.Languages, err = lang.Load(); err != nil {
		return nil, err
	}
	if err = os.Mkdir(dir, 0o777); err == nil || errors.Is(err, fs.ErrExist) {
		w.Dir, err = filepath.Abs(dir)
	}
	if err == nil {
		w.Dir, err = filepath.EvalSymlinks(w.Dir)
	}
	if err == nil {
		w.root, err = os.OpenRoot(w.Dir)
	}
	return w, display.InFile(dir, err)
}

// Close releases the folder.
func (w *Workspace) Close() error { return w.root.Close() }

// Path returns the whole path of a name.
func (w *Workspace) Path(name string) string { return filepath.Join(w.Dir, name) }

// Name is the reverse of Path.
func (w *Workspace) Name(whole string) string {
	name, _ := filepath.Rel(w.Dir, whole) // both are whole paths; and if not, "" is refused wherever it is used
	return filepath.ToSlash(name)
}

// Prefix is what Path puts before a name.
func (w *Workspace) Prefix() string {
	return strings.TrimSuffix(w.Dir, string(filepath.Separator)) + string(filepath.Separator)
}

// An OutsideError refuses a name, or a link, that leads out of the workspace.
type OutsideError struct{ msg.Cause }

// resolve returns where a name leads. Links are followed here, since os.Root refuses
// every link that is written as a whole path. It still has the last word.
func (w *Workspace) resolve(name string) (string, error) {
	if !fs.ValidPath(name) || !filepath.IsLocal(name) {
		return "", &OutsideError{msg.Because("workspace:outside", name)}
	}
	target, err := filepath.EvalSymlinks(w.Path(name))
	if _, unlinked := os.Lstat(w.Path(name)); errors.Is(unlinked, fs.ErrNotExist) && name != "." {
		dir, err := w.resolve(path.Dir(name))
		return path.Join(dir, path.Base(name)), err
	}
	if err != nil {
		return "", display.InFile(name, err)
	}
	if target = w.Name(target); !filepath.IsLocal(target) {
		return "", &OutsideError{msg.Because("workspace:outside", name)}
	}
	return target, nil
}

func (w *Workspace) stat(name string) (fs.FileInfo, error) {
	target, err := w.resolve(name)
	if err != nil {
		return nil, err
	}
	info, err := w.root.Stat(target)
	return info, display.InFile(name, err)
}

// read returns up to limit bytes, and one more if there is one.
func (w *Workspace) read(name string, limit int64) ([]byte, error) {
	info, err := w.stat(name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, msg.About(name, msg.New("problem:not-ordinary")).Err()
	}
	target, _ := w.resolve(name) // stat has
	file, err := w.root.Open(target)
	if err != nil {
		return nil, display.InFile(name, err)
	}
	defer file.Close()
	saved, err := io.ReadAll(io.LimitReader(file, limit+1))
	return saved, display.InFile(name, err)
}

// A File is a text to edit.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// Version changes with the file's bytes. It is empty if there is no such file.
	Version string `json:"version"`

	hasReturns bool
}

// Read decodes a file, which need not exist.
func (w *Workspace) Read(name string) (File, error) {
	saved, err := w.read(name, MaxText)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return File{Name: name}, nil
	case err != nil:
		return File{Name: name}, err
	case len(saved) > MaxText:
		return File{Name: name}, msg.Errorf("workspace:too-large", name, msg.Bytes(MaxText))
	}
	decoded := bytes.TrimRight(text.DecodeBytes(saved, ""), string(text.EndMark))
	return File{
		Name: name, Text: strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded)),
		Version: fmt.Sprintf("%x", sha256.Sum256(saved))[:24], hasReturns: bytes.Contains(decoded, []byte("\r\n")),
	}, nil
}

// A ChangedError refuses to touch a file that is no longer the version that was seen.
type ChangedError struct{ msg.Cause }

// current returns a file of the user's, if it is the version given.
func (w *Workspace) current(name, version string) (File, error) {
	if slices.ContainsFunc(strings.Split(name, "/"), isHidden) {
		return File{}, msg.Errorf("workspace:hidden", name)
	}
	now, err := w.Read(name)
	if err == nil && now.Version != version {
		err = &ChangedError{msg.Because("workspace:changed", name)}
	}
	return now, err
}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") && name != ".." }

// Save writes f's text over f's version, with the line ends that the file had, and returns the file as it then is.
func (w *Workspace) Save(f File) (File, error) {
	w.writing.Lock()
	defer w.writing.Unlock()
	now, err := w.current(f.Name, f.Version)
	if err != nil {
		return now, err
	}
	if now.hasReturns {
		f.Text = strings.ReplaceAll(f.Text, "\n", "\r\n")
	}
	if len(f.Text) > MaxText {
		return now, msg.Errorf("workspace:too-large", f.Name, msg.Bytes(MaxText))
	}
	if err := w.replace(f.Name, []byte(f.Text)); err != nil {
		return now, err
	}
	return w.Read(f.Name)
}

// replace writes a file whole or not at all, where its name leads and with the permissions that it had.
func (w *Workspace) replace(name string, data []byte) error {
	target, err := w.resolve(name)
	if err != nil {
		return err
	}
	mode := fs.FileMode(0o666)
	before, missing := w.root.Stat(target)
	if missing == nil {
		mode = before.Mode().Perm()
	}
	temporary := path.Join(path.Dir(target), ".simpan-"+rand.Text())
	if mode&0o200 == 0 { // renaming over it would succeed
		err = msg.Errorf("outfile:read-only")
	} else if err = w.root.WriteFile(temporary, data, mode); err == nil {
		if missing == nil {
			_ = w.root.Chmod(temporary, mode) // to undo the umask, where the file system has modes
		}
		err = w.root.Rename(temporary, target)
	}
	if err != nil {
		_ = w.root.Remove(temporary) // it may not be there
		return msg.Errorf("text:cannot-write", name, display.WithoutPath(err))
	}
	return nil
}

// numbered returns a stem, and then the stem with -2, -3 and so on.
func numbered(stem string, n int) string {
	if n == 1 {
		return stem
	}
	return fmt.Sprint(stem, "-", n)
}

// freeStem returns the first numbered stem that is in a folder with none of the endings. It makes the folder.
func (w *Workspace) freeStem(dir, stem string, endings ...string) (string, error) {
	target, err := w.resolve(dir)
	if err == nil {
		err = display.InFile(dir, w.root.MkdirAll(target, 0o777))
	}
	for n := 1; err == nil; n++ {
		if !slices.ContainsFunc(endings, func(ending string) bool {
			_, err := w.root.Lstat(path.Join(target, numbered(stem, n)+ending))
			return err == nil
		}) {
			return path.Join(dir, numbered(stem, n)), nil
		}
	}
	return "", err
}
