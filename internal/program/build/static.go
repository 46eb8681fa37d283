package build

import (
	"context"
	"debug/elf"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
)

// A staticTwin is a C or C++ program's object code, linked again with its
// libraries inside it, so that it starts in less than half the time. It takes
// the place of a warm runner: the usual build has the last word on a failure.
type staticTwin struct {
	link    func(context.Context) (*Program, error)
	linked  lazyBuild
	givenUp atomic.Bool
}

// offerStatic lets the program that is built in dir have a twin, once a run asks for one.
func (b *builder) offerStatic(cache string, files *bundle, dir string) {
	if !files.KeepsObject() || b.profile.Checked || len(b.source.CompileFlags) > 0 { // those may concern the link
		return
	}
	program, argv := b.Program, files.StaticArgv(dir)
	b.twin = &staticTwin{link: func(ctx context.Context) (*Program, error) {
		twin := newBuilder(nil, Profile{})
		if !linksAlike(filepath.Join(dir, lang.Executable)) {
			return twin.Program, nil
		}
		linked, err := twin.cached(ctx, cache, newBundle(cache, Profile{}), argv, lang.Executable, func(string) ([][]string, error) { return [][]string{argv}, nil })
		*twin.Command = *program.Command
		twin.Command.RoughMemory = true
		twin.Command.Argv = func(limits run.Limits) []string {
			return slices.Concat([]string{filepath.Join(linked, lang.Executable)}, program.Command.Argv(limits)[1:])
		}
		return twin.Program, err
	}}
}

// run reports false if the usual build must take the case.
func (t *staticTwin) run(ctx context.Context, runner *run.Runner, request run.Request) (_ run.Result, sure bool) {
	if t == nil || !request.Warm || t.givenUp.Load() {
		return run.Result{}, false
	}
	twin, err := t.linked.get(ctx, func() (*Program, error) { return t.link(ctx) })
	if err != nil || twin.Command.Argv == nil { // as where the static libraries are not installed
		return run.Result{}, false
	}
	result, err := runner.Run(ctx, twin.Command, request)
	limits := request.Limits.WithDefaults()
	result.Warm = err == nil && result.Outcome == run.Exited && result.CPU <= limits.CPU/4 && result.PeakMemory <= limits.Memory/2
	if err == nil && !result.Warm {
		t.givenUp.Store(true) // one such run wastes more than many starts save
	}
	return result, result.Warm
}

// linksAlike reports whether a program would mean the same if linked statically.
// It would not if it has its own strlen, say, which the C library would then call too.
func linksAlike(executable string) bool {
	file, err := elf.Open(executable)
	if err != nil {
		return false
	}
	defer file.Close()
	symbols, err := file.DynamicSymbols()
	return err == nil && !slices.ContainsFunc(symbols, func(s elf.Symbol) bool {
		// The linker lists a name of the program's own only if a library has it too.
		isOwn := s.Section != elf.SHN_UNDEF && s.Library == "" && !strings.HasPrefix(s.Name, "_Z")
		return isOwn || lang.NeedsLoader(s.Name)
	})
}
