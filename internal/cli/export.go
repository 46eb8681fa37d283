package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/display"
)

func newExportCommand(help describer) *cobra.Command {
	command := newCommand(help, "export GAME DIR", gamesHelp(help))
	command.Args = wantArgs("GAME", "DIR")
	command.ValidArgsFunction = completeGame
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
