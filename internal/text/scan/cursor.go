package scan

import (
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

const (
	// A cursor starts with a small buffer, which a sample fits, and doubles it
	// while reads keep filling it.
	minBuffer = 2 << 10
	maxBuffer = 64 << 10

	// EndOfInput is the character after the last.
	EndOfInput rune = -1
)

// A Cursor steps through a text's characters and knows its line and column. It
// is the lower half of a [Reader], for a text that has other tokens.
type Cursor struct {
	Name string // of the text, in errors
	from io.Reader
	err  error // why nothing more can be read

	buf  []byte
	next int // buf[next:] is unread

	line int
	// lineStart is where in buf the line would begin if every character read
	// on it so far were one byte.
	lineStart int
}

// NewCursor returns a Cursor at the start of a text that is already decoded.
func NewCursor(r io.Reader, name string) Cursor { return Cursor{Name: name, from: r, line: 1} }

// Here returns the place of the next character.
func (c *Cursor) Here() Pos { return Pos{c.line, c.next - c.lineStart + 1} }

// ErrorAt returns an *Error at the given place.
func (c *Cursor) ErrorAt(at Pos, id msg.ID, args ...any) error {
	return &Error{c.Name, at, msg.New(id, args...)}
}

// Peek returns the next character, folded, and its size in bytes. It waits for no other.
func (c *Cursor) Peek() (rune, int) {
	if c.next < len(c.buf) {
		if b := c.buf[c.next]; ' ' <= b && b < utf8.RuneSelf {
			return rune(b), 1
		}
	}
	return c.peekSlowly()
}

func (c *Cursor) peekSlowly() (rune, int) {
	for !utf8.FullRune(c.buf[c.next:]) && c.err == nil {
		c.fill()
	}
	if c.next == len(c.buf) {
		return EndOfInput, 0
	}
	char, size := utf8.DecodeRune(c.buf[c.next:])
	return text.Fold(char), size
}

// Ahead returns the unread bytes at hand, and waits for so many unless the input ends.
func (c *Cursor) Ahead(least int) []byte {
	for len(c.buf)-c.next < least && c.err == nil {
		c.fill()
	}
	return c.buf[c.next:]
}

// Advance steps over bytes of the current line, which make so many characters.
func (c *Cursor) Advance(size, characters int) {
	c.next += size
	c.lineStart += size - characters
}

// NextLine steps over a line break.
func (c *Cursor) NextLine(size int) {
	c.next += size
	c.line, c.lineStart = c.line+1, c.next
}

// fill keeps the unread bytes and reads once more.
func (c *Cursor) fill() {
	unread := c.buf[c.next:]
	if len(c.buf) == cap(c.buf) && cap(c.buf) < maxBuffer {
		c.buf = make([]byte, max(minBuffer, 2*cap(c.buf)))
	}
	c.buf = c.buf[:cap(c.buf)]
	kept := copy(c.buf, unread)
	c.lineStart -= c.next
	c.next = 0
	n, err := c.from.Read(c.buf[kept:])
	c.buf, c.err = c.buf[:kept+n], err
}

// Failure returns, at [EndOfInput], the error that cut the input short, if any did.
func (c *Cursor) Failure() error {
	if errors.Is(c.err, io.EOF) {
		return nil
	}
	return &Error{c.Name, c.Here(), msg.Of(display.WithoutPath(c.err))}
}

// Pos is a place in a text. Both count from 1, and a column is one character.
type Pos struct{ Line, Column int }

// Error is a mistake in somebody's input, with its place.
type Error struct {
	File string
	Pos
	Cause msg.Message
}

// Message begins with the place.
func (e *Error) Message() msg.Message {
	return msg.About(fmt.Sprintf("%s:%d:%d", e.File, e.Line, e.Column), e.Cause)
}

func (e *Error) Error() string { return e.Message().String() }

// Within adds to an *Error the part of the input it arose in, such as "case 2".
func Within(err error, part msg.Message) error {
	if placed, ok := errors.AsType[*Error](err); ok {
		return &Error{placed.File, placed.Pos, msg.New("scan:within", part, placed.Cause)}
	}
	return err
}
