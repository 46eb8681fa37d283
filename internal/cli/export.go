package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/export"
	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/text/display"
)

func newExportCommand(help describer) *cobra.Command {
	command := &cobra.Command{
		Use:   "export GAME DIR",
		Short: "Write a game as a problem package for Kattis or DOMjudge",
		Long: `Export writes a problem package in the legacy ICPC format: a statement, samples,
tests, validators, and right and wrong submissions. DIR must be new or empty.

` + gamesHelp(help),
		Example: `  simpan export cardgame contest/lastcard
  simpan export plates contest/plates --zip --pass-fail`,
		Args:              wantArgs("GAME", "DIR"),
		ValidArgsFunction: completeGame,
	}
	zipped := command.Flags().Bool("zip", false, "write DIR.zip in place of the folder")
	passFail := command.Flags().Bool("pass-fail", false, "leave out subtasks and scores, for a system that has none")
	command.RunE = func(command *cobra.Command, args []string) error {
		g, err := findGame(args[0])
		if err != nil {
			return err
		}
		target := filepath.Clean(args[1])
		base, namesZip := strings.CutSuffix(filepath.Base(target), ".zip")
		if args[1] == "" || *zipped && strings.Trim(base, `./\`) == "" {
			return usagef("expected a name for the package, found %q", args[1])
		}
		ctx := interruptible(command)
		pack, err := export.Build(ctx, g, *passFail)
		if err != nil {
			return err
		}
		write := pack.WriteFolder
		if *zipped || namesZip {
			write, target = pack.WriteZip, strings.TrimSuffix(target, ".zip")+".zip"
		}
		if err := write(ctx, target); err != nil {
			return err
		}
		printExported(command, pack, target)
		return nil
	}
	return command
}

func printExported(command *cobra.Command, pack *export.Package, target string) {
	tests := plain.Count(pack.Tests, "test")
	if pack.Subtasks > 0 {
		tests += " in " + plain.Count(pack.Subtasks, "subtask")
	}
	out := command.OutOrStdout()
	fmt.Fprintf(out, "Wrote %s: %s, and %s.\n", display.Escape(target), tests, plain.Count(pack.Submissions, "submission"))
	if pack.Subtasks > 0 {
		fmt.Fprintln(out, "For a DOMjudge without scores, export with --pass-fail.")
	}
	if absolute, err := filepath.Abs(target); err == nil {
		target = absolute
	}
	if strings.Trim(strings.TrimSuffix(filepath.Base(target), ".zip"), "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		fmt.Fprintln(out, "Kattis takes only a package whose name is all a-z and 0-9: rename it before you upload it.")
	}
}
