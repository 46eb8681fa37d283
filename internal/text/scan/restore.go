package scan

import (
	"bytes"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
)

// Restore returns a whole text as it was before it was copied and saved: UTF-8
// with no mark, and line feeds. It keeps blanks where they are, since they may
// be part of a test.
func Restore(saved []byte) []byte {
	// Memory can be read, and the decoders replace what they cannot decode.
	text, _ := io.ReadAll(Decode(bytes.NewReader(saved)))
	return uncopied(fromKorean(unixLines(text)))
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

// fromKorean converts CP949, as is done to the source of the program that must
// print it. Text in other old encodings often decodes too, but not to everyday
// Hangul with no Chinese characters, and so keeps its bytes.
func fromKorean(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	everyday := false
	for i := 0; i+1 < len(text) && !everyday; i++ {
		if lead := text[i]; lead >= utf8.RuneSelf {
			i++
			everyday = 0xb0 <= lead && lead <= 0xc8 && text[i] >= 0xa1
		}
	}
	decoded, err := korean.EUCKR.NewDecoder().Bytes(text)
	foreign := func(c rune) bool { return c == utf8.RuneError || unicode.Is(unicode.Han, c) }
	if !everyday || err != nil || bytes.ContainsFunc(decoded, foreign) {
		return text
	}
	return decoded
}

// uncopied undoes the odd spaces, digits and minus signs that come with a sample
// from a web page. In a text that is not otherwise ASCII, they may be meant.
func uncopied(text []byte) []byte {
	first := bytes.IndexFunc(text, func(c rune) bool { return c >= utf8.RuneSelf })
	if first < 0 {
		return text
	}
	ascii := bytes.Clone(text[:first])
	for rest := text[first:]; len(rest) > 0; {
		c, size := utf8.DecodeRune(rest)
		switch folded, legacy := Fold(c), legacySpace(rest); {
		case c < utf8.RuneSelf:
			ascii = append(ascii, byte(c))
		case legacy > 0:
			ascii, size = append(ascii, ' '), legacy
		case unicode.Is(unicode.Cf, c): // invisible
		case folded == ' ' || folded == '-' || '0' <= folded && folded <= '9':
			ascii = append(ascii, byte(folded))
		default:
			return text
		}
		rest = rest[size:]
	}
	return ascii
}
