package judge

import (
	"bytes"
	"context"
	"unicode/utf8"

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
	if t.Verdict != WA && t.Verdict != RTE || !r.program.HasWideStrings {
		return nil
	}
	// Text in an old encoding may have been converted in the source and not in the input, or the reverse.
	if !utf8.Valid(t.Case.Input) {
		passed, err := r.passes(ctx, w, t, r.program, text.DecodeBytes(t.Case.Input, r.Spec.Encoding), wait)
		if passed || err != nil {
			return err
		}
	}
	asSaved := r.program.AsSaved(ctx)
	if asSaved == nil {
		return ctx.Err()
	}
	passed, err := r.passes(ctx, w, t, &Program{Program: asSaved}, savedInput(t), wait)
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

// passes runs the case again in another form, and changes t only if that is accepted.
func (r *referee) passes(ctx context.Context, w *Worker, t *Trial, program *Program, input []byte, wait wait) (bool, error) {
	result, err := w.run(ctx, program, run.Request{Stdin: input, Limits: wait.limits(r.limitsFor(t.Case))})
	if err != nil || !result.OK() {
		return false, err
	}
	again := *t
	again.Run, again.crash = result, lang.Crash{}
	if err := r.ruleOnOutput(ctx, w, &again); err != nil || again.Verdict != AC {
		return false, err
	}
	*t = again
	return true, nil
}

// savedInput is a test's input in the old encoding of its file, or else the input as it was run.
func savedInput(t *Trial) []byte {
	if test := t.Case.Test; test != nil && test.Generator == nil {
		if saved, err := test.Input.Read(); err == nil && !utf8.Valid(saved) {
			return bytes.ReplaceAll(saved, []byte("\r\n"), []byte("\n"))
		}
	}
	return t.Case.Input
}

// warnOfObserved adds what the runs have shown of the program.
func (r *referee) warnOfObserved() {
	r.report.Warnings = append(r.report.Warnings, r.program.Observed()...)
}
