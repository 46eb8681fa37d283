//go:build unix

package build

import (
	"io/fs"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"

	"example.com/simpan/internal/text/display"
)

func checkWritable(dir string) error { return display.InFile(dir, unix.Access(dir, unix.W_OK)) }

func isPrivate(dir fs.FileInfo) bool {
	return dir.IsDir() && dir.Mode().Perm()&0o022 == 0 && int(dir.Sys().(*syscall.Stat_t).Uid) == os.Getuid()
}

const precompiles = true

// startInBackground runs a command in dir at the lowest priority. It may outlive
// simpan, and Ctrl-C does not reach it. If it fails, builds are only slower.
func startInBackground(dir string, argv []string) {
	command := exec.Command(argv[0], argv[1:]...)
	command.Dir, command.Env = dir, append(os.Environ(), "TMPDIR="+dir)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if command.Start() == nil {
		_ = syscall.Setpriority(syscall.PRIO_PGRP, command.Process.Pid, 19)
		go func() { _ = command.Wait() }()
	}
}
