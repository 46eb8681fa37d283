package display

import (
	"errors"
	"io/fs"
)

// WithoutPath drops the "open NAME:" that the os package puts before a cause.
func WithoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
