package cli

import (
	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
)

func newSolveCommand(help describer) *cobra.Command {
	command := newCommand(help, "solve GAME [FILE]", gamesHelp(help))
	command.Args = wantArgs("GAME", "[FILE]")
	command.ValidArgsFunction = completeGame
	inputOf := addGameFlags(command, help)
	command.RunE = func(command *cobra.Command, args []string) error {
		_, err := runJob(command, job.Solve{GameInput: inputOf(args), Out: command.OutOrStdout()})
		return err
	}
	return command
}
