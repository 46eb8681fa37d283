package build

// Building a source that is only a function, with a harness that calls it.

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"

	"example.com/simpan/internal/program/harness"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

// Calling says when a source's function is called, in place of running the source as a program.
type Calling int

// The ways of Calling.
const (
	NeverCall Calling = iota
	CallUnlessWhole
	AlwaysCall
)

func (c Calling) function(code *lang.Code, path string) *harness.Function {
	if c == NeverCall {
		return nil
	}
	f := harness.Find(code)
	isOwn := func(name string) bool { return isFile(filepath.Join(filepath.Dir(path), name)) }
	// Another of the user's files may do its reading.
	if f == nil || c == CallUnlessWhole && (f.StandsAlone || f.Runs && slices.ContainsFunc(code.Imports(), isOwn)) {
		return nil
	}
	return f
}

// Function returns the one that a build of the source would call, or nil. It builds nothing,
// and leaves a source that cannot be read for the build to complain of.
func (s Source) Function(ctx context.Context, encoding text.Encoding) *harness.Function {
	table, err := lang.Load()
	b := newBuilder(table, Profile{})
	if b.source = s; err != nil || b.takeChoices() != nil || !isFile(s.Path) {
		return nil
	}
	row := b.rowFor(s.Path)
	if row == nil {
		return nil
	}
	saved, _ := readSource(s.Path)
	return s.Calling.function(row.Read(ctx, saved, encoding), s.Path)
}

// compileFunction blames the source only for what it fails at with no harness.
func (b *builder) compileFunction(ctx context.Context, files *bundle, code *lang.Code, path string) error {
	if !b.Function.Refusal.IsZero() {
		return msg.About(path, b.Function.Refusal).Err()
	}
	wrapping := b.Function.Wrap(code, filepath.Base(files.main))
	err := b.compileWrapped(ctx, files, wrapping, code, path)
	failure, failed := errors.AsType[*CompileError](err)
	if !failed || b.profile.Checked {
		return err
	}
	if err := b.compileWrapped(ctx, files, wrapping.Uncalled(), code, path); err != nil {
		return err
	}
	return msg.About(path, msg.New("function:uncallable", b.Function.Name, failure.Output)).Err()
}

func (b *builder) compileWrapped(ctx context.Context, plain *bundle, w harness.Wrapping, code *lang.Code, path string) error {
	files := new(*plain)
	files.files, files.asWritten, files.Class = maps.Clone(plain.files), code.Text(), w.Class
	files.files[files.main] = w.Source
	sources := []string{files.main}
	if w.CallerName != "" {
		files.caller = filepath.Join(files.dir, w.CallerName)
		files.files[files.caller], sources = w.Caller, append(sources, files.caller)
	}
	if w.Includes {
		caller := files.Read(ctx, w.Caller, "")
		if slices.Contains(caller.Prelude(), lang.AllHeaders) {
			files.firstHeaders = []string{lang.AllHeaders}
		}
		if err := files.addImports(ctx, files.files, files.dir, caller, files.main); err != nil {
			return err
		}
		sources = sources[1:]
	}
	files.setSources(files.main, sources...)
	b.tidy = w.Tidier(files.Main, bytes.Count(code.Text(), []byte("\n"))+1)
	return b.compileWithCompanions(ctx, files, path)
}
