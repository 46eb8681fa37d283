package syntax

import (
	"slices"
	"strings"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

const endOfShape rune = -1

// cursor steps through a shape's text. Its first error stays, and moves it to
// the end of the text, so that every loop of the parser stops by itself.
type cursor struct {
	name string
	text []rune
	flat []rune // text, marked for oneLine as far as it has been read
	mark
	err error
}

// mark is a place that a cursor can go back to.
type mark struct {
	offset int
	at     scan.Pos
}

func newCursor(source, name string) cursor {
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimRight(source, "\r\n\x1a"))
	folded := []rune(strings.Map(text.Fold, source))
	return cursor{name: name, text: folded, flat: slices.Clone(folded), mark: mark{at: scan.Pos{Line: 1, Column: 1}}}
}

func (c *cursor) ahead(distance int) rune {
	if c.err != nil || c.offset+distance >= len(c.text) {
		return endOfShape
	}
	return c.text[c.offset+distance]
}

func (c *cursor) next() rune {
	r := c.ahead(0)
	switch r {
	case endOfShape:
		return r
	case '\n':
		c.at = scan.Pos{Line: c.at.Line + 1}
	}
	c.offset++
	c.at.Column++
	return r
}

// peek steps over blanks and a comment, and returns the character after them.
func (c *cursor) peek() rune {
	for comment := false; c.ahead(0) != '\n' && c.ahead(0) != endOfShape; c.next() {
		comment = comment || c.ahead(0) == '#'
		if !comment && c.ahead(0) != ' ' {
			break
		}
		c.flat[c.offset] = gap
	}
	return c.ahead(0)
}

// start returns the place of the next token.
func (c *cursor) start() mark {
	c.peek()
	return c.mark
}

// since returns the text from a mark to here, on one line and with no comments.
func (c *cursor) since(from mark) string {
	return display.Escape(oneLine(c.flat[from.offset:max(from.offset, c.offset)]))
}

func (c *cursor) skipLines() {
	for c.peek() == '\n' {
		c.next()
	}
}

func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
func isQuote(r rune) bool  { return r == '"' || r == '\'' }
func isLetter(r rune) bool { return r == '_' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

// token returns the next word, number or sign without taking it.
func (c *cursor) token() string {
	first, length := c.peek(), 1
	switch second := c.ahead(1); {
	case first == endOfShape:
		return ""
	case isLetter(first) || isDigit(first):
		for isLetter(c.ahead(length)) || isDigit(c.ahead(length)) ||
			isDigit(first) && c.ahead(length) == '.' && isDigit(c.ahead(length+1)) {
			length++
		}
	case first == '.' && second == '.', second == '=' && strings.ContainsRune("=!<>", first):
		length = 2
	}
	return string(c.text[c.offset : c.offset+length])
}

// take steps over the next token if it is the one given.
func (c *cursor) take(token string) bool {
	if c.token() != token {
		return false
	}
	for range token {
		c.next()
	}
	return true
}

// takeBelow is take for a token that may stand on a later line.
func (c *cursor) takeBelow(token string) bool {
	before := c.mark
	c.skipLines()
	if c.take(token) {
		return true
	}
	c.mark = before
	return false
}

// need takes a token that must come, or fails with a message.
func (c *cursor) need(token string, id msg.ID, args ...any) {
	if !c.take(token) {
		c.failHere(id, args...)
	}
}

var keywords = []string{"repeat", "until", "either", "where", "as", "and", "or", "not"}

func (c *cursor) identifier(id msg.ID, args ...any) string {
	word := c.token()
	if !isLetter(c.peek()) || slices.Contains(keywords, word) {
		c.failHere(id, args...)
	}
	c.take(word)
	return word
}

// letter reads one character of a quotation or an alphabet that closer ends.
func (c *cursor) letter(closer rune) byte {
	if c.ahead(0) == '\\' {
		c.next()
		if isLetter(c.ahead(0)) || isDigit(c.ahead(0)) {
			c.fail(c.at, "syntax:escape", c.ahead(0), closer)
		}
	}
	switch r := c.ahead(0); {
	case r == '\n' || r == endOfShape:
		c.failHere("expected:closer", c.found(), closer)
	case r < ' ' || r > '~':
		c.failHere("expected:ascii", c.found())
	}
	return byte(c.next())
}

func (c *cursor) quotation() string {
	at, quote := c.start().at, c.next()
	var text []byte
	for c.err == nil && c.ahead(0) != quote {
		text = append(text, c.letter(quote))
	}
	c.next()
	if len(text) == 0 {
		c.fail(at, "syntax:empty-quotes")
	}
	return string(text)
}

// found names the next token for a message.
func (c *cursor) found() msg.Message {
	switch c.peek() {
	case endOfShape:
		return msg.New("expected:shape-end")
	case '\n':
		return msg.New("expected:line-end")
	}
	return msg.Verbatim(display.Quote(c.token()))
}

func (c *cursor) failHere(id msg.ID, args ...any) { c.fail(c.at, id, args...) }

func (c *cursor) fail(at scan.Pos, id msg.ID, args ...any) {
	if c.err == nil {
		c.err = &scan.Error{File: c.name, Pos: at, Cause: msg.New(id, args...)}
	}
}
