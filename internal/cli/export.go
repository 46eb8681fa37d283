package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/display"
)

func newExportCommand(help describer) *cobra.Command {
	command := &cobra.Command{
		Use:               "export GAME DIR",
		Short:             help("help:export"),
		Long:              help("help:export.long", gamesHelp(help)),
		Example:           help("help:export.example"),
		Args:              wantArgs("GAME", "DIR"),
		ValidArgsFunction: completeGame,
	}
	var request job.Export
	command.Flags().BoolVar(&request.Zip, "zip", false, help("flag:zip"))
	command.Flags().BoolVar(&request.PassFail, "pass-fail", false, help("flag:pass-fail"))
	command.RunE = func(command *cobra.Command, args []string) error {
		request.Game, request.Path = args[0], args[1]
		lines, err := runJob(command, request)
		if err != nil {
			return err
		}
		for _, line := range lines {
			fmt.Fprintln(command.OutOrStdout(), display.Escape(line.In(locale)))
		}
		return nil
	}
	return command
}
