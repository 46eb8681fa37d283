package build

import (
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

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
	Name   string      // as Program.Name
	Output msg.Message // the compiler's words, and then any of ours
	// MissingHeader is a header that the compiler did not find, without its folder.
	MissingHeader string
}

// Message names the program and gives the Output.
func (e *CompileError) Message() msg.Message {
	return msg.New("build:does-not-compile", e.Name, e.Output)
}

func (e *CompileError) Error() string { return e.Message().String() }

// compileError puts what a compiler printed, if anything, in the user's terms.
func (p *Program) compileError(printed string, notes ...msg.Message) error {
	if printed != "" {
		notes = slices.Insert(notes, 0, msg.Verbatim(p.renamed(lang.TrimHeading(printed))))
	}
	if p.OnlyDefinesSolution {
		notes = append(notes, msg.New("build:only-defines-solution"))
	}
	return &CompileError{p.Name, msg.Join("\n", notes...), lang.MissingHeader(printed)}
}

func (p *Program) renamed(text string) string {
	if p.Command.Rename == nil {
		return text
	}
	return p.Command.Rename(text)
}

// ToolError is the machine's fault: a tool is missing or broken, or builds have nowhere to go.
type ToolError = lang.ToolError

func toolError(id msg.ID, args ...any) error { return &ToolError{Cause: msg.New(id, args...)} }
