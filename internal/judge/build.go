package judge

import (
	"context"
	"errors"
	"strings"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/text/msg"
)

// RefereeError wraps any failure of the referee's side, as opposed to a
// mistake in what the user asked for.
type RefereeError struct{ Err error }

// Message is that of Err.
func (e RefereeError) Message() msg.Message { return msg.Of(e.Err) }

func (e RefereeError) Error() string { return e.Err.Error() }

func (e RefereeError) Unwrap() error { return e.Err }

// Build is [build.Build], with what is the machine's fault as a [RefereeError].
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

// BuildHelper builds a program that comes with a problem. Its failure to compile
// is a [RefereeError], and so is any failure of one that no flag named.
func BuildHelper(ctx context.Context, helper *problem.Program, profile build.Profile) (*Program, error) {
	program, err := Build(ctx, helper.Source, profile)
	if failed, ok := errors.AsType[*build.CompileError](err); ok {
		// Not wrapped, so that it cannot pass for the judged program's CE.
		err = RefereeError{msg.Errorf("build:does-not-compile", failed.Name, strings.TrimSpace(failed.Output.String()))}
		if failed.MissingHeader == "testlib.h" {
			err = RefereeError{msg.Errorf("helper:needs-testlib", failed.Name)}
		}
	}
	switch {
	case helper.Flag != "" && err != nil:
		return nil, msg.About(helper.Flag, err).Err()
	case err != nil:
		return nil, RefereeError{msg.Of(err).Replace(helper.Path, helper.Shown).Err()}
	case helper.Name != "":
		program.Name = helper.Name
	}
	return program, nil
}
