package judge

// A helper is a program that comes with a problem: its reference, generators,
// validator, checker or interactor.

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"time"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// HelperError is a helper's failure. It is never the judged program's verdict.
type HelperError struct {
	Role    msg.Message
	Program *Program
	Run     run.Result
	Input   []byte // nil if there was none
}

// Message shows the input and the helper's standard error too.
func (e *HelperError) Message() msg.Message {
	return e.withInput(msg.New("helper:failed", e.Role, e.Program.Name, ending(e.Run)), msg.New("helper:stderr"), e.Run.Stderr)
}

// withInput puts the input and one more text, each if there is any, under a headline.
func (e *HelperError) withInput(headline, label msg.Message, text []byte) msg.Message {
	lines := []msg.Message{headline}
	if len(e.Input) > 0 {
		lines = append(lines, msg.New("helper:input"), display.Excerpt(e.Program.shown(e.Input)))
	}
	if len(text) > 0 {
		lines = append(lines, label, display.Excerpt(text))
	}
	return msg.Join("\n", lines...)
}

func (e *HelperError) Error() string { return e.Message().String() }

// ending says how a run ended, as it reads after the program's name.
func ending(result run.Result) msg.Message {
	switch {
	case result.Outcome == run.OverCPU:
		return msg.New("judge:over-time")
	case result.Outcome == run.OverWall:
		return msg.New("judge:asleep", msg.Duration(result.Wall), msg.Duration(result.CPU))
	case result.Outcome == run.OverMemory:
		return msg.New("judge:over-memory")
	case result.Outcome == run.OverOutput:
		return msg.New("judge:over-output")
	case result.Signal != "":
		return msg.New("judge:crashed", result.Crash())
	default:
		return msg.New("judge:exited", result.ExitCode)
	}
}

func helperLimits(helper *Program) run.Limits {
	return helper.Language.Allow(run.Limits{CPU: 10 * time.Second, Memory: 2 << 30, Output: 256 << 20})
}

// helperMessage returns the first of some texts that is not blank, as one short
// line, or else otherwise. Of a log it keeps the first line and the last few,
// where the reason for a rejection is.
func helperMessage(otherwise msg.Message, texts ...[]byte) msg.Message {
	const lastLines = 2
	first := slices.IndexFunc(texts, func(text []byte) bool { return len(bytes.TrimSpace(text)) > 0 })
	if first < 0 {
		return otherwise
	}
	var lines []string
	for line := range strings.Lines(string(texts[first])) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, display.Clip(strings.Join(words, " "), 300))
		}
	}
	if len(lines) > lastLines+2 {
		lines = slices.Replace(lines, 1, len(lines)-lastLines, "…")
	}
	return msg.Join(" / ", lines...)
}

// IllegalError is the error for an input that the problem does not allow.
type IllegalError struct{ msg.Cause }

func illegal(why msg.Message) error { return &IllegalError{msg.Cause(why)} }

// Validate returns nil, an [IllegalError], or the validator's own failure. A
// crash means illegal, since many validators are assertions.
func (p *Problem) Validate(ctx context.Context, w *Worker, input []byte) error {
	validator := p.programs[p.Spec.Validator]
	if validator == nil {
		return nil
	}
	result, err := p.runValidator(ctx, w, validator, input)
	switch {
	case err != nil || result.OK():
		return err
	case result.Outcome != run.Exited:
		return &HelperError{msg.New("helper:validator"), validator, result, input}
	}
	lastLine := result.Stderr[bytes.LastIndexByte(bytes.TrimSpace(result.Stderr), '\n')+1:]
	return illegal(msg.New("helper:refuses", validator.Name, helperMessage(msg.New("helper:it", ending(result)), lastLine)))
}
