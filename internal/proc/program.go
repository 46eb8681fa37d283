package proc

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// Source names a program by exactly one of Path and Argv.
type Source struct {
	// Path is a source file, an executable, or a folder of sources.
	Path string
	// Argv is a command, with paths relative to the current folder.
	Argv []string
	// Include lists more folders to search for C and C++ headers.
	Include []string
	// InputFile is a name under which the program also finds its input.
	InputFile string
}

// ParseSource reads a flag's value: a file, or else one command line.
func ParseSource(value string) (Source, error) {
	if _, err := os.Stat(value); err == nil || !strings.Contains(value, " ") {
		return Source{Path: value}, nil
	}
	return Source{Argv: strings.Fields(value)}, nil
}

// Language is a row of the language table. The zero Language, which an
// executable has, gives no allowance.
type Language struct {
	Name string
	// Flush is the code that flushes standard output, such as "fflush(stdout)".
	Flush string
}

// Allow adds the language's allowance to limits meant for compiled languages.
func (l Language) Allow(limits Limits) Limits {
	if l.Name == "Python" {
		limits.CPU = 3*limits.CPU + 2*time.Second
		limits.Memory = 2*limits.Memory + 32<<20
	}
	return limits
}

// Program is ready to run, by any number of Runners at once.
type Program struct {
	// Name is the file or command as the user gave it.
	Name     string
	Language Language
	// Warnings are sentences to show the user once.
	Warnings []string
	// OnlyDefinesSolution is set when the source defines solution(...) and
	// seems never to read standard input.
	OnlyDefinesSolution bool

	argv []string
}

// CompileError is a program's failure to build.
type CompileError struct {
	Name   string // as Program.Name
	Output string // the compiler's words
}

func (e *CompileError) Error() string {
	return fmt.Sprintf("%s does not compile:\n%s", e.Name, e.Output)
}

// MissingToolError says that a compiler or interpreter is not installed.
type MissingToolError struct {
	Language string
	Tool     string
}

func (e *MissingToolError) Error() string {
	return fmt.Sprintf("%s needs %s, which is not installed or not on PATH", e.Language, e.Tool)
}

// Build makes source ready to run.
func Build(ctx context.Context, source Source) (*Program, error) {
	if source.Path == "" {
		return &Program{Name: strings.Join(source.Argv, " "), argv: source.Argv}, nil
	}
	path, err := filepath.Abs(source.Path)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(source.Path); err != nil {
		return nil, err
	}
	program := &Program{Name: source.Path, argv: []string{path}}
	switch ext := filepath.Ext(path); ext {
	case ".py":
		python, err := exec.CommandContext(ctx, "python3", "-c", "import sys; print(sys.executable)").Output()
		if err != nil {
			return nil, &MissingToolError{"Python", "python3"}
		}
		program.Language = Language{"Python", "print(..., flush=True)"}
		program.argv = []string{strings.TrimSpace(string(python)), path}
	case ".c", ".cpp":
		dir, err := os.MkdirTemp("", "simpan-build-")
		if err != nil {
			return nil, err
		}
		program.Language = Language{"C", "fflush(stdout)"}
		program.argv = []string{filepath.Join(dir, "program.exe")}
		compiler := map[string]string{".c": "gcc", ".cpp": "g++"}[ext]
		if words, err := exec.CommandContext(ctx, compiler, "-O2", "-o", program.argv[0], path, "-lm").CombinedOutput(); err != nil {
			return nil, &CompileError{source.Path, string(words)}
		}
	}
	return program, nil
}
