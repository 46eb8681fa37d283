package harness

import (
	"path"
	"regexp"
	"strconv"
	"strings"
)

// Tidier returns a function that rids a compiler's or a crash's words of the harness,
// and gives lines the numbers that they have in the user's source. That has so many
// lines, and its copy has this name.
func (w Wrapping) Tidier(name string, lines int) func(string) string {
	place := regexp.MustCompile(regexp.QuoteMeta(path.Base(name)) + `(?:", line |:)(\d+)`)
	return func(report string) string {
		var tidy strings.Builder
		dropped := false
		for line := range strings.Lines(report) {
			// Python quotes a frame's code beneath it.
			if dropped = dropped && strings.HasPrefix(line, "    ") && !strings.HasPrefix(line, "    at "); dropped {
				continue
			}
			if at := place.FindStringSubmatchIndex(line); at != nil {
				number, _ := strconv.Atoi(line[at[2]:at[3]])
				dropped = number-w.Shift > lines && pattern(`^(  File "|    at )`).MatchString(line)
				line = line[:at[2]] + strconv.Itoa(number-w.Shift) + line[at[3]:]
			}
			isCallers := w.CallerName != "" && strings.Contains(line, w.CallerName) && pattern(`^(\tat |In file included from | +from |#\d+ )`).MatchString(line)
			if !dropped && !isCallers {
				tidy.WriteString(line)
			}
		}
		return tidy.String()
	}
}
