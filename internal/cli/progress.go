package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/display"
)

const (
	barWidth    = 30
	barInterval = 120 * time.Millisecond
)

// progress is a bar on standard error, from the first event on, if that is a
// terminal. The libraries for this compile patterns or fill tables at import
// time, which every solve would pay for.
type progress struct {
	out     io.Writer
	columns int
	ticker  *time.Timer

	mu      sync.Mutex
	event   job.Event
	drawn   int // columns of the last line
	stopped bool
}

func (p *progress) show(event job.Event) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.event == nil && isTerminal(os.Stderr) && os.Getenv("TERM") != "dumb" {
		p.out, p.columns = os.Stderr, 80
		if columns, _, err := term.GetSize(int(os.Stderr.Fd())); err == nil && columns >= 3 {
			p.columns = columns
		}
		p.ticker = time.AfterFunc(barInterval, p.draw)
	}
	p.event = event
}

func (p *progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stopped {
		return
	}
	label, done, total := p.event.Step()
	filled := int(barWidth * min(done, total) / max(total, 1))
	line := "[" + strings.Repeat("=", filled) + strings.Repeat("-", barWidth-filled) + "] " + label.In(locale)
	p.overwrite(display.Fit(line, p.columns-1)) // a line that wraps cannot be overwritten
	p.ticker.Reset(barInterval)
}

func (p *progress) overwrite(line string) {
	fmt.Fprintf(p.out, "\r%s%*s\r", line, max(0, p.drawn-display.Width(line)), "")
	p.drawn = display.Width(line)
}

// stop erases the bar.
func (p *progress) stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stopped = true
	if p.drawn > 0 {
		p.overwrite("")
	}
}
