package cli

import (
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

// locale is the language of the command line.
const locale = msg.English

// runJob does a job and shows its events on standard error.
func runJob[Report any](command *cobra.Command, request job.Request[Report]) (Report, error) {
	var bar progress
	defer bar.stop()
	return job.Run(command.Context(), request, func(event job.Event) {
		switch event := event.(type) {
		case job.Waiting:
			prompt(command, event.For)
			return
		case job.Preparing:
			signals.cleansUp.Store(true)
		}
		bar.show(event)
	})
}

// prompt speaks on a terminal, where a silent wait looks like a hang.
func prompt(command *cobra.Command, waitingFor msg.Message) {
	end := "Ctrl-D"
	if runtime.GOOS == "windows" {
		end = "Ctrl-Z, Enter"
	}
	if isTerminal(os.Stdin) {
		command.PrintErrln(locale.Sprintf("cli:waiting", waitingFor, end))
	}
}

// encodingFlag is --encoding, which holds for every file that a command reads.
type encodingFlag struct{ text.Encoding }

func addEncodingFlag(command *cobra.Command, help describer) *encodingFlag {
	f := new(encodingFlag)
	command.Flags().Var(f, "encoding", help("cli:flag.encoding"))
	return f
}

func (f *encodingFlag) Set(name string) (err error) {
	f.Encoding, err = text.ParseEncoding(name)
	return err
}

func (f *encodingFlag) String() string { return string(f.Encoding) }

func (*encodingFlag) Type() string { return "string" }

// file is the input that a flag names. An unset flag gives the zero Input.
func (f *encodingFlag) file(path string) job.Input {
	if path == "" {
		return job.Input{}
	}
	return job.File(path, f.Encoding)
}

// argument is the input that an optional FILE argument names, or else standard input.
func (f *encodingFlag) argument(args []string) job.Input {
	if len(args) == 0 {
		return job.File("-", f.Encoding)
	}
	return job.File(args[0], f.Encoding)
}
