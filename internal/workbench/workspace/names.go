package workspace

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/simpan/internal/text/display"
)

// Title picks the line of a pasted statement that is likeliest to name it, or returns "".
func Title(statement string) string {
	const looked, longest = 40, 60
	// As Baekjoon, AtCoder and Codeforces write one, below their menus.
	numbered := regexp.MustCompile(`^(\d{4,5}번|[A-Z][a-z1-9]?( -|\.) \S)`)
	heading := regexp.MustCompile(`^(?i)[#\s]*(<|score|time limit|problem statement|input|output|문제|입력|시간 제한)`)
	first, seen := "", 0
	for line := range strings.Lines(strings.TrimSpace(statement)) {
		if line = strings.TrimSpace(line); seen == looked || heading.MatchString(line) {
			break
		}
		if numbered.MatchString(line) {
			return line
		}
		if seen++; seen == 1 && display.Clip(line, longest) == line {
			first = line
		}
	}
	return first
}

// folderName keeps a title's letters and digits, which any system allows.
func folderName(title string) string {
	const longest = 40
	words := strings.FieldsFunc(norm.NFC.String(title), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	name := strings.TrimRight(display.Clip(strings.Join(words, "-"), longest), "-…")
	if isDevice, _ := regexp.MatchString(`^(?i)(con|prn|aux|nul|com\d|lpt\d)$`, name); isDevice { // on Windows
		return "problem-" + name
	}
	return cmp.Or(name, "problem")
}
