package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/simpan/internal/program/build"
)

// RefereeError wraps any failure of the referee's side, as opposed to a
// mistake in what the user asked for.
type RefereeError struct{ Err error }

func (e RefereeError) Error() string { return e.Err.Error() }

func (e RefereeError) Unwrap() error { return e.Err }

// Build makes a Program from source. Its errors are those of [build.Build], a
// missing tool or an unusable cache being a [RefereeError].
func Build(ctx context.Context, source build.Source, profile build.Profile) (*Program, error) {
	built, err := build.Build(ctx, source, profile)
	if errors.As(err, new(*build.ToolError)) {
		return nil, RefereeError{err}
	}
	if err != nil {
		return nil, err
	}
	return &Program{Program: built}, nil
}

// BuildHelper builds a reference, checker or the like, whose failure to compile
// is a [RefereeError].
func BuildHelper(ctx context.Context, source build.Source, profile build.Profile) (*Program, error) {
	program, err := Build(ctx, source, profile)
	failed, ok := errors.AsType[*build.CompileError](err)
	switch {
	case !ok:
		return program, err
	case failed.MissingHeader == "testlib.h":
		return nil, RefereeError{fmt.Errorf("%s needs testlib.h: get it from https://github.com/MikeMirzayanov/testlib and name it with --testlib PATH", failed.Name)}
	default:
		// Not wrapped, so that it cannot pass for the judged program's CE.
		return nil, RefereeError{fmt.Errorf("%s does not compile:\n%s", failed.Name, strings.TrimSpace(failed.Output.String()))}
	}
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
