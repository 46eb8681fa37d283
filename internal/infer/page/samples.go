package page

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

var sampleMarks = sync.OnceValue(func() (m struct{ prose, comment *regexp.Regexp }) {
	m.prose = regexp.MustCompile(`^([A-Z][a-z]*,? ($|.*[a-z]{2}.*[ .:,]$|(\S+ ){3})|\S.* [a-z]{2,} .*[ .:]$)`)
	m.comment = regexp.MustCompile(`\s*//\s.*\p{Hangul}.*`)
	return m
})

// sampleText returns a sample without what the page says around it.
func sampleText(p part) string {
	var lines []string
	for _, l := range p.lines {
		text := sampleMarks().comment.ReplaceAllString(strings.ReplaceAll(l.text, "\u00a0", " "), "")
		blank := strings.TrimSpace(text) == ""
		if len(lines) == 0 && blank || text != l.text && blank {
			continue
		}
		if l.fence == 0 && p.Section == sampleOutput && len(lines) > 0 && explains(text, lines) {
			break
		}
		lines = append(lines, strings.TrimRight(text, " \t"))
	}
	text := strings.TrimRight(strings.Join(lines, "\n"), "\n")
	if text == "" {
		return ""
	}
	return text + "\n"
}

// explains reports whether a line is the first of the words that follow a copied answer.
func explains(text string, answer []string) bool {
	first, _, _ := strings.Cut(text, " ")
	prose := sampleMarks().prose
	alike := slices.ContainsFunc(answer, func(l string) bool { return strings.HasPrefix(l, first+" ") || prose.MatchString(l) })
	return prose.MatchString(text) && !alike
}

// isPartial reports whether the page shows only the start of a sample, as SW Expert Academy does.
func (s Sample) isPartial() bool {
	cut := func(text string) bool { return strings.HasSuffix(text, "...\n") || strings.Contains(text, "…") }
	return s.Input == "" || strings.HasPrefix(s.Output, "#1") && (cut(s.Output) || cut(s.Input) && strings.Count(s.Input, ".") < 30)
}
