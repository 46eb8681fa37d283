package scan

import "example.com/simpan/internal/text"

// isBlank and isPunctuation take folded characters.
func isBlank(c rune) bool {
	return c == ' ' || c == '\n' || c == '\r' || c == text.EndMark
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
