package shape

import (
	"errors"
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

const (
	maxReadValues = 20_000_000 // values, letters and lines
	maxReadSteps  = 400_000_000
	punctuation   = ",;[](){}"
)

// ViolationError is a mistake in an input that can be read but is not legal. It does
// not unwrap to a *scan.Error, which stands for an unreadable input.
type ViolationError scan.Error

// Message begins with the place.
func (v *ViolationError) Message() msg.Message { return (*scan.Error)(v).Message() }

func (v *ViolationError) Error() string { return v.Message().String() }

// Read reads a whole input, however it is spaced, and returns its canonical
// form. An input that breaks a bound or a condition gives a *ViolationError, and one
// that cannot be read a *scan.Error.
func (s *Shape) Read(in *scan.Reader) (canonical []byte, err error) {
	input, err := s.read(in)
	if err != nil {
		return nil, err
	}
	return input.Text, nil
}

func (s *Shape) read(in *scan.Reader) (*walk.Input, error) {
	r := &reader{in: in, w: walk.New(s.Tree, maxReadSteps), places: make([][]scan.Pos, len(s.Nodes))}
	r.last.at = scan.Pos{Line: 1, Column: 1}
	err := r.w.Walk(r)
	if broken, ok := errors.AsType[*walk.RuleError](err); ok {
		return nil, r.violation(broken)
	}
	if err != nil {
		return nil, err
	}
	if extra, err := r.peek(0, true); err != nil {
		return nil, err
	} else if extra != nil {
		return nil, in.ErrorAt(extra.at, "shape:surplus", display.Quote(extra.text))
	}
	return r.w.Take(), nil
}

// reader is the walk.Chooser that takes its choices from somebody's text.
type reader struct {
	in     *scan.Reader
	w      *walk.Walker
	ahead  []placedToken
	last   placedToken
	places [][]scan.Pos // of the values that a condition may blame, by node ID
}

type placedToken struct {
	text string
	at   scan.Pos
}

func (r *reader) violation(broken *walk.RuleError) error {
	at := r.last.at
	if broken.Surplus && len(r.ahead) > 0 {
		at = r.ahead[0].at
	}
	if broken.Field != nil && broken.Element < len(r.places[broken.Field.ID]) {
		at = r.places[broken.Field.ID][broken.Element]
	}
	cause := broken.Cause()
	err := r.in.ErrorAt(at, cause.ID, cause.Args...)
	if placed, ok := errors.AsType[*scan.Error](err); ok && !r.w.Spent() {
		return (*ViolationError)(placed)
	}
	return err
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

// punctuated reports whether n can start with a comma or a bracket, which a token must then keep.
func punctuated(n *syntax.Node) bool {
	switch {
	case n.Kind == syntax.Either:
		return slices.ContainsFunc(n.Body, punctuated)
	case len(n.Body) > 0:
		return strings.ContainsAny(n.Until, punctuation) || punctuated(n.Body[0])
	}
	return n.Alphabet != "" && strings.ContainsAny(n.Alphabet, punctuation)
}

func (r *reader) Count(n *syntax.Node, allowed walk.Span) (int64, error) {
	if n.Open() {
		return walk.Unknown, nil
	}
	if allowed.Lo > maxReadValues {
		return 0, r.tooLarge()
	}
	return allowed.Lo, nil
}

func (r *reader) tooLarge() error {
	return r.in.ErrorAt(r.last.at, "shape:input-too-large", maxReadValues)
}

func (r *reader) More(n *syntax.Node) (bool, error) {
	r.in.KeepPunctuation(punctuated(n))
	if n.Until != "" {
		ended, err := r.takeUntil(n.Until)
		return !ended, err
	}
	text := r.w.Text
	next, err := r.peek(0, len(text) == 0 || text[len(text)-1] == '\n')
	return next != nil, err
}

// takeUntil takes the rest of a line if it is the one given.
func (r *reader) takeUntil(line string) (bool, error) {
	if _, err := r.need(func() msg.Message { return msg.New("shape:closing-line", strconv.Quote(line)) }); err != nil {
		return false, err
	}
	words := strings.Fields(line)
	for i, word := range words {
		if next, err := r.peek(i, i == 0); next == nil || err != nil || next.text != word {
			return false, err
		}
	}
	if next, err := r.peek(len(words), false); next != nil || err != nil {
		return false, err
	}
	for range words {
		r.take()
	}
	return true, nil
}

func (r *reader) Branch(n *syntax.Node) (int, error) {
	expected := func() msg.Message {
		var openers []string
		for _, block := range n.Body {
			openers = append(openers, block.Body[0].Domain)
		}
		return msg.Or(openers)
	}
	r.in.KeepPunctuation(punctuated(n))
	next, err := r.need(expected)
	if err != nil {
		return 0, err
	}
	if i := slices.IndexFunc(n.Body, func(block *syntax.Node) bool { return block.Body[0].Literal == next.text }); i >= 0 {
		return i, nil
	}
	return 0, unexpected(r.take(), expected())
}

func unexpected(found placedToken, expected msg.Message) error {
	return walk.Broken(scan.Pos{}, expected, msg.New("scan:unexpected", display.Quote(found.text), expected))
}

func (r *reader) Value(n *syntax.Node) (walk.Value, error) {
	if r.w.Size.Weight() > maxReadValues {
		return walk.Value{}, r.tooLarge()
	}
	r.in.KeepPunctuation(punctuated(n))
	if _, err := r.need(func() msg.Message { return r.w.Expectation(n) }); err != nil {
		return walk.Value{}, err
	}
	first := r.take()
	if n.Is(syntax.Constrained) {
		r.places[n.ID] = append(r.places[n.ID], first.at)
	}
	switch {
	case n.Spaced():
		return r.restOfLine(first)
	case len(n.Patterns) > 0:
		return walk.Value{Word: first.text}, nil
	}
	number, err := walk.ParseNumber(first.text, n.Places)
	switch {
	case err == nil:
		return walk.Value{Number: number}, nil
	case errors.Is(err, strconv.ErrRange):
		return walk.Value{}, unexpected(first, r.w.Expectation(n))
	case n.Places > 0:
		return walk.Value{}, r.in.ErrorAt(first.at, "shape:not-number", display.Quote(first.text), r.w.Expectation(n))
	}
	return walk.Value{}, r.in.ErrorAt(first.at, "scan:not-whole", display.Quote(first.text), r.w.Expectation(n))
}

// restOfLine joins tokens with as many spaces as stood between them.
func (r *reader) restOfLine(first placedToken) (walk.Value, error) {
	line := []byte(first.text)
	for {
		next, err := r.peek(0, false)
		if next == nil || err != nil {
			r.last.at = first.at
			return walk.Value{Word: string(line)}, err
		}
		gap := next.at.Column - r.last.at.Column - utf8.RuneCountInString(r.last.text)
		if len(line)+gap > maxReadValues {
			return walk.Value{}, r.tooLarge()
		}
		line = append(append(line, strings.Repeat(" ", max(gap, 1))...), r.take().text...)
	}
}
