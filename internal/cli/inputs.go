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

// addShapeFlags adds the ways to describe a problem's inputs.
func addShapeFlags(command *cobra.Command, help describer, encoding *encodingFlag) func() job.Description {
	flags := command.Flags()
	typed, file := flags.String("input", "", help("flag:input")), flags.String("shape-file", "", help("flag:shape-file"))
	statement, samples := flags.String("statement", "", help("flag:statement")), addSampleFlag(command, help, encoding)
	exclusive(command, "input", "shape-file")
	return func() job.Description {
		d := job.Description{Written: encoding.file(*file), Shape: job.Shape{Statement: encoding.file(*statement), Samples: samples()}}
		if *typed != "" {
			d.Written = job.Typed("--input", *typed)
		}
		return d
	}
}

func addSampleFlag(command *cobra.Command, help describer, encoding *encodingFlag) func() []job.Input {
	paths := command.Flags().StringArray("sample", nil, help("statement:flag.sample"))
	return func() (samples []job.Input) {
		for _, path := range *paths {
			samples = append(samples, job.File(path, encoding.Encoding))
		}
		return samples
	}
}

// gameUnlessShape takes a GAME from args if no shape was given. The optional
// arguments may follow, and are returned.
func gameUnlessShape(command *cobra.Command, args []string, shape job.Description, optional ...string) (game string, rest []string, err error) {
	switch {
	case !shape.IsZero():
	case len(args) == 0:
		return "", nil, job.Usagef("cli:missing-game")
	default:
		game, args = args[0], args[1:]
	}
	return game, args, wantArgs(optional...)(command, args)
}
