package scan

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// EndMark is Ctrl-Z, which some Windows tools leave at the end of a file.
const EndMark = '\x1a'

// Fold maps the characters that copied text uses in place of ASCII: every
// blank or invisible one to a space, Unicode's line breaks to a line feed, and
// full-width forms and the minus sign to plain ones. A carriage return stays.
func Fold(c rune) rune {
	switch {
	case c < utf8.RuneSelf:
		if c == '\t' || c == '\v' || c == '\f' {
			return ' '
		}
	case c == '\u0085' || c == '\u2028' || c == '\u2029':
		return '\n'
	case '！' <= c && c <= '～':
		return c - '！' + '!'
	case c == '−':
		return '-'
	case unicode.In(c, unicode.Zs, unicode.Cf):
		return ' '
	}
	return c
}

// isBlank and isPunctuation take folded characters.
func isBlank(c rune) bool {
	return c == ' ' || c == '\n' || c == '\r' || c == EndMark
}

func isPunctuation(c rune) bool {
	switch c {
	case ',', ';', '[', ']', '(', ')', '{', '}':
		return true
	}
	return false
}

// closerOf returns the bracket that closes c, or 0 if c opens none.
func closerOf(c rune) rune {
	switch c {
	case '[':
		return ']'
	case '(':
		return ')'
	case '{':
		return '}'
	}
	return 0
}

// A copied page's spaces, as Notepad's "ANSI" saves them. No UTF-8 character begins so.
const (
	westernSpace = "\xa0"
	koreanSpace  = "\xa1\xa1"
)

// legacySpace returns the size of such a space at the start of text, or 0.
func legacySpace(text []byte) int {
	for _, space := range [...]string{westernSpace, koreanSpace} {
		if bytes.HasPrefix(text, []byte(space)) {
			return len(space)
		}
	}
	return 0
}
