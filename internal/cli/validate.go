package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/display"
)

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
