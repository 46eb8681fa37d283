package text

import (
	"bytes"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Restore returns test data as it was before it was copied and saved: decoded,
// and with line feeds. It keeps blanks where they are, since they may be part
// of a test. It never returns nil.
//
// Any bytes pass for Windows-1252, and many for CP949, while a program may count
// them. So a guessed encoding stands only if it gives spaces or everyday Korean.
func Restore(saved []byte, named Encoding) []byte {
	d := newDecoder(bytes.NewReader(saved), named)
	text, _ := io.ReadAll(d)
	beyondSpaces := func(c rune) bool { return c >= utf8.RuneSelf && !unicode.Is(unicode.Zs, c) }
	if d.legacy && bytes.ContainsFunc(text, beyondSpaces) && !isKorean(saved, text) {
		return unixLines(bytes.TrimPrefix(saved, []byte(utf8Mark)))
	}
	return uncopied(unixLines(text))
}

// RestoreLike is [Restore] for an answer that is to be held to an output. It
// converts no further than the output's own form, so that equal texts stay equal.
func RestoreLike(saved []byte, named Encoding, output []byte) []byte {
	switch {
	case bytes.Equal(saved, output):
		return saved
	case isASCII(output):
		return Restore(saved, named)
	}
	d := newDecoder(bytes.NewReader(saved), named)
	text, _ := io.ReadAll(d)
	if d.legacy && !utf8.Valid(output) {
		text = bytes.TrimPrefix(saved, []byte(utf8Mark))
	}
	return unixLines(text)
}

func unixLines(text []byte) []byte {
	text = bytes.TrimSuffix(text, []byte{EndMark})
	switch {
	case bytes.IndexByte(text, '\r') < 0:
		return text
	case bytes.IndexByte(text, '\n') < 0:
		return bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	default:
		// The longer ending comes of converting a file twice.
		return []byte(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n").Replace(string(text)))
	}
}

// isKorean wants one of the 2350 everyday syllables, and no Chinese character.
func isKorean(saved, text []byte) bool {
	everyday := false
	for i := 0; i+1 < len(saved) && !everyday; i++ {
		if lead := saved[i]; lead >= utf8.RuneSelf {
			i++
			everyday = 0xb0 <= lead && lead <= 0xc8 && saved[i] >= 0xa1
		}
	}
	holds := func(script *unicode.RangeTable) bool {
		return bytes.ContainsFunc(text, func(c rune) bool { return unicode.Is(script, c) })
	}
	return everyday && holds(unicode.Hangul) && !holds(unicode.Han)
}

// uncopied undoes the odd spaces, digits and minus signs that come with a sample
// from a web page. In a text that is not otherwise ASCII, they may be meant.
func uncopied(text []byte) []byte {
	if isASCII(text) {
		return text
	}
	ascii := make([]byte, 0, len(text))
	for _, c := range string(text) {
		switch folded := Fold(c); {
		case c < utf8.RuneSelf:
			ascii = append(ascii, byte(c))
		case unicode.Is(unicode.Cf, c): // invisible
		case folded == ' ' || folded == '-' || '0' <= folded && folded <= '9':
			ascii = append(ascii, byte(folded))
		default:
			return text
		}
	}
	return ascii
}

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
