package cli

import "github.com/spf13/cobra"

func newSolveCommand(help describer) *cobra.Command {
	command := &cobra.Command{
		Use:   "solve GAME [FILE]",
		Short: "Print the answer that the contest expects",
		Long: `Solve reads a game's input from FILE, or from standard input, and prints exactly
what the contest expects. For plates it speaks the interactive protocol, takes
the winning side, and wins.

` + gamesHelp(help),
		Example: `  simpan solve tournament examples/tournament/sample.in
  echo 3 4 5 7 | simpan solve cardgame
  echo 5 3 1 | simpan solve overhand --cards 10`,
		Args:              wantArgs("GAME", "[FILE]"),
		ValidArgsFunction: completeGame,
	}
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
		in, err := openInput(command, args[1:], g.Input.String())
		if err != nil {
			return err
		}
		defer in.Close()
		return g.Solve(in.tokens(), command.OutOrStdout(), settings)
	}
	return command
}
