package cpp

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// maxTokens bounds what macros may grow a file to.
const maxTokens = 500_000

// token is a word, a number, a quotation or a sign. One that a macro brought has
// the place of the macro's name.
type token struct {
	text string
	Span
}

var tokenPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)//[^\n]*|/\*.*?(?:\*/|$)|#(?:\\\n|[^\n])*|R"\(.*?\)"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|` +
		`\.?\d(?:[eE][-+]|'\w|[\w.])*|[\pL_][\pL\w]*|<<=|>>=|::|->|\+\+|--|<<|>>|&&|\|\||[-+*/%&|^<>=!]=|\S`)
})

type macro struct {
	params []string // nil unless it is called
	body   []token
}

// lexer splits a source into tokens, with its macros expanded. Other directives are passed over.
type lexer struct {
	macros map[string]macro
	tokens []token
	work   int
}

func lex(source string) []token {
	l := lexer{macros: map[string]macro{}}
	var run []token
	for _, t := range split(source) {
		if t.text[0] != '#' {
			run = append(run, t)
			continue
		}
		l.expand(run, nil)
		l.define(split(strings.ReplaceAll(t.text[1:], "\\\n", " ")))
		run = nil
	}
	l.expand(run, nil)
	return l.tokens
}

func split(source string) (tokens []token) {
	for _, at := range tokenPattern().FindAllStringIndex(source, -1) {
		if text := source[at[0]:at[1]]; !strings.HasPrefix(text, "//") && !strings.HasPrefix(text, "/*") {
			tokens = append(tokens, token{text, Span{at[0], at[1]}})
		}
	}
	return tokens
}

func (l *lexer) define(words []token) {
	if len(words) < 2 || words[0].text != "define" {
		return
	}
	name, m := words[1], macro{body: words[2:]}
	if len(m.body) > 0 && m.body[0].text == "(" && m.body[0].Start == name.End {
		params, length := arguments(m.body)
		m = macro{[]string{}, m.body[length:]}
		for _, param := range slices.Concat(params...) {
			m.params = append(m.params, param.text)
		}
	}
	l.macros[name.text] = m
}

// arguments splits what is in the parentheses that tokens start with, and says how many tokens that takes.
func arguments(tokens []token) (args [][]token, length int) {
	depth, from := 0, 1
	for i, t := range tokens {
		depth += nesting(t.text)
		if depth == 0 || depth == 1 && t.text == "," {
			args, from = append(args, tokens[from:i]), i+1
		}
		if depth == 0 {
			return args, i + 1
		}
	}
	return args, len(tokens)
}

// nesting is 1 for an opening bracket, and -1 for a closing one.
func nesting(text string) int {
	switch text {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	}
	return 0
}

// expand adds tokens, leaving alone the macros that are being expanded already.
func (l *lexer) expand(tokens []token, within []string) {
	for i := 0; i < len(tokens) && l.work < maxTokens; i++ {
		l.work++
		name := tokens[i]
		m, found := l.macros[name.text]
		called := i+1 < len(tokens) && tokens[i+1].text == "("
		if !found || slices.Contains(within, name.text) || m.params != nil && !called || len(within) > maxDepth {
			l.tokens = append(l.tokens, name)
			continue
		}
		var args [][]token
		if m.params != nil {
			var length int
			args, length = arguments(tokens[i+1:])
			i += length
		}
		var body []token
		for _, t := range m.body {
			if k := slices.Index(m.params, t.text); k >= 0 && k < len(args) && len(body) < maxTokens {
				body = append(body, args[k]...)
			} else {
				body = append(body, token{t.text, Span{name.Start, max(name.End, tokens[i].End)}})
			}
		}
		l.work += len(body)
		l.expand(body, append(within, name.text))
	}
}
