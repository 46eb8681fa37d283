//go:build unix

package build

import (
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

func checkWritable(dir string) error {
	if err := unix.Access(dir, unix.W_OK); err != nil {
		return unreadable(dir, err)
	}
	return nil
}

func isPrivate(dir fs.FileInfo) bool {
	return dir.IsDir() && dir.Mode().Perm()&0o022 == 0 && int(dir.Sys().(*syscall.Stat_t).Uid) == os.Getuid()
}
