package formula

import (
	"slices"
	"strings"
	"unicode"
)

// Names finds the names and the lost signs in text that has no TeX to mark them.
type Names struct {
	// Flat says that copying has lost subscripts and powers outside TeX: ai is a_i, and 105 is 10^5.
	Flat bool
	// Common reports whether a word may follow a name, and so tells the name a from the article.
	Common func(word string) bool

	known map[string]bool
}

// Learn notes the words of a line that its signs show to be names.
func (n *Names) Learn(tokens []Token) {
	if n.known == nil {
		n.known = map[string]bool{}
	}
	for i, t := range tokens {
		before, after := At(tokens, i-1), At(tokens, i+1)
		between := (before.IsRelation() || before.Is(",")) && (after.IsRelation() || after.Is(","))
		compared := before.IsRelation() || after.IsRelation() || between && len(t.Text) < 3 && At(tokens, i+3).IsRelation() && At(tokens, i-3).IsRelation()
		if t.Kind == Word && (compared && between && len(t.Text) < 8 || compared && len(t.Text) < 4 && !n.Common(t.Text) || after.Is("_") && !after.Spaced) {
			n.known[t.Text] = true
		}
	}
}

// Mark returns a line with its names marked, and its subscripts and powers put back.
func (n *Names) Mark(tokens []Token) (marked []Token) {
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		switch {
		case n.Flat && t.Formula == 0 && n.isSquare(tokens, i):
			t.IsName = true
			marked, i = append(marked, t, implied("^"), tokens[i+1]), i+1
		case n.Flat && t.Formula == 0 && isHalf(tokens, i):
			marked = append(marked, implied("/"), t)
		case t.Kind == Digits && n.Flat && t.Formula == 0:
			marked = append(marked, power(tokens, i)...)
		case t.Kind != Word || t.Formula > 0:
			marked = append(marked, t)
		default:
			base, sub, end := n.subscripted(tokens, i, marked)
			if sub == nil {
				t.IsName = n.isName(tokens, i)
				marked = append(marked, t)
				continue
			}
			t.Text, t.IsName, i = base, true, end-1
			marked = append(append(append(marked, t, implied("_"), implied("{")), sub...), implied("}"))
		}
	}
	return marked
}

// isSquare reports whether a name and the 2 after it end a comparison, as in k ≤ n2, where no n1 has come.
func (n *Names) isSquare(tokens []Token, i int) bool {
	t, two := tokens[i], At(tokens, i+1)
	return t.Kind == Word && len(t.Text) == 1 && two.Text == "2" && !two.Spaced && At(tokens, i-1).Is("≤", "<") && !At(tokens, i+2).IsRelation() && !n.known[t.Text+"_"]
}

// isHalf reports whether a token is the 2 of n(n-1)2.
func isHalf(tokens []Token, i int) bool {
	return tokens[i].Text == "2" && !tokens[i].Spaced && At(tokens, i-1).Is(")") && At(tokens, i-2).Text == "1" && At(tokens, i-3).Is("+", "-")
}

func implied(sign string) Token { return Token{Kind: Sign, Text: sign, Implied: true} }

func (n *Names) isName(tokens []Token, i int) bool {
	t, before, after := tokens[i], At(tokens, i-1), At(tokens, i+1)
	switch {
	case after.Is("_", "[") && !after.Spaced || before.Is("{") && At(tokens, i-2).Is("_", "^"):
		return true
	case t.Text == "a" || t.Text == "A" || t.Text == "I" || t.Text == "an" || t.Text == "An":
		article := after.Spaced && (after.Kind == Word && len(after.Text) > 1 && !n.Common(after.Text) || after.Kind == Quoted || after.Kind == Digits)
		capital := t.Text == "A" && before.Text != "" && !before.Is(".")
		return (!article || capital) && (len(t.Text) == 1 || n.known[t.Text])
	case len(t.Text) == 1:
		abbreviated := after.Is(".") && (before.Is(".") || At(tokens, i+2).Text == "e" || !At(tokens, i+2).Spaced && !after.Spaced)
		return !before.Is("'", "’") && !abbreviated
	}
	return n.known[t.Text] || len(t.Text) == 2 && strings.ToUpper(t.Text) == t.Text && after.Kind != Word && !n.Common(t.Text) ||
		len(t.Text) == 2 && !t.Spaced && before.Kind == Digits && !n.Common(t.Text)
}

