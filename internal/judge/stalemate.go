package judge

// Whose fault a stalemate is.
//
// An interactor that forgot to flush gives its words up when its input is closed
// and it exits. But many a sound one speaks then too, to refuse the end of its
// input with a line such as "-1". So the two sides are run again, one after the
// other: words that were held back come whatever the program says next, and a
// refusal gives way to a real answer.

import (
	"bytes"
	"context"
	"slices"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// checkFlush returns an error if the interactor had held back the words that
// it printed after a stalemate.
func (r *referee) checkFlush(ctx context.Context, w *Worker, c problem.Case, transcript []Turn, late []byte) error {
	heard := wordsOf(transcript, false)
	all := slices.Concat(heard, late)
	line, _, _ := bytes.Cut(late, []byte("\n"))

	// A program may well babble at the end of its input.
	limits := firstWait.limits(r.limits)
	limits.Output = 2 * maxTranscript
	program, err := w.run(ctx, r.program, run.Request{Stdin: all, Limits: limits})
	if err != nil {
		return err
	}
	replay := func(input []byte) (run.Result, error) {
		request := r.interactor.request(c, nil)
		request.Stdin = input
		return w.run(ctx, r.interactor.program, request)
	}
	further, err := replay(program.Stdout)
	if err != nil {
		return err
	}
	heldBack := bytes.HasPrefix(further.Stdout, slices.Concat(heard, line))
	switch {
	case interactorSpokeLast(transcript):
		// It seems the program's turn, so the words must also lead somewhere.
		ruling, _ := r.interactor.rule(c, further)
		heldBack = heldBack && (ruling.Accepted || len(further.Stdout) > len(all))
	case !heldBack:
		// One that plays at random proves nothing by saying something else.
		again, err := replay(wordsOf(transcript, true))
		if err != nil {
			return err
		}
		heldBack = !bytes.Equal(again.Stdout, all)
	}
	if !heldBack || leftLineOpen(transcript) {
		return nil
	}
	return msg.Errorf("stalemate:interactor-unflushed", r.interactor.program.Name, display.Quote(string(line)))
}

func wordsOf(transcript []Turn, program bool) (words []byte) {
	for _, turn := range transcript {
		if turn.FromProgram == program {
			words = append(words, turn.Text...)
		}
	}
	return words
}

func interactorSpokeLast(transcript []Turn) bool {
	return len(transcript) > 0 && !transcript[len(transcript)-1].FromProgram
}

// leftLineOpen reports whether the last words are the program's, and lack their line break.
func leftLineOpen(transcript []Turn) bool {
	n := len(transcript)
	return n > 0 && transcript[n-1].FromProgram && !bytes.HasSuffix(transcript[n-1].Text, []byte("\n"))
}

// stalemate is the reason for an IDLE in the middle of a conversation.
func (r *referee) stalemate(transcript []Turn) msg.Message {
	if leftLineOpen(transcript) {
		return msg.New("judge:open-line")
	}
	advice := msg.New("judge:flush")
	if flush := r.program.Language.Flush; !flush.IsZero() {
		advice = msg.New("judge:flush-with", flush)
	}
	reason := msg.New("judge:no-flush", advice)
	if r.interactor != nil && !interactorSpokeLast(transcript) {
		return msg.New("stalemate:or-interactor", reason, r.interactor.program.Name)
	}
	return reason
}
