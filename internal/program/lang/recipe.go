package lang

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// Executable is what a compiler makes. Only Windows minds the extension.
const Executable = "simpan_program.exe"

// A Recipe gives the command lines for one program. Its paths are from the
// folder of the build, but for those in Include.
type Recipe struct {
	*Row
	Main             string
	Sources, Include []string
	Defines          []string // macros, which go wherever Include does
	Class            string   // from Code.Classes
	QuickStart       bool     // from Code.StartsQuickly, if there is no other file
	// LastInclude lists folders that are searched for a header only after the compiler's own.
	LastInclude []string

	compiler, interpreter tool
}

// FindTools must come first. What it returns changes when the tools or their settings do.
func (r *Recipe) FindTools(ctx context.Context) (identity []string, err error) {
	probe := r.Probe
	if len(r.Interpreter) > 0 {
		probe = nil
	}
	r.compiler, err = find(ctx, r.Name, r.Compiler, probe)
	if err == nil {
		r.interpreter, err = find(ctx, r.Name, r.Interpreter, r.Probe)
	}
	return []string{r.compiler.identity, r.interpreter.identity, os.Getenv("CPATH"), os.Getenv("CPLUS_INCLUDE_PATH")}, err
}

// Product is the file that a whole build holds.
func (r *Recipe) Product() string {
	if r.Run.uses("program") {
		return Executable
	}
	return r.Main
}

// BuildArgv is the compiler's command with flags added, or nil if there is nothing to do.
func (r *Recipe) BuildArgv(ctx context.Context, flags []string) ([]string, error) {
	values := r.values(".", r.Main)
	if r.Build.uses("flags") {
		values["flags"], flags = flags, nil
	}
	argv := r.Build.expand(values)
	if len(argv) == 0 {
		return nil, nil
	}
	first, err := find(ctx, r.Name, argv[:1], nil) // the table may name it outright
	// rustc refuses an option that is given twice.
	overridden := func(arg string) bool {
		option, _, hasValue := strings.Cut(arg, "=")
		return hasValue && strings.HasPrefix(arg, "--") && slices.ContainsFunc(flags, func(flag string) bool { return strings.HasPrefix(flag, option+"=") })
	}
	return slices.Concat([]string{first.path}, slices.DeleteFunc(argv[1:], overridden), flags), err
}

// RunArgv gives the command for the build in dir, with main as its main source.
func (r *Recipe) RunArgv(ctx context.Context, dir, main string) (func(run.Limits) []string, error) {
	bare := r.Run.expand(r.values(dir, main))
	if len(bare) == 0 {
		return nil, msg.Errorf("lang:incomplete-row", r.ID)
	}
	first, err := find(ctx, r.Name, bare[:1], nil)
	return func(limits run.Limits) []string {
		values := r.values(dir, main)
		values["stack_kb"] = []string{fmt.Sprint(stack(limits) >> 10)}
		values["main_stack_kb"] = []string{fmt.Sprint(mainStack(limits) >> 10)}
		values["heap_mb"] = []string{fmt.Sprint(heap(limits) / megabyte)}
		return append([]string{first.path}, r.Run.expand(values)[1:]...)
	}, err
}

func (r *Recipe) values(dir, main string) map[string][]string {
	values := map[string][]string{
		"compiler": {r.compiler.path}, "interpreter": {r.interpreter.path}, "main": {main}, "sources": r.Sources,
		"program": {filepath.Join(dir, Executable)}, "dir": {dir}, "class": {r.Class},
	}
	for _, macro := range r.Defines {
		values["includes"] = append(values["includes"], "-D"+macro)
	}
	for _, folder := range r.Include {
		values["includes"] = append(values["includes"], "-I"+folder)
	}
	for _, folder := range r.LastInclude {
		values["includes"] = append(values["includes"], "-idirafter"+folder)
	}
	if r.QuickStart && r.Run.uses("no_site") {
		values["no_site"] = []string{"-S"}
	}
	// Elsewhere than on Linux, the linker decides how deep the stack is.
	switch runtime.GOOS {
	case "windows":
		values["link"] = []string{"-static", "-Wl,--stack,268435456"}
	case "darwin":
		values["link"] = []string{"-Wl,-stack_size,0x10000000"}
	}
	return values
}

// stack is how deep a runtime that keeps its own count may recurse, in bytes.
// Java takes no more than 1 GB.
func stack(l run.Limits) int64 {
	return cmp.Or(l.Stack, min(max(l.Memory, 64*megabyte), 1024*megabyte))
}

// mainStack is stack for a runtime that runs on the process's first thread,
// whose size only Linux lets us choose. Told more, Node on Windows may not start.
func mainStack(l run.Limits) int64 {
	switch runtime.GOOS {
	case "windows":
		return 7 * megabyte // node.exe is linked with 8
	case "darwin":
		return 60 * megabyte // the system allows just under 64
	}
	return stack(l)
}

// heap is what is left for a garbage collector once its runtime has loaded.
// Told this, it collects before the memory limit is reached.
func heap(l run.Limits) int64 { return max(l.Memory-48*megabyte, l.Memory/2, 16*megabyte) }

// Template is a command line whose words may hold placeholders such as {main}.
type Template []string

const placeholder = `\{[a-z_]+\}`

func (t Template) uses(name string) bool {
	return slices.ContainsFunc(t, func(word string) bool { return strings.Contains(word, "{"+name+"}") })
}

func (r *Row) uses(name string) bool { return r.Build.uses(name) || r.Run.uses(name) }

// expand fills in the placeholders. One that is a whole word may become any
// number of words. What is filled in is not searched for more.
func (t Template) expand(values map[string][]string) (argv []string) {
	for _, word := range t {
		if word != "" && pattern(placeholder).FindString(word) == word {
			argv = append(argv, values[strings.Trim(word, "{}")]...)
			continue
		}
		argv = append(argv, pattern(placeholder).ReplaceAllStringFunc(word, func(name string) string {
			return strings.Join(values[strings.Trim(name, "{}")], " ")
		}))
	}
	return argv
}

// Split cuts a command line into words at spaces outside quotes. A backslash
// escapes only a space or a quote, so that Windows paths need no care. A
// shell's parser, such as mvdan.cc/sh, would drop those and expand $ and *.
func Split(line string) ([]string, error) {
	var (
		words  []string
		word   strings.Builder
		inWord bool
		quote  byte
	)
	for i := 0; i < len(line); i++ {
		c, rest := line[i], line[i+1:]
		switch {
		case c == '\\' && quote != '\'' && rest != "" && (rest[0] == '"' || quote == 0 && (rest[0] == ' ' || rest[0] == '\'')):
			word.WriteByte(rest[0])
			i++
		case quote != 0 && c == quote:
			quote = 0
		case quote != 0:
			word.WriteByte(c)
		case c == '"' || c == '\'':
			quote = c
		case c <= unicode.MaxASCII && unicode.IsSpace(rune(c)):
			if inWord {
				words = append(words, word.String())
			}
			word.Reset()
			inWord = false
			continue
		case c == '|' || c == '<' || c == '>' || c == ';' || c == '&':
			return nil, msg.Errorf("lang:needs-shell", c)
		default:
			word.WriteByte(c)
		}
		inWord = true
	}
	if quote != 0 {
		return nil, msg.Errorf("lang:open-quote")
	}
	if inWord {
		words = append(words, word.String())
	}
	return words, nil
}
