package lang

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// FindCommand finds a command on PATH, and the language that it runs, if any.
func (t Table) FindCommand(ctx context.Context, name string) (string, Language, error) {
	row := t.ForInterpreter(name)
	if pattern(`^python[23]`).MatchString(name) {
		row = t.ForFile(".py")
	} else if strings.HasPrefix(name, "pypy") && row == nil {
		row, _ = t.ByName("pypy") // it is built in
	}
	if row == nil {
		row = &Row{}
	}
	probe := row.Probe
	if strings.HasPrefix(name, "python2") {
		probe = []string{"-c", "import sys; print(sys.executable)"}
	}
	found, err := find(ctx, msg.New("lang:the-command"), []string{name}, probe)
	return found.path, row.Language, err
}

// AsksForOlder reports whether a source's "#!" line names an interpreter older
// than the table's, as ICPC packages mark their programs in Python 2.
func AsksForOlder(head []byte) bool { return pattern(`\A#!.*python2`).Match(head) }

// TakesPaths reports whether an interpreter's flag is followed by a list of paths.
func TakesPaths(flag string) bool {
	return flag == "-cp" || flag == "-classpath" || flag == "--class-path"
}

// NamesModule reports whether an argument names a module or a class, and so no file.
func NamesModule(previous, arg string) bool { return previous == "-m" || stamp(arg+".class") != "" }

// SearchEnv lets a command find code in dir, which would have been its current folder.
func SearchEnv(argv []string, dir string) []string {
	if slices.Contains(argv, "-m") {
		return []string{"CLASSPATH=" + dir, "PYTHONPATH=" + dir}
	}
	return []string{"CLASSPATH=" + dir}
}

// ModuleEnv lets a script find modules where it would by hand, and in folders.
func ModuleEnv(folders []string) []string {
	for _, folder := range filepath.SplitList(os.Getenv("PYTHONPATH")) {
		if path, err := filepath.Abs(folder); err == nil {
			folders = append(slices.Clip(folders), path)
		}
	}
	return append(run.Inherit("NODE_PATH"), "PYTHONPATH="+strings.Join(folders, string(filepath.ListSeparator)))
}

// RunEnv is for every program, as a script may start any runtime. It passes on
// only what finds an interpreter: PYTHONUNBUFFERED would hide a missing flush.
func RunEnv() []string {
	return append(run.Inherit("JAVA_HOME", "PYTHONHOME", "PYENV_ROOT", "PYENV_VERSION"),
		"PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1", "MONO_DISABLE_SHARED_AREA=1",
		"ASAN_OPTIONS=detect_leaks=0") // the leak check fails in a traced process
}

// BuildEnv keeps Go from building for another machine or as part of some
// project. Where the user has no folder for caches, Go's goes in cache.
func BuildEnv(cache string, userHasCache bool) []string {
	env := []string{"GOOS=" + runtime.GOOS, "GOARCH=", "GOFLAGS=-buildvcs=false", "GO111MODULE=on", "GOWORK=off", "GOTOOLCHAIN=local"}
	if !userHasCache && os.Getenv("GOCACHE") == "" {
		env = append(env, "GOCACHE="+filepath.Join(cache, "go"))
	}
	return env
}
