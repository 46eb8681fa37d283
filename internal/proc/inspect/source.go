// Package inspect reads a contest solution as text, to learn what running it
// will need: the files that it opens and imports, and its Java main class.
// It knows comments and strings but no grammar, so its answers are good guesses.
package inspect

import (
	"bytes"
	"regexp"
	"sync"
)

// Source is a source file's text, with its comments and strings told apart.
type Source struct {
	language string // a row's ID in the language table
	text     []byte
	// code is text with comments and the insides of strings blanked out.
	code     []byte
	literals []span
}

// span is the inside of a string literal.
type span struct{ from, to int }

// Parse reads UTF-8 text in a built-in language: c, cpp, python, java, go, rust
// or javascript. In any other, comments are taken to be like C's.
func Parse(language string, text []byte) *Source {
	s := &Source{language: language, text: text, code: bytes.Clone(text)}
	for at := 0; at < len(text); {
		at = s.skip(at)
	}
	return s
}

// skip passes over the comment, string or other byte at an offset.
func (s *Source) skip(at int) int {
	rest, python := s.text[at:], s.language == "python"
	begins := func(mark string) bool { return bytes.HasPrefix(rest, []byte(mark)) }
	switch {
	case python && begins("#"), !python && begins("//"):
		return s.comment(at, "\n")
	case !python && begins("/*"):
		return s.comment(at, "*/")
	case begins(`"""`), python && begins("'''"):
		return s.literal(at, rest[:3], true)
	case begins("`"):
		return s.literal(at, rest[:1], true)
	case begins(`"`), begins("'") && (python || s.language == "javascript"):
		return s.literal(at, rest[:1], false)
	case begins("'") && len(rest) > 2 && rest[2] == '\'' && rest[1] != '\\':
		s.blank(at+1, at+2) // a character; a lone ' is a lifetime or parts digits
		return at + 3
	case begins(`\`):
		return at + 2
	}
	return at + 1
}

func (s *Source) comment(at int, end string) int {
	to := len(s.text)
	if i := bytes.Index(s.text[at+1:], []byte(end)); i >= 0 {
		to = at + 1 + i + len(end)
	}
	s.blank(at, to)
	return to
}

func (s *Source) literal(at int, quote []byte, manyLines bool) int {
	from := at + len(quote)
	for to := from; to < len(s.text); to++ {
		switch {
		case bytes.HasPrefix(s.text[to:], quote):
			s.literals = append(s.literals, span{from, to})
			s.blank(from, to)
			return to + len(quote)
		case s.text[to] == '\\':
			to++
		case s.text[to] == '\n' && !manyLines:
			return to // it was no string: a quote in a regular expression, perhaps
		}
	}
	return len(s.text)
}

func (s *Source) blank(from, to int) {
	for i := from; i < to; i++ {
		if s.code[i] != '\n' {
			s.code[i] = ' '
		}
	}
}

func (s *Source) value(l span) string { return string(s.text[l.from:l.to]) }

// context is how much of the code around a literal is looked at.
const context = 80

// before ends with the literal's opening quote, and after begins with its closing one.
func (s *Source) before(l span) []byte { return s.code[max(0, l.from-context):l.from] }
func (s *Source) after(l span) []byte  { return s.code[l.to:min(len(s.code), l.to+context)] }

var patterns sync.Map

// pattern compiles each expression on first use, not when the binary starts.
func pattern(expression string) *regexp.Regexp {
	compiled, ok := patterns.Load(expression)
	if !ok {
		compiled, _ = patterns.LoadOrStore(expression, regexp.MustCompile(expression))
	}
	return compiled.(*regexp.Regexp)
}

// OnlyDefinesSolution reports whether the source defines solution(...), as some
// sites ask, and shows no sign of reading standard input.
func (s *Source) OnlyDefinesSolution() bool {
	defines := pattern(`\b(def|function|func|fn)\s+solution\s*\(|\bsolution\s*=|[\w>\]*&]\s+solution\s*\([^()]*\)[\w\s,]*\{`)
	reads := pattern(`\binput\s*\(|[sS]tdin|\bopen\s*\(|\bscanf\b|\bcin\b|\bgetchar|System\.in\b|\bfmt\.F?[sS]can|readFile|readline|fileinput`)
	return defines.Match(s.code) && !reads.Match(s.code)
}
