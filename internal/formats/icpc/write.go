package icpc

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/simpan/internal/outfile"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/msg"
)

// CheckFolder refuses a folder that is neither new nor empty.
func CheckFolder(dir string) error {
	entries, err := os.ReadDir(dir)
	switch {
	case len(entries) > 0:
		return msg.Errorf("icpc:not-empty", dir)
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return outfile.CannotWrite(dir, err)
	}
	return nil
}

// CheckZip refuses a file that holds anything.
func CheckZip(name string) error {
	if info, err := os.Stat(name); err == nil && (info.IsDir() || info.Size() > 0) {
		return msg.Errorf("icpc:exists", name)
	}
	return nil
}

// modeOf lets the format's scripts be run.
func modeOf(name string) fs.FileMode {
	if base := filepath.Base(name); base == "build" || base == "run" {
		return 0o777
	}
	return 0o666
}

// WriteFolder writes the package as dir. When it fails or ctx ends, it takes back all that it made.
func (p *Package) WriteFolder(ctx context.Context, dir string) error {
	err := CheckFolder(dir)
	if err != nil {
		return err
	}
	var made trail
	for _, f := range p.files {
		if err = ctx.Err(); err == nil {
			err = outfile.CannotWrite(dir, made.file(filepath.Join(dir, f.Name), f.Data))
		}
		if err != nil {
			made.undo()
			return err
		}
	}
	return nil
}

// WriteZip writes the package with its files at the top, where DOMjudge looks.
func (p *Package) WriteZip(ctx context.Context, name string) error {
	if err := CheckZip(name); err != nil {
		return err
	}
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for _, f := range p.withFolders() {
		// A fixed time keeps two exports alike.
		header := &zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(modeOf(f.Name) &^ 0o022)
		if strings.HasSuffix(f.Name, "/") {
			header.SetMode(fs.ModeDir | 0o755)
		}
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(f.Data)
		}
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
	}
	var made trail
	err := outfile.CannotWrite(name, errors.Join(archive.Close(), made.folder(filepath.Dir(name))))
	if err == nil {
		err = outfile.Write(name, zipped.Bytes())
	}
	if err != nil {
		made.undo()
	}
	return err
}

// withFolders adds an entry for each submission that is a folder, which is how DOMjudge finds it.
func (p *Package) withFolders() (entries []problem.File) {
	for _, f := range p.files {
		dir, _ := path.Split(f.Name)
		isListed := slices.ContainsFunc(entries, func(entry problem.File) bool { return entry.Name == dir })
		if strings.HasPrefix(dir, "submissions/") && strings.Count(dir, "/") == 3 && !isListed {
			entries = append(entries, problem.File{Name: dir})
		}
		entries = append(entries, f)
	}
	return entries
}

// A trail lists the files and folders that were made, and no others.
type trail []string

func (t *trail) folder(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return err
	}
	err := t.folder(filepath.Dir(dir))
	if err == nil {
		err = os.Mkdir(dir, 0o777)
	}
	if err == nil {
		*t = append(*t, dir)
	}
	return err
}

func (t *trail) file(name string, data []byte) error {
	if err := t.folder(filepath.Dir(name)); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, modeOf(name))
	if err != nil {
		return err
	}
	*t = append(*t, name)
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

func (t *trail) undo() {
	for _, name := range slices.Backward(*t) {
		os.Remove(name)
	}
}
