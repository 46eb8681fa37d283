package display

import (
	"runtime"
	"strings"
	"unicode"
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
		if word == "" || strings.ContainsFunc(word, needsQuotes) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", quote) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
