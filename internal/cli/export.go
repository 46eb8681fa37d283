package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/display"
)

func newExportCommand(help describer) *cobra.Command {
	command := newCommand(help, "export PROBLEM DIR [PROGRAM...]", gamesHelp(help))
	command.ValidArgsFunction = completeProblem
	var request job.Export
	described := addProblemFlags(command, help, &request.Flags)
	command.Flags().BoolVar(&request.Zip, "zip", false, help("flag:zip"))
	command.Flags().BoolVar(&request.PassFail, "pass-fail", false, help("flag:pass-fail"))
	command.Flags().Var(number(&request.Seed, 1), "seed", help("export:flag.seed"))
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := wantArgs("PROBLEM", "DIR")(command, args[:min(len(args), 2)]); err != nil {
			return err
		}
		described()
		request.Problem, request.Path, request.Wrong = args[0], args[1], expand(args[2:])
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
