package proc

import (
	"fmt"
	"strings"
	"time"

	"example.com/simpan/internal/proc/inspect"
	"example.com/simpan/internal/proc/lang"
)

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

	argv func(Limits) []string
	env  []string
	// inputs also get the case; outputs stand in for an empty standard output.
	inputs, outputs []string
	// files are placed in the scratch folder for every case.
	files map[string][]byte
	// userNames turns the names of our copies back into the user's, or is nil.
	userNames func(string) string
}

// supply arranges for the files that the source opens in place of the standard streams.
func (p *Program) supply(opened []inspect.Opened) {
	for _, file := range opened {
		warning := "%s reads %s: each case is supplied under that name, but a real judge gives only standard input"
		switch {
		case !file.Output:
			p.inputs = append(p.inputs, file.Name)
		case strings.Contains(strings.ToLower(file.Name), "out"):
			p.outputs = append(p.outputs, file.Name)
			warning = "%s writes %s: that is judged if nothing is printed, but a real judge reads only standard output"
		default:
			continue
		}
		if !file.Guarded {
			p.Warnings = append(p.Warnings, fmt.Sprintf(warning, p.Name, file.Written))
		}
	}
}

// Language is what a judge needs to know of a program's language. The zero
// Language, which an executable has, gives no allowance.
type Language struct {
	Name string
	// Flush says how to flush standard output, such as "fflush(stdout)".
	Flush string

	allowance lang.Allowance
}

func languageOf(row *lang.Row) Language { return Language{row.Name, row.Flush, row.Allowance} }

// Allow adds the language's allowance to limits meant for compiled languages.
// A limit that is zero stays so.
func (l Language) Allow(limits Limits) Limits {
	a := l.allowance
	if a == (lang.Allowance{}) {
		return limits
	}
	for _, limit := range []*time.Duration{&limits.CPU, &limits.Wall} {
		if *limit > 0 {
			*limit = time.Duration(float64(*limit)*a.TimeFactor + a.ExtraSeconds*float64(time.Second))
		}
	}
	if limits.Memory > 0 {
		limits.Memory = int64(float64(limits.Memory)*a.MemoryFactor + a.ExtraMB*megabyte)
	}
	return limits
}

// CompileError is a program's failure to build.
type CompileError struct {
	Name   string // as Program.Name
	Output string // the compiler's words
}

func (e *CompileError) Error() string {
	return fmt.Sprintf("%s does not compile:\n%s", e.Name, e.Output)
}

// MissingToolError says that a compiler, an interpreter or a command is not installed.
type MissingToolError = lang.MissingToolError
