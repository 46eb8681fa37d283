// Package cli is simpan's command line. It turns flags into a job, and
// the job's events and report into a screen.
package cli

import (
	"log/slog"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// version is replaced by the linker in a packaged build.
var version = "0.1.0"

// Main runs the command named by os.Args and returns its exit status.
func Main() int {
	run.ServeIfHelper()
	// Solve must start fast, so it is spared what it can do without.
	solving := len(os.Args) > 1 && os.Args[1] == "solve"
	ctx := watchSignals()
	if !solving {
		signals.watch()
	}
	if os.Getenv("SIMPAN_DEBUG") != "" {
		slog.SetLogLoggerLevel(slog.LevelDebug)
	}
	stdout := &stickyWriter{w: os.Stdout}
	root := newRoot(undescribed, solving)
	if len(os.Args) > 1 && strings.HasPrefix(os.Args[1], cobra.ShellCompRequestCmd) {
		root = NewRoot()
	}
	root.SetOut(stdout)
	root.SetHelpFunc(func(*cobra.Command, []string) {
		described := NewRoot()
		described.SetOut(stdout)
		_ = described.Execute() // the same arguments, which have just come to help
	})
	command, err := root.ExecuteContextC(ctx)
	switch {
	case ctx.Err() != nil && err != nil:
		return exitInterrupted
	case stdout.err != nil:
		return reportError(command, stdout.err)
	default:
		return reportError(command, err)
	}
}

// A describer words a command's help.
type describer func(id msg.ID, args ...any) string

// undescribed spares the catalogue to a run that shows no help.
func undescribed(msg.ID, ...any) string { return "" }

// newCommand takes its help from the entries that have its name. args are for the long one.
func newCommand(help describer, use string, args ...any) *cobra.Command {
	name, _, _ := strings.Cut(use, " ")
	id := "help:command." + msg.ID(name)
	return &cobra.Command{Use: use, Short: help(id), Long: help(id+".long", args...), Example: help(id + ".example")}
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
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return job.Usage(err) })
	return root
}

// checkUsage refuses what cobra lets pass: help on no command, and a flag that
// is set to nothing, as --checker="$UNSET" is.
func checkUsage(command *cobra.Command, args []string) (err error) {
	if command.Name() == "help" {
		_, _, err = command.Root().Find(args)
	}
	command.Flags().Visit(func(flag *pflag.Flag) {
		if flag.Value.String() == "" {
			err = job.Usagef("cli:needs-value", flag.Name)
		}
	})
	return err
}
