package folder

import (
	"bytes"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"

	"example.com/simpan/internal/scan"
)

// restore returns a text as it was before an editor saved it: UTF-8 with no
// mark, and line feeds. Unlike judge.Tidy it keeps blanks where they are, since
// they may be part of a test.
func restore(saved io.Reader) ([]byte, error) {
	text, err := io.ReadAll(scan.Decode(saved))
	if err != nil {
		return nil, err
	}
	return plainSpaces(fromKorean(unixLines(text))), nil
}

func unixLines(text []byte) []byte {
	text = bytes.TrimSuffix(text, []byte{scan.EndMark})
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

// plainSpaces undoes the no-break and invisible spaces that come with a sample
// copied from a web page. In a text that is not otherwise ASCII, they may be meant.
func plainSpaces(text []byte) []byte {
	copied := false
	for _, c := range string(text) {
		if c >= utf8.RuneSelf {
			if copied = scan.Fold(c) == ' '; !copied {
				break
			}
		}
	}
	if !copied {
		return text
	}
	return bytes.Map(func(c rune) rune {
		switch {
		case c < utf8.RuneSelf:
			return c
		case unicode.Is(unicode.Zs, c):
			return ' '
		}
		return -1
	}, text)
}
