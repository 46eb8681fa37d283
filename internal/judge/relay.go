package judge

// A conversation with an interactor that is a program too.
//
// When one side ends, the other tends to fail for that reason alone, and the
// order in which two processes die is a matter of chance. So neither is shown
// the end of its input until it is settled which of them went wrong first.

import (
	"context"
	"fmt"
	"io"
	"time"

	"example.com/simpan/internal/plain"
	proc "example.com/simpan/internal/program/run"
)

// maxHold bounds the wait for an interactor that cannot be seen to be waiting.
const maxHold = 2 * time.Second

// RunInteractor makes an Interactor of a program called as "interactor input
// tout answer". If there is a checker, it then rules on what tout holds.
func RunInteractor(interactor *Program, checker Checker) Interactor {
	return func(ctx context.Context, w *Worker, c Case, talk *Conversation) (Ruling, error) {
		var log []byte
		ruling, err := talk.Relay(ctx, w, interactor, proc.Request{
			Args:    []string{"input", "tout", "answer"},
			Files:   map[string][]byte{"input": c.Input, "answer": c.Answer},
			Collect: []string{"tout"},
			Limits:  HelperLimits(interactor),
		}, func(run proc.Result) (Ruling, error) {
			log = run.Files["tout"]
			return TestlibRuling("interactor", interactor, run, c.Input)
		})
		if err != nil || !ruling.Accepted || checker == nil {
			return ruling, err
		}
		if run, _ := talk.session.Wait(); !run.OK() {
			return ruling, nil // the log may be unfinished, and the verdict is the run's
		}
		return checker(ctx, w, c, log)
	}
}

// Relay lets interactor hold the conversation, and has rule read how it ended.
// The judged program is gone when it returns.
func (c *Conversation) Relay(ctx context.Context, w *Worker, interactor *Program, spec proc.Request, rule func(proc.Result) (Ruling, error)) (Ruling, error) {
	spec.Limits = spec.Limits.WithDefaults()
	spec.Limits.Wall += c.wall // it must outlast the program that it waits for
	other, err := w.StartBeside(ctx, interactor, spec)
	if err != nil {
		return Ruling{}, err
	}
	c.RelayFor(other.Waiting)
	told, starved := make(chan struct{}), make(chan bool, 1)
	go func() {
		defer close(told)
		_, _ = io.Copy(c, other) // neither side fails but by ending
	}()
	go func() { starved <- c.passOutput(other) }()

	run, err := other.Wait()
	var ruling Ruling
	if err == nil {
		ruling, err = rule(run)
	}
	if err != nil || !ruling.Accepted {
		c.session.Kill()
		<-c.session.Done() // or it could yet see its input end, and complain of that
	}
	c.Settle()
	<-told
	c.CloseInput()
	if !<-starved || ruling.Accepted || run.Outcome != proc.Exited || ctx.Err() != nil {
		return ruling, err
	}
	if program, _ := c.session.Wait(); program.Outcome == proc.OverWall && run.CPU > program.Wall/2 {
		return Ruling{}, fmt.Errorf("the interactor %s took %s of the %s that the program had, so nothing can be said of the judged program",
			interactor.Name, plain.Duration(run.CPU), plain.Duration(program.Wall))
	}
	// An interactor may well crash on an input that ends too soon.
	if err != nil {
		ruling = Ruling{Reason: "the program's output ended while the interactor waited for more"}
	}
	ruling.CutShort = true
	return ruling, nil
}

// passOutput copies the program's output to the interactor. It reports whether
// the program failed while the interactor, with no complaint so far, wanted more.
func (c *Conversation) passOutput(interactor *proc.Session) (starved bool) {
	if _, err := io.Copy(interactor, c); err != nil {
		_, _ = io.Copy(io.Discard, c) // the interactor has heard enough
	}
	defer interactor.CloseInput()
	if run, _ := c.session.Wait(); run.OK() {
		return false
	}
	giveUp := time.After(maxHold)
	for !interactor.Waiting() {
		select {
		case <-interactor.Done():
			return false
		case <-giveUp:
			return true
		case <-time.After(2 * time.Millisecond):
		}
	}
	return true
}
