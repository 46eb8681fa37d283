package scan

import (
	"errors"
	"strconv"
	"unicode/utf8"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// maxNumberLength keeps a file with no separators from being read whole.
const maxNumberLength = 100

// A Field describes a whole number, for reading it and for errors about it.
type Field struct {
	Name     msg.Message // as it reads after "expected": "the number of cards"
	Min, Max int64
	Limit    bool // Max is a limit of simpan's, not a rule of the game
}

// Int reads one whole number within f's range.
func (r *Reader) Int(f Field) (int64, error) {
	return r.number(f, func() msg.Message { return f.Name })
}

// number calls name only when there is an error to word.
func (r *Reader) number(f Field, name func() msg.Message) (int64, error) {
	expected := func() msg.Message { return msg.New("scan:ranged", name(), f.Min, f.Max) }
	if more, err := r.More(); !more {
		return 0, r.missing(err, expected())
	}
	if value, ok := r.plainNumber(f); ok {
		return value, nil
	}
	whole, err := r.readToken(maxNumberLength)
	if err != nil {
		return 0, err
	}
	value, err := strconv.ParseInt(string(r.token), 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax) || r.token[0] == '+':
		return 0, r.Errorf("scan:not-whole", display.Quote(string(r.token)), expected())
	case err == nil && whole && f.Min <= value && value <= f.Max:
		return value, nil
	case f.Limit && value >= f.Max:
		return 0, r.Errorf("scan:past-limit", display.Clip(string(r.token), 40), f.Max, name())
	default:
		return 0, r.Errorf("scan:unexpected", display.Clip(string(r.token), 40), expected())
	}
}

// plainNumber reads a number in range that is already buffered whole, as ASCII
// digits, without copying it.
func (r *Reader) plainNumber(f Field) (int64, bool) {
	const safeDigits = 18 // cannot overflow
	var value int64
	for i, c := range r.buf[r.next:] {
		if '0' <= c && c <= '9' && i < safeDigits {
			value = value*10 + int64(c-'0')
			continue
		}
		if c >= utf8.RuneSelf || !r.endsToken(rune(c)) || value < f.Min || value > f.Max {
			break
		}
		r.start, r.inToken = r.Here(), true
		r.next += i
		return value, true
	}
	return 0, false
}

// Word reads one token of at most limit bytes. what names it for errors.
func (r *Reader) Word(what msg.Message, limit int) (string, error) {
	if more, err := r.More(); !more {
		return "", r.missing(err, what)
	}
	whole, err := r.readToken(limit)
	if err == nil && !whole {
		err = r.Errorf("scan:too-long", display.Quote(string(r.token)), what)
	}
	return string(r.token), err
}

// Letter reads the next character of a token, which need not end there.
// At the end of the input it fails, expecting what().
func (r *Reader) Letter(what func() msg.Message) (rune, error) {
	if more, err := r.More(); !more {
		return 0, r.missing(err, what())
	}
	r.start, r.inToken = r.Here(), true
	c, size := r.Peek()
	r.Advance(size, 1)
	return c, nil
}

// MidToken reports whether the last Letter left its token unfinished.
func (r *Reader) MidToken() bool {
	c, _ := r.Peek()
	return !r.endsToken(c)
}

func (r *Reader) endsToken(c rune) bool {
	return c == EndOfInput || isBlank(c) || r.punctuate && isPunctuation(c)
}

// readToken leaves a token, folded, in r.token. It gives up after limit bytes
// and reports whether it got the whole token.
func (r *Reader) readToken(limit int) (bool, error) {
	r.start, r.inToken = r.Here(), true
	r.token = r.token[:0]
	for len(r.token) <= limit {
		c, size := r.Peek()
		switch {
		case c == EndOfInput:
			return true, r.Failure()
		case r.endsToken(c):
			return true, nil
		case c == utf8.RuneError && size == 1:
			return false, r.ErrorAt(r.Here(), "scan:bad-byte", r.buf[r.next])
		}
		r.token = utf8.AppendRune(r.token, c)
		r.Advance(size, 1)
	}
	return false, nil
}

// missing words an early end, placed just after the last token, unless err
// already says why there is no more.
func (r *Reader) missing(err error, expected msg.Message) error {
	switch {
	case err != nil:
		return err
	case r.end == Pos{1, 1}:
		return r.ErrorAt(r.end, "scan:empty", expected)
	default:
		return r.ErrorAt(r.end, "scan:input-ended", expected)
	}
}

// MissingOnLine returns the error for a line that MoreOnLine found to end early.
func (r *Reader) MissingOnLine(expected msg.Message) error {
	return r.ErrorAt(r.end, "scan:line-ended", expected)
}

// Element is a type that a List can fill.
type Element interface{ ~uint8 | ~int64 }

// A List reads a known count of numbers, a batch at a time.
type List[T Element] struct {
	r           *Reader
	field       Field
	done, total int64
}

// NewList prepares to read total numbers. The field's name is followed in
// errors by "3 of 5", and its range must fit T.
func NewList[T Element](r *Reader, field Field, total int64) List[T] {
	return List[T]{r: r, field: field, total: total}
}

// Read fills batch with the next numbers.
func (l *List[T]) Read(batch []T) error {
	name := func() msg.Message { return msg.New("scan:element", l.field.Name, l.done+1, l.total) }
	// Each time the fast path gets nowhere it is left alone for twice as long,
	// so that input which does not suit it pays almost nothing for the tries.
	for pause := 1; len(batch) > 0; pause *= 2 {
		if n := readFast(l.r, batch, l.field); n > 0 {
			batch, l.done, pause = batch[n:], l.done+int64(n), 1
		}
		for range min(pause, len(batch)) {
			value, err := l.r.number(l.field, name)
			if err != nil {
				return err
			}
			batch[0] = T(value)
			batch, l.done = batch[1:], l.done+1
		}
	}
	return nil
}
