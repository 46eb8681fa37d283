// Package scan streams numbers and words out of people's text, however it is
// spaced, and places every mistake at a line and column.
//
// Tokens are parted by any blanks and line breaks, by commas and semicolons,
// and by brackets, which must balance.
package scan

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

const (
	// A reader starts with a small buffer, which a sample fits, and doubles it
	// while reads keep filling it.
	minBuffer = 2 << 10
	maxBuffer = 64 << 10

	endOfInput rune = -1
)

// Reader reads tokens. It never reads past the character that ends a token, so
// it can serve an interactive protocol.
type Reader struct {
	name string
	from io.Reader
	err  error // why nothing more can be read: io.EOF, or an *Error

	buf  []byte
	next int // buf[next:] is unread

	line int
	// lineStart is where in buf the line would begin if every character read
	// on it so far were one byte.
	lineStart int
	afterCR   bool // the last line break was a lone carriage return so far

	start     Pos // of the last token
	end       Pos // just after the last token, once inToken is false
	inToken   bool
	punctuate bool
	brackets  []bracket
	token     []byte
}

// New returns a Reader of text that is already decoded. Its errors call it name.
func New(r io.Reader, name string) *Reader {
	first := Pos{1, 1}
	return &Reader{name: name, from: r, line: 1, start: first, end: first, punctuate: true}
}

// Bytes is New for a text in memory.
func Bytes(decoded []byte, name string) *Reader { return New(bytes.NewReader(decoded), name) }

// KeepPunctuation makes commas, semicolons and brackets part of the tokens
// that follow, or separators again.
func (r *Reader) KeepPunctuation(keep bool) {
	r.punctuate = !keep
}

// Pos returns where the last token that was read singly began.
func (r *Reader) Pos() Pos {
	return r.start
}

// Errorf returns an *Error at Pos.
func (r *Reader) Errorf(id msg.ID, args ...any) error {
	return r.ErrorAt(r.start, id, args...)
}

// ErrorAt returns an *Error at the given place.
func (r *Reader) ErrorAt(at Pos, id msg.ID, args ...any) error {
	return &Error{r.name, at, msg.New(id, args...)}
}

func (r *Reader) here() Pos {
	return Pos{r.line, r.next - r.lineStart + 1}
}

// peek returns the next character, folded, and its size in bytes.
func (r *Reader) peek() (rune, int) {
	if r.next < len(r.buf) {
		if c := r.buf[r.next]; ' ' <= c && c < utf8.RuneSelf {
			return rune(c), 1
		}
	}
	return r.peekSlowly()
}

func (r *Reader) peekSlowly() (rune, int) {
	for !utf8.FullRune(r.buf[r.next:]) && r.err == nil {
		r.fill()
	}
	if r.next == len(r.buf) {
		return endOfInput, 0
	}
	c, size := utf8.DecodeRune(r.buf[r.next:])
	return text.Fold(c), size
}

// advance steps over one character of the current line.
func (r *Reader) advance(size int) {
	r.next += size
	r.lineStart += size - 1
}

// fill keeps the unread bytes and reads once more.
func (r *Reader) fill() {
	unread := r.buf[r.next:]
	if len(r.buf) == cap(r.buf) && cap(r.buf) < maxBuffer {
		r.buf = make([]byte, max(minBuffer, 2*cap(r.buf)))
	}
	r.buf = r.buf[:cap(r.buf)]
	kept := copy(r.buf, unread)
	r.lineStart -= r.next
	r.next = 0
	n, err := r.from.Read(r.buf[kept:])
	r.buf = r.buf[:kept+n]
	if err != nil && !errors.Is(err, io.EOF) {
		err = &Error{r.name, r.here(), msg.Of(display.WithoutPath(err))}
	}
	r.err = err
}

// failure returns the error that cut the input short, if any did.
func (r *Reader) failure() error {
	if errors.Is(r.err, io.EOF) {
		return nil
	}
	return r.err
}
