package build

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

const (
	keyBytes = 16
	// A build that is unused for this long is removed when another is made.
	cacheLife = 30 * 24 * time.Hour
	// entryPrefix marks our folders, since SIMPAN_CACHE may name one with others.
	entryPrefix = "build-"
)

// buildLimits bound a compiler. Tests lower them.
var buildLimits = run.Limits{CPU: 2 * time.Minute, Wall: 5 * time.Minute, Memory: 4 << 30, Output: 1 << 30}

// cached returns the folder in cache that holds product, built from files by
// the given means. If there is none, it copies files to a new folder, runs there
// what commands returns for it, and renames the folder. So a
// build is always whole, and of two judges that build at once, either may win.
func (b *builder) cached(ctx context.Context, cache string, files *bundle, means []string, product string,
	commands func(dir string) ([][]string, error),
) (string, error) {
	target := filepath.Join(cache, entryPrefix+files.key(means))
	if exists(target) {
		if exists(filepath.Join(target, product)) {
			_ = os.Chtimes(target, time.Time{}, time.Now()) // at worst it is built again sooner
			return target, nil
		}
		_ = run.RemoveAll(target) // something has cleaned the files out of it
	}
	prune(cache)
	workspace, err := run.NewWorkspace(cache, files.copies())
	if err != nil {
		return "", toolError("build:cannot-build", err)
	}
	defer workspace.Close()
	steps, err := commands(workspace.Dir)
	for _, argv := range steps {
		if err == nil {
			err = b.runCompiler(ctx, workspace, argv, cache)
		}
	}
	if err != nil {
		return "", err
	}
	if err := os.Rename(workspace.Dir, target); err != nil && !exists(target) {
		return "", toolError("build:cannot-keep", err)
	}
	if !exists(filepath.Join(target, product)) {
		return "", b.compileError("", msg.New("build:no-product", b.renamed(product)))
	}
	return target, nil
}

// keep returns a folder in cache that holds files.
func (b *builder) keep(ctx context.Context, cache string, files map[string][]byte) (string, error) {
	kept, product := newBundle(cache, Profile{}), ""
	for name, text := range files {
		kept.files[filepath.Join(kept.dir, name)], product = text, name
	}
	return b.cached(ctx, cache, kept, nil, product, func(string) ([][]string, error) { return nil, nil })
}

func (b *builder) runCompiler(ctx context.Context, workspace *run.Workspace, argv []string, cache string) error {
	_, userHasCache := userCacheDir("")
	result, err := workspace.Run(ctx, argv, lang.BuildEnv(cache, userHasCache), buildLimits)
	printed := strings.ReplaceAll(strings.TrimSpace(string(result.Stderr)), workspace.Dir+string(filepath.Separator), "")
	switch tool := filepath.Base(argv[0]); {
	case err != nil || result.OK():
		return err
	case lang.DiskFull(printed):
		return toolError("build:disk-full", cache)
	case result.Outcome != run.Exited:
		return b.compileError(printed, msg.New(msg.ID("build:stopped."+result.Outcome.String())))
	case printed != "":
		return b.compileError(printed)
	case result.Signal != "":
		return b.compileError("", msg.New("build:crashed", tool, result.ExitCode, result.Crash()))
	default:
		return b.compileError("", msg.New("build:failed", tool, result.ExitCode))
	}
}

// cacheDir returns a folder that can be written to.
func cacheDir() (string, error) {
	if dir := os.Getenv("SIMPAN_CACHE"); dir != "" {
		if err := makeWritable(dir); err != nil {
			return "", toolError("build:bad-cache", err)
		}
		return absolute(dir), nil
	}
	if dir, ok := userCacheDir("simpan"); ok {
		return dir, nil
	}
	dir := filepath.Join(os.TempDir(), fmt.Sprint("simpan-cache-", os.Getuid()))
	if err := makeWritable(dir); err != nil {
		return "", toolError("build:no-cache", err)
	}
	// We run what is in it, and anyone could have made it.
	if info, err := os.Lstat(dir); err != nil || !isPrivate(info) {
		return "", toolError("build:open-cache", dir)
	}
	return absolute(dir), nil
}

// userCacheDir does not make a home that is missing.
func userCacheDir(name string) (string, bool) {
	dir, err := os.UserCacheDir()
	if err != nil || !exists(filepath.Dir(dir)) {
		return "", false
	}
	dir = filepath.Join(dir, name)
	return dir, makeWritable(dir) == nil
}

func makeWritable(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return checkWritable(dir)
}

func prune(cache string) {
	ours, _ := fs.Glob(os.DirFS(cache), entryPrefix+strings.Repeat("[0-9a-f]", 2*keyBytes))
	for _, name := range ours {
		path := filepath.Join(cache, name)
		if info, err := os.Lstat(path); err == nil && time.Since(info.ModTime()) > cacheLife {
			_ = run.RemoveAll(path) // the next build tries again
		}
	}
}
