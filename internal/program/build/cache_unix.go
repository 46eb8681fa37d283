//go:build unix

package build

import (
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/unix"

	"example.com/simpan/internal/text/display"
)

func checkWritable(dir string) error { return display.InFile(dir, unix.Access(dir, unix.W_OK)) }

func isPrivate(dir fs.FileInfo) bool {
	return dir.IsDir() && dir.Mode().Perm()&0o022 == 0 && int(dir.Sys().(*syscall.Stat_t).Uid) == os.Getuid()
}
