package judge

// A conversation with an interactor that is a program too.
//
// When one side ends, the other tends to fail for that reason alone, and the
// order in which two processes die is a matter of chance. So neither is shown
// the end of its input until it is settled which of them went wrong first.

import (
	"context"
	"io"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// maxHold bounds the wait for an interactor that cannot be seen to be waiting.
const maxHold = 2 * time.Second

// interact plays the other side of a conversation and rules on it. If there is
// a checker too, it then rules on the interactor's log.
func (p *Problem) interact(ctx context.Context, w *Worker, c problem.Case, talk *Conversation) (Ruling, error) {
	if p.interactor == nil {
		return p.Builtin.Interactor(c, talk)
	}
	var log []byte
	ruling, err := talk.relay(ctx, w, p.interactor.program, p.interactor.request(c, nil), func(result run.Result) (Ruling, error) {
		log = result.Files[interactorLog]
		return p.interactor.rule(c, result)
	})
	if err != nil || !ruling.Accepted || p.checker == nil {
		return ruling, err
	}
	if result, _ := talk.session.Wait(); !result.OK() {
		return ruling, nil // the log may be unfinished, and the verdict is the run's
	}
	return p.check(ctx, w, &c, log)
}

// relay lets interactor hold the conversation, and has rule read how it ended.
// The judged program is gone when it returns.
func (c *Conversation) relay(ctx context.Context, w *Worker, interactor *Program, request run.Request, rule func(run.Result) (Ruling, error)) (Ruling, error) {
	request.Limits = request.Limits.WithDefaults()
	request.Limits.Wall += c.wall // it must outlast the program that it waits for
	other, err := w.start(ctx, 1, interactor, request)
	if err != nil {
		return Ruling{}, err
	}
	c.between(c.session, other)
	told, starved := make(chan struct{}), make(chan bool, 1)
	go func() {
		defer close(told)
		_, _ = io.Copy(c, other) // neither side fails but by ending
	}()
	go func() { starved <- c.passOutput(other) }()

	result, err := other.Wait()
	var ruling Ruling
	if err == nil {
		ruling, err = rule(result)
	}
	if err != nil || !ruling.Accepted {
		c.session.Kill()
		<-c.session.Done() // or it could yet see its input end, and complain of that
	}
	c.Settle()
	<-told
	c.session.CloseInput()
	if !<-starved || ruling.Accepted || result.Outcome != run.Exited || ctx.Err() != nil {
		return ruling, err
	}
	if program, _ := c.session.Wait(); program.Outcome == run.OverWall && result.CPU > program.Wall/2 {
		return Ruling{}, msg.Errorf("helper:slow-interactor", interactor.Name, msg.Duration(result.CPU), msg.Duration(program.Wall))
	}
	// An interactor may well crash on an input that ends too soon.
	if err != nil {
		ruling = Ruling{Reason: msg.New("judge:output-ended")}
	}
	ruling.CutShort = true
	return ruling, nil
}

// passOutput copies the program's output to the interactor. It reports whether
// the program failed while the interactor, with no complaint so far, wanted more.
func (c *Conversation) passOutput(interactor *run.Session) (starved bool) {
	if _, err := io.Copy(interactor, c); err != nil {
		_, _ = io.Copy(io.Discard, c) // the interactor has heard enough
	}
	defer interactor.CloseInput()
	if result, _ := c.session.Wait(); result.OK() {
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
