package run

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// A file's time of last access shows a read by any route: a descriptor of the
// program's own, as /dev/stdin gives, and a mapping too. So each file that holds
// the input is dated long ago before the run, and looked at after it.

func longAgo() time.Time { return time.Unix(1e9, 0) }

// backdateInputs follows the placing of the input. A file that keeps its date counts as read.
func (r *Runner) backdateInputs(stdin *os.File, names []string) {
	backdate(stdin)
	for _, name := range names {
		_ = os.Chtimes(filepath.Join(r.space.Dir, name), longAgo(), longAgo())
	}
}

// readInputs returns those of the named files that may have been read.
func (r *Runner) readInputs(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return isUnreadFile(filepath.Join(r.space.Dir, name)) })
}

func isUnreadStream(stdin *os.File) bool {
	offset, err := stdin.Seek(0, io.SeekCurrent)
	return err == nil && offset == 0 && (!hasOtherRoutes || isUnread(stdin))
}

func isUnreadFile(path string) bool {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() { // opening a pipe would wait
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return isUnread(file)
}

// isUnread trusts the old date only if a read of its own then changes it, since some disks keep no such dates.
func isUnread(file *os.File) bool {
	if !isBackdated(file) {
		return false
	}
	_, _ = file.ReadAt(make([]byte, 1), 0) // a failure leaves the date
	return !isBackdated(file)
}
