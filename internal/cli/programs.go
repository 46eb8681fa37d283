package cli

import (
	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/text/msg"
)

// addProgramFlags adds those that say how a program is built, and how its output is found.
func addProgramFlags(command *cobra.Command, help describer, f *job.Flags) {
	flags := command.Flags()
	flags.StringVar(&f.Language, "language", "", help("language:flag.language"))
	flags.Var(parsedFlag[string]{new(string), "string", func(line string) (string, bool) {
		words, err := lang.Split(line)
		f.CompileFlags = append(f.CompileFlags, words...)
		return line, err == nil
	}, msg.New("language:expected-flags")}, "compile-flags", help("language:flag.compile-flags"))
	flags.StringVar(&f.OutputFile, "output-file", "", help("language:flag.output-file"))
}

func addComparingFlags(command *cobra.Command, help describer, f *job.Flags) {
	flags := command.Flags()
	flags.Var(parsedFlag[string]{new(string), "string", func(name string) (string, bool) {
		spacing, known := problem.SpacingNamed(name)
		f.Comparing.Spacing = &spacing
		return name, known
	}, msg.New("language:expected-rule")}, "compare", help("language:flag.compare"))
	flags.BoolVar(&f.Comparing.AnyCase, "ignore-case", false, help("language:flag.ignore-case"))
	exclusive(command, "checker", "compare")
	exclusive(command, "checker", "ignore-case")
}
