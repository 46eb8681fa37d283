package cli

// The PROGRAM arguments of judge and stress.

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/text/display"
)

// programs returns those that begin at args[first], after any PROBLEM.
func (f *judgingFlags) programs(command *cobra.Command, args []string, first int) (programs []job.Program, err error) {
	files, argv := args, []string(nil)
	if dash := command.ArgsLenAtDash(); dash >= 0 {
		files, argv = args[:dash], args[dash:]
	}
	if len(files) < first {
		return nil, job.Usagef("cli:missing", "PROBLEM")
	}
	var sources []build.Source
	for _, file := range expand(files[first:]) {
		sources = append(sources, build.Source{Path: file})
	}
	if len(argv) > 0 {
		sources = append(sources, build.Source{Argv: argv})
	}
	if len(sources) == 0 && first > 0 {
		saved, err := job.SavedProgram(files[0])
		if err != nil {
			return nil, err
		}
		if saved != "" {
			sources = append(sources, build.Source{Path: saved})
		}
	}
	if len(sources) == 0 {
		return nil, job.Usagef("cli:missing-program")
	}
	for _, source := range sources {
		programs = append(programs, job.Program{Source: source, Reproduce: display.CommandLine(reproduce(command, first, source, f.seed()))})
	}
	return programs, nil
}

// expand does for class/*.py what the shells of Windows leave undone.
func expand(files []string) (expanded []string) {
	for _, file := range files {
		matches, _ := filepath.Glob(file) // a name that is no pattern stays as it is
		if _, err := os.Lstat(file); err == nil || len(matches) == 0 {
			matches = []string{file}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}

// reproduce returns the user's own command line for one program alone, with the
// seed made explicit. It leaves out --report, which would replace the class's.
func reproduce(command *cobra.Command, first int, source build.Source, seed uint64) []string {
	words, typed := []string{command.Root().Name()}, os.Args[1:]
	placed := source.Path == ""
	for ahead := first + 1; len(typed) > 0 && typed[0] != "--"; { // the command's name comes ahead too
		name, _, hasValue := strings.Cut(strings.TrimPrefix(typed[0], "--"), "=")
		isFlag, taken := len(typed[0]) > 1 && typed[0][0] == '-', 1
		if flag := command.Flags().Lookup(name); isFlag && flag != nil && flag.NoOptDefVal == "" && !hasValue {
			taken = min(2, len(typed))
		}
		switch {
		case isFlag && name == "report":
		case isFlag:
			words = append(words, typed[:taken]...)
		case ahead > 0:
			words, ahead = append(words, typed[0]), ahead-1
		case !placed:
			words, placed = append(words, source.Path), true
		}
		typed = typed[taken:]
	}
	if !command.Flags().Changed("seed") {
		words = append(words, "--seed", strconv.FormatUint(seed, 10))
	}
	if source.Path == "" {
		return slices.Concat(words, []string{"--"}, source.Argv)
	}
	return words
}
