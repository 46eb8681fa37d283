package msg

import (
	"errors"
	"io/fs"
	"syscall"
)

// systemErrors are those that a user meets by naming the wrong file or port.
var systemErrors = []struct {
	err error
	id  ID
}{
	{fs.ErrNotExist, "system:not-found"},
	{fs.ErrPermission, "system:permission"},
	{fs.ErrExist, "system:exists"},
	{syscall.EISDIR, "system:is-folder"},
	{syscall.ENOTDIR, "system:not-folder"},
	{syscall.ENOSPC, "system:full"},
	{syscall.EROFS, "system:read-only"},
	{syscall.ENAMETOOLONG, "system:long-name"},
	{syscall.ELOOP, "system:link-loop"},
	{syscall.EADDRINUSE, "system:address-in-use"},
}

// ofSystem keeps the system's words, which can be searched for. Korean puts their meaning first.
func ofSystem(err error) Message {
	for _, known := range systemErrors {
		if errors.Is(err, known.err) {
			return New(known.id, err.Error())
		}
	}
	return Verbatim(err.Error())
}
