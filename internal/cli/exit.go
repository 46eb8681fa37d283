package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

const (
	exitOK          = 0
	exitRejected    = 1
	exitBadInput    = 2
	exitReferee     = 3
	exitInterrupted = 130
)

// errRejected ends a command whose result, already printed, is a "no".
var errRejected = errors.New("rejected")

// wantArgs accepts the named arguments, of which those in brackets are
// optional, and names the one that is missing or extra.
func wantArgs(names ...string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) > len(names) {
			return job.Usagef("cli:unexpected", args[len(names)])
		}
		if len(args) < len(names) && names[len(args)][0] != '[' {
			return job.Usagef("cli:missing", names[len(args)])
		}
		return nil
	}
}

// reportError prints err for the user and returns the exit status it stands for.
// Whatever is not marked as the referee's failure counts as bad input.
func reportError(command *cobra.Command, err error) int {
	if err == nil {
		return exitOK
	}
	if errors.Is(err, errRejected) {
		return exitRejected
	}
	if outside, ok := errors.AsType[*job.RangeError](err); ok {
		err = job.Usagef("cli:out-of-range", outside.Name, outside.Value, outside.Min, outside.Max)
	}
	if option, ok := errors.AsType[*job.OptionError](err); ok {
		err = job.Usagef("game:no-such-option", "--"+option.Name, option.Game)
	}
	message := display.Escape(msg.Of(err).In(locale))
	if _, placed := err.(*scan.Error); !placed { //nolint:errorlint // only a bare one begins with its place
		message = "simpan: " + message
	}
	command.PrintErrln(message)
	if errors.As(err, new(*job.UsageError)) {
		command.PrintErrln(locale.Sprintf("cli:see-help", command.CommandPath()))
	}
	if errors.As(err, new(judge.RefereeError)) {
		return exitReferee
	}
	return exitBadInput
}
