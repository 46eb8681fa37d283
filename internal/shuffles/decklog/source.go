package decklog

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/text/scan"
)

const (
	bufferSize = 64 << 10
	// lookAhead is how much of the input is in the buffer before each character.
	lookAhead = 32

	endOfInput rune = -1
)

// A source gives a text's characters, folded, and knows where it is.
type source struct {
	name string
	text io.Reader
	err  error // why there is no more

	buf  []byte
	next int
	line int
	// lineStart is where in buf the line would begin if each character were a byte.
	lineStart int
}

func newSource(r io.Reader, name string) *source {
	return &source{name: name, text: scan.Decode(r), buf: make([]byte, 0, bufferSize), line: 1}
}

func (s *source) here() scan.Pos {
	return scan.Pos{Line: s.line, Column: s.next - s.lineStart + 1}
}

func (s *source) errorAt(at scan.Pos, format string, args ...any) *scan.Error {
	return &scan.Error{File: s.name, Pos: at, Cause: fmt.Sprintf(format, args...)}
}

// peek returns the next character and its size. A tab stays, as it parts cells.
func (s *source) peek() (rune, int) {
	for {
		if len(s.buf)-s.next < lookAhead {
			if s.fill(); s.next == len(s.buf) {
				return endOfInput, 0
			}
		}
		if c := s.buf[s.next]; ' ' <= c && c < utf8.RuneSelf || c == '\t' {
			return rune(c), 1
		}
		if !s.skipColour() {
			c, size := decodeRune(s.buf[s.next:])
			return scan.Fold(c), size
		}
	}
}

// decodeRune reads what is not UTF-8 as CP949, which has suit symbols, or else
// as Windows-1252, so that cards written differently stay different.
func decodeRune(text []byte) (rune, int) {
	c, size := utf8.DecodeRune(text)
	if c != utf8.RuneError || size > 1 {
		return c, size
	}
	if len(text) > 1 && min(text[0], text[1]) > 0xa0 {
		var decoded [2 * utf8.UTFMax]byte
		n, _, _ := korean.EUCKR.NewDecoder().Transform(decoded[:], text[:2], true) // a bad pair gives RuneError
		if c, _ = utf8.DecodeRune(decoded[:n]); c != utf8.RuneError {
			return c, 2
		}
	}
	return charmap.Windows1252.DecodeByte(text[0]), 1
}

// skipColour steps over a terminal's colour code, such as makes a heart red.
func (s *source) skipColour() bool {
	ahead := s.buf[s.next:min(len(s.buf), s.next+lookAhead)]
	code, escaped := bytes.CutPrefix(ahead, []byte("\x1b["))
	if !escaped {
		return false
	}
	rest, ended := bytes.CutPrefix(bytes.TrimLeft(code, digits+";"), []byte("m"))
	s.next += (len(ahead) - len(rest)) * count(ended)
	return ended
}

// startsWith reports whether a short ASCII text comes next, after a peek.
func (s *source) startsWith(text string) bool {
	return bytes.HasPrefix(s.buf[s.next:], []byte(text))
}

// second returns the byte after a one-byte character that was peeked, or 0.
func (s *source) second() byte {
	if s.next+1 < len(s.buf) {
		return s.buf[s.next+1]
	}
	return 0
}

func (s *source) advance(size int) {
	s.next += size
	s.lineStart += size - 1
}

// endLine steps over a line break that was peeked.
func (s *source) endLine(c rune, size int) {
	s.next += size + count(c == '\r' && s.second() == '\n')
	s.line, s.lineStart = s.line+1, s.next
}

func (s *source) skipLine() {
	for c, size := s.peek(); c != '\n' && c != '\r' && c != endOfInput; c, size = s.peek() {
		s.advance(size)
	}
}

func (s *source) fill() {
	if s.err != nil {
		return
	}
	kept := copy(s.buf[:cap(s.buf)], s.buf[s.next:])
	s.lineStart -= s.next
	s.next = 0
	n, err := io.ReadAtLeast(s.text, s.buf[kept:cap(s.buf)], lookAhead)
	s.buf, s.err = s.buf[:kept+n], err
}

// failure returns the error that cut the input short, if any did.
func (s *source) failure() error {
	if errors.Is(s.err, io.EOF) || errors.Is(s.err, io.ErrUnexpectedEOF) {
		return nil
	}
	return s.errorAt(s.here(), "%v", plain.WithoutPath(s.err))
}
