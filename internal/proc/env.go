package proc

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
)

// runEnv is a program's whole environment. Little of the user's is passed on:
// PYTHONUNBUFFERED, for one, would hide a missing flush.
func runEnv(scratch string) []string {
	env := []string{
		"LANG=" + utf8Locale(), "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1",
		"ASAN_OPTIONS=detect_leaks=0", // the leak check fails in a traced process
	}
	// Only what it takes to find an interpreter and its libraries.
	for _, name := range []string{
		"PATH", "HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "JAVA_HOME", "PYTHONHOME", "PYENV_ROOT", "PYENV_VERSION",
		"SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT", "USERPROFILE", "APPDATA", "LOCALAPPDATA",
	} {
		if value, ok := os.LookupEnv(name); ok {
			env = append(env, name+"="+value)
		}
	}
	return append(env, tempEnv(scratch)...)
}

// buildEnv is the user's environment, which toolchains need, less what would
// make Go build for another machine or as part of some project.
func buildEnv(temp, cache string) []string {
	env := slices.Concat(os.Environ(), tempEnv(temp), []string{
		"LC_ALL=" + utf8Locale(), "GOOS=" + runtime.GOOS, "GOARCH=",
		"GOFLAGS=-buildvcs=false", "GO111MODULE=on", "GOWORK=off", "GOTOOLCHAIN=local",
	})
	if _, ok := userCacheDir(""); !ok && os.Getenv("GOCACHE") == "" {
		env = append(env, "GOCACHE="+filepath.Join(cache, "go"))
	}
	return (&exec.Cmd{Env: env}).Environ() // keeps the last value of each
}

func tempEnv(dir string) []string { return []string{"TMPDIR=" + dir, "TMP=" + dir, "TEMP=" + dir} }

func utf8Locale() string {
	if runtime.GOOS == "darwin" {
		return "en_US.UTF-8"
	}
	return "C.UTF-8"
}
