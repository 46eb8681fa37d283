package lang

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"example.com/simpan/internal/plain"
)

// Command is a command line whose words may hold placeholders such as {main}.
type Command []string

// Values gives the words for each placeholder.
type Values map[string][]string

var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[a-z_]+\}`) })

func parseCommand(line string) (Command, error) {
	known := []string{"{compiler}", "{interpreter}", "{main}", "{sources}", "{program}", "{dir}", "{class}",
		"{includes}", "{link}", "{no_site}", "{stack_kb}", "{main_stack_kb}", "{heap_mb}"}
	for _, name := range placeholder().FindAllString(line, -1) {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("found %s, expected %s", name, plain.List(known, "or"))
		}
	}
	return Split(line)
}

// Uses reports whether the command holds the named placeholder.
func (c Command) Uses(name string) bool {
	return slices.ContainsFunc(c, func(word string) bool { return strings.Contains(word, "{"+name+"}") })
}

// Expand fills in the placeholders. One that is a whole word may become any
// number of words. What is filled in is not searched for more.
func (c Command) Expand(sets ...Values) []string {
	values := Values{}
	for _, set := range sets {
		maps.Copy(values, set)
	}
	var argv []string
	for _, word := range c {
		if word != "" && placeholder().FindString(word) == word {
			argv = append(argv, values[strings.Trim(word, "{}")]...)
			continue
		}
		argv = append(argv, placeholder().ReplaceAllStringFunc(word, func(name string) string {
			return strings.Join(values[strings.Trim(name, "{}")], " ")
		}))
	}
	return argv
}

// Split cuts a command line into words at spaces outside quotes. A backslash
// escapes only a space or a quote, so that Windows paths need no care.
func Split(line string) ([]string, error) {
	var (
		words  []string
		word   strings.Builder
		inWord bool
		quote  byte
	)
	for i := 0; i < len(line); i++ {
		c, rest := line[i], line[i+1:]
		switch {
		case c == '\\' && quote != '\'' && rest != "" && (rest[0] == '"' || quote == 0 && (rest[0] == ' ' || rest[0] == '\'')):
			word.WriteByte(rest[0])
			i++
		case quote != 0 && c == quote:
			quote = 0
		case quote != 0:
			word.WriteByte(c)
		case c == '"' || c == '\'':
			quote = c
		case c <= unicode.MaxASCII && unicode.IsSpace(rune(c)):
			if inWord {
				words = append(words, word.String())
			}
			word.Reset()
			inWord = false
			continue
		case c == '|' || c == '<' || c == '>' || c == ';' || c == '&':
			return nil, fmt.Errorf("found %q, which needs a shell: write sh -c '...'", c)
		default:
			word.WriteByte(c)
		}
		inWord = true
	}
	if quote != 0 {
		return nil, errors.New("a quote is never closed")
	}
	if inWord {
		words = append(words, word.String())
	}
	return words, nil
}
