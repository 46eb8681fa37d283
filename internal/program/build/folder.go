package build

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// folder builds a folder as an ICPC package has them: sources in one language,
// or the scripts "build" and "run".
func (b *builder) folder(ctx context.Context, dir string) error {
	files := b.newBundle(dir)
	if err := files.addFolder(); err != nil {
		return err
	}
	if isFile(filepath.Join(dir, "build")) || isFile(filepath.Join(dir, "run")) {
		return b.scripted(ctx, dir, files)
	}
	sources, err := b.chooseLanguage(dir, files)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(sources, func(path string) bool { return lang.IsMain(path) && filepath.Dir(path) == files.dir })
	if at < 0 && len(sources) > 1 && files.NeedsMain() {
		return msg.Errorf("build:no-main", dir, len(sources), files.Name, files.Extensions[0])
	}
	for _, path := range sources {
		code := files.Read(ctx, files.files[path], b.profile.Encoding)
		files.files[path], files.firstHeaders = b.learn(code), code.Prelude()
		if _, mains := code.Classes(stem(path)); len(mains) > 0 && (files.Class == "" || lang.IsMain(path)) {
			files.Class = mains[0]
		}
		if err := files.addImports(ctx, files.files, filepath.Dir(path), code, path); err != nil {
			return err
		}
	}
	b.OnlyDefinesSolution = b.OnlyDefinesSolution && len(sources) == 1
	main := sources[max(at, 0)]
	files.setSources(main, sources...)
	return b.compile(ctx, files, filepath.Join(dir, relative(files.dir, main)))
}

func (b *bundle) addFolder() error {
	return fs.WalkDir(os.DirFS(b.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(b.dir, name)
		skipped := name != "." && strings.HasPrefix(filepath.Base(name), ".") || lang.IsLeftover(name)
		switch {
		case err != nil:
			return display.InFile(path, err)
		case skipped && entry.IsDir():
			return fs.SkipDir
		case skipped || !isFile(path):
			return nil
		}
		data, err := readSource(path)
		if err != nil {
			return err
		}
		if lang.IsHeader(path) {
			data = lang.Decode(data, b.encoding)
		}
		return b.add(b.files, path, data)
	})
}

// chooseLanguage sets the bundle's Row, and returns its sources.
func (b *builder) chooseLanguage(dir string, files *bundle) (sources []string, _ error) {
	var names []string
	for _, path := range slices.Sorted(maps.Keys(files.files)) {
		next := b.table.ForFile(path)
		if next == nil {
			continue
		}
		if b.chosen != nil && b.chosen != next && !b.chosen.AlsoBuilds(next) {
			continue
		}
		next = cmp.Or(b.chosen, next)
		sources = append(sources, path)
		last := cmp.Or(files.Row, next)
		if last.AlsoBuilds(next) {
			continue
		}
		if next.AlsoBuilds(last) {
			names = slices.DeleteFunc(names, func(name string) bool { return name == last.Name })
		}
		files.Row = next
		if !slices.Contains(names, next.Name) {
			names = append(names, next.Name)
		}
	}
	switch {
	case len(names) == 0 && b.chosen != nil:
		return nil, msg.Errorf("build:no-source", dir, msg.Or(b.chosen.Extensions))
	case len(names) == 0:
		return nil, msg.Errorf("build:no-source", dir, msg.Or(b.table.Extensions()))
	case len(names) > 1:
		return nil, msg.Errorf("build:mixed-languages", dir, msg.And(names))
	}
	return sources, nil
}

// scripted runs "build", if there is one, in a copy of the folder. The program is "run".
func (b *builder) scripted(ctx context.Context, dir string, files *bundle) error {
	cache, err := cacheDir()
	if err != nil {
		return err
	}
	built, err := b.cached(ctx, cache, files, []string{os.Getenv("PATH")}, "run", func(place string) ([][]string, error) {
		if files.copies()["build"] == nil {
			return nil, nil
		}
		script := newBuilder(b.table, b.profile)
		if err := script.packaged(ctx, filepath.Join(place, "build")); err != nil {
			return nil, err
		}
		return [][]string{script.Command.Argv(run.Limits{})}, nil
	})
	if err != nil {
		return err
	}
	b.Command.Rename = strings.NewReplacer(built, dir).Replace
	return b.packaged(ctx, filepath.Join(built, "run"))
}

// packaged is executable, but takes a text with no "#!" for a shell script.
func (b *builder) packaged(ctx context.Context, path string) error {
	if head, err := readUpTo(path, headBytes); err == nil && !isMachineCode(head) && !strings.HasPrefix(string(head), "#!") {
		return b.script(ctx, path, []string{"sh"})
	}
	return b.executable(ctx, path)
}
