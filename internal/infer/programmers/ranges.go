package programmers

// Bounds, in signs and in words.

import (
	"slices"
	"strconv"
	"strings"
)

const (
	atom = `(?:\d+(?:\.\d+)?|` + sign + `)`
	// expression is what a bound can be.
	expression = `-?` + atom + `(?:\s*[-+*/^]\s*` + atom + `)*`
)

// termOf reads an expression. It fails for one that speaks of several quantities at once, or of none that is known.
func (r *reader) termOf(text string) (t term, ok bool) {
	if value, isConstant := constant(text); isConstant {
		return term{text: strconv.FormatInt(value, 10)}, true
	}
	ok = !strings.Contains(text, ".")
	t.text = pattern(sign).ReplaceAllStringFunc(strings.ReplaceAll(text, " ", ""), func(sign string) string {
		quantities := r.mentionAt(sign).bounded(false)
		if ok = ok && len(quantities) == 1; !ok {
			return ""
		}
		t.uses = append(t.uses, quantities[0])
		return quantities[0].field
	})
	return t, ok
}

// readChains takes those such as 1 ≤ k ≤ a의 길이 < 100.
func (r *reader) readChains() {
	const link = `(?:` + expression + `|\b[A-Za-z]\w*)`
	chains := pattern(link+`(?:\s*[≤<=≥>]\s*`+link+`)+`).FindAllString(r.text, -1)
	for _, chain := range chains {
		links, signs := pattern(`\s*[≤<=≥>]\s*`).Split(chain, -1), pattern(`[≤<=≥>]`).FindAllString(chain, -1)
		if strings.ContainsAny(chain, "≥>") {
			slices.Reverse(links)
			slices.Reverse(signs)
		}
		for i, link := range links {
			if !pattern(`^` + sign + `$`).MatchString(link) {
				r.missed = r.missed || pattern(`[A-Za-z]`).MatchString(link) || !pattern(`^`+sign+`$|[≤<=≥>]\s*`+sign+`\s*([≤<=≥>]|$)|^`+sign+`\s*[≤<=≥>]`).MatchString(chain)
				continue
			}
			quantities := r.mentionAt(link).bounded(false)
			r.missed = r.missed || len(quantities) == 0
			for _, q := range quantities {
				r.boundFrom(q, links, signs, i, -1)
				r.boundFrom(q, links, signs, i, +1)
			}
		}
	}
	if m := pattern(`(` + expression + `)\s*([≤<])[^≤<\x{e000}-\x{f8ff}]*\p{Hangul}[^≤<\x{e000}-\x{f8ff}]*([≤<])\s*(` + expression + `)`).FindStringSubmatch(r.text); m != nil {
		r.bound(nil, atLeast, m[1], int64(strings.Count(m[2], "<")))
		r.bound(nil, atMost, m[4], -int64(strings.Count(m[3], "<")))
	} else if len(chains) == 0 && strings.ContainsAny(r.text, "≤≥") {
		r.missed = true
	}
}

// boundFrom goes along a chain from q, which is at a link, to the nearest link that can be its bound.
func (r *reader) boundFrom(q *quantity, links, signs []string, at, step int) {
	kind, gap, isEqual := map[int]factKind{-1: atLeast, +1: atMost}[step], int64(0), true
	for i := at + step; 0 <= i && i < len(links); i += step {
		between := signs[min(i, i-step)]
		if isEqual = isEqual && between == "="; between == "<" || between == ">" {
			gap -= int64(step)
		}
		t, ok := r.termOf(links[i])
		if !ok || pattern(`[A-Za-z]`).MatchString(links[i]) || slices.ContainsFunc(t.uses, func(other *quantity) bool { return !other.comesBefore(q, step, isEqual) }) {
			continue
		}
		if isEqual {
			kind = equals
		}
		r.add(kind, t.plus(gap), q)
		r.facts[len(r.facts)-1].isImplied = i != at+step
		return
	}
}

// comesBefore decides which of two related quantities is chosen first, and bounds the other. step is +1 if q is the greater.
func (q *quantity) comesBefore(other *quantity, step int, isEqual bool) bool {
	switch {
	case q == other:
		return false
	case q.column > 0 && q.owner == other.owner:
		return q.column < other.column
	case !q.isSingle() || !other.isSingle():
		return q.isSingle()
	case isEqual && q.isLength != other.isLength:
		return other.isLength
	case isEqual:
		return step < 0
	}
	return step > 0
}

// bound adds a fact, or an unnamed one if nothing is named.
func (r *reader) bound(named []*quantity, kind factKind, text string, offset int64) {
	t, ok := r.termOf(text)
	switch {
	case !ok:
		r.missed = true
	case named == nil:
		r.unnamed = append(r.unnamed, &fact{kind: kind, term: t.plus(offset), sentence: r.source})
	default:
		r.add(kind, t.plus(offset), named...)
	}
}

// A wording is one way to say a bound. Its groups are the bound, and perhaps an upper one.
type wording struct {
	expression string
	kind       factKind
	offset     int64
}

