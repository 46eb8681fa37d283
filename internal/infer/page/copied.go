package page

// What a browser does to formulas when a page is copied, and how it is undone.

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/simpan/internal/text"
)

var copied = sync.OnceValue(func() (m struct{ broken, sum, subscript, power, fraction, raised, lowered, tex *regexp.Regexp }) {
	m.broken = regexp.MustCompile(`\n\x{200b}\t?\n |10 \n\d+\n|\n\)|[a-z] \n[A-Za-z] [a-z]|[ (]\n[^\n$ ]{1,60}\$\w|[\p{Hangul}a-z] +\n ?\$[^$\n]+\$(\p{Hangul}| [a-z(\p{Hangul}])`)
	m.sum = regexp.MustCompile(`∑ ?\n([^\n]{1,12})\n([^\n]{1,12})\n\x{200b}\t?\n ?`)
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
func rejoin(s string) string {
	s = copied().sum.ReplaceAllString(s, "∑_{$1}^{$2}")
	s = copied().fraction.ReplaceAllString(s, "$1($3)/($2)")
	s = copied().subscript.ReplaceAllString(s, "_{$1}")
	s = copied().power.ReplaceAllString(s, "$1^{$2}")
	return strings.NewReplacer("\n.\n.\n.\n", "\n…\n", "\n...", "\n…", " \n\n", "\n\n", " \n", " ", "(\n", "(", "\n)", ")", "\n ", " ", "\n,", ",", "\n.", ".", "\n-th", "-th").Replace(s)
}
