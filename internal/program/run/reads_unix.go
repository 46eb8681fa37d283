//go:build unix

package run

import (
	"os"

	"golang.org/x/sys/unix"
)

// hasOtherRoutes is set where programs read standard input without moving its offset.
const hasOtherRoutes = true

func backdate(file *os.File) {
	then := unix.NsecToTimeval(longAgo().UnixNano())
	_ = unix.Futimes(int(file.Fd()), []unix.Timeval{then, then}) // then it counts as read
}

func isBackdated(file *os.File) bool {
	var stat unix.Stat_t
	return unix.Fstat(int(file.Fd()), &stat) == nil && stat.Atim.Nano() == longAgo().UnixNano()
}
