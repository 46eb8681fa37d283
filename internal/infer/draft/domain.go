package draft

// The values of a field: as claimed, or else as the samples suggest.

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
	"example.com/simpan/internal/shape/syntax"
)

const allDigits = "0123456789"

// domain is the values of a field, as a shape writes them.
type domain struct {
	text    string
	words   []string
	guessed bool
}

func (w *writer) about(op formula.Op, f *Field) (found []fact) {
	for _, c := range w.facts {
		if c.Op == op && f.is(c.Args[0]) && len(c.Args[0].Args) == 0 {
			found = append(found, c)
		}
	}
	return found
}

func (w *writer) isReal(f *Field) bool { return len(w.about(Real, f)) > 0 || f.places() > 0 }

// isWord reports whether the field's values are text.
func (w *writer) isWord(f *Field) bool {
	if f.counts {
		return false
	}
	measured := func(e *formula.Expr) bool { return e.Op == formula.Length && f.is(e.Args[0]) && !f.Open }
	if f.Letters != nil || f.Type >= layout.Word || len(w.about(Letters, f)) > 0 || slices.ContainsFunc(w.facts, func(c fact) bool { return c.Has(measured) }) {
		return true
	}
	return !f.isNumeric() && !w.isBig(f)
}

// digits returns how many digits the field's numbers may have, if its bound is a constant.
func (w *writer) digits(f *Field) (most float64, words string) {
	for _, c := range w.facts {
		if c.Op != Less && c.Op != AtMost || !f.is(c.Args[0]) {
			continue
		}
		power, _ := c.Args[1].Offset()
		if v, ok := c.Args[1].Constant(); ok && !math.IsInf(v, 0) {
			return math.Log10(v), c.words
		} else if ok && power.Op == "^" {
			base, _ := power.Args[0].Constant()
			exponent, _ := power.Args[1].Constant()
			return exponent * math.Log10(base), c.words
		}
	}
	return 0, ""
}

// isBig reports whether the field's numbers may pass 64 bits.
func (w *writer) isBig(f *Field) bool {
	digits, _ := w.digits(f)
	return digits > 18.97
}

func (w *writer) domain(f *Field) domain {
	choices := w.about(In, f)
	isLetter := func(e *formula.Expr) bool { return len(e.Text) == 1 }
	spelt := f.Letters != nil || slices.ContainsFunc(f.Values, func(v string) bool { return len(v) > 1 })
	switch {
	case len(choices) > 0 && (!spelt || !w.isWord(f) || slices.ContainsFunc(choices[0].Args[1:], func(e *formula.Expr) bool { return !isLetter(e) })):
		return w.choices(f, choices[0])
	case w.isBig(f):
		return w.bigNumber(f)
	case w.isWord(f):
		return w.word(f)
	}
	return w.number(f)
}

func (w *writer) choices(f *Field, c fact) domain {
	var texts []string
	for _, e := range c.Args[1:] {
		_, err := strconv.ParseInt(e.Text, 10, 64)
		switch {
		case e.Op == Range:
			texts = append(texts, w.print(e.Args[0], f)+".."+w.print(e.Args[1], f))
		case e.Op == formula.Text && err == nil && !w.isWord(f):
			texts = append(texts, e.Text)
		default:
			texts = append(texts, w.print(e, f))
		}
	}
	w.condition(f, true)
	return domain{text: strings.Join(texts, " | "), words: []string{c.words}}
}

// condition makes conditions of the comparisons that a field's domain does not hold.
func (w *writer) condition(f *Field, constantsToo bool) {
	for _, e := range w.edges {
		_, low := e.low.Constant()
		_, high := e.high.Constant()
		if w.lastField(e.Expr) == f && (constantsToo || !low && !high) && e.low.Op != formula.Length && e.high.Op != formula.Length {
			w.conditioned[e.Expr] = true
		}
	}
}

func (w *writer) bigNumber(f *Field) domain {
	digits, words := w.digits(f)
	least, stated := w.extreme(f.Expr(), -1, 0), w.limit(f.Expr(), -1).Expr != nil
	d := domain{fmt.Sprintf("[1-9][0-9]{0..%d}", int(min(digits, 1e6)+1e-9)-1), []string{words}, least > 1 || !stated}
	switch {
	case least < 0 && stated:
		d.text = `"0" | "-"{0..1} ` + d.text
	case least == 0 || slices.Contains(f.Values, "0"):
		d.text = `"0" | ` + d.text
	}
	w.unsayable = w.unsayable || slices.ContainsFunc(w.about(Letters, f), func(c fact) bool { return c.Text != allDigits })
	for _, e := range w.edges {
		other := w.subject(e.low)
		if other == f {
			other = w.subject(e.high)
		}
		// As text, such numbers do not compare by their size.
		w.unsayable = w.unsayable || other != nil && e.Has(f.is)
	}
	return d
}

