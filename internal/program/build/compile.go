package build

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/text/msg"
)

const hasDevStdin = runtime.GOOS != "windows"

// file builds one source file, with whatever it imports from beside it.
func (b *builder) file(ctx context.Context, row *lang.Row, path string) error {
	saved, err := readSource(path)
	if err != nil {
		return err
	}
	code := row.Read(ctx, saved, b.profile.Encoding)
	files := newBundle(filepath.Dir(path), b.profile)
	files.Row = row

	// Toolchains read meaning into names such as a_test.go, and refuse others.
	ext := strings.ToLower(filepath.Ext(path))
	if b.table.ForFile(ext) != row {
		ext = filepath.Ext(path)
	}
	var public string
	if row.RunsClass() {
		public, files.Class = code.Classes()
	}
	main := filepath.Join(files.dir, cmp.Or(public, "simpan_main")+ext)
	err = errors.Join(files.add(files.files, main, b.learn(code, hasDevStdin)), files.addImports(ctx, files.files, files.dir, code, absolute(path)))
	if err != nil {
		return err
	}
	files.QuickStart = row.RunsSource() && len(files.files) == 1 && code.StartsQuickly()
	if row.RunsSource() && len(b.Command.Inputs) > 0 && code.LooksBesideItself() && files.root() == files.dir {
		b.Command.Files = files.copies()
	}
	files.setSources(main, main)
	return b.compile(ctx, files, path)
}

// compile builds files, unless the cache has them. Messages call the main source shown.
func (b *builder) compile(ctx context.Context, files *bundle, shown string) error {
	b.Language = files.Language
	tools, err := files.FindTools(ctx)
	if err != nil {
		return err
	}
	cache, err := cacheDir()
	if err != nil {
		return err
	}
	b.Command.Rename = renamer(cache, files.Main, shown)
	buildWith := func(flags []string) (string, error) {
		argv, err := files.BuildArgv(ctx, flags)
		if err != nil {
			return "", err
		}
		return b.cached(ctx, cache, files, slices.Concat(argv, tools), files.Product(), func(string) ([]string, error) { return argv, nil })
	}
	dir, err := buildWith(b.profile.Flags)
	if errors.As(err, new(*CompileError)) && len(files.Fallback) > 0 {
		if second, failed := buildWith(slices.Concat(b.profile.Flags, files.Fallback)); failed == nil {
			dir, err = second, nil
			b.Warnings = append(b.Warnings, msg.New("build:fallback", strings.Join(files.Fallback, " ")))
		}
		err = cmp.Or(ctx.Err(), err)
	}
	if err != nil {
		return err
	}
	if files.RunsClass() && files.Class == "" {
		return b.compileError("", msg.New("lang:no-main-class"))
	}
	main := filepath.Join(dir, files.Main)
	if b.Command.Files != nil {
		main = files.Main // the copy in the scratch folder, beside the input
	}
	b.Command.Argv, err = files.RunArgv(ctx, dir, main)
	return err
}

// renamer returns a function that rids a message of the folders in the cache,
// and calls the copy ours by the name theirs.
func renamer(cache, ours, theirs string) func(string) string {
	folders := regexp.MustCompile(`(` + regexp.QuoteMeta(cache) + `|` + regexp.QuoteMeta(filepath.ToSlash(cache)) + `)[/\\][\w-]+[/\\](scratch[/\\])?`)
	names := strings.NewReplacer("./"+ours, theirs, lang.Executable, theirs, ours, theirs)
	return func(message string) string { return names.Replace(folders.ReplaceAllString(message, "")) }
}
