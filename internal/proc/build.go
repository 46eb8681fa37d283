package proc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/simpan/internal/proc/inspect"
	"example.com/simpan/internal/proc/lang"
)

// programFile is what a compiler makes. Only Windows minds the extension.
const programFile = "simpan_program.exe"

// file builds one source file, with whatever it imports from beside it.
func (b builder) file(ctx context.Context, row *lang.Row, path string) (*Program, error) {
	raw, err := readSource(path)
	if err != nil {
		return nil, err
	}
	program := &Program{Name: path, Language: languageOf(row)}
	source, text := program.read(row, raw)

	// Toolchains read meaning into names such as a_test.go, and refuse others.
	ext := strings.ToLower(filepath.Ext(path))
	if b.table.ForFile(ext) != row {
		ext = filepath.Ext(path)
	}
	name := "simpan_main" + ext
	files := newBundle(row, filepath.Dir(path), b.source.Include)
	if row.Run.Uses("class") {
		var public string
		if public, files.class = source.JavaClasses(); public != "" {
			name = public + ext
		}
	}
	files.main = filepath.Join(files.dir, name)
	files.sources = []string{files.main}
	err = errors.Join(files.add(files.files, files.main, text), files.addImports(files.files, files.dir, source, absolute(path)))
	if err != nil {
		return nil, err
	}
	if row.Run.Uses("no_site") && len(files.files) == 1 && !source.NeedsSite() {
		files.noSite = []string{"-S"}
	}
	if row.Run.Uses("main") && len(program.inputs) > 0 && source.LooksBesideItself() && files.root() == files.dir {
		program.files = files.copies()
	}
	return program, program.compile(ctx, files, files.arguments(files.main)[0], path)
}

// read returns a source file parsed, and as it is to be built.
func (p *Program) read(row *lang.Row, raw []byte) (*inspect.Source, []byte) {
	source := inspect.Parse(row.ID, inspect.Decode(raw))
	opened, text := source.Opens(runtime.GOOS != "windows")
	p.supply(opened)
	p.OnlyDefinesSolution = source.OnlyDefinesSolution()
	return source, text
}

// compile builds files, unless the cache has them, and completes p. In
// messages, the copy called ours is called theirs.
func (p *Program) compile(ctx context.Context, files *bundle, ours, theirs string) error {
	row := files.row
	compiler, interpreter, err := row.Tools(ctx)
	if err != nil {
		return err
	}
	values := lang.Values{
		"compiler": {compiler.Path}, "interpreter": {interpreter.Path},
		"main": files.arguments(files.main), "sources": files.arguments(files.sources...),
		"program": {programFile}, "dir": {"."}, "class": {files.class}, "no_site": files.noSite, "link": linkFlags(),
	}
	for _, folder := range files.include {
		values["includes"] = append(values["includes"], "-I"+folder)
	}
	product := values["main"][0]
	if row.Run.Uses("program") {
		product = programFile
	}
	build := func(more ...string) (string, error) {
		argv := slices.Concat(row.Build.Expand(values), more)
		key := files.key(argv, compiler.Identity, interpreter.Identity, os.Getenv("CPATH"), os.Getenv("CPLUS_INCLUDE_PATH"))
		return cached(key, product, func(target string) error {
			return buildInto(ctx, target, files.copies(), func(string) ([]string, error) { return located(ctx, row, argv) })
		})
	}
	dir, err := build()
	if errors.As(err, new(*CompileError)) && len(row.Fallback) > 0 {
		if second, failed := build(row.Fallback...); failed == nil {
			dir, err = second, nil
			p.Warnings = append(p.Warnings, "the program compiles only with "+strings.Join(row.Fallback, " "))
		}
		err = cmp.Or(ctx.Err(), err)
	}
	p.userNames = renamer(dir, ours, theirs)
	if err == nil && row.Run.Uses("class") && files.class == "" {
		err = &CompileError{Output: "no class has a method public static void main(String[] args)"}
	}
	if err != nil {
		return p.explain(err)
	}

	values["dir"], values["program"] = []string{dir}, []string{filepath.Join(dir, programFile)}
	if p.files == nil {
		values["main"] = []string{filepath.Join(dir, values["main"][0])}
	}
	first, err := located(ctx, row, row.Run.Expand(values))
	if err != nil {
		return err
	}
	p.argv = func(limits Limits) []string {
		argv := row.Run.Expand(values, lang.Values{
			"stack_kb":      {fmt.Sprint(limits.stack() >> 10)},
			"main_stack_kb": {fmt.Sprint(limits.mainStack(runtime.GOOS) >> 10)},
			"heap_mb":       {fmt.Sprint(limits.heap() / megabyte)},
		})
		return slices.Concat(first[:min(1, len(first))], argv[min(1, len(argv)):])
	}
	return nil
}

// renamer returns a function that rids a message of the paths of the build in
// dir, and of the scratch folder where that was made.
func renamer(dir, ours, theirs string) func(string) string {
	folders := regexp.MustCompile(`(` + regexp.QuoteMeta(filepath.Dir(dir)) + `|` +
		regexp.QuoteMeta(filepath.ToSlash(filepath.Dir(dir))) + `)[/\\][\w-]+[/\\](scratch[/\\])?`)
	names := strings.NewReplacer("./"+ours, theirs, programFile, theirs, ours, theirs)
	return func(message string) string { return names.Replace(folders.ReplaceAllString(message, "")) }
}

// located finds a command that the table names outright, not by a placeholder.
func located(ctx context.Context, row *lang.Row, argv []string) ([]string, error) {
	if len(argv) == 0 {
		return nil, nil
	}
	tool, err := lang.Find(ctx, row.Name, argv[:1], nil)
	return slices.Concat([]string{tool.Path}, argv[1:]), err
}

// explain puts a compile error in the user's terms.
func (p *Program) explain(err error) error {
	failure, ok := errors.AsType[*CompileError](err)
	if !ok {
		return err
	}
	failure.Name = p.Name
	failure.Output = strings.TrimPrefix(failure.Output, "# command-line-arguments\n")
	if p.userNames != nil {
		failure.Output = p.userNames(failure.Output)
	}
	if p.OnlyDefinesSolution {
		failure.Output += "\nIt only defines solution(...): a program must read standard input and print its answer."
	}
	return failure
}

// linkFlags give a C or C++ program a deep stack where the linker decides that.
func linkFlags() []string {
	switch runtime.GOOS {
	case "windows":
		return []string{"-static", "-Wl,--stack,268435456"}
	case "darwin":
		return []string{"-Wl,-stack_size,0x10000000"}
	}
	return nil
}
