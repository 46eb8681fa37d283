package cli

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/games"
	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/display"
)

func newJudgeCommand(help describer) *cobra.Command {
	command := newCommand(help, "judge PROBLEM PROGRAM...", gamesHelp(help))
	command.ValidArgsFunction = completeProblem
	f := addJudgingFlags(command, help)
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		if f.Programs, err = f.programs(command, args, 1); err != nil {
			return err
		}
		if args[0] == "" {
			return job.Usagef("cli:missing", "PROBLEM")
		}
		if swapped(args) {
			return job.Usagef("cli:swapped", display.CommandLine([]string{args[1], args[0]}))
		}
		f.Problem = args[0]
		return f.judge(command)
	}
	return command
}

// swapped spots "judge mine.py tournament".
func swapped(args []string) bool {
	if len(args) != 2 {
		return false
	}
	_, gameFirst := games.Find(args[0])
	_, gameSecond := games.Find(args[1])
	_, err := os.Stat(args[1])
	return !gameFirst && gameSecond && err != nil
}

// completeProblem offers games, and files once no game fits.
func completeProblem(command *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	for _, name := range games.Names() {
		if strings.HasPrefix(name, typed) {
			return completeGame(command, args, typed)
		}
	}
	return nil, cobra.ShellCompDirectiveDefault
}
