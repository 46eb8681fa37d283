package icpc

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/simpan/internal/outfile"
	"example.com/simpan/internal/text/msg"
)

// WriteFolder writes the package as dir, which must be empty if it exists.
// When it fails or ctx ends, it takes back all that it made.
func (p *Package) WriteFolder(ctx context.Context, dir string) error {
	entries, err := os.ReadDir(dir)
	switch {
	case len(entries) > 0:
		return msg.Errorf("icpc:not-empty", dir)
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return outfile.CannotWrite(dir, err)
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
	if info, err := os.Stat(name); err == nil && (info.IsDir() || info.Size() > 0) {
		return msg.Errorf("icpc:exists", name)
	}
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for _, f := range p.files {
		// A fixed time keeps two exports alike.
		header := &zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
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
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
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
