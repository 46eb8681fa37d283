package proc

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/proc/inspect"
	"example.com/simpan/internal/proc/lang"
)

// folder builds a folder as an ICPC package has them: sources in one language,
// or the scripts "build" and "run".
func (b builder) folder(ctx context.Context, dir string) (*Program, error) {
	files := newBundle(nil, dir, b.source.Include)
	if err := files.addFolder(); err != nil {
		return nil, err
	}
	if isFile(filepath.Join(dir, "build")) || isFile(filepath.Join(dir, "run")) {
		return b.scripted(ctx, dir, files)
	}
	if err := b.chooseSources(dir, files); err != nil {
		return nil, err
	}
	program := &Program{Name: dir, Language: languageOf(files.row)}
	for _, path := range files.sources {
		source, text := program.read(files.row, files.files[path])
		files.files[path] = text
		if _, class := source.JavaClasses(); class != "" && (files.class == "" || isMain(path)) {
			files.class = class
		}
		if err := files.addImports(files.files, filepath.Dir(path), source, path); err != nil {
			return nil, err
		}
	}
	program.OnlyDefinesSolution = program.OnlyDefinesSolution && len(files.sources) == 1
	main := files.arguments(files.main)[0]
	return program, program.compile(ctx, files, main, filepath.Join(dir, relative(files.dir, files.main)))
}

func (b *bundle) addFolder() error {
	return fs.WalkDir(os.DirFS(b.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(b.dir, name)
		skipped := name != "." && strings.HasPrefix(filepath.Base(name), ".") || filepath.Base(name) == "__pycache__"
		switch {
		case err != nil:
			return unreadable(path, err)
		case skipped && entry.IsDir():
			return fs.SkipDir
		case skipped || !isFile(path):
			return nil
		}
		data, err := readSource(path)
		if err != nil {
			return err
		}
		if ext := filepath.Ext(path); ext == ".h" || ext == ".hpp" {
			data = inspect.Decode(data)
		}
		return b.add(b.files, path, data)
	})
}

// chooseSources sets the bundle's language, sources and main file.
func (b builder) chooseSources(dir string, files *bundle) error {
	var names []string
	var row *lang.Row
	for _, path := range slices.Sorted(maps.Keys(files.files)) {
		next := b.table.ForFile(path)
		if next == nil {
			continue
		}
		files.sources = append(files.sources, path)
		// The C++ compiler takes the C files too.
		if row != nil && row.ID == "cpp" && next.ID == "c" {
			continue
		}
		if row != nil && row.ID == "c" && next.ID == "cpp" {
			names = slices.DeleteFunc(names, func(name string) bool { return name == "C" })
		}
		if row = next; !slices.Contains(names, row.Name) {
			names = append(names, row.Name)
		}
	}
	switch {
	case row == nil:
		return fmt.Errorf("%s holds no source file (%s) and no run script", dir, plain.List(b.table.Extensions(), "or"))
	case len(names) > 1:
		return fmt.Errorf("%s holds %s sources: name one program, or judge each with %[1]s/*", dir, plain.List(names, "and"))
	}
	main := slices.IndexFunc(files.sources, func(path string) bool { return isMain(path) && filepath.Dir(path) == files.dir })
	if main < 0 && len(files.sources) > 1 && (row.Run.Uses("main") || row.Build.Uses("main")) {
		return fmt.Errorf("%s holds %d %s files and none is called main%s: name the one to run, or judge each with %[1]s/*",
			dir, len(files.sources), row.Name, row.Extensions[0])
	}
	files.row, files.main = row, files.sources[max(main, 0)]
	return nil
}

func isMain(path string) bool {
	stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return strings.EqualFold(stem, "main") || stem == "__main__"
}

// scripted runs "build", if there is one, in a copy of the folder. The program is "run".
func (b builder) scripted(ctx context.Context, dir string, files *bundle) (*Program, error) {
	copies := files.copies()
	built, err := cached(files.key(os.Getenv("PATH")), "run", func(target string) error {
		return buildInto(ctx, target, copies, func(place string) ([]string, error) {
			if copies["build"] == nil {
				return nil, nil
			}
			script, err := b.packaged(ctx, filepath.Join(place, "build"))
			if err != nil {
				return nil, err
			}
			return script.argv(Limits{}), nil
		})
	})
	if err != nil {
		return nil, (&Program{Name: dir}).explain(err)
	}
	program, err := b.packaged(ctx, filepath.Join(built, "run"))
	if err != nil {
		return nil, err
	}
	program.Name = dir
	program.userNames = strings.NewReplacer(built, dir).Replace
	return program, nil
}

// packaged is executable, but takes a text with no "#!" for a shell script.
func (b builder) packaged(ctx context.Context, path string) (*Program, error) {
	if head, err := readHead(path); err == nil && !isMachineCode(head) && !strings.HasPrefix(string(head), "#!") {
		return b.script(ctx, path, []string{"sh"})
	}
	return b.executable(ctx, path)
}
