package cli

import (
	"math/rand/v2"

	"github.com/spf13/cobra"
)

// addSeedFlag adds --seed and returns a function that gives its value, or a
// fresh seed that is short enough to type again.
func addSeedFlag(command *cobra.Command, help describer) func() uint64 {
	var seed uint64
	command.Flags().Var(number(&seed, 0), "seed", help("cli:flag.seed"))
	fresh := rand.Uint64N(1_000_000)
	return func() uint64 {
		if command.Flags().Changed("seed") {
			return seed
		}
		return fresh
	}
}
