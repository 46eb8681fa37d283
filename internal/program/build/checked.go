package build

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// NoChecksError is a checked build's, for a language that has none, an executable or a command.
type NoChecksError struct{ msg.Cause }

// NoSanitizersError is a checked build's, where this machine cannot make or run
// one. Its message is to be shown as a warning.
type NoSanitizersError struct{ msg.Cause }

// buildChecked never blames the source, which the usual build is there to do.
func buildChecked(ctx context.Context, source Source, profile Profile) (*Program, error) {
	program, err := buildVariant(ctx, source, profile, variant{})
	if failure, ok := errors.AsType[*CompileError](err); ok {
		return nil, &NoSanitizersError{msg.Because("hazard:not-built", failure.Name)}
	}
	if err == nil && !program.hasChecks {
		return nil, program.noChecks()
	}
	return program, err
}

func (p *Program) noChecks() error { return &NoChecksError{msg.Because("hazard:no-checks", p.Name)} }

// checkedFlags returns the flags that the profile adds to the language's command.
func (b *builder) checkedFlags(ctx context.Context, cache string, files *bundle) ([]string, error) {
	switch {
	case !b.profile.Checked:
		return nil, nil
	case !b.hasChecks:
		return nil, b.noChecks()
	case !files.UsesSanitizers():
		return files.Checked, nil
	}
	if err := b.trySanitizers(ctx, cache, files); err != nil {
		return nil, err
	}
	headers, err := b.keep(ctx, cache, lang.CheckedHeaders())
	return append(slices.Clip(files.Checked), "-isystem", headers), err
}

// trySanitizers builds and runs an empty program. They may link and yet not start, as under ulimit -v.
func (b *builder) trySanitizers(ctx context.Context, cache string, like *bundle) error {
	files := newBundle(cache, Profile{})
	files.Row = like.Row
	main := filepath.Join(files.dir, "empty"+files.Extensions[0])
	files.files[main] = lang.EmptyProgram()
	files.setSources(main, main)
	missing := &NoSanitizersError{msg.Because("hazard:no-sanitizers", files.Name)}
	dir, err := b.buildWith(ctx, cache, files, files.Checked, nil)
	if errors.As(err, new(*CompileError)) {
		return missing
	} else if err != nil {
		return err
	}
	runner, err := run.NewRunner()
	if err != nil {
		return err
	}
	defer runner.Close()
	command := &run.Command{Argv: fixed(filepath.Join(dir, files.Product())), Env: lang.CheckedEnv()}
	result, err := runner.Run(ctx, command, run.Request{})
	if err == nil && !result.OK() {
		return missing
	}
	return err
}

// Hazards reads a run of a checked build, as [lang.ReadHazards] does, and names files as the user would.
func (p *Program) Hazards(result run.Result) []lang.Hazard {
	hazards := lang.ReadHazards(result)
	for i := range hazards {
		hazards[i].Location = p.resolve(hazards[i].Location)
	}
	return hazards
}