// alphabet returns the letters that a field's words may hold.
func (w *writer) alphabet(f *Field) (d domain) {
	letters := ""
	for _, c := range w.about(Letters, f) {
		letters, d.words = letters+c.Text, append(d.words, c.words)
	}
	for _, c := range w.about(In, f) {
		for _, e := range c.Args[1:] {
			letters += e.Text
		}
		d.words = append(d.words, c.words)
	}
	lo, hi := w.limit(f.Expr(), -1), w.limit(f.Expr(), 1)
	if lo.Expr != nil || hi.Expr != nil {
		from, to := max(0, w.extreme(f.Expr(), -1, 0)), w.extreme(f.Expr(), 1, 0)
		if w.unsayable = w.unsayable || !(from <= to && (to <= 9 || math.IsInf(to, 1))); from <= to && to <= 9 {
			letters, d.words = allDigits[int(from):int(to)+1], slices.Concat(lo.words, hi.words)
		}
	}
	w.condition(f, false)
	if len(w.about(Letters, f)) > 0 && len(w.about(In, f)) > 0 && len(w.about(In, f)[0].Args) > 2 {
		letters = "" // a list of letters is more exact than their kind
		for _, e := range w.about(In, f)[0].Args[1:] {
			letters += e.Text
		}
	}
	// "Digits" may be only the 0 and 1 that other words explain.
	if seen := strings.Join(f.Values, ""); letters == "" || letters == allDigits && len(seen) > 8 && strings.Trim(seen, "01") == "" {
		letters, d.guessed = w.guessLetters(f), true
	}
	if f.Type == layout.Line {
		letters, d.guessed = letters+" ", d.guessed || !strings.Contains(letters, " ")
	} else if len(f.Values) > 0 || f.IsList() {
		letters = strings.ReplaceAll(letters, " ", "")
	}
	d.text = syntax.Alphabet(string(slices.Compact(slices.Sorted(slices.Values([]byte(letters))))))
	return d
}

func (w *writer) word(f *Field) domain {
	d := w.alphabet(f)
	shortest, longest := f.lengths()
	switch {
	case f.Letters != nil:
		d.text += "{" + w.print(w.Resolve(f.Letters, f), f) + "}"
	case longest <= 1 && (f.Type == layout.Letter || len(w.about(In, f)) > 0 || longest == 1 && !d.guessed && f.Type != layout.Word) && w.limit(formula.Apply(formula.Length, f.Expr()), 1).Expr == nil:
	case w.Indexes == LikelyIndexes && w.limit(formula.Apply(formula.Length, f.Expr()), 1).Expr == nil && w.lengthOf(f) != nil:
		d.text, d.guessed = d.text+"{"+w.lengthOf(f).Name+"}", true
	default:
		least, most := 1, roundUp(int64(longest))
		if shortest == longest && (len(f.Values) > 2 || longest == 1) && w.Indexes != Unbound {
			least, most = shortest, int64(shortest)
		}
		length := w.span(f, formula.Apply(formula.Length, f.Expr()), least, most)
		d = domain{d.text + "{" + length.text + "}", append(d.words, length.words...), d.guessed || length.guessed}
	}
	return d
}

// span returns the range of a length. It starts at 1 unless a claim says otherwise.
func (w *writer) span(f *Field, subject *formula.Expr, least int, most int64) domain {
	lo, hi := w.limit(subject, -1), w.limit(subject, 1)
	d := domain{words: slices.Concat(lo.words, hi.words), guessed: hi.Expr == nil}
	from, to := strconv.Itoa(least), strconv.FormatInt(most, 10)
	if hi.Expr != nil {
		from, to = "1", w.print(hi.Expr, f)
	}
	if lo.Expr != nil && w.extreme(lo.Expr, 1, 0) > 0 {
		from = w.print(lo.Expr, f)
	}
	if lo.Expr != nil && hi.Expr != nil && lo.Op == formula.Max && hi.Op == formula.Min && lo.Args[0].String() == hi.Args[0].String() && lo.Args[1].String() == hi.Args[1].String() {
		from = w.print(lo.Args[1], f) // two lengths that are both said to be its own
		to = from
	}
	if d.text = from + ".." + to; from == to && !f.Open {
		d.text = to
	}
	return d
}

func (w *writer) number(f *Field) domain {
	lo, hi := w.limit(f.Expr(), -1), w.limit(f.Expr(), 1)
	d := domain{words: slices.Concat(lo.words, hi.words), guessed: lo.Expr == nil || hi.Expr == nil}
	if lo.Expr == nil && hi.Expr != nil && w.CountsCases(f) {
		d.guessed = false
	}
	least, most := w.guessRange(f, lo.Expr, hi.Expr)
	from, to := w.print(least, f), w.print(most, f)
	if places := f.places(); w.isReal(f) {
		stated := slices.IndexFunc(w.about(Real, f), func(c fact) bool { return len(c.Args) > 1 })
		if stated >= 0 {
			c := w.about(Real, f)[stated]
			v, _ := c.Args[1].Constant()
			places, d.words = int(min(v, 18)), append(d.words, c.words)
		}
		d.guessed = d.guessed || stated < 0
		if v, ok := most.Constant(); ok {
			to = strconv.FormatFloat(v, 'f', max(places, 1), 64)
		} else if v, ok := least.Constant(); ok {
			from = strconv.FormatFloat(v, 'f', max(places, 1), 64)
		}
	}
	if d.text = from + ".." + to; from == to {
		d.text = to
	}
	return d
}
