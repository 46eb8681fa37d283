package proc

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/proc/lang"
	"example.com/simpan/internal/text/display"
)

// maxSourceBytes bounds all the files that one program is built from.
const maxSourceBytes = 64 * megabyte

// Source names a program by exactly one of Path and Argv.
type Source struct {
	// Path is a source file, an executable, or a folder of sources.
	Path string
	// Argv is a command, with paths relative to the current folder. Its first
	// word may be anything that Path may.
	Argv []string
	// Include lists more folders to search for C and C++ headers.
	Include []string
	// InputFile is a name under which the program also finds its input.
	InputFile string
}

// ParseSource reads a flag's value: a file, or else one command line.
func ParseSource(value string) (Source, error) {
	if exists(value) {
		return Source{Path: value}, nil
	}
	argv, err := lang.Split(value)
	switch {
	case err != nil:
		return Source{}, fmt.Errorf("%s is no file, and as a command: %w", display.Quote(value), err)
	case len(argv) == 0:
		return Source{}, errors.New("expected a file or a command, found nothing")
	case isOnPath(argv[0]) || slices.ContainsFunc(argv, exists):
		return Source{Argv: argv}, nil
	}
	return Source{}, fmt.Errorf("%s: no such file or command", value)
}

// Build makes source ready to run. A *CompileError is the program's fault, and
// a *MissingToolError or *CacheError the machine's.
func Build(ctx context.Context, source Source) (*Program, error) {
	if name := source.InputFile; name != "" && (!filepath.IsLocal(name) || filepath.Clean(name) == "." || strings.HasSuffix(name, "/")) {
		return nil, fmt.Errorf("the input file %s must be a relative name that stays inside the scratch folder", display.Quote(name))
	}
	table, err := lang.Load()
	if err != nil {
		return nil, err
	}
	b := builder{table, source}
	var program *Program
	switch {
	case len(source.Argv) > 0:
		program, err = b.command(ctx, source.Argv)
	case source.Path != "":
		program, err = b.path(ctx, source.Path)
	default:
		err = errors.New("no program was named")
	}
	if err != nil {
		return nil, err
	}
	if source.InputFile != "" {
		program.inputs = append(program.inputs, filepath.ToSlash(filepath.Clean(source.InputFile)))
	}
	slices.Sort(program.inputs)
	program.inputs = slices.Compact(program.inputs)
	return program, nil
}

// builder holds what every kind of Source is built with.
type builder struct {
	table  lang.Table
	source Source
}

func (b builder) path(ctx context.Context, path string) (*Program, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, unreadable(path, err)
	case info.IsDir():
		return b.folder(ctx, path)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: a program must be an ordinary file or a folder", path)
	}
	if row := b.table.ForFile(path); row != nil {
		program, err := b.file(ctx, row, path)
		if !errors.As(err, new(*CompileError)) || !asksForPython2(path) {
			return program, err
		}
	}
	return b.executable(ctx, path)
}

// asksForPython2 reads a "#!" line, as ICPC packages mark their older programs.
func asksForPython2(path string) bool {
	head, _ := readHead(path) // it has just been read whole
	line, _, _ := strings.Cut(string(head), "\n")
	return strings.HasPrefix(line, "#!") && strings.Contains(line, "python2")
}

func readSource(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxSourceBytes+1))
	if err == nil && len(data) > maxSourceBytes {
		err = errors.New("past the limit of 64 MB for a source")
	}
	if err != nil {
		return nil, unreadable(path, err)
	}
	return data, nil
}

// unreadable leaves out the name of the system call.
func unreadable(path string, err error) error {
	return fmt.Errorf("%s: %w", path, display.WithoutPath(err))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func isOnPath(name string) bool {
	_, err := exec.LookPath(name)
	return err == nil
}

// absolute returns path itself if the current folder has been removed.
func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}
