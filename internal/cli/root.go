// Package cli is simpan's command line. It turns flags into a job, and
// the job's events and report into a screen.
package cli

import (
	"cmp"
	"log/slog"
	"os"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/program/run"
)

// version is replaced by the linker in a packaged build.
var version = "0.2.0"

// Main runs the command named by os.Args and returns its exit status.
func Main() int {
	run.ServeIfHelper()
	// Solve must start fast, so it is spared what it can do without.
	args := os.Args[1:]
	solving := len(args) > 0 && args[0] == "solve"
	ctx := watchSignals()
	if !solving {
		signals.watch()
	}
	if os.Getenv("SIMPAN_DEBUG") != "" {
		slog.SetLogLoggerLevel(slog.LevelDebug)
	}
	stdout := &stickyWriter{w: os.Stdout}
	root := newRoot(undescribed, solving)
	var err error
	if locale, err = chooseLocale(args, systemLanguage, isTerminal(os.Stdout)); isCompleting(args) {
		root = NewRoot()
	} else if err != nil {
		return reportError(root, err)
	}
	root.SetOut(stdout)
	root.SetHelpFunc(func(*cobra.Command, []string) {
		described := NewRoot()
		described.SetOut(stdout)
		describeBuiltins(described, locale.Sprintf)
		_ = described.Execute() // the same arguments, which have just come to help
	})
	command, err := root.ExecuteContextC(ctx)
	if err != nil && command == root {
		err = cmp.Or(findCommand(root, args), err)
	}
	switch {
	case ctx.Err() != nil && err != nil:
		return exitInterrupted
	case stdout.err != nil:
		return reportError(command, stdout.err)
	default:
		return reportError(command, err)
	}
}

// NewRoot builds the whole command tree, with its help.
func NewRoot() *cobra.Command { return newRoot(locale.Sprintf, false) }

func newRoot(help describer, solveOnly bool) *cobra.Command {
	root := newBareRoot(help)
	root.AddCommand(newSolveCommand(help))
	if solveOnly {
		root.CompletionOptions.DisableDefaultCmd = true
		return root
	}
	root.AddCommand(
		newWorkbenchCommand(help),
		newJudgeCommand(help),
		newStressCommand(help),
		newShapeCommand(help),
		newExportCommand(help),
		newGenCommand(help),
		newValidateCommand(help),
		newAuditCommand(help),
		newMixCommand(help),
		newExplainCommand(help),
		newPlayCommand(help),
		newServeCommand(help),
	)
	return root
}

func newBareRoot(help describer) *cobra.Command {
	root := newCommand(help, "simpan")
	root.Version = version
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.PersistentPreRunE = checkUsage
	root.SetVersionTemplate("simpan {{.Version}}\n")
	root.SetFlagErrorFunc(wordFlagError)
	root.SuggestionsMinimumDistance = 2
	root.PersistentFlags().String("locale", "", help("builtin:flag.locale")) // chooseLocale has read it
	_ = root.RegisterFlagCompletionFunc("locale", cobra.FixedCompletions([]string{"ko", "en"}, cobra.ShellCompDirectiveNoFileComp))
	return root
}
