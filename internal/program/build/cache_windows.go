package build

import "io/fs"

// On Windows, the cache and temporary folders are each user's own.

func checkWritable(string) error { return nil }

func isPrivate(fs.FileInfo) bool { return true }

// GCC on Windows is known to crash on a precompiled header as large as ours.
const precompiles = false

func startInBackground(string, []string) {}
