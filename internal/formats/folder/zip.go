package folder

import (
	"archive/zip"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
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
	err = zip.ErrFormat
	if info.Mode().IsRegular() {
		archive, err = zip.OpenReader(name)
	}
	if errors.Is(err, zip.ErrFormat) {
		return msg.Errorf("folder:not-zip")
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
			return msg.Errorf("folder:cannot-unpack", entry.Name, display.WithoutPath(err))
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
		if err := checkEntry(entry, name); err != nil {
			return nil, err
		}
		entry.Name = path.Clean(name)
		if strings.HasSuffix(name, "/") || entry.Mode().IsDir() || slices.ContainsFunc(strings.Split(entry.Name, "/"), isLitter) {
			continue
		}
		if entry.UncompressedSize64 > room {
			return nil, msg.Errorf("folder:zip-too-large", msg.Bytes(maxUnpackedBytes))
		}
		room -= entry.UncompressedSize64
		for dir := path.Dir(entry.Name); dir != "."; dir = path.Dir(dir) {
			folders[dir] = true
		}
		files = append(files, entry)
		if len(files)+len(folders) > maxEntries {
			return nil, errTooManyEntries
		}
	}
	return files, nil
}

// plainName undoes what Windows archivers do: backslashes, and CP949 in Korea.
func plainName(name string) string {
	return strings.ReplaceAll(string(text.DecodeBytes([]byte(name), "")), `\`, "/")
}

// checkEntry says why an entry cannot be unpacked.
func checkEntry(entry *zip.File, name string) error {
	const encrypted = 1
	switch quoted := display.Quote(name); {
	case name == "/": // how some services name the top
	case !filepath.IsLocal(name) || len(name) > 1 && name[1] == ':':
		return msg.Errorf("folder:entry-outside", quoted)
	case strings.Count(name, "/") > maxZipDepth:
		return msg.Errorf("folder:entry-too-deep", quoted, maxZipDepth)
	case entry.Mode()&fs.ModeType&^fs.ModeDir != 0:
		return msg.Errorf("folder:entry-link", quoted)
	case entry.Flags&encrypted != 0:
		return msg.Errorf("folder:entry-encrypted", quoted)
	case entry.Method != zip.Store && entry.Method != zip.Deflate:
		return msg.Errorf("folder:entry-method", quoted, entry.Method)
	}
	return nil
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
		return msg.Errorf("folder:entry-twice")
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
