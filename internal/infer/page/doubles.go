package page

// A browser often copies a formula twice, or even thrice: as it is drawn, for a screen reader, and as TeX.

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/simpan/internal/infer/formula"
)

// bone is a letter or sign that every copy of a formula has, and where it stands in the text.
type bone struct {
	letter   rune
	from, to int
	inTeX    bool // a dollar sign is open on its line
}

// skeleton returns a text without the blanks and the marks of TeX in which copies differ.
func skeleton(s string) (bones []bone) {
	inTeX := false
	for at := 0; at < len(s); {
		c, size := utf8.DecodeRuneInString(s[at:])
		inTeX = c != '\n' && inTeX != (c == '$')
		if c == '\\' {
			size = min(len(s)-at, max(2, 1+strings.IndexFunc(s[at+1:]+" ", func(c rune) bool { return !isLatin(c) })))
		}
		printed := s[at : at+size]
		if c == '\\' || c > unicode.MaxASCII && !unicode.IsLetter(c) {
			printed = strings.ReplaceAll(formula.Show(formula.Split(printed)), `"`, "")
		}
		for _, letter := range printed {
			if !unicode.IsSpace(letter) && !strings.ContainsRune("$_^{}⦃⦄⁄", letter) {
				bones = append(bones, bone{letter, at, at + size, inTeX})
			}
		}
		at += size
	}
	return bones
}

func isLatin(c rune) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func isAlphanumeric(c rune) bool { return isLatin(c) || '0' <= c && c <= '9' }

// double is a formula that comes twice.
type double struct {
	from, to int
	kept     string
	// marked says that one copy is TeX between dollar signs, and compares that it holds a comparison.
	// Anything else, such as "11", is a double only on a page that has some that compare, or one name doubled often.
	marked, compares bool
}

func findDoubles(s string) (found []double) {
	const longest = 120
	bones := skeleton(s)
	glued := func(i int) bool {
		return i > 0 && i < len(bones) && isAlphanumeric(bones[i-1].letter) && isAlphanumeric(bones[i].letter) && !strings.ContainsAny(s[bones[i-1].to:max(bones[i-1].to, bones[i].from)], " \n$")
	}
	same := func(a, b bone) bool { return a.letter == b.letter }
	for at := 0; at < len(bones); at++ {
		for n := min(longest, (len(bones)-at)/2); n > 0 && !glued(at); n-- {
			copies := 1
			for copies < 3 && at+(copies+1)*n <= len(bones) && slices.EqualFunc(bones[at:at+n], bones[at+copies*n:at+(copies+1)*n], same) {
				copies++
			}
			// A number such as 111 is no three copies.
			if copies == 3 && (glued(at+3*n) || bones[at].letter <= '9' && n < 3) {
				copies--
			}
			end := at + copies*n
			if copies == 1 || glued(end) {
				continue
			}
			d, ok := asDouble(s, bones[end-2*n:end-n], bones[end-n:end])
			if d.from = bones[at].from; ok && (found == nil || found[len(found)-1].to <= d.from) {
				found, at = append(found, d), end-1
				break
			}
		}
	}
	return found
}

func asDouble(s string, first, second []bone) (d double, ok bool) {
	end := func(bones []bone) int {
		to := bones[len(bones)-1].to
		return len(s) - len(strings.TrimLeft(s[to:], "}"))
	}
	if end(first) > second[0].from {
		return d, false
	}
	a, between, b := s[first[0].from:end(first)], s[end(first):second[0].from], s[second[0].from:end(second)]
	d = double{from: first[0].from, to: end(second), kept: b, compares: slices.ContainsFunc(second, func(b bone) bool { return strings.ContainsRune("≤<≥", b.letter) })}
	isFormula := slices.ContainsFunc(first, func(b bone) bool { return isAlphanumeric(b.letter) || b.letter == '…' }) &&
		!slices.ContainsFunc(first, func(b bone) bool { return unicode.Is(unicode.Hangul, b.letter) })
	rest, closed := strings.CutPrefix(strings.TrimLeft(s[d.to:], " "), "$")
	switch {
	case !isFormula || first[0].inTeX || strings.Contains(a+b, "$"):
		return d, false
	case strings.Count(between, "$") == 1 && closed:
		d.kept, d.to, d.marked = strings.TrimSpace(between)+b+"$", len(s)-len(rest), true
	case between != "" && between != "\n":
		return d, false
	case strings.ContainsAny(a, `\_^`):
		d.kept = "$" + a + "$"
	case strings.ContainsAny(b, `\_^`):
		d.kept = "$" + b + "$"
	}
	return d, true
}

// dropDoubles keeps one copy of each formula that the texts of a page have twice.
func dropDoubles(texts []string) {
	all, doubled := make([][]double, len(texts)), false
	typeset, names := strings.ContainsAny(strings.Join(texts, ""), "$`"), map[string]int{}
	for i, s := range texts {
		all[i] = findDoubles(s)
		for _, d := range all[i] {
			if !typeset && len(d.kept) == 1 && isLatin(rune(d.kept[0])) {
				names[d.kept]++
			}
			doubled = doubled || d.compares && !d.marked || names[d.kept] > 3
		}
	}
	for i, s := range texts {
		var single strings.Builder
		at := 0
		for _, d := range all[i] {
			if d.marked || doubled {
				single.WriteString(s[at:d.from] + d.kept)
				at = d.to
			}
		}
		texts[i] = single.String() + s[at:]
	}
}
