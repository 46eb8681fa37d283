package cli

import (
	"context"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"

	"github.com/spf13/cobra"
)

// cleansUp is set once the running command owns processes, files or sockets.
var cleansUp atomic.Bool

// interruptible returns a context that Ctrl-C cancels, and leaves it to the
// caller to stop. Until it is called, Ctrl-C ends the process at once, which is
// the only way out of a blocked read.
func interruptible(command *cobra.Command) context.Context {
	cleansUp.Store(true)
	return command.Context()
}

func watchSignals() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 8)
	// Catching SIGPIPE turns a closed pipe into a write error. Ignoring it
	// would too, but judged programs would inherit that.
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	go func() {
		defer cancel()
		for received := range signals {
			if received == syscall.SIGPIPE {
				continue
			}
			if !cleansUp.Load() {
				os.Exit(exitInterrupted)
			}
			return
		}
	}()
	return ctx
}
