package problem

import (
	"io"
	"os"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// MaxFileBytes bounds a test's input or answer.
const MaxFileBytes = 256 << 20

// File is a file on disk, which is read only when it is needed, or else its Data.
type File struct {
	Name string // as the user knows it
	Path string
	Data []byte
}

// Open opens a file on disk. It refuses what would block or exhaust a reader.
func (f File) Open() (*os.File, error) {
	info, err := os.Stat(f.Path)
	var opened *os.File
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = msg.Errorf("problem:not-ordinary")
	case info.Size() > MaxFileBytes:
		err = msg.Errorf("problem:file-too-large", msg.Bytes(MaxFileBytes))
	default:
		opened, err = os.Open(f.Path)
	}
	return opened, f.named(err)
}

// Read returns the file's bytes, as they were saved.
func (f File) Read() ([]byte, error) {
	if f.Path == "" {
		return f.Data, nil
	}
	opened, err := f.Open()
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	saved, err := io.ReadAll(opened)
	return saved, f.named(err)
}

func (f File) named(err error) error {
	if err == nil {
		return nil
	}
	return msg.About(f.Name, display.WithoutPath(err)).Err()
}
