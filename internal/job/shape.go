package job

// Finding a shape from a statement and samples.

import (
	"bytes"
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"example.com/simpan/internal/infer"
	"example.com/simpan/internal/infer/validator"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

// The most that is read of a statement's file, markup included, and of each sample and answer.
const (
	maxStatement = 4 << 20
	maxSample    = 256 << 10
)

// Shape asks for the shape of a problem's inputs. Any part may be left out.
// It fails with an [infer.InteractiveError], or with an [infer.SampleError] that holds the best draft.
type Shape struct {
	Statement Input
	// Samples are inputs. The answer to 1.in is taken from 1.out or 1.ans, if that is there.
	Samples []Input
	// Validator is the source of a testlib validator. The shape is then its, and the rest gives only samples and limits.
	Validator Input
}

func (j Shape) run(_ context.Context, emit func(Event)) (*infer.Reading, error) {
	var statement string
	var samples []infer.Sample
	if !j.Statement.IsZero() {
		var err error
		if statement, err = j.Statement.readShort(emit, msg.New("statement:holding"), maxStatement); err != nil {
			return nil, err
		}
	}
	for _, in := range j.Samples {
		input, err := in.readShort(emit, msg.New("statement:holding-sample"), maxSample)
		if err != nil {
			return nil, err
		}
		samples = append(samples, infer.Sample{Input: input, Output: in.answer(emit)})
	}
	if j.Validator.IsZero() {
		return infer.Read(statement, samples)
	}
	return j.derive(statement, samples, emit)
}

func (j Shape) derive(statement string, samples []infer.Sample, emit func(Event)) (*infer.Reading, error) {
	source, err := j.Validator.readShort(emit, msg.New("statement:holding-validator"), validator.MaxBytes)
	if err != nil {
		return nil, err
	}
	told, err := infer.Gather(statement, samples)
	if err != nil {
		return nil, err
	}
	reading, err := validator.Derive(source, j.Validator.name, told.Samples)
	if refused, ok := errors.AsType[*infer.SampleError](err); ok {
		refused.Draft.Judging = told.Judging
	} else if err == nil {
		reading.Judging = told.Judging
	}
	return reading, err
}

// readShort returns the text of a small file, with line feeds for its line breaks.
func (in Input) readShort(emit func(Event), holding msg.Message, limit int64) (string, error) {
	o, err := in.open(emit, holding)
	if err != nil {
		return "", err
	}
	defer o.Close()
	saved, err := io.ReadAll(io.LimitReader(o, limit+1))
	if err != nil {
		return "", o.unreadable(err)
	}
	if int64(len(saved)) > limit {
		return "", msg.Errorf("statement:too-large", o.name, msg.Bytes(limit))
	}
	decoded := text.DecodeBytes(saved, in.encoding)
	if bytes.IndexByte(decoded, 0) >= 0 || bytes.HasPrefix(decoded, []byte("%PDF")) {
		return "", msg.Errorf("statement:not-text", o.name)
	}
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n", string(text.EndMark), "").Replace(string(decoded))
	if strings.TrimSpace(plain) == "" {
		return "", msg.Errorf("statement:empty", o.name)
	}
	return strings.TrimRight(plain, "\n") + "\n", nil
}

// answer returns the text of the file beside a sample that holds its answer, or "".
func (in Input) answer(emit func(Event)) string {
	folder, name := filepath.Split(in.name)
	var names []string
	if stem, found := strings.CutSuffix(name, ".in"); found {
		names = []string{stem + ".out", stem + ".ans"}
	} else if strings.Contains(name, "input") {
		names = []string{strings.Replace(name, "input", "output", 1)}
	}
	for _, name := range names {
		if answer, err := File(folder+name, in.encoding).readShort(emit, msg.Message{}, maxSample); err == nil && in.typed == nil {
			return answer
		}
	}
	return ""
}
