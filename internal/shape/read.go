package shape

import (
	"errors"
	"slices"
	"strconv"
	"strings"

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
	canonical, _, err = s.ReadLines(in)
	return canonical, err
}

// ReadLines is Read, and also says where the lines of a legal input first differ
// from the shape's, blank ones aside. If they do not, misplaced is zero.
func (s *Shape) ReadLines(in *scan.Reader) (canonical []byte, misplaced msg.Message, err error) {
	r := s.newReader(in)
	input, err := r.read()
	if err != nil {
		return nil, misplaced, err
	}
	return input.Text, r.misplaced, nil
}

func (s *Shape) newReader(in *scan.Reader) *reader {
	r := &reader{in: in, w: walk.New(s.Tree, maxReadSteps), places: make([][]scan.Pos, len(s.Nodes))}
	r.last.at = scan.Pos{Line: 1, Column: 1}
	return r
}

func (r *reader) read() (*walk.Input, error) {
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
		return nil, r.in.ErrorAt(extra.at, "shape:surplus", display.Quote(extra.text))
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

	misplaced msg.Message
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

// expect has tokens end as those of n do.
func (r *reader) expect(n *syntax.Node) {
	keep := r.w.Tree.Marked || punctuated(n)
	if n.OnLine() && n.Open() && !n.EndsLine {
		keep = keep || slices.ContainsFunc(n.Rest(), punctuated) // More looks ahead at those
	}
	r.in.KeepPunctuation(keep)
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
	r.expect(n)
	if n.Until != "" {
		ended, err := r.takeUntil(n.Until)
		return !ended, err
	}
	if mark := strings.TrimSpace(n.Marks.Close); mark != "" {
		next, err := r.peek(0, true)
		return next != nil && next.text[0] != mark[0], err
	}
	after := 0 // values on the line, past the list
	if n.OnLine() {
		if closer := n.Closer(); closer != nil {
			next, err := r.peek(0, true)
			return next != nil && next.text != closer.Literal, err
		}
		after = len(n.Rest())
	}
	for i := 0; ; i++ {
		if next, err := r.peek(i, i == 0 && r.w.AtLineStart()); next == nil || err != nil || i == after {
			return next != nil, err
		}
	}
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
	r.compareLines(&r.ahead[0])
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
	r.expect(n)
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
	r.expect(n)
	next, err := r.need(func() msg.Message { return r.w.Expectation(n) })
	if err != nil {
		return walk.Value{}, err
	}
	r.compareLines(next)
	if stop := strings.IndexAny(next.text[1:], n.Marks.Stops); stop >= 0 { // the first may be a minus
		r.split(1 + stop)
	}
	before := r.last
	first := r.take()
	if n.Is(syntax.Constrained) {
		r.places[n.ID] = append(r.places[n.ID], first.at)
	}
	switch {
	case n.Spaced():
		return r.restOfLine(n, before)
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
