// Package scan streams numbers and words out of people's text, however it is
// spaced, and places every mistake at a line and column.
//
// Tokens are parted by any blanks and line breaks, by commas and semicolons,
// and by brackets, which must balance.
package scan

import (
	"bytes"
	"io"

	"example.com/simpan/internal/text/msg"
)

// Reader reads tokens. It never reads past the character that ends a token, so
// it can serve an interactive protocol.
type Reader struct {
	Cursor
	afterCR bool // the last line break was a lone carriage return so far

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
	return &Reader{Cursor: NewCursor(r, name), start: first, end: first, punctuate: true}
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
