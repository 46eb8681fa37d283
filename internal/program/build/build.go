// Package build turns a Source into a Program that package run can start. What
// differs between languages, it asks of package lang.
package build

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// Source names a program by exactly one of Path and Argv.
type Source struct {
	// Path is a source file, an executable, or a folder of sources.
	Path string
	// Argv is a command, with paths relative to the current folder. Its first
	// word may be anything that Path may.
	Argv []string
	// InputFile is a name under which the program also finds its input.
	InputFile string
}

// Profile says how to build. The zero Profile is the usual way.
type Profile struct {
	// Include lists more folders to search for headers.
	Include []string
	// Defines are macros for the languages that have headers. Others ignore them.
	Defines []string
	// Encoding is that of the sources that neither mark nor declare their own.
	Encoding text.Encoding
	// Flags end the compiler's command, and so tell builds apart in the cache.
	Flags []string
}

// Program is ready to run.
type Program struct {
	// Name is the file or command as the user gave it.
	Name     string
	Language lang.Language
	// Warnings are to be shown once.
	Warnings []msg.Message
	// OnlyDefinesSolution is set when the source defines solution(...) and
	// seems never to read standard input.
	OnlyDefinesSolution bool
	Command             *run.Command
}

// ParseSource reads a flag's value: a file, or else one command line.
func ParseSource(value string) (Source, error) {
	if exists(value) {
		return Source{Path: value}, nil
	}
	argv, err := lang.Split(value)
	switch {
	case err != nil:
		return Source{}, msg.Errorf("build:bad-command", display.Quote(value), err)
	case len(argv) == 0:
		return Source{}, msg.Errorf("build:empty-command")
	case isOnPath(argv[0]) || slices.ContainsFunc(argv, exists):
		return Source{Argv: argv}, nil
	}
	return Source{}, msg.Errorf("build:no-such-command", value)
}

// Build makes source ready to run. A *CompileError is the program's fault, and
// a *ToolError the machine's.
func Build(ctx context.Context, source Source, profile Profile) (*Program, error) {
	input := source.InputFile
	if input != "" && (!filepath.IsLocal(input) || filepath.Clean(input) == "." || strings.HasSuffix(input, "/")) {
		return nil, msg.Errorf("build:bad-input-file", display.Quote(input))
	}
	table, err := lang.Load()
	if err != nil {
		return nil, err
	}
	b := newBuilder(table, profile)
	switch {
	case len(source.Argv) > 0:
		err = b.command(ctx, source)
	case source.Path != "":
		err = b.path(ctx, source.Path)
	default:
		err = msg.Errorf("build:no-program")
	}
	if err != nil {
		return nil, err
	}
	command := b.Command
	if input != "" {
		command.Inputs = append(command.Inputs, filepath.ToSlash(filepath.Clean(input)))
	}
	command.Inputs = slices.Compact(slices.Sorted(slices.Values(command.Inputs)))
	command.Env, command.OutOfMemory = append(lang.RunEnv(), command.Env...), lang.OutOfMemory
	return b.Program, nil
}

// A builder fills in one Program.
type builder struct {
	*Program
	table   lang.Table
	profile Profile
}

func newBuilder(table lang.Table, profile Profile) *builder {
	return &builder{&Program{Command: &run.Command{}}, table, profile}
}

func (b *builder) path(ctx context.Context, path string) error {
	b.Name = path
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return display.InFile(path, err)
	case info.IsDir():
		return b.folder(ctx, path)
	case !info.Mode().IsRegular():
		return msg.Errorf("build:not-ordinary", path)
	}
	if row := b.table.ForFile(path); row != nil {
		err := b.file(ctx, row, path)
		head, _ := readUpTo(path, headBytes) // a failure is in err already
		if !errors.As(err, new(*CompileError)) || !lang.AsksForOlder(head) {
			return err
		}
		b.Program = &Program{Name: path, Command: &run.Command{}}
	}
	return b.executable(ctx, path)
}

// learn arranges for the files that code opens in place of the standard
// streams, and returns the source as it is to be built.
func (p *Program) learn(code *lang.Code, hasDevStdin bool) []byte {
	p.OnlyDefinesSolution = code.OnlyDefinesSolution()
	opened, text := code.Opens(hasDevStdin)
	for _, file := range opened {
		warning := msg.New("build:reads-file", p.Name, file.Written)
		switch {
		case !file.Output:
			p.Command.Inputs = append(p.Command.Inputs, file.Name)
		case strings.Contains(strings.ToLower(file.Name), "out"):
			p.Command.Outputs = append(p.Command.Outputs, file.Name)
			warning = msg.New("build:writes-file", p.Name, file.Written)
		default:
			continue
		}
		if !file.Guarded {
			p.Warnings = append(p.Warnings, warning)
		}
	}
	return text
}

// CompileError is a program's failure to build.
type CompileError struct {
	msg.Cause
	Name   string      // as Program.Name
	Output msg.Message // the compiler's words, and then any of ours
	// MissingHeader is a header that the compiler did not find, without its folder.
	MissingHeader string
}

// compileError puts what a compiler printed, if anything, in the user's terms.
func (p *Program) compileError(printed string, notes ...msg.Message) error {
	if printed != "" {
		notes = slices.Insert(notes, 0, msg.Verbatim(p.renamed(lang.TrimHeading(printed))))
	}
	if p.OnlyDefinesSolution {
		notes = append(notes, msg.New("build:only-defines-solution"))
	}
	output := msg.Join("\n", notes...)
	return &CompileError{msg.Because("build:does-not-compile", p.Name, output), p.Name, output, lang.MissingHeader(printed)}
}

func (p *Program) renamed(text string) string {
	if p.Command.Rename == nil {
		return text
	}
	return p.Command.Rename(text)
}

// ToolError is the machine's fault: a tool is missing or broken, or builds have nowhere to go.
type ToolError = lang.ToolError

func toolError(id msg.ID, args ...any) error { return &ToolError{Cause: msg.Because(id, args...)} }
