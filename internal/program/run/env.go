package run

import (
	"os"
	"runtime"
	"slices"
)

// baseEnv is what every program's environment holds. Little of the user's is
// passed on, since a setting could, for one, hide a missing flush.
func baseEnv(scratch string) []string {
	inherited := Inherit("PATH", "HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH",
		"SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT", "USERPROFILE", "APPDATA", "LOCALAPPDATA")
	return slices.Concat([]string{"LANG=" + utf8Locale()}, inherited, tempEnv(scratch))
}

// Inherit returns those of the user's variables that are set, for Command.Env.
func Inherit(names ...string) (env []string) {
	for _, name := range names {
		if value, ok := os.LookupEnv(name); ok {
			env = append(env, name+"="+value)
		}
	}
	return env
}

func tempEnv(dir string) []string { return []string{"TMPDIR=" + dir, "TMP=" + dir, "TEMP=" + dir} }

func utf8Locale() string {
	if runtime.GOOS == "darwin" {
		return "en_US.UTF-8"
	}
	return "C.UTF-8"
}
