package build

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/warm"
)

// offerWarm lets the program that is built in dir run warm, if its language has a runner.
func (b *builder) offerWarm(cache string, files *bundle, dir, main string) {
	runner := warm.For(files.ID)
	// A runner reads a script's main source alone, to see whether it can run it.
	if runner == nil || !files.MayRunWarm() || files.RunsSource() && (len(files.files) > 1 || filepath.Dir(main) != dir) {
		return
	}
	program := []string{main}
	if files.RunsClass() {
		program = []string{"-cp", dir, files.Class}
	}
	var mu sync.Mutex
	var runnerDir string
	b.Command.Warm = func(ctx context.Context, fresh []string) (argv, args []string) {
		mu.Lock()
		defer mu.Unlock()
		if runnerDir == "" {
			runnerDir, _ = buildRunner(ctx, cache, runner, files.Row) // fresh runs do as well
		}
		if runnerDir == "" {
			return nil, nil
		}
		return runner.Split(fresh, runnerDir, program)
	}
}

// buildRunner puts a warm runner in the cache, compiled if programs in its language are.
func buildRunner(ctx context.Context, cache string, runner *warm.Runner, row *lang.Row) (string, error) {
	b := newBuilder(nil, Profile{})
	if row.RunsSource() {
		return b.keep(ctx, cache, runner.Sources())
	}
	files := newBundle(cache, Profile{})
	files.Row = row
	for name, source := range runner.Sources() {
		files.files[filepath.Join(files.dir, name)] = source
	}
	sources := slices.Sorted(maps.Keys(files.files))
	files.setSources(sources[0], sources...)
	return b.firstThatBuilds(ctx, cache, files)
}
