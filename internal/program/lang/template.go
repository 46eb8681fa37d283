package lang

import (
	"slices"
	"strings"
	"unicode"

	"example.com/simpan/internal/text/msg"
)

// Template is a command line whose words may hold placeholders such as {main}.
type Template []string

const placeholder = `\{[a-z_]+\}`

func (t Template) uses(name string) bool {
	return slices.ContainsFunc(t, func(word string) bool { return strings.Contains(word, "{"+name+"}") })
}

func (r *Row) uses(name string) bool { return r.Build.uses(name) || r.Run.uses(name) }

// expand fills in the placeholders. One that is a whole word may become any
// number of words. What is filled in is not searched for more.
func (t Template) expand(values map[string][]string) (argv []string) {
	for _, word := range t {
		if word != "" && pattern(placeholder).FindString(word) == word {
			argv = append(argv, values[strings.Trim(word, "{}")]...)
			continue
		}
		argv = append(argv, pattern(placeholder).ReplaceAllStringFunc(word, func(name string) string {
			return strings.Join(values[strings.Trim(name, "{}")], " ")
		}))
	}
	return argv
}

// Split cuts a command line into words at spaces outside quotes. A backslash
// escapes only a space or a quote, so that Windows paths need no care. A
// shell's parser, such as mvdan.cc/sh, would drop those and expand $ and *.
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
			return nil, msg.Errorf("lang:needs-shell", c)
		default:
			word.WriteByte(c)
		}
		inWord = true
	}
	if quote != 0 {
		return nil, msg.Errorf("lang:open-quote")
	}
	if inWord {
		words = append(words, word.String())
	}
	return words, nil
}
