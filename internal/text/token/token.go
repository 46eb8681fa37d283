// Package token splits a text at its white space, measures it, and orders
// inputs from the smallest up. Comparing outputs, shrinking and enumerating all
// use it, so they agree on what a token is and on what "smaller" means.
package token

import (
	"bytes"
	"strconv"
	"strings"
)

// A Scanner walks a text's tokens. Past the last, Token is empty and starts
// where that one ended.
type Scanner struct {
	Token []byte
	Gap   []byte // the white space before Token
	Start int    // the offset of Token
	Line  int    // from 1
	text  []byte
}

// NewScanner returns a Scanner that stands before the first token.
func NewScanner(text []byte) Scanner { return Scanner{text: text, Line: 1} }

// Next moves to the next token, and reports whether there is one.
func (s *Scanner) Next() bool {
	text, from := s.text, s.Start+len(s.Token)
	start := from
	for ; start < len(text) && isSpace(text[start]); start++ {
		if text[start] == '\n' {
			s.Line++
		}
	}
	end := start
	for end < len(text) && !isSpace(text[end]) {
		end++
	}
	s.Gap, s.Token, s.Start = text[from:start], text[start:end], start
	if start == end {
		s.Start = from
	}
	return start < end
}

func isSpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }

// A Row is the tokens of a line.
type Row []string

// Rows returns the tokens of each line of a text, blank lines too.
func Rows(text []byte) []Row {
	var rows []Row
	for line := range bytes.Lines(text) {
		var row Row
		for s := NewScanner(line); s.Next(); {
			row = append(row, string(s.Token))
		}
		rows = append(rows, row)
	}
	return rows
}

// Join writes rows with one space between tokens and a line feed after each row.
func Join(rows []Row) []byte {
	var text []byte
	for _, row := range rows {
		text = append(append(text, strings.Join(row, " ")...), '\n')
	}
	return text
}

// Int reads a whole number that is written in the one usual way: not 007 or +7.
func Int(token string) (int64, bool) {
	v, err := strconv.ParseInt(token, 10, 64)
	return v, err == nil && strconv.FormatInt(v, 10) == token
}
