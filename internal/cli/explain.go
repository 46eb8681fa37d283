package cli

import (
	"github.com/spf13/cobra"

	"example.com/simpan/internal/games/explain"
	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/msg"
)

func newExplainCommand(help describer) *cobra.Command {
	command := &cobra.Command{
		Use:   "explain GAME [FILE]",
		Short: help("gamehelp:explain.short"),
		Long:  help("gamehelp:explain.long", explain.MaxSize, gamesHelp(help)),
		Example: `  simpan explain tournament examples/tournament/sample.in
  simpan explain plates examples/plates/game.txt --json
  simpan explain overhand examples/overhand/sample.in --svg shuffle.svg`,
		Args:              wantArgs("GAME", "[FILE]"),
		ValidArgsFunction: completeGame,
	}
	out := addReportFlags(command, help, msg.New("gamehelp:explain.picture"))
	inputOf := addGameFlags(command, help)
	command.RunE = func(command *cobra.Command, args []string) error {
		request := job.Explain{GameInput: inputOf(args)}
		if _, err := request.Find(); err != nil {
			return asFlagError(err)
		}
		if err := out.check(); err != nil {
			return err
		}
		explanation, err := runJob(command, request)
		if err != nil {
			return err
		}
		return out.present(explanation, explanation)
	}
	return command
}
