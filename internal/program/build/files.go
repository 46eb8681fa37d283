package build

import (
	"os"
	"os/exec"
	"path/filepath"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

const (
	// maxSourceBytes bounds all the files that one program is built from.
	maxSourceBytes = 64 << 20
	// headBytes is enough of a file to tell what kind it is.
	headBytes = 256
)

func readSource(path string) ([]byte, error) {
	data, err := readUpTo(path, maxSourceBytes+1)
	if len(data) > maxSourceBytes {
		return nil, msg.Errorf("build:large-source", path)
	}
	return data, err
}

func readUpTo(path string, limit int64) ([]byte, error) {
	data, err := text.ReadUpTo(path, limit)
	return data, display.InFile(path, err)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func isOnPath(name string) bool {
	_, err := exec.LookPath(name)
	return err == nil
}

// absolute returns path itself if the current folder has been removed.
func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}
