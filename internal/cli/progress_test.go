package cli

import (
	"strings"
	"testing"
	"time"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/text/msg"
)

type unbounded struct{}

func (unbounded) Step() (msg.Message, int64, int64) { return msg.Verbatim("x"), 7, 0 }

func TestTheBarFitsItsLineAndLeavesNothing(t *testing.T) {
	var out strings.Builder
	p := &progress{event: job.Preparing{}, out: &out, columns: 42, ticker: time.NewTimer(time.Hour)}
	p.show(job.Judging{Progress: judge.Progress{Phase: judge.Hunting, Done: 5, Total: 10}})
	p.draw()
	p.show(unbounded{})
	p.draw()
	p.stop()
	p.draw()
	want := "\r[===============---------------] judging…\r" +
		"\r[------------------------------] x       \r" +
		"\r" + strings.Repeat(" ", 34) + "\r"
	if out.String() != want {
		t.Errorf("got %q", out.String())
	}
}