func wordings() []wording {
	const bound, unit = `(` + expression + `)`, `\s*(?:[a-zA-Z%]{1,2}|\p{Hangul}{1,2})??\s*`
	return []wording{
		{bound + unit + `이상`, atLeast, 0}, {bound + unit + `초과`, atLeast, 1}, {bound + unit + `이하`, atMost, 0}, {bound + unit + `미만`, atMost, -1},
		{bound + unit + `보다 ?(?:크거나 같|같거나 [크큽큰])`, atLeast, 0}, {bound + unit + `보다 ?(?:작거나 같|같거나 작)`, atMost, 0},
		{bound + unit + `보다 ?(?:큽|큰|크[고며다])`, atLeast, 1}, {bound + unit + `보다 ?작[습은고으다]`, atMost, -1},
		{bound + unit + `[을를] ?넘기?지`, atMost, 0}, {`최대\s*` + bound, atMost, 0}, {`최소\s*` + bound, atLeast, 0},
		{bound + unit + `(?:~|부터|에서)\s*` + bound, atLeast, 0}, {bound + `\s*[과와]\s*` + bound + `\s*사이`, atLeast, 0},
		{bound + `\s*[과와] ?(?:같|동일)`, equals, 0}, {bound + `\s*보다 1 ?(?:작|적|짧)`, equals, -1}, {bound + `\s*보다 1 ?(?:크|큽|많|깁)`, equals, 1},
		{`(?:길이[가는]?|` + sign + `[는은가이])\s*(?:항상|모두)?\s*` + bound + `\s*(?:인\s|입니다|이다|이며|이고|\.?$)`, equals, 0}, {bound + `\s*(?:글자|자리)[로의]`, equals, 0},
	}
}

// readRanges takes the bounds that are in words. Each is of the last subject before it.
func (r *reader) readRanges() {
	text := pattern(`"[^"]*"`).ReplaceAllString(r.text, `""`)
	hasLeast := pattern(`이상|초과|보다 ?[크큰]|최소|~|부터|사이|[≤<]`).MatchString(text)
	for _, w := range wordings() {
		for _, at := range pattern(w.expression).FindAllStringSubmatchIndex(text, -1) {
			subject, isNamed := r.subjectBefore(text[:at[2]], text[at[3]:])
			if isNamed && len(subject) == 0 || w.kind == atLeast && pattern(`^\S{0,6} ?이상[의인]? ?(?:\S+ )?(?:경우|있|존재|포함|담겨|등장|주어)`).MatchString(text[at[3]:]) {
				r.missed = r.missed || !pattern(`중복|같은`).MatchString(text)
				continue
			}
			if len(at) > 4 && pattern(`문자`).MatchString(text[at[1]:]) && !strings.Contains(text[:at[0]], "길이") {
				continue // a range of digits
			}
			r.bound(subject, w.kind, text[at[2]:at[3]], w.offset)
			if len(at) > 4 {
				r.bound(subject, atMost, text[at[4]:at[5]], 0)
			}
			if w.kind == atMost && !hasLeast && pattern(`자연수|양의 정수`).MatchString(text) {
				r.bound(subject, atLeast, "1", 0)
			}
		}
	}
	if m := pattern(`(` + sign + `)[는은]\s*(` + atom + `)\s*[x*X]\s*(` + atom + `)`).FindStringSubmatch(text); m != nil && r.topic != nil && len(r.topic.lengths) > 1 {
		for level, size := range m[2:] {
			if t, ok := r.termOf(size); ok && !slices.Contains(t.uses, r.topic.lengths[level]) {
				r.add(equals, t, r.topic.lengths[level])
			}
		}
	}
}

// subjectBefore returns the quantities that a bound is of, given the words on both sides of it.
func (r *reader) subjectBefore(before, after string) (_ []*quantity, isNamed bool) {
	subjects := pattern(`(`+sign+`)\s*(?:[은는이가:]|에는|\s\p{Hangul})`).FindAllStringSubmatchIndex(before+" ", -1)
	if len(subjects) == 0 {
		subjects = pattern(`(`+sign+`)`).FindAllStringSubmatchIndex(before, 1)
	}
	if len(subjects) == 0 {
		return nil, false
	}
	last := subjects[len(subjects)-1]
	m, since := r.mentionAt(before[last[2]:]), strings.ReplaceAll(before[last[3]:], "각각", "")
	if strings.HasPrefix(since, "의 ") && !pattern(`길이|크기|범위`).MatchString(since) { // some part of it that has no name
		return nil, false
	}
	if elements := pattern(`원소|요소|각 `).FindAllStringIndex(since, -1); elements != nil {
		m.inward, since = m.inward+1, since[elements[len(elements)-1][0]:]
	}
	ofLength := pattern(`길이|크기`).MatchString(since) || pattern(`^\s*(개|글자)`).MatchString(after)
	if ofLength && len(m.quantities) == 1 && m.quantities[0].isLength && strings.Contains(since, "원소") {
		m.quantities = []*quantity{m.quantities[0].owner.value}
	} else if !ofLength && pattern(`^(원소|요소|각 )`).MatchString(since) {
		m.quantities = valuesOf(m.quantities)
	}
	return m.bounded(ofLength), true
}
