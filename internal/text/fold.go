package text

import (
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
