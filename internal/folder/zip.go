package folder

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/text/display"
)

const (
	maxUnpackedBytes = 1 << 30
	maxZipDepth      = 32
)

// unzip checks the whole archive before it writes any of it to dir.
func unzip(ctx context.Context, name, dir string) error {
	info, err := os.Stat(name)
	if err != nil {
		return err
	}
	var archive *zip.ReadCloser
	if err = zip.ErrFormat; info.Mode().IsRegular() {
		archive, err = zip.OpenReader(name)
	}
	if errors.Is(err, zip.ErrFormat) {
		return errors.New("it is neither a folder nor a whole zip; unpack any other kind of archive first")
	}
	if archive == nil {
		return err
	}
	defer archive.Close()
	entries, err := vet(archive.File)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, entry := range entries {
		if err := unpack(ctx, root, entry); err != nil {
			return fmt.Errorf("cannot unpack %s: %w", entry.Name, withoutPath(err))
		}
	}
	return nil
}

// vet returns the files worth unpacking, with their names made plain. The sizes
// can be trusted, as archive/zip fails an entry that outgrows its own.
func vet(entries []*zip.File) ([]*zip.File, error) {
	if len(entries) > maxEntries {
		return nil, errTooManyEntries
	}
	var files []*zip.File
	room := uint64(maxUnpackedBytes)
	folders := map[string]bool{}
	for _, entry := range entries {
		name := plainName(entry.Name)
		if why := flaw(entry, name); why != "" {
			return nil, fmt.Errorf("the entry %s %s", display.Quote(name), why)
		}
		entry.Name = path.Clean(name)
		if strings.HasSuffix(name, "/") || entry.Mode().IsDir() || slices.ContainsFunc(strings.Split(entry.Name, "/"), isLitter) {
			continue
		}
		if entry.UncompressedSize64 > room {
			return nil, fmt.Errorf("it unpacks to more than %s, the limit for a zip", plain.Bytes(maxUnpackedBytes))
		}
		room -= entry.UncompressedSize64
		for dir := path.Dir(entry.Name); dir != "."; dir = path.Dir(dir) {
			folders[dir] = true
		}
		if files = append(files, entry); len(files)+len(folders) > maxEntries {
			return nil, errTooManyEntries
		}
	}
	return files, nil
}

// plainName undoes what Windows archivers do: backslashes, and CP949 in Korea.
func plainName(name string) string {
	if !utf8.ValidString(name) {
		name, _ = korean.EUCKR.NewDecoder().String(name) // it replaces what it cannot decode
	}
	return strings.ReplaceAll(name, `\`, "/")
}

// flaw says why an entry cannot be unpacked, or nothing.
func flaw(entry *zip.File, name string) string {
	const encrypted = 1
	switch {
	case name == "/": // how some services name the top
	case !filepath.IsLocal(name) || len(name) > 1 && name[1] == ':':
		return "would land outside the folder"
	case strings.Count(name, "/") > maxZipDepth:
		return fmt.Sprintf("is more than %d folders deep", maxZipDepth)
	case entry.Mode()&fs.ModeType&^fs.ModeDir != 0:
		return "is a link or a device, which a zip may not hold"
	case entry.Flags&encrypted != 0:
		return "is encrypted: unpack the zip first"
	case entry.Method != zip.Store && entry.Method != zip.Deflate:
		return fmt.Sprintf("is packed by method %d, which is not supported: unpack the zip first", entry.Method)
	}
	return ""
}

func unpack(ctx context.Context, root *os.Root, entry *zip.File) error {
	packed, err := entry.Open()
	if err != nil {
		return err
	}
	defer packed.Close()
	if err := root.MkdirAll(path.Dir(entry.Name), 0o700); err != nil {
		return err
	}
	file, err := root.OpenFile(entry.Name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600|entry.Mode()&0o100)
	if errors.Is(err, fs.ErrExist) {
		return errors.New("the zip holds it twice")
	}
	if err != nil {
		return err
	}
	for err == nil {
		if err = ctx.Err(); err == nil {
			_, err = io.CopyN(file, packed, 4<<20)
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return errors.Join(err, file.Close())
}
