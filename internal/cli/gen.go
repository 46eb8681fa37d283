package cli

import (
	"math"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
)

func newGenCommand(help describer) *cobra.Command {
	command := newCommand(help, "gen GAME | --input SHAPE", gamesHelp(help))
	command.ValidArgsFunction = completeGame
	var request job.Gen
	seed, shape := addSeedFlag(command, help), addShapeFlags(command, help, addEncodingFlag(command, help))
	command.Flags().Var(countFlag{&request.Size, math.MaxInt32}, "size", help("flag:size"))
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
