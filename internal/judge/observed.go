package judge

import (
	"bytes"
	"cmp"
	"context"
	"unicode/utf8"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

// reconsider follows a case's first verdict. Before it lets a failure stand, it
// tries the other ways in which a run by hand could be read.
func (r *referee) reconsider(ctx context.Context, w *Worker, t *Trial, wait wait) error {
	if t.Verdict == WA && t.Run.Written != nil {
		return r.judgeOutputFile(ctx, w, t)
	}
	if t.Verdict == WA && t.printedAnswer != nil {
		again := *t
		again.Case.Answer = t.printedAnswer
		if passed, err := r.acceptIfRight(ctx, w, t, again); passed || err != nil {
			return err
		}
	}
	if t.Verdict != WA && t.Verdict != RTE {
		return nil
	}
	return r.reconsiderEncodings(ctx, w, t, wait)
}

// answerOf takes a reference's answer from its output file, if it left one. It never returns nil.
func (r *referee) answerOf(t *Trial, reference run.Result) []byte {
	if reference.Written == nil || len(bytes.TrimSpace(reference.Stdout)) == 0 {
		return append([]byte{}, reference.Stdout...)
	}
	r.program.Note(msg.New("build:reference-writes", r.Reference.Name, reference.OutputFile))
	t.printedAnswer = reference.Stdout
	return reference.Written
}

// reconsiderEncodings is for text in an old encoding, which may have been
// converted in the source and not in the test, or in each by another guess.
func (r *referee) reconsiderEncodings(ctx context.Context, w *Worker, t *Trial, wait wait) error {
	if !r.program.HasWideStrings && r.program.Declared == "" {
		return nil
	}
	encoding, saved := cmp.Or(r.program.Declared, r.Spec.Encoding), savedInput(t)
	decoded := t.Case
	if !utf8.Valid(saved) {
		decoded.Input = text.DecodeBytes(saved, encoding)
	}
	if !utf8.Valid(decoded.SavedAnswer) && r.program.Declared != "" {
		decoded.Answer, decoded.SavedAnswer = text.Restore(decoded.SavedAnswer, encoding), nil
	}
	if !bytes.Equal(decoded.Input, t.Case.Input) || !bytes.Equal(decoded.Answer, t.Case.Answer) {
		if passed, err := r.passes(ctx, w, t, r.program, decoded, wait); passed || err != nil {
			return err
		}
	}
	asSaved := r.program.AsSaved(ctx)
	if asSaved == nil {
		return ctx.Err()
	}
	unconverted := t.Case
	unconverted.Input = saved
	passed, err := r.passes(ctx, w, t, &Program{Program: asSaved, form: r.program.form}, unconverted, wait)
	if passed {
		r.program.Note(msg.New("build:as-saved", r.program.Name))
	}
	return err
}

// judgeOutputFile takes what was printed for debugging, and the file for the answer.
func (r *referee) judgeOutputFile(ctx context.Context, w *Worker, t *Trial) error {
	t.Run.Stdout, t.Run.Written = t.Run.Written, nil
	r.program.NoteOutputFile(t.Run.OutputFile)
	return r.ruleOnOutput(ctx, w, t)
}

// passes runs another form of the case.
func (r *referee) passes(ctx context.Context, w *Worker, t *Trial, program *Program, c problem.Case, wait wait) (bool, error) {
	result, err := w.run(ctx, program, run.Request{Stdin: c.Input, Limits: wait.limits(r.limitsFor(c))})
	if err != nil || !result.OK() {
		return false, err
	}
	again := *t
	again.Case, again.Run, again.crash = c, result, lang.Crash{}
	return r.acceptIfRight(ctx, w, t, again)
}

// acceptIfRight changes t only if the other reading is accepted.
func (r *referee) acceptIfRight(ctx context.Context, w *Worker, t *Trial, again Trial) (bool, error) {
	if err := r.ruleOnOutput(ctx, w, &again); err != nil || again.Verdict != AC {
		return false, err
	}
	*t = again
	return true, nil
}

// savedInput is a test's input in the old encoding of its file, or else the input as it was run.
func savedInput(t *Trial) []byte {
	if test := t.Case.Test; test != nil && test.Generator == nil {
		if saved, err := test.Input.Read(); err == nil && !utf8.Valid(saved) && bytes.IndexByte(saved, 0) < 0 { // UTF-16 is no such encoding
			return bytes.ReplaceAll(saved, []byte("\r\n"), []byte("\n"))
		}
	}
	return t.Case.Input
}

// warnOfObserved adds what the runs have shown of the program.
func (r *referee) warnOfObserved() {
	r.report.Warnings = append(r.report.Warnings, r.program.Observed()...)
}
