package cli

import (
	"io"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/games/explain"
	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/msg"
)

func newExplainCommand(help describer) *cobra.Command {
	command := newCommand(help, "explain GAME [FILE]", explain.MaxSize, gamesHelp(help))
	command.Args = wantArgs("GAME", "[FILE]")
	command.ValidArgsFunction = completeGame
	out := addReportFlags(command, help, msg.New("flag:explain.picture"))
	inputOf := addGameFlags(command, help)
	command.RunE = func(command *cobra.Command, args []string) error {
		request := job.Explain{GameInput: inputOf(args)}
		if _, err := request.Find(); err != nil {
			return err
		}
		if err := out.check(); err != nil {
			return err
		}
		explanation, err := runJob(command, request)
		if err != nil {
			return err
		}
		return out.present(explanation, streamed(func(w io.Writer) error { return explain.WriteJSON(w, explanation) }))
	}
	return command
}
