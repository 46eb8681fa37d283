package judge

import (
	"context"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/token"
)

const (
	idlePoll = 25 * time.Millisecond
	// Each look in vain puts the next off, or with many at once they would crowd the programs out.
	slowestIdlePoll = 8 * idlePoll
	// longSilence passes for a stalemate where none can be seen.
	longSilence = 2 * time.Second
	// grace is how long a program may go on once its ruling is known.
	grace = time.Second
	// maxTranscript bounds the bytes that are kept of a conversation.
	maxTranscript = 1 << 20
)

// ErrStalemate ends the output of a program that was stopped while both sides
// waited. Unlike io.EOF, it does not finish a line that the program left open.
var ErrStalemate = msg.Errorf("judge:both-wait")

// Turn is what one side said before the other spoke.
type Turn struct {
	FromProgram bool
	Text        []byte
}

// Conversation is an interactor's line to the program. One goroutine may read
// while another writes.
type Conversation struct {
	session *run.Session
	grace   time.Duration
	wall    time.Duration // the program's limit
	// guessing is set where the system does not show that a program waits for input.
	guessing bool

	mu         sync.Mutex
	transcript []Turn
	exchanged  int            // bytes, both ways
	parties    []*run.Session // the programs that must all wait, for a stalemate
	unheard    []byte         // what was written after a stalemate
	spoke      time.Time      // when the program last did
	settled    time.Time

	// Why the watch killed the program.
	stalled, late atomic.Bool
}

// Read reads the program's output.
func (c *Conversation) Read(p []byte) (int, error) {
	n, err := c.session.Read(p)
	c.record(true, p[:n])
	if err != nil && c.stalled.Load() {
		err = ErrStalemate
	}
	return n, err
}

// Write never fails. A program that has stopped listening is judged by what it
// said before, however the two sides' timing falls.
func (c *Conversation) Write(p []byte) (int, error) {
	if c.stalled.Load() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.unheard = append(c.unheard, p[:min(len(p), maxTranscript-len(c.unheard))]...)
		return len(p), nil
	}
	c.record(false, p)
	_, _ = c.session.Write(p)
	return len(p), nil
}

// Settle says that the ruling is known, so the program has only a moment left.
func (c *Conversation) Settle() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.settled.IsZero() {
		c.settled = time.Now()
	}
}

// between names the programs that are still talking.
func (c *Conversation) between(parties ...*run.Session) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.parties = parties
}

func (c *Conversation) record(fromProgram bool, text []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	kept := text[:min(len(text), max(0, maxTranscript-c.exchanged))]
	c.exchanged += len(text)
	if fromProgram && len(text) > 0 {
		c.spoke = time.Now()
	}
	if len(kept) == 0 {
		return
	}
	if n := len(c.transcript); n == 0 || c.transcript[n-1].FromProgram != fromProgram {
		c.transcript = append(c.transcript, Turn{FromProgram: fromProgram})
	}
	last := &c.transcript[len(c.transcript)-1]
	last.Text = append(last.Text, kept...)
}

// watch ends a stalemate, or a program that outstays its ruling. Where the system
// shows a stalemate, a second look is only for a signal that was on its way.
func (c *Conversation) watch() {
	looks := 2
	if c.guessing {
		looks = int(longSilence / idlePoll)
	}
	ticker := time.NewTicker(idlePoll)
	defer ticker.Stop()
	for stuck, before, pause := 0, 0, idlePoll; ; {
		select {
		case <-c.session.Done():
			return
		case <-ticker.C:
		}
		c.mu.Lock()
		exchanged, parties, settled := c.exchanged, c.parties, c.settled
		c.mu.Unlock()
		switch {
		case exchanged != before:
			stuck, before = 0, exchanged
		case run.Deadlocked(parties...):
			stuck++
			ticker.Reset(idlePoll)
		default:
			stuck, pause = 0, min(2*pause, slowestIdlePoll)
			ticker.Reset(pause)
		}
		if late := !settled.IsZero() && time.Since(settled) > c.grace; late || stuck == looks {
			c.stalled.Store(!late)
			c.late.Store(late)
			c.session.Kill()
			return
		}
	}
}

// converse runs an interactive case.
func (r *referee) converse(ctx context.Context, w *Worker, t *Trial, wait wait) error {
	limits := wait.limits(r.limits)
	session, err := w.start(ctx, 0, r.program, run.Request{Limits: limits})
	if err != nil {
		return err
	}
	talk := &Conversation{
		session: session, grace: time.Duration(wait*wait) * grace, wall: limits.Wall,
		guessing: !run.SeesWaiting(), parties: []*run.Session{session},
	}
	var watching sync.WaitGroup
	watching.Go(talk.watch)

	ruling, err := r.interact(ctx, w, t.Case, talk)
	final := !ruling.Accepted && !ruling.CutShort
	if err != nil || final {
		session.Kill()
	} else {
		talk.Settle()
		talk.between(session)
		_, _ = io.Copy(io.Discard, talk) // Wait reports whatever ends this
	}
	result, waitErr := session.Wait()
	watching.Wait()
	if waitErr != nil {
		return waitErr
	}
	talk.mu.Lock()
	defer talk.mu.Unlock()
	// On a busy machine each turn waits for a processor, which uses no CPU time.
	if wait == aloneWait && err == nil && !final && result.Outcome == run.OverWall && time.Since(talk.spoke) < limits.Wall/8 {
		return r.converse(ctx, w, t, crowdedWait)
	}
	t.Run, t.Transcript = result, talk.transcript
	if ruling.Replay != nil {
		t.size = token.Measure(ruling.Replay)
	}
	t.rule(ruling)
	if err == nil && len(talk.unheard) > 0 {
		err = r.checkFlush(ctx, w, t.Case, talk.transcript, talk.unheard)
	}
	if !final {
		r.blameConduct(t, talk)
	}
	return err
}

// blameConduct overrules an interactor that found no fault in what was said.
func (r *referee) blameConduct(t *Trial, talk *Conversation) {
	over, stalled, late := t.Accepted, talk.stalled.Load(), talk.late.Load()
	switch {
	case stalled && over:
		t.Verdict, t.Kind, t.Reason = IDLE, "no exit", msg.New("judge:waits-at-end")
	case stalled:
		t.Verdict, t.Kind, t.Reason = IDLE, "no flush", r.stalemate(talk.transcript)
	case talk.guessing && !over && t.Run.Outcome == run.OverWall:
		t.Verdict, t.Kind, t.Reason, t.doubtful = IDLE, "no flush", r.stalemate(talk.transcript), true
	case late && over:
		t.Verdict, t.Reason, t.doubtful = TLE, msg.New("judge:no-exit"), true
	case late: // it closed its output early and lingered; the ruling stands
	case !t.Run.OK():
		t.blameRun()
		if over && t.Verdict == TLE {
			t.Reason = msg.New("judge:and-no-exit", t.Reason)
		}
	case !over && r.program.OnlyDefinesSolution:
		t.Reason = r.silence()
	}
	t.Accepted = t.Verdict == AC
}
