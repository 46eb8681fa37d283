package cli

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/games"
	"example.com/simpan/internal/games/play"
	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/text/scan"
)

func newPlayCommand(help describer) *cobra.Command {
	command := &cobra.Command{
		Use:   "play GAME [FILE]",
		Short: "Play against the perfect player",
		Long: `Play starts a game of ` + plain.List(playableGames(), "or") + ` against the perfect player. The start is
the game's input in FILE or --position, or else a random one.

Type a move on each line, or hint, undo or quit. The game ends with a review of
the moves that threw a win away.`,
		Example: `  simpan play cardgame
  simpan play plates --size 12 --side everyone
  simpan play plates examples/plates/sample.in
  printf '1\n3\n' | simpan play cardgame --position '5  1 2 2 3 3'`,
		Args: wantArgs("GAME", "[FILE]"),
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return playableGames(), cobra.ShellCompDirectiveNoFileComp
		},
	}
	side := command.Flags().String("side", "", "play as `SIDE`: a player's name, first or second (default: the side that can win)")
	readStart := addStartFlags(command, help)
	command.RunE = func(command *cobra.Command, args []string) error {
		g, err := findGame(args[0])
		if err != nil {
			return err
		}
		if g.Play == nil {
			return usagef("%s has no moves to play, expected %s", g.Name, plain.List(playableGames(), "or"))
		}
		start, origin, err := readStart(g.Play, args[1:])
		if err != nil {
			return err
		}
		session, err := play.New(start, *side)
		if err != nil {
			return usageError{err}
		}
		fmt.Fprint(command.OutOrStdout(), origin)
		return play.Terminal{Rules: g.Play, In: os.Stdin, Out: command.OutOrStdout(), Echo: !isTerminal(os.Stdin)}.Run(session)
	}
	return command
}

func playableGames() []string {
	var names []string
	for _, g := range games.All() {
		if g.Play != nil {
			names = append(names, g.Name)
		}
	}
	return names
}

// addStartFlags adds the flags that choose a start. The function it returns
// reads that start, and for a random one gives a line that says how to repeat it.
func addStartFlags(command *cobra.Command, help describer) func(*play.Rules, []string) (play.Start, string, error) {
	flags := command.Flags()
	position := flags.String("position", "", "start from the input `TEXT`, in place of a FILE")
	size := new(int)
	flags.Var(number(size, 0), "size", "deal `N` cards or plates for a random start (default: a short game)")
	seed := addSeedFlag(command, help)
	return func(rules *play.Rules, files []string) (start play.Start, origin string, err error) {
		typed, filed := flags.Changed("position"), len(files) > 0
		switch {
		case typed && filed:
			err = usagef("found both FILE and --position, expected one start")
		case (typed || filed) && flags.Changed("size"):
			err = usagef("--size applies only to a random start")
		case typed:
			start, err = rules.Read(scan.New(strings.NewReader(*position), "--position"))
		case filed:
			start, err = readStartFile(rules, files[0])
		case flags.Changed("size") && (*size < rules.MinSize || *size > rules.MaxSize):
			err = usagef("--size %d is outside the limits of %d to %d", *size, rules.MinSize, rules.MaxSize)
		default:
			if !flags.Changed("size") {
				*size = rules.DefaultSize
			}
			origin = fmt.Sprintf("A random start, from seed %d.\n", seed())
			start, err = rules.Read(scan.New(strings.NewReader(rules.Random(rand.New(rand.NewPCG(seed(), 0)), *size)), "<random>"))
		}
		return start, origin, err
	}
}

func readStartFile(rules *play.Rules, name string) (play.Start, error) {
	if name == "-" {
		return play.Start{}, usagef("standard input carries the moves; give the start as a file or with --position")
	}
	in, err := openFile(name)
	if err != nil {
		return play.Start{}, err
	}
	defer in.Close()
	return rules.Read(in.tokens())
}
