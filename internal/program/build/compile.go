package build

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// mainStem names the copy of a lone source.
const mainStem = "simpan_main"

// file builds one source file, with whatever it imports from beside it.
func (b *builder) file(ctx context.Context, row *lang.Row, path string) error {
	saved, err := readSource(path)
	if err != nil {
		return err
	}
	code := row.Read(ctx, saved, b.profile.Encoding)
	files := b.newBundle(filepath.Dir(path))
	files.Row = row

	// Toolchains read meaning into names such as a_test.go, and refuse others.
	ext := strings.ToLower(filepath.Ext(path))
	if b.table.ForFile(ext) != row {
		ext = filepath.Ext(path)
	}
	if !slices.Contains(row.Extensions, ext) {
		ext = row.Extensions[0]
	}
	var public string
	if row.RunsClass() {
		public = b.chooseClass(files, code, path)
	}
	main := filepath.Join(files.dir, cmp.Or(public, mainStem)+ext)
	err = errors.Join(files.add(files.files, main, b.learn(code)), files.addImports(ctx, files.files, files.dir, code, absolute(path)))
	if err != nil {
		return err
	}
	files.QuickStart = row.RunsSource() && !b.fullStart && len(files.files) == 1 && code.StartsQuickly()
	b.looksBesideItself = row.RunsSource() && code.LooksBesideItself() && files.root() == files.dir
	if b.beside {
		b.Command.Files = files.copies()
	}
	files.firstHeaders = code.Prelude()
	files.setSources(main, main)
	if b.Function = b.source.Calling.function(code, path); b.Function != nil {
		return b.compileFunction(ctx, files, code, path)
	}
	return b.compileWithCompanions(ctx, files, path)
}

// chooseClass sets the class to run, and returns the public one.
func (b *builder) chooseClass(files *bundle, code *lang.Code, path string) (public string) {
	public, mains := code.Classes(stem(path))
	if len(mains) > 0 {
		files.Class = mains[0]
	}
	if len(mains) > 1 {
		b.Warnings = append(b.Warnings, msg.New("build:several-mains", path, msg.And(mains), mains[0]))
	}
	return public
}

// compileWithCompanions adds other sources only once the compiler has missed them.
func (b *builder) compileWithCompanions(ctx context.Context, files *bundle, path string) error {
	var companions []string
	for {
		err := b.compile(ctx, files, path)
		failure, failed := errors.AsType[*CompileError](err)
		if failed {
			if more := b.addCompanions(ctx, files, absolute(path), failure.Output.String()); len(more) > 0 {
				companions = append(companions, more...)
				continue
			}
		}
		if len(companions) == 0 {
			return err
		}
		note := msg.New("build:companions", path, msg.And(companions))
		if failed {
			return b.compileError(failure.printed, note)
		}
		b.Warnings = append(b.Warnings, note)
		return err
	}
}

// compile builds files, unless the cache has them. Messages call the main source shown.
func (b *builder) compile(ctx context.Context, files *bundle, shown string) error {
	b.Language, b.isScript, b.hasChecks = files.Language, files.RunsSource(), len(files.Checked) > 0
	b.keepSources(files, shown)
	if name, text := files.StackGuard(); b.guardsStack && name != "" {
		guard := filepath.Join(filepath.Dir(files.main), name)
		files.files[guard] = text
		files.setSources(files.main, append(files.sources, guard)...)
	}
	cache, err := cacheDir()
	if err != nil {
		return err
	}
	b.Command.Rename = renamer(cache, files.Main, shown)
	if tidy, rename := b.tidy, b.Command.Rename; tidy != nil {
		b.Command.Rename = func(report string) string { return rename(tidy(report)) }
	}
	dir, err := b.firstThatBuilds(ctx, cache, files)
	if err != nil {
		return b.explainChoices(err, files, shown)
	}
	if files.RunsClass() && files.Class == "" {
		return b.compileError("", msg.New("lang:no-main-class"))
	}
	main := filepath.Join(dir, files.Main)
	switch {
	case b.inPlace:
		main = absolute(shown)
		b.Command.Env, b.Command.Rename = lang.ModuleEnv(b.moduleFolders), strings.NewReplacer(main, shown).Replace
	case b.beside:
		main = files.Main
	case b.profile.Checked && lang.LeavesAddresses:
		symbolize, rename := symbolizer(filepath.Join(dir, files.Product())), b.Command.Rename
		b.Command.Rename = func(report string) string { return rename(symbolize(report)) }
	}
	if b.guardsStack && !b.inPlace {
		b.Command.Env = lang.ModuleEnv([]string{filepath.Dir(filepath.Join(dir, files.Main))})
	}
	b.offerStatic(cache, files, dir)
	b.offerWarm(cache, files, dir, main)
	b.Command.Argv, err = files.RunArgv(ctx, dir, main)
	return err
}

// firstThatBuilds tries the language's command, and then its fallbacks. The error is that of the first.
func (b *builder) firstThatBuilds(ctx context.Context, cache string, files *bundle) (_ string, first error) {
	checks, err := b.checkedFlags(ctx, cache, files)
	if err != nil {
		return "", err
	}
	users := b.usersFlags(files)
	fallbacks := slices.Insert(slices.Clone(files.Fallbacks), 0, nil)
	fallbacks = slices.DeleteFunc(fallbacks, func(fallback []string) bool { return overrules(fallback, users) })
	if b.profile.Checked && files.UsesSanitizers() {
		fallbacks = append(fallbacks, []string{"-O1"}) // a constant member may link only so
	}
	for _, fallback := range fallbacks {
		dir, err := b.buildWith(ctx, cache, files, slices.Concat(b.profile.Flags, users, checks), fallback)
		if err == nil && fallback != nil {
			b.Warnings = append(b.Warnings, msg.New("build:fallback", strings.Join(fallback, " ")))
		}
		if !errors.As(err, new(*CompileError)) {
			return dir, err
		}
		first = cmp.Or(first, err)
	}
	return "", first
}

// buildWith returns the folder of one build. A precompiled header is no part of its key, as it changes nothing.
func (b *builder) buildWith(ctx context.Context, cache string, files *bundle, flags, fallback []string) (string, error) {
	tools, err := files.FindTools(ctx)
	if err != nil {
		return "", err
	}
	steps, err := files.Steps(ctx, slices.Concat(flags, fallback))
	if err != nil {
		return "", err
	}
	means, header := slices.Concat(slices.Concat(steps...), tools), ""
	var order func()
	dir, err := b.cached(ctx, cache, files, means, files.Product(), func(string) ([][]string, error) {
		if fallback == nil {
			header, order = precompiled(cache, files, flags, tools)
		}
		if header == "" {
			return steps, nil
		}
		return files.Steps(ctx, slices.Concat(flags, []string{"-include", header}))
	})
	if order != nil { // only now, so that it does not slow this build
		order()
	}
	if failure, ok := errors.AsType[*CompileError](err); ok && header != "" && lang.BlamesHeader(failure.printed) {
		_ = run.RemoveAll(filepath.Dir(header)) // the next build makes it again
		return b.cached(ctx, cache, files, means, files.Product(), func(string) ([][]string, error) { return steps, nil })
	}
	return dir, err
}
