package decklog

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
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
	return &source{name: name, text: text.Decode(r, ""), buf: make([]byte, 0, bufferSize), line: 1}
}

func (s *source) here() scan.Pos {
	return scan.Pos{Line: s.line, Column: s.next - s.lineStart + 1}
}

func (s *source) errorAt(at scan.Pos, format string, args ...any) *scan.Error {
	return &scan.Error{File: s.name, Pos: at, Cause: msg.Verbatim(fmt.Sprintf(format, args...))}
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
			c, size := utf8.DecodeRune(s.buf[s.next:])
			return text.Fold(c), size
		}
	}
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
	return s.errorAt(s.here(), "%v", display.WithoutPath(s.err))
}
