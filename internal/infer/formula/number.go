package formula

import (
	"strconv"
	"strings"
	"unicode"
)

// scales are the Korean words that multiply the digits before them, as in 10만.
var scales = [...]struct {
	word   string
	factor float64
}{{"천만", 1e7}, {"백만", 1e6}, {"억", 1e8}, {"만", 1e4}, {"천", 1e3}}

func (l *lexer) number() {
	written := lexemes().number.FindString(l.rest)
	digits := strings.Map(keepInNumber, written)
	for _, scale := range scales {
		after, scaled := strings.CutPrefix(l.rest[len(written):], scale.word)
		if v, err := strconv.ParseFloat(digits, 64); scaled && err == nil && (scale.word != "만" || !l.meansOnly(digits, after)) {
			l.emit(Digits, strconv.FormatFloat(v*scale.factor, 'f', 0, 64), len(written)+len(scale.word))
			return
		}
	}
	l.emit(Digits, digits, len(written))
}

// meansOnly tells the 만 of "only 0 and 1" from ten thousand.
func (l *lexer) meansOnly(digits, after string) bool {
	after = strings.TrimLeft(after, " ")
	for _, bound := range []string{"이하", "이상", "미만", "보다", "까지", "개", "을 넘"} {
		if strings.HasPrefix(after, bound) {
			return false
		}
	}
	return len(digits) == 1 && !At(l.tokens, len(l.tokens)-1).IsRelation()
}

func keepInNumber(c rune) rune {
	if unicode.IsDigit(c) || c == '.' || c == 'e' || c == '-' {
		return c
	}
	return -1
}
