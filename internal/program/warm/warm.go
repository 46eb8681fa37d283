// Package warm holds the warm runners: programs in Python, Java and JavaScript
// that start once and then run a program in their language many times, each time
// as if in a new process. Package run talks to them; docs/warm-runners.md says how.
package warm

import (
	"embed"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
)

//go:embed python/*.py java/*.java javascript/*.cjs
var sources embed.FS

// A Runner is the warm runner of one language.
type Runner struct {
	language string
	// start gives the words that follow the interpreter and its flags.
	start func(dir string, program []string) []string
}

// For returns the runner for a built-in row of the language table, or nil.
func For(language string) *Runner {
	script := func(name string) *Runner {
		return &Runner{language, func(dir string, program []string) []string {
			return append([]string{filepath.Join(dir, name)}, program...)
		}}
	}
	switch language {
	case "python":
		return script("runner.py")
	case "javascript":
		return script("runner.cjs")
	case "java":
		return &Runner{language, func(dir string, program []string) []string {
			// Library code grows hot here, and would then throw exceptions that name no line.
			return append([]string{"-XX:-OmitStackTraceInFastThrow", "-cp", dir, "simpan.warm.Runner"}, program[1:]...)
		}}
	}
	return nil
}

// Sources returns the runner's files by name.
func (r *Runner) Sources() map[string][]byte {
	files := map[string][]byte{}
	names, _ := fs.Glob(sources, r.language+"/*") // neither call can fail on what is embedded
	for _, name := range names {
		files[path.Base(name)], _ = sources.ReadFile(name)
	}
	return files
}

// Split turns the command of a fresh run into that of the runner built in dir,
// and the program's arguments. The words that name the program are its main
// source, or Java's "-cp", folder and class. Without them it returns nil.
func (r *Runner) Split(fresh []string, dir string, program []string) (argv, args []string) {
	at := slices.Index(fresh, program[0])
	if at < 0 || !slices.Equal(fresh[at:min(at+len(program), len(fresh))], program) {
		return nil, nil
	}
	return slices.Concat(fresh[:at], r.start(dir, program)), fresh[at+len(program):]
}
