package cli

import "github.com/spf13/cobra"

func newStressCommand(help describer) *cobra.Command {
	command := newCommand(help, "stress PROGRAM... [--against PROGRAM] --input SHAPE | --statement FILE")
	f := addJudgingFlags(command, help)
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		if f.Programs, err = f.programs(command, args, 0); err != nil {
			return err
		}
		return f.judge(command)
	}
	return command
}
