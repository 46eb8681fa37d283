package cli

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/judge"
)

func newJudgeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "judge PROBLEM PROGRAM",
		Short: "Judge a program, and show the smallest input that breaks it",
		Long: `Judge runs PROGRAM on the samples, on the smallest inputs, on cases aimed at
known mistakes, and on random ones. It shrinks the first failure and shows why
the answer is wrong.

PROGRAM is a source file (C, C++, Python, Java, Go, Rust, JavaScript), an
executable, or -- and a command. The limits guard against accidents: this is no
sandbox for hostile code.

` + gamesHelp(),
		Example: `  simpan judge tournament mine.py
  simpan judge plates Main.java --save failures
  simpan judge cardgame --time-limit 1s -- pypy3 mine.py`,
		ValidArgsFunction: completeGame,
	}
	flags := addJudgingFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		sources, err := flags.programs(command, args, 1)
		if err != nil {
			return err
		}
		if len(sources) > 1 {
			return usagef("expected one PROGRAM")
		}
		problem, err := openProblem(interruptible(command), args[0], flags)
		if err != nil {
			return err
		}
		return flags.runAndPrint(command, problem, sources[0])
	}
	return command
}

func openProblem(ctx context.Context, name string, flags *judgingFlags) (*judge.Problem, error) {
	g, err := findGame(name)
	if err != nil {
		return nil, err
	}
	problem, err := g.Problem()
	if err != nil {
		return nil, err
	}
	checker, err := flags.customChecker(ctx)
	if checker != nil {
		problem.Checker = checker
	}
	return problem, err
}
