package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"example.com/simpan/internal/plain"
)

const (
	barWidth    = 30
	barInterval = 120 * time.Millisecond
)

// progress is a bar on standard error. It is nil, and does nothing, when that
// is not a terminal. The libraries for this compile patterns or fill tables at
// import time, which every solve would pay for.
type progress struct {
	out     io.Writer
	columns int
	ticker  *time.Timer

	mu          sync.Mutex
	label       string
	done, total int64
	drawn       int // columns of the last line
	stopped     bool
}

func startProgress() *progress {
	if !isTerminal(os.Stderr) || os.Getenv("TERM") == "dumb" {
		return nil
	}
	columns, _, err := term.GetSize(int(os.Stderr.Fd()))
	if err != nil || columns < 3 {
		columns = 80
	}
	p := &progress{out: os.Stderr, columns: columns}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ticker = time.AfterFunc(barInterval, p.draw)
	return p
}

// set shows done out of total, with label beside the bar. A total of 0 is unknown.
func (p *progress) set(label string, done, total int64) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.label, p.done, p.total = label, done, total
}

func (p *progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stopped {
		return
	}
	filled := int(barWidth * min(p.done, p.total) / max(p.total, 1))
	line := "[" + strings.Repeat("=", filled) + strings.Repeat("-", barWidth-filled) + "] " + p.label
	p.overwrite(plain.Clip(line, p.columns-2)) // a line that wraps cannot be overwritten
	p.ticker.Reset(barInterval)
}

func (p *progress) overwrite(line string) {
	fmt.Fprintf(p.out, "\r%-*s\r", p.drawn, line)
	p.drawn = plain.Width(line)
}

// stop erases the bar.
func (p *progress) stop() {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stopped = true; p.drawn > 0 {
		p.overwrite("")
	}
}
