package judge

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/internal/text/token"
)

// Admit returns the input that a user's file stands for: the file as it is, apart
// from its encoding and line ends. Only where the shape or the validator takes
// nothing but another spelling is it rewritten, with a warning. An input that
// the validator refuses gives an [IllegalError].
func (p *Problem) Admit(ctx context.Context, w *Worker, name string, saved []byte, encoding text.Encoding) (input []byte, warnings []msg.Message, err error) {
	if p.form != nil {
		if input, err = p.holdGiven(text.DecodeBytes(saved, encoding), name); err == nil {
			err = p.Validate(ctx, w, input)
		}
		return input, nil, err
	}
	asSaved := text.Restore(saved, encoding)
	respelled := tidy(asSaved)
	if p.shapeRules() {
		if respelled, err = p.Shape.Read(scan.Bytes(text.DecodeBytes(saved, encoding), name)); err != nil {
			return nil, nil, err
		}
	}
	if !p.shapeRules() || sameRows(asSaved, respelled) {
		err = p.Validate(ctx, w, asSaved)
		if !errors.As(err, new(*IllegalError)) || bytes.Equal(asSaved, respelled) {
			return asSaved, nil, err
		}
	}
	return respelled, []msg.Message{msg.New("coverage:respelled")}, p.Validate(ctx, w, respelled)
}

// sameRows reports whether two texts have the same tokens on the same lines.
func sameRows(a, b []byte) bool {
	return slices.EqualFunc(token.Rows(bytes.TrimRight(a, " \t\n")), token.Rows(bytes.TrimRight(b, " \t\n")), slices.Equal)
}

// tidy gives an input of unknown format the exact spacing that a validator
// wants: plain spaces, none at the end of a line, and one final line feed.
func tidy(input []byte) []byte {
	if utf8.Valid(input) {
		input = bytes.Map(text.Fold, input)
	}
	unix := strings.ReplaceAll(string(input), "\r", "\n")
	exact := make([]byte, 0, len(unix)+1)
	for line := range strings.Lines(strings.TrimRight(unix, " \n"+string(text.EndMark))) {
		exact = append(append(exact, strings.TrimRight(line, " \n")...), '\n')
	}
	return exact
}
