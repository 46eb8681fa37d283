package cli

import (
	"os"
	"sync/atomic"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
)

// progress is a bar on standard error. It is nil, and does nothing, when that
// is not a terminal.
type progress struct {
	container *mpb.Progress
	bar       *mpb.Bar
	label     atomic.Pointer[string]
}

func startProgress() *progress {
	if !isTerminal(os.Stderr) || os.Getenv("TERM") == "dumb" {
		return nil
	}
	p := &progress{container: mpb.New(mpb.WithOutput(os.Stderr), mpb.WithWidth(32), mpb.WithRefreshRate(120*time.Millisecond))}
	p.label.Store(new(""))
	p.bar = p.container.AddBar(0, mpb.AppendDecorators(
		decor.Any(func(decor.Statistics) string { return *p.label.Load() }),
	))
	return p
}

// set shows done out of total, with label beside the bar. A total of 0 is unknown.
func (p *progress) set(label string, done, total int64) {
	if p == nil {
		return
	}
	p.label.Store(&label)
	p.bar.SetTotal(total, false)
	p.bar.SetCurrent(min(done, total))
}

// stop erases the bar.
func (p *progress) stop() {
	if p == nil {
		return
	}
	p.bar.Abort(true)
	p.container.Wait()
}
