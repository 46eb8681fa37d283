package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/explain"
	"example.com/simpan/internal/outfile"
)

func newExplainCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "explain GAME [FILE]",
		Short: "Say why the answer is what it is",
		Long: fmt.Sprintf(`Explain reads a game's input from FILE, or from standard input, and gives the
reason for the answer. For plates, the input is the two header lines and the
moves so far.

It takes up to %d cards, players or plates. Text and pictures summarise a
large input.

%s`, explain.MaxSize, gamesHelp()),
		Example: `  simpan explain tournament examples/tournament/sample.in
  simpan explain plates examples/plates/game.txt --json
  simpan explain overhand examples/overhand/sample.in --svg shuffle.svg`,
		Args:              wantArgs("GAME", "[FILE]"),
		ValidArgsFunction: completeGame,
	}
	asJSON := command.Flags().Bool("json", false, "print one JSON object in place of the text")
	picture := command.Flags().String("svg", "", "also draw the explanation in the file `OUT`")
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
		if command.Flags().Changed("svg") && *picture == "" {
			return usagef("--svg needs the name of a file")
		}
		in, err := openInput(command, args[1:], g.Input)
		if err != nil {
			return err
		}
		defer in.Close()
		explanation, err := g.Explain(in.tokens(), settings)
		if err != nil {
			return err
		}
		if *picture != "" {
			if err := outfile.Write(*picture, explanation.SVG()); err != nil {
				return err
			}
		}
		if *asJSON {
			return writeJSON(command.OutOrStdout(), explanation)
		}
		_, err = fmt.Fprint(command.OutOrStdout(), explanation.Text())
		return err
	}
	return command
}
