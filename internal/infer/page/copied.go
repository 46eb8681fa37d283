package page

// What a browser does to formulas when a page is copied, and how it is undone.

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/text"
)

var copied = sync.OnceValue(func() (m struct{ subscript, power, fraction, raised, lowered, tex *regexp.Regexp }) {
	m.subscript = regexp.MustCompile(` ?\n([^\n]{1,16})\n\x{200b}\t?\n ?`)
	m.power = regexp.MustCompile(`([\w)]) \n([\w+−-]{1,8})\n `)
	m.fraction = regexp.MustCompile(`([≤<(,=]) \n([^\n]{1,16})\n([^\n]{1,24})\n\x{200b}\t?\n ?`)
	m.raised = regexp.MustCompile(`[⁰¹²³⁴-⁹⁻ⁿ]+`)
	m.lowered = regexp.MustCompile(`[₀-₉ᵢⱼₙₘₖ₊₋]+`)
	m.tex = regexp.MustCompile(`\$[^$\n]{1,300}\$`)
	return m
})

// fold makes the letters and signs of typeset mathematics plain.
func fold(s string) string {
	s = copied().raised.ReplaceAllStringFunc(s, func(run string) string { return "^{" + norm.NFKC.String(run) + "}" })
	s = copied().lowered.ReplaceAllStringFunc(s, func(run string) string { return "_{" + norm.NFKC.String(run) + "}" })
	return strings.Map(func(c rune) rune {
		if c >= 0x1d400 && c <= 0x1d7ff || c == 'ℎ' || c == 'ℓ' {
			return []rune(norm.NFKC.String(string(c)))[0]
		}
		if unicode.Is(unicode.Co, c) {
			return -1
		}
		return text.Fold(c)
	}, norm.NFC.String(s))
}

// rejoin mends text in which a formula's subscripts and powers each have a line, as KaTeX leaves them.
func rejoin(s string, broken bool) string {
	if !broken {
		return s
	}
	s = copied().fraction.ReplaceAllString(s, "$1($3)/($2)")
	s = copied().subscript.ReplaceAllString(s, "_{$1}")
	s = copied().power.ReplaceAllString(s, "$1^{$2}")
	return strings.NewReplacer(" \n\n", "\n\n", " \n", " ", "(\n", "(", "\n)", ")", "\n ", " ", "\n,", ",", "\n.", ".", "\n-th", "-th").Replace(s)
}

// skeleton is what two copies of one formula have in common.
func skeleton(s string) string {
	var kept strings.Builder
	for _, t := range formula.Split(s) {
		if !t.Is("_", "^", "{", "}", "⦃", "⦄", ",") {
			kept.WriteString(t.Text)
		}
	}
	return kept.String()
}

// dropRendered removes the flattened copy that stands before each formula in TeX, as in "N$N$".
func dropRendered(s string) string {
	var out string
	at := 0
	for _, found := range copied().tex.FindAllStringIndex(s, -1) {
		before, tex := strings.TrimRight(s[at:found[0]], " \n"), s[found[0]:found[1]]
		want, kept := skeleton(tex), s[at:found[0]]
		for from := len(before) - 1; from >= max(0, len(before)-3*len(want)-8) && want != ""; from-- {
			starts := from == 0 || before[from-1] == ' ' || before[from-1] == '\n' || before[from-1] == '(' || before[from-1] > unicode.MaxASCII
			if starts && skeleton(before[from:]) == want {
				kept = before[:from]
				break
			}
		}
		if kept != s[at:found[0]] {
			kept = strings.TrimSuffix(kept, " \n")
			if !strings.HasSuffix(kept, "\n") && !strings.HasSuffix(kept, "(") {
				kept += " "
			}
		}
		out, at = out+kept+tex, found[1]
	}
	return out + s[at:]
}

// dropDoubles keeps one of each formula that comes twice, as in "nn (1≤n≤91≤n≤9)".
// It returns how many it found that could be nothing else.
func dropDoubles(s string) (single string, sure int) {
	const longest = 120
	letters := []rune(s)
	inWord := func(i int) bool {
		return i >= 0 && i < len(letters) && letters[i] < unicode.MaxASCII && (unicode.IsLetter(letters[i]) || unicode.IsDigit(letters[i]))
	}
	var out []rune
	for at := 0; at < len(letters); at++ {
		size := 0
		if !inWord(at-1) && !unicode.IsSpace(letters[at]) {
			for n := min(longest, (len(letters)-at)/2); n > 0 && size == 0; n-- {
				if letters[at] == letters[at+n] && !inWord(at+2*n) && string(letters[at:at+n]) == string(letters[at+n:at+2*n]) && isFormula(letters[at:at+n]) {
					size = n
				}
			}
		}
		if size == 0 {
			out = append(out, letters[at])
			continue
		}
		if strings.ContainsAny(string(letters[at:at+size]), "≤<≥⩽≦") {
			sure++
		}
		out, at = append(out, letters[at:at+size]...), at+2*size-1
	}
	return string(out), sure
}

func isFormula(letters []rune) bool {
	return !unicode.IsSpace(letters[len(letters)-1]) && strings.ContainsFunc(string(letters), func(c rune) bool {
		return c == '…' || c == '⋮' || c < unicode.MaxASCII && (unicode.IsLetter(c) || unicode.IsDigit(c))
	})
}
