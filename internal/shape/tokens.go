package shape

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

type placedToken struct {
	text string
	at   scan.Pos
}

// peek returns the token after i others, or nil if the input or the line ends first.
func (r *reader) peek(i int, acrossLines bool) (*placedToken, error) {
	if i < len(r.ahead) {
		before := r.last
		if i > 0 {
			before = r.ahead[i-1]
		}
		if !acrossLines && r.ahead[i].at.Line != before.at.Line {
			return nil, nil
		}
		return &r.ahead[i], nil
	}
	more := r.in.MoreOnLine
	if acrossLines {
		more = r.in.More
	}
	if found, err := more(); !found {
		return nil, err
	}
	text, err := r.in.Word(msg.New("shape:shorter-word"), maxReadValues)
	r.ahead = append(r.ahead, placedToken{text, r.in.Pos()})
	return &r.ahead[i], err
}

func (r *reader) take() placedToken {
	r.last = r.ahead[0]
	r.ahead = slices.Delete(r.ahead, 0, 1)
	return r.last
}

// need is peek for a token that must come.
func (r *reader) need(what func() msg.Message) (*placedToken, error) {
	next, err := r.peek(0, true)
	if next == nil && err == nil {
		_, err = r.in.Word(what(), 0)
	}
	return next, err
}

// split makes the first bytes of the next token a token of their own.
func (r *reader) split(length int) {
	first := r.ahead[0]
	if length < len(first.text) {
		at := scan.Pos{Line: first.at.Line, Column: first.at.Column + utf8.RuneCountInString(first.text[:length])}
		r.ahead = slices.Replace(r.ahead, 0, 1, placedToken{first.text[:length], first.at}, placedToken{first.text[length:], at})
	}
}

// end returns the column just after the token.
func (t placedToken) end() int { return t.at.Column + utf8.RuneCountInString(t.text) }

// restOfLine reads a word of n with as many spaces as stand between its tokens.
func (r *reader) restOfLine(n *syntax.Node, before placedToken) (walk.Value, error) {
	first, gap := r.last, 0
	if n.Indented() {
		gap = first.at.Column - 1
		if !r.w.AtLineStart() && before.at.Line == first.at.Line {
			gap = max(0, first.at.Column-before.end()-1)
		}
	}
	var line []byte
	for {
		if len(line)+gap > maxReadValues {
			return walk.Value{}, r.tooLarge()
		}
		line = append(append(line, strings.Repeat(" ", gap)...), r.last.text...)
		next, err := r.peek(0, false)
		if next == nil || err != nil {
			if n.Padded() {
				line = append(line, strings.Repeat(" ", max(0, min(r.in.Here().Column-r.last.end(), maxReadValues)))...)
			}
			r.last.at = first.at
			return walk.Value{Word: string(line)}, err
		}
		gap = max(1, next.at.Column-r.last.end())
		r.take()
	}
}

// Mark reads the signs of a mark, with any spaces around them.
func (r *reader) Mark(mark string) error {
	r.in.KeepPunctuation(true)
	expected := msg.Verbatim(strconv.Quote(strings.TrimSpace(mark)))
	for i, sign := range strings.ReplaceAll(mark, " ", "") {
		next, err := r.need(func() msg.Message { return expected })
		if err != nil {
			return err
		}
		if i == 0 {
			r.compareLines(next)
		}
		if !strings.HasPrefix(next.text, string(sign)) {
			return unexpected(r.take(), expected)
		}
		r.split(1)
		r.take()
	}
	return nil
}

// compareLines notes the first token that starts a line in the input but not in
// the shape, or the other way round.
func (r *reader) compareLines(next *placedToken) {
	starts := next.at.Line != r.last.at.Line
	if !r.misplaced.IsZero() || r.last.text == "" || starts == r.w.AtLineStart() {
		return
	}
	cause := msg.New("shape:line-too-long", display.Quote(next.text))
	if starts {
		cause = msg.New("shape:line-too-short", display.Quote(next.text))
	}
	r.misplaced = msg.Of(r.in.ErrorAt(next.at, cause.ID, cause.Args...))
}
