package run

import "os"

// Windows has no /dev/stdin and no mmap, and is slow to note an access. So the
// offset tells of standard input, and a file always counts as read.
const hasOtherRoutes = false

func backdate(*os.File) {}

func isBackdated(*os.File) bool { return false }
