package display

import (
	"fmt"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"
)

// CommandLine joins words so that the user's shell reads them back as they
// are: a POSIX shell, or PowerShell on Windows. The shell library knows only the first.
func CommandLine(words []string) string {
	safe, quote := "-_./=:+,", `'\''`
	if runtime.GOOS == "windows" {
		safe, quote = `-_./=:+\`, `''`
	}
	needsQuotes := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(safe, r)
	}
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = word
		if runtime.GOOS != "windows" && (!utf8.ValidString(word) || strings.ContainsFunc(word, unicode.IsControl)) {
			quoted[i] = escaped(word)
		} else if word == "" || strings.ContainsFunc(word, needsQuotes) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", quote) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// escaped spells out the bytes that a screen cannot show, in the form that bash and zsh read back.
func escaped(word string) string {
	var out strings.Builder
	for word != "" {
		c, size := utf8.DecodeRuneInString(word)
		for _, b := range []byte(word[:size]) {
			switch {
			case c == '\'' || c == '\\':
				out.WriteString(`\` + string(c))
			case c == utf8.RuneError || unicode.IsControl(c):
				fmt.Fprintf(&out, `\x%02x`, b)
			default:
				out.WriteByte(b)
			}
		}
		word = word[size:]
	}
	return "$'" + out.String() + "'"
}
