package cli

// Mistakes in the arguments. Cobra and pflag find most of them, but speak only English.

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/msg"
)

// wordFlagError puts one of pflag's errors in the catalogue's words.
func wordFlagError(_ *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if unknown.GetSpecifiedShortnames() != "" {
			return job.Usagef("cli:unknown-flag", "-"+unknown.GetSpecifiedShortnames())
		}
		return job.Usagef("cli:unknown-flag", "--"+unknown.GetSpecifiedName())
	}
	if malformed, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return job.Usagef("cli:unknown-flag", malformed.GetSpecifiedFlag())
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return job.Usagef("cli:needs-value", bare.GetFlag().Name)
	}
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return job.Usage(err)
	}
	why := msg.Of(invalid.Unwrap())
	if invalid.GetFlag().Value.Type() == "bool" {
		why = msg.New("cli:expected-switch")
	}
	return job.Usagef("cli:bad-value", invalid.GetValue(), "--"+invalid.GetFlag().Name, why)
}

// findCommand refuses arguments that name no command.
func findCommand(root *cobra.Command, args []string) error {
	if _, _, err := root.Find(args); err == nil {
		return nil
	}
	_ = root.ParseFlags(args) // to tell the name from a flag's value
	name := root.Flags().Arg(0)
	if near := root.SuggestionsFor(name); len(near) > 0 {
		return job.Usagef("cli:unknown-command-near", name, msg.Or(near))
	}
	return job.Usagef("cli:unknown-command", name)
}

const rivalsKey = "rivals"

// exclusive lets a command have only one of two flags.
func exclusive(command *cobra.Command, first, second string) {
	rivals := command.Flags().Lookup(first).Annotations[rivalsKey]
	_ = command.Flags().SetAnnotation(first, rivalsKey, append(rivals, second)) // Lookup has found it
}

// checkUsage refuses what cobra lets pass: help on no command, flags that rule each other
// out, and a flag that is set to nothing, as --checker="$UNSET" is.
func checkUsage(command *cobra.Command, args []string) (err error) {
	if command.Name() == "help" {
		err = findCommand(command.Root(), args)
	}
	command.Flags().Visit(func(flag *pflag.Flag) {
		if flag.Value.String() == "" {
			err = job.Usagef("cli:needs-value", flag.Name)
		}
		for _, rival := range flag.Annotations[rivalsKey] {
			if command.Flags().Changed(rival) {
				err = job.Usagef("cli:rivals", flag.Name, rival)
			}
		}
	})
	return err
}

// isCompleting reports whether a shell is asking for completions.
func isCompleting(args []string) bool {
	return len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd)
}
