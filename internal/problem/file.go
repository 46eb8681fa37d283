package problem

import (
	"os"

	"example.com/simpan/internal/text"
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

// Read returns the file's bytes, as they were saved.
func (f File) Read() ([]byte, error) { return f.ReadUpTo(MaxFileBytes) }

// ReadUpTo reads no more from disk than limit. It refuses a file that would block or exhaust a reader.
func (f File) ReadUpTo(limit int64) (saved []byte, err error) {
	if f.Path == "" {
		return f.Data, nil
	}
	info, err := os.Stat(f.Path)
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = msg.Errorf("problem:not-ordinary")
	case info.Size() > MaxFileBytes:
		err = msg.Errorf("problem:file-too-large", msg.Bytes(MaxFileBytes))
	default:
		saved, err = text.ReadUpTo(f.Path, limit)
	}
	return saved, display.InFile(f.Name, err)
}
