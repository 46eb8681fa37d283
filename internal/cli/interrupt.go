package cli

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// briefRun is how long solve may run before signals are watched. Watching
// starts threads, which would cost a sample a tenth of its time.
const briefRun = 10 * time.Millisecond

// signals is the process's one watch on Ctrl-C and its kin.
var signals struct {
	watch func()
	// cleansUp is set once the running command owns processes, files or sockets,
	// and Ctrl-C then cancels its context. Until then it ends the process at once,
	// which is the only way out of a blocked read.
	cleansUp atomic.Bool
}

func watchSignals() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	// A closed pipe is to be a write error. Judged programs would inherit an
	// ignored signal, so it is caught before any starts.
	signal.Ignore(syscall.SIGPIPE)
	signals.watch = sync.OnceFunc(func() {
		caught := make(chan os.Signal, 8)
		signal.Notify(caught, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
		go func() {
			for <-caught == syscall.SIGPIPE { //nolint:revive // it only waits for another signal
			}
			if !signals.cleansUp.Load() {
				os.Exit(exitInterrupted)
			}
			cancel()
		}()
	})
	time.AfterFunc(briefRun, signals.watch)
	return ctx
}
