package judge

import (
	"bytes"
	"context"

	"example.com/simpan/internal/program/run"
)

// runValidator gives a second chance, with Windows line ends, to an input that
// is refused for a missing end of line. testlib wants those when it is built on
// Windows, while tests and generated inputs here have line feeds.
func (p *Problem) runValidator(ctx context.Context, w *Worker, validator *Program, input []byte) (run.Result, error) {
	wantsLineEnd := func(result run.Result) bool {
		return !result.OK() && bytes.Contains(result.Stderr, []byte("Expected EOLN"))
	}
	request := run.Request{Stdin: input, Limits: helperLimits(validator)}
	result, err := p.shared.run(ctx, w, validator, request)
	if err != nil || !wantsLineEnd(result) || bytes.Contains(input, []byte("\r")) {
		return result, err
	}
	request.Stdin = bytes.ReplaceAll(input, []byte("\n"), []byte("\r\n"))
	again, err := p.shared.run(ctx, w, validator, request)
	if err == nil && wantsLineEnd(again) {
		return result, nil
	}
	return again, err
}
