package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/games/explain"
	"example.com/simpan/internal/text/msg"
)

func newExplainCommand(help describer) *cobra.Command {
	command := &cobra.Command{
		Use:   "explain GAME [FILE]",
		Short: "Say why the answer is what it is",
		Long: fmt.Sprintf(`Explain reads a game's input from FILE, or from standard input, and gives the
reason for the answer. For plates, the input is the two header lines and the
moves so far.

It takes up to %d cards, players or plates. Text and pictures summarise a
large input.

%s`, explain.MaxSize, gamesHelp(help)),
		Example: `  simpan explain tournament examples/tournament/sample.in
  simpan explain plates examples/plates/game.txt --json
  simpan explain overhand examples/overhand/sample.in --svg shuffle.svg`,
		Args:              wantArgs("GAME", "[FILE]"),
		ValidArgsFunction: completeGame,
	}
	out := addReportFlags(command, help, msg.New("the explanation"))
	settingsFor := addGameOptions(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		g, err := findGame(args[0])
		if err != nil {
			return err
		}
		settings, err := settingsFor(g)
		if err != nil {
			return err
		}
		if err := out.check(); err != nil {
			return err
		}
		in, err := openInput(command, args[1:], g.Input.String())
		if err != nil {
			return err
		}
		defer in.Close()
		explanation, err := g.Explain(in.tokens(), settings)
		if err != nil {
			return err
		}
		return out.present(explanation, explanation)
	}
	return command
}
