// Package formula splits the text of a statement into tokens, and parses the
// mathematics among them, whether it is TeX, plain signs, or flattened by copying.
package formula

import (
	"html"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Kind tells tokens apart.
type Kind uint8

// The kinds of Token.
const (
	Word     Kind = iota // letters of an alphabet
	Syllable             // one of Hangul, where endings are joined to their words
	Digits
	Sign
	Quoted
)

// Token is one piece of a line.
type Token struct {
	Kind    Kind
	Text    string
	Spaced  bool // a blank comes before it
	Formula int  // which pair of dollar signs it stands in, from 1
	IsName  bool // it is a Word that names a value
	Implied bool // it is a sign that copying had lost
}

// Is reports whether t is one of some signs.
func (t Token) Is(signs ...string) bool {
	for _, sign := range signs {
		if t.Kind == Sign && t.Text == sign {
			return true
		}
	}
	return false
}

// At returns a token, or past either end one that is no word and no known sign.
func At(tokens []Token, i int) Token {
	if i < 0 || i >= len(tokens) {
		return Token{Kind: Sign, Spaced: true}
	}
	return tokens[i]
}

// Show writes tokens for a person to read.
func Show(tokens []Token) string {
	var text strings.Builder
	for i, t := range tokens {
		if t.Spaced && i > 0 {
			text.WriteByte(' ')
		}
		switch {
		case t.Kind == Quoted:
			text.WriteString(`"` + t.Text + `"`)
		case !t.Implied:
			text.WriteString(t.Text)
		}
	}
	return text.String()
}

var lexemes = sync.OnceValue(func() (l struct{ number, dots, quoted, plural, command *regexp.Regexp }) {
	l.number = regexp.MustCompile(`^([1-9]\d{0,2}((\{\\?,\}|,| ?\\[,;: ] ?|'|~| )\d{3}|(, |\$ \$)000)+\b|\d+)(\.\d+)?(e-?\d{1,2}\b)?`)
	l.dots = regexp.MustCompile(`^(\.{2,}|\. \. \.|[·⋅・]{3,}|[…⋯⋮‥︙⋱]+)`)
	l.quoted = regexp.MustCompile("^(?:[\"'“‘«]?`([^`]+)`[\"'”’»]?|\"([^\"]{1,40})\"|[“”]([^“”]{1,40})[”\"]|«([^»]{1,40})»|['‘’](.|[^'‘’]{1,20})['’])")
	l.plural = regexp.MustCompile(`^['’]?s\b`)
	l.command = regexp.MustCompile(`^\\([a-zA-Z]+|.)`)
	return l
})

type lexer struct {
	rest     string
	tokens   []Token
	spaced   bool
	formula  int
	formulas int
}

// Split returns the tokens of a line. Dollar signs enclose TeX, and backticks fixed text.
func Split(line string) []Token {
	l := &lexer{rest: line, spaced: true}
	l.run()
	return l.tokens
}

func (l *lexer) emit(kind Kind, text string, size int) {
	l.tokens = append(l.tokens, Token{Kind: kind, Text: text, Spaced: l.spaced, Formula: l.formula, IsName: kind == Word && l.formula > 0})
	l.rest, l.spaced = l.rest[size:], false
}

func (l *lexer) run() {
	for l.rest != "" {
		c, size := utf8.DecodeRuneInString(l.rest)
		switch {
		case unicode.IsSpace(c) || c == '~' && l.formula > 0:
			l.rest, l.spaced = l.rest[size:], true
		case c == '$':
			l.dollar()
		case c == '\\' && len(l.rest) > 1:
			l.command()
		case '0' <= c && c <= '9':
			l.number()
		case l.atPlural(c):
			l.rest = l.rest[len(lexemes().plural.FindString(l.rest)):]
		case l.atBracketedSign():
			l.emit(Quoted, l.rest[1:2], len("(#)"))
		case unicode.Is(unicode.Hangul, c):
			l.emit(Syllable, string(c), size)
		case isLetter(c):
			l.word()
		default:
			l.sign(c, size)
		}
	}
}

// atPlural reports whether the ending of such as "0's" comes next.
func (l *lexer) atPlural(c rune) bool {
	last := At(l.tokens, len(l.tokens)-1)
	follows := last.Kind == Quoted || c != 's' && (last.Kind == Digits || last.Formula > 0)
	return follows && !l.spaced && l.formula == 0 && lexemes().plural.MatchString(l.rest)
}

// atBracketedSign reports whether a sign is shown after its name, as in "a star (*)".
func (l *lexer) atBracketedSign() bool {
	return l.formula == 0 && len(l.rest) > 2 && l.rest[0] == '(' && l.rest[2] == ')' && strings.ContainsAny(l.rest[1:2], `.,*#@_?!+-/`)
}

func isLetter(c rune) bool { return unicode.IsLetter(c) && !unicode.Is(unicode.Hangul, c) && c != 'Σ' }

func (l *lexer) dollar() {
	l.rest = strings.TrimLeft(l.rest, "$")
	if l.formula > 0 || !strings.Contains(l.rest, "$") {
		l.formula = 0
		return
	}
	l.formulas++
	l.formula = l.formulas
}

func (l *lexer) word() {
	size := strings.IndexFunc(l.rest+" ", func(c rune) bool { return !isLetter(c) })
	// In TeX a bare subscript is one letter: A_iB_i is two names.
	last := At(l.tokens, len(l.tokens)-1)
	if l.formula > 0 && last.Is("_", "^") {
		_, size = utf8.DecodeRuneInString(l.rest)
	}
	text := l.rest[:size]
	if after := l.rest[size:]; l.formula == 0 && size > 1 {
		for _, ending := range []string{"'s", "’s", "'t", "’t"} {
			if strings.HasPrefix(after, ending) {
				l.emit(Word, text+"'"+ending[len(ending)-1:], size+len(ending))
				return
			}
		}
	}
	if l.formula > 0 {
		primes := len(l.rest[size:]) - len(strings.TrimLeft(l.rest[size:], "'"))
		text, size = l.rest[:size+primes], size+primes
	}
	l.emit(Word, text, size)
}

func (l *lexer) sign(c rune, size int) {
	last := At(l.tokens, len(l.tokens)-1)
	if strings.ContainsRune("`\"'“”‘’«", c) && (l.spaced || last.Kind != Word || c == '`') {
		if match := lexemes().quoted.FindStringSubmatch(l.rest); match != nil {
			l.quotation(strings.Join(match[1:], ""), len(match[0]))
			return
		}
	}
	if strings.ContainsRune(".·⋅・…⋯⋮‥︙⋱", c) {
		if dots := lexemes().dots.FindString(l.rest); dots != "" && (l.rest != ".." || len(l.tokens) < 3) {
			l.emit(Sign, "…", len(dots))
			return
		}
	}
	for _, spelling := range spellings {
		if strings.HasPrefix(l.rest, spelling[0]) {
			l.emit(Sign, spelling[1], len(spelling[0]))
			return
		}
	}
	l.emit(Sign, string(c), size)
}

var spellings = [...][2]string{
	{"<=", "≤"}, {">=", "≥"}, {"!=", "≠"}, {"/=", "≠"}, {"==", "="}, {"=\u0338", "≠"}, {"≦", "≤"}, {"⩽", "≤"}, {"≧", "≥"}, {"⩾", "≥"},
	{"⋅", "×"}, {"·", "×"}, {"∙", "×"}, {"∗", "×"}, {"∣", "|"}, {"Σ", "∑"}, {"---", "—"}, {"--", "—"}, {"∼", "~"},
}

// quotation emits fixed text. One that holds formulas, as "$x$ $y$" does, shows a format, and is read as they are.
func (l *lexer) quotation(text string, size int) {
	text = html.UnescapeString(text)
	if len(text) == 3 && text[0] == text[2] && strings.ContainsAny(text[:1], `'"`) {
		text = text[1:2]
	}
	if strings.Count(text, "$") < 2 || strings.Contains(text, "`") {
		l.emit(Quoted, text, size)
	} else if inner := Split(text); len(inner) == 1 && !inner[0].IsName {
		l.emit(Quoted, inner[0].Text, size)
	} else {
		l.rest = text + l.rest[size:]
	}
}
