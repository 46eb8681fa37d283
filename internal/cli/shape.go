package cli

import (
	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
)

// addShapeFlags adds the two ways to give an input shape. The function it
// returns gives the zero Input if neither was used.
func addShapeFlags(command *cobra.Command, help describer, encoding *encodingFlag) func() job.Input {
	typed := command.Flags().String("input", "", help("flag:input"))
	file := command.Flags().String("shape-file", "", help("flag:shape-file"))
	command.MarkFlagsMutuallyExclusive("input", "shape-file")
	return func() job.Input {
		if *typed != "" {
			return job.Typed("--input", *typed)
		}
		return encoding.file(*file)
	}
}

// gameUnlessShape takes a GAME from args if no shape was given. The optional
// arguments may follow, and are returned.
func gameUnlessShape(command *cobra.Command, args []string, shape job.Input, optional ...string) (game string, rest []string, err error) {
	switch {
	case !shape.IsZero():
	case len(args) == 0:
		return "", nil, job.Usagef("cli:missing-game")
	default:
		game, args = args[0], args[1:]
	}
	return game, args, wantArgs(optional...)(command, args)
}
