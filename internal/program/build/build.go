// Package build turns a Source into a Program that package run can start. What
// differs between languages, it asks of package lang.
package build

import (
	"context"
	"errors"
	"os"
	"slices"

	"example.com/simpan/internal/program/harness"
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
	// OutputFile names a file whose text, if the program writes it, is the program's output.
	OutputFile string
	// Language names a row of the table, in place of the one that the extension chooses.
	Language string
	// CompileFlags are the user's own, for the compiler.
	CompileFlags []string
	// Calling says whether a function in the source is to be called by a harness.
	Calling Calling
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
	// Checked asks for a build that reports what it does wrong, for [Program.Hazards]
	// to read. It fails with a *NoChecksError or a *NoSanitizersError, and never
	// with a *CompileError. [Program.Run] allows it more memory; allow it
	// CheckedSlowdown times the time. Its outputs and outcomes decide nothing.
	Checked bool
}

// Program is ready to run.
type Program struct {
	// Name is the file or command as the user gave it.
	Name     string
	Language lang.Language
	// Warnings are to be shown once, as are those from [Program.Observed].
	Warnings []msg.Message
	// OnlyDefinesSolution is set when the source defines solution(...) and
	// seems never to read standard input.
	OnlyDefinesSolution bool
	// Function is the one that a harness calls. Without one, the program is whole.
	Function *harness.Function
	// HasWideStrings is set when a string in the source holds a character beyond ASCII.
	HasWideStrings bool
	// Constants are those of all its sources.
	Constants lang.Constants
	// Declared is the old encoding that the source says it is in, if any.
	Declared text.Encoding
	// Command is how the program starts until [Program.Run] has learned more.
	Command *run.Command

	source  Source
	profile Profile
	hints
	adaptation
	asSaved, checked lazyBuild
	twin             *staticTwin  // may be nil
	sources          []sourceFile // nil for an executable or a command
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
	if profile.Checked {
		return buildChecked(ctx, source, profile)
	}
	return buildVariant(ctx, source, profile, variant{})
}

func buildVariant(ctx context.Context, source Source, profile Profile, v variant) (*Program, error) {
	table, err := lang.Load()
	if err != nil {
		return nil, err
	}
	b := newBuilder(table, profile)
	b.source, b.variant = source, v
	if err := b.takeChoices(); err != nil {
		return nil, err
	}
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
	b.nameFiles()
	if len(source.CompileFlags) > 0 && (b.sources == nil || b.isScript) {
		b.Warnings = append(b.Warnings, msg.New("language:flags-unused", b.Name))
	}
	if b.chosen != nil { // an executable or a command takes its allowance
		b.Language = b.chosen.Language
	}
	command.Env, command.OutOfMemory = append(lang.RunEnv(), command.Env...), lang.OutOfMemory
	if profile.Checked {
		command.Env = lang.CheckedEnv()
	}
	return b.Program, nil
}

// A builder fills in one Program.
type builder struct {
	*Program
	variant
	table  lang.Table
	chosen *lang.Row // by Source.Language, or nil
	// tidy, if set, takes the harness out of a message.
	tidy func(string) string
}

func newBuilder(table lang.Table, profile Profile) *builder {
	return &builder{Program: &Program{Command: &run.Command{}, profile: profile}, table: table}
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
	if row := b.rowFor(path); row != nil {
		err := b.file(ctx, row, path)
		head, _ := readUpTo(path, headBytes) // a failure is in err already
		if !errors.As(err, new(*CompileError)) || !lang.AsksForOlder(head) {
			return err
		}
		b.Program = &Program{Name: path, Command: &run.Command{}, source: b.source, profile: b.profile}
	}
	return b.executable(ctx, path)
}

// CompileError is a program's failure to build.
type CompileError struct {
	msg.Cause
	Name   string      // as Program.Name
	Output msg.Message // the compiler's words, and then any of ours
	// MissingHeader is a header that the compiler did not find, without its folder.
	MissingHeader string

	printed string
}

// compileError puts what a compiler printed, if anything, in the user's terms.
func (p *Program) compileError(printed string, notes ...msg.Message) error {
	if printed != "" {
		notes = slices.Insert(notes, 0, msg.Verbatim(p.renamed(lang.TrimHeading(printed))))
	}
	if p.OnlyDefinesSolution && p.Function == nil {
		notes = append(notes, msg.New("build:only-defines-solution"))
	}
	output := msg.Join("\n", notes...)
	return &CompileError{msg.Because("build:does-not-compile", p.Name, output), p.Name, output, lang.MissingHeader(printed), printed}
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
