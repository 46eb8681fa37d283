package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/simpan/internal/proc"
)

// RefereeError wraps any failure of the referee's side, as opposed to a
// mistake in what the user asked for.
type RefereeError struct{ Err error }

func (e RefereeError) Error() string { return e.Err.Error() }

func (e RefereeError) Unwrap() error { return e.Err }

// Build makes a Program from source. Its errors are those of [proc.Build], a
// missing tool or an unusable cache being a [RefereeError].
func Build(ctx context.Context, source proc.Source) (*Program, error) {
	built, err := proc.Build(ctx, source)
	if errors.As(err, new(*proc.MissingToolError)) || errors.As(err, new(*proc.CacheError)) {
		return nil, RefereeError{err}
	}
	if err != nil {
		return nil, err
	}
	return &Program{Program: built}, nil
}

// BuildHelper builds a reference, checker or the like, whose failure to compile
// is a [RefereeError].
func BuildHelper(ctx context.Context, source proc.Source) (*Program, error) {
	program, err := Build(ctx, source)
	failed, ok := errors.AsType[*proc.CompileError](err)
	switch {
	case !ok:
		return program, err
	case lacksTestlib(failed.Output):
		return nil, RefereeError{fmt.Errorf("%s needs testlib.h: get it from https://github.com/MikeMirzayanov/testlib and name it with --testlib PATH", failed.Name)}
	default:
		// Not wrapped, so that it cannot pass for the judged program's CE.
		return nil, RefereeError{fmt.Errorf("%s does not compile:\n%s", failed.Name, strings.TrimSpace(failed.Output))}
	}
}

// lacksTestlib knows the words of GCC and Clang for a missing header.
func lacksTestlib(compilerOutput string) bool {
	return strings.Contains(compilerOutput, "testlib.h: No such file") || strings.Contains(compilerOutput, "testlib.h' file not found")
}

// TestlibFolder takes the path of testlib.h or of its folder, and returns the folder.
func TestlibFolder(path string) (string, error) {
	dir := path
	if filepath.Base(path) == "testlib.h" {
		dir = filepath.Dir(path)
	}
	if _, err := os.Stat(filepath.Join(dir, "testlib.h")); err != nil {
		return "", fmt.Errorf("%s is neither testlib.h nor a folder that holds it", path)
	}
	return filepath.Abs(dir)
}
