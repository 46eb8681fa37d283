package cli

import (
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/display"
)

func newGenCommand(help describer) *cobra.Command {
	command := newCommand(help, "gen GAME | --input SHAPE", gamesHelp(help))
	command.ValidArgsFunction = completeGame
	var request job.Gen
	seed, shape := addSeedFlag(command, help), addShapeFlags(command, help, addEncodingFlag(command, help))
	command.Flags().Var(count(&request.Size, math.MaxInt32), "size", help("flag:size"))
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		request.Seed, request.Shape = seed(), shape()
		if request.Game, _, err = gameUnlessShape(command, args, request.Shape); err != nil {
			return err
		}
		input, err := runJob(command, request)
		if err != nil {
			return err
		}
		command.PrintErrln(locale.Sprintf("cli:seed", request.Seed))
		_, err = command.OutOrStdout().Write(input)
		return err
	}
	return command
}

func newValidateCommand(help describer) *cobra.Command {
	command := newCommand(help, "validate GAME | --input SHAPE [FILE]", gamesHelp(help))
	command.ValidArgsFunction = completeGame
	var request job.Validate
	encoding := addEncodingFlag(command, help)
	shape := addShapeFlags(command, help, encoding)
	command.Flags().BoolVar(&request.Exact, "exact", false, help("flag:exact"))
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		request.Shape = shape()
		if request.Game, args, err = gameUnlessShape(command, args, request.Shape, "[FILE]"); err != nil {
			return err
		}
		request.Input = encoding.argument(args)
		whyNot, err := runJob(command, request)
		if err != nil {
			return err
		}
		if whyNot.IsZero() {
			fmt.Fprintln(command.OutOrStdout(), locale.Sprintf("cli:valid"))
			return nil
		}
		command.PrintErrln(display.Escape(whyNot.In(locale)))
		fmt.Fprintln(command.OutOrStdout(), locale.Sprintf("cli:invalid"))
		return errRejected
	}
	return command
}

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
