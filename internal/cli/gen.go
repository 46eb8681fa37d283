package cli

import (
	"math"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/judge"
)

func newGenCommand(help describer) *cobra.Command {
	command := &cobra.Command{
		Use:   "gen GAME | --input SHAPE",
		Short: "Write a random legal input",
		Long: `Gen writes one random input that is within a game's contest limits, or that fits
a shape. Like the judge's own cases, it leans to small inputs, thresholds and
extremes. The seed goes to standard error.

` + gamesHelp(help),
		Example: `  simpan gen tournament --seed 7
  simpan gen cardgame --size 100000 > big.in
  simpan gen --input 'n: 1..10; a[n]: 1..n'`,
		ValidArgsFunction: completeGame,
	}
	seed, shapeFlags, size := addSeedFlag(command, help), addShapeFlags(command), 0
	command.Flags().Var(countFlag{&size, math.MaxInt32}, "size", "aim at lists of about `N` items, as far as the limits allow (default: random)")
	command.RunE = func(command *cobra.Command, args []string) error {
		input, err := generate(command, args, shapeFlags, judge.NewRandom(seed()), size)
		if err != nil {
			return err
		}
		command.PrintErrln("seed", seed())
		_, err = command.OutOrStdout().Write(input)
		return err
	}
	return command
}

func generate(command *cobra.Command, args []string, shapeFlags *shapeFlags, random *rand.Rand, size int) ([]byte, error) {
	if !shapeFlags.given() {
		if err := wantArgs("GAME, or --input SHAPE")(command, args); err != nil {
			return nil, err
		}
		g, err := findGame(args[0])
		if err != nil {
			return nil, err
		}
		return g.Contest().Random(random, size), nil
	}
	if err := wantArgs()(command, args); err != nil {
		return nil, err
	}
	legal, err := shapeFlags.parse()
	if err != nil {
		return nil, err
	}
	return legal.Random(random, size)
}
