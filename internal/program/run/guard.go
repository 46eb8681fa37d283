package run

import "bytes"

// MetGuard reports whether the ban on writing outside the scratch folder may be why the program failed.
func (r Result) MetGuard() bool {
	// These are the system's own words, which every runtime passes on.
	return !r.OK() && bytes.Contains(bytes.ToLower(r.Stderr), []byte("permission denied")) && len(Unenforced()) == 0
}
