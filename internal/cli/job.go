package cli

import (
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// runJob does a job and shows its events on standard error.
func runJob[Report any](command *cobra.Command, request job.Request[Report]) (Report, error) {
	var bar progress
	defer bar.stop()
	return job.Run(command.Context(), request, func(event job.Event) {
		switch event := event.(type) {
		case job.Waiting:
			prompt(command, event.For)
			return
		case job.Warning:
			command.PrintErrln(display.Escape(locale.Sprintf("cli:warning", event.Message)))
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
