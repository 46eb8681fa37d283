package cli

import (
	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
)

func newSolveCommand(help describer) *cobra.Command {
	command := &cobra.Command{
		Use:   "solve GAME [FILE]",
		Short: help("gamehelp:solve.short"),
		Long:  help("gamehelp:solve.long", gamesHelp(help)),
		Example: `  simpan solve tournament examples/tournament/sample.in
  echo 3 4 5 7 | simpan solve cardgame
  echo 5 3 1 | simpan solve overhand --cards 10`,
		Args:              wantArgs("GAME", "[FILE]"),
		ValidArgsFunction: completeGame,
	}
	inputOf := addGameFlags(command, help)
	command.RunE = func(command *cobra.Command, args []string) error {
		_, err := runJob(command, job.Solve{GameInput: inputOf(args), Out: command.OutOrStdout()})
		return asFlagError(err)
	}
	return command
}