// subscripted splits a word such as a1, aij or, after dots, an−1. It returns where the subscript ends.
func (n *Names) subscripted(tokens []Token, i int, marked []Token) (base string, sub []Token, end int) {
	word, next := tokens[i].Text, At(tokens, i+1)
	last := len(marked) - 1
	if At(marked, last).Is(",") {
		last--
	}
	afterDots := At(marked, last).Is("…")
	switch {
	case next.Is("_", "[") || len(word) > 6 || word[0] > unicode.MaxASCII:
		return "", nil, 0
	case next.Kind == Digits && !next.Spaced && len(next.Text) < 3 && (len(word) < 3 || n.Flat):
		base, sub, end = word, []Token{next}, i+2
		n.known[base+"_"] = true
	case !n.Flat || len(word) < 2:
		return "", nil, 0
	default:
		if base = n.base(word, afterDots, next.Kind != Sign && len(next.Text) > 2 || next.Kind == Word && word == strings.ToLower(word) && i > 0); base == "" {
			return "", nil, 0
		}
		sub, end = []Token{{Kind: Word, Text: word[len(base):], IsName: true}}, i+1
	}
	for n.Flat && !At(tokens, end).Spaced {
		sign, operand := At(tokens, end), At(tokens, end+1)
		short := !operand.Spaced && len(operand.Text) == 1 && (operand.Kind == Digits || operand.Kind == Word && !n.known[operand.Text+"_"])
		repeated := At(marked, len(marked)-1).IsRelation() && At(marked, len(marked)-6).Text == base
		switch {
		case sign.Kind == Word && len(sign.Text) == 1 && afterDots:
			sign.IsName = true
			sub, end = append(sub, sign), end+1
		case sign.Is(",") && short && (operand.Kind == Digits && !At(tokens, end+2).IsRelation() || operand.Text == "j" || afterDots),
			sign.Is("+", "-") && short && (afterDots || repeated || sub[0].Text != "i" && sub[0].Kind == Word):
			operand.IsName = operand.Kind == Word
			sub, end = append(sub, sign, operand), end+2
		default:
			return base, sub, end
		}
	}
	return base, sub, end
}

// base returns the name that a flattened word starts with, or "".
func (n *Names) base(word string, afterDots, prose bool) string {
	for _, index := range []string{"ij", "i", "j"} {
		if base, found := strings.CutSuffix(word, index); found && base != "" && (len(base) == 1 || n.known[word] || n.known[base+"_"]) {
			return base
		}
	}
	for size := len(word) - 1; size > 0 && size >= len(word)-2; size-- {
		index := word[size:]
		if n.known[word[:size]+"_"] && (afterDots || len(index) == 1 && (n.known[index] || unicode.IsUpper(rune(index[0]))) && (!n.Common(word) || !prose)) {
			return word[:size]
		}
	}
	return ""
}

// power returns a number as the power that it was before it was copied: 105 is
// 10^5, and 231 is 2^31 where a minus sign or a < shows it.
func power(tokens []Token, i int) []Token {
	t, before, after := tokens[i], At(tokens, i-1), At(tokens, i+1)
	exponent, ofTen := strings.CutPrefix(t.Text, "10")
	base := "10"
	switch last := At(tokens, i+2); {
	case t.Text == "10" && after.Is("-") && !after.Spaced && last.Kind == Digits && !last.Spaced && last.Text != "1" && len(last.Text) < 3:
		return []Token{t, implied("^")}
	case ofTen && len(exponent) == 1 && (exponent >= "3" || exponent == "2" && before.Is("×", "*")):
	case ofTen && len(exponent) == 2 && "10" <= exponent && exponent <= "18", ofTen && len(exponent) > 2 && strings.TrimRight(exponent, "0") == "1":
	case slices.Contains([]string{"230", "231", "232", "260", "263"}, t.Text) && before.IsRelation():
		base, exponent = "2", t.Text[1:]
	case len(t.Text) == 3 && ("215" <= t.Text && t.Text <= "232" || "260" <= t.Text && t.Text <= "264") && (before.Is("-", "<") || after.Is("-")):
		base, exponent = "2", t.Text[1:]
	default:
		return []Token{t}
	}
	t.Text = base
	return []Token{t, implied("^"), {Kind: Digits, Text: exponent}}
}
