package proc

import (
	"context"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/simpan/internal/proc/spawn"
)

const (
	keyBytes = 16
	// A build that is unused for this long is removed when another is made.
	cacheLife = 30 * 24 * time.Hour
	// entryPrefix marks our folders, since SIMPAN_CACHE may name one with others.
	entryPrefix = "build-"
)

// buildLimits bound a compiler. Tests lower them.
var buildLimits = Limits{CPU: 2 * time.Minute, Wall: 5 * time.Minute, Memory: 4096 * megabyte, Output: 1024 * megabyte}

// CacheError says that builds have nowhere to go, which is no fault of a source.
type CacheError struct{ Err error }

func (e *CacheError) Error() string { return e.Err.Error() }

func (e *CacheError) Unwrap() error { return e.Err }

// cached returns the folder for key, which has the file product in it, and
// calls build to make the folder if there is none.
func cached(key, product string, build func(target string) error) (string, error) {
	root, err := cacheDir()
	if err != nil {
		return "", &CacheError{err}
	}
	dir := filepath.Join(root, entryPrefix+key)
	if exists(dir) {
		if exists(filepath.Join(dir, product)) {
			_ = os.Chtimes(dir, time.Time{}, time.Now()) // at worst it is built again sooner
			return dir, nil
		}
		_ = RemoveAll(dir) // something has cleaned the files out of it
	}
	prune(root)
	if err := build(dir); err != nil {
		return dir, err
	}
	if !exists(filepath.Join(dir, product)) {
		return dir, &CompileError{Output: "the build made no file called " + product}
	}
	return dir, nil
}

// buildInto writes files to a new folder, runs there the command that command
// returns for it, if any, and renames the folder to target. So a folder in the
// cache is always whole, and of two judges that build at once, either may win.
func buildInto(ctx context.Context, target string, files map[string][]byte, command func(dir string) ([]string, error)) error {
	spawner, err := spawn.New(spawn.Options{Parent: filepath.Dir(target)})
	if err != nil {
		return &CacheError{fmt.Errorf("cannot build: %w", err)}
	}
	defer spawner.Close()
	dir := spawner.Dir()
	if err := place(dir, files, 0o700); err != nil {
		return &CacheError{fmt.Errorf("cannot build: %w", err)}
	}
	argv, err := command(dir)
	if err == nil && len(argv) > 0 {
		err = runCompiler(ctx, spawner, argv, filepath.Dir(target))
	}
	if err != nil {
		return err
	}
	if err := os.Rename(dir, target); err != nil && !exists(target) {
		return &CacheError{fmt.Errorf("cannot keep the build: %w", err)}
	}
	return nil
}

func runCompiler(ctx context.Context, spawner spawn.Spawner, argv []string, cache string) error {
	nothing, err := os.Open(os.DevNull)
	if err != nil {
		return err
	}
	defer nothing.Close()
	job := spawn.Job{Argv: argv, Env: buildEnv(filepath.Dir(spawner.Dir()), cache), Stdin: nothing, Limits: buildLimits.enforced()}
	job.Stack = 64 * megabyte // a threaded compiler would reserve the rest many times over
	running, err := launch(ctx, spawner, job, new(excerpt))
	if err != nil {
		return err
	}
	result, err := running.wait()
	words := strings.ReplaceAll(strings.TrimSpace(string(result.Stderr)), spawner.Dir()+string(filepath.Separator), "")
	switch {
	case err != nil || result.OK():
		return err
	case blamesDisk(words):
		return &CacheError{fmt.Errorf("cannot build in %s: the disk is full", cache)}
	case result.Outcome != Exited:
		words += "\nThe compiler was stopped: it went " + result.Outcome.String() + " for a build."
	case words == "":
		words = fmt.Sprintf("%s failed with status %d %s", filepath.Base(argv[0]), result.ExitCode, result.Signal)
	}
	return &CompileError{Output: strings.TrimSpace(words)}
}

// blamesDisk knows how compilers report a full disk. A linker that maps its
// output into memory dies of a bus error.
func blamesDisk(compilerOutput string) bool {
	signs := []string{"no space left on device", "disk quota exceeded", "not enough space on the disk", "terminated with signal 7"}
	words := strings.ToLower(compilerOutput)
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(words, sign) })
}

// cacheDir returns a folder that can be written to.
func cacheDir() (string, error) {
	if dir := os.Getenv("SIMPAN_CACHE"); dir != "" {
		if err := makeWritable(dir); err != nil {
			return "", fmt.Errorf("cannot use SIMPAN_CACHE: %w", err)
		}
		return absolute(dir), nil
	}
	if dir, ok := userCacheDir("simpan"); ok {
		return dir, nil
	}
	dir := filepath.Join(os.TempDir(), fmt.Sprint("simpan-cache-", os.Getuid()))
	if err := makeWritable(dir); err != nil {
		return "", fmt.Errorf("no folder for builds; set SIMPAN_CACHE: %w", err)
	}
	// We run what is in it, and anyone could have made it.
	if info, err := os.Lstat(dir); err != nil || !isPrivate(info) {
		return "", fmt.Errorf("%s is open to other users; set SIMPAN_CACHE to a folder for builds", dir)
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

func prune(root string) {
	entries, _ := os.ReadDir(root)
	for _, entry := range entries {
		name, ours := strings.CutPrefix(entry.Name(), entryPrefix)
		if key, err := hex.DecodeString(name); !ours || err != nil || len(key) != keyBytes {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > cacheLife {
			_ = RemoveAll(filepath.Join(root, entry.Name())) // the next build tries again
		}
	}
}
