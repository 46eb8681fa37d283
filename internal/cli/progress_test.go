package cli

import (
	"strings"
	"testing"
	"time"
)

func TestTheBarFitsItsLineAndLeavesNothing(t *testing.T) {
	var out strings.Builder
	p := &progress{event: step{}, out: &out, columns: 42, ticker: time.NewTimer(time.Hour)}
	p.set("judging (5)", 5, 10)
	p.draw()
	p.set("x", 7, 0)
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
