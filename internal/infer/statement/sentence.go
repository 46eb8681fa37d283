package statement

import (
	"slices"
	"strings"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/page"
	"example.com/simpan/internal/infer/phrase"
)

// sentence is a sentence with its phrases found.
type sentence struct {
	page.Sentence
	clause
	// laysOut says that it brings in lines or values.
	laysOut bool
	// items are those that it brings in, or else those of the line last spoken of.
	items []*item
}

// clause is a sentence without its brackets, or what one pair of them holds.
type clause struct {
	tokens []formula.Token
	marks  []*mark
}

// mark is a phrase, a word that is in none, or a remark in brackets.
type mark struct {
	phrase.Mark
	stem  string  // of a word
	joins bool    // the word's ending means "and"
	aside *clause // in brackets
	item  *item   // that it describes
	used  bool    // by the layout
}

// The meanings that no file of phrases gives.
const (
	plainWord = "word"
	plainSign = "sign"
	aside     = "aside"
)

// owner is the detail of names that only say whose something is.
const owner = "owner"

// parse lifts the remarks out of some tokens, so that a phrase may run across one.
func parse(tokens []formula.Token, depth int) (c clause) {
	asides := map[int][]*mark{}
	for i := 0; i < len(tokens); i++ {
		if end := closing(tokens, i); end > 0 && depth < 2 && isRemark(tokens[i+1:end]) {
			inner := parse(tokens[i+1:end], depth+1)
			asides[len(c.tokens)] = append(asides[len(c.tokens)], &mark{Mark: phrase.Mark{Meaning: aside}, aside: &inner})
			i = end
			continue
		}
		c.tokens = append(c.tokens, tokens[i])
	}
	phrases := phrase.Find(phrase.Input, c.tokens)
	for at := 0; at < len(c.tokens); {
		m := c.plain(at)
		if len(phrases) > 0 && phrases[0].From == at {
			if !c.isMere(phrases[0]) {
				m = &mark{Mark: phrases[0]}
			}
			phrases = phrases[1:]
		}
		if at == 0 {
			c.marks = append(c.marks, asides[0]...)
		}
		for c.marks = append(c.marks, m); at < m.To; at++ {
			c.marks = append(c.marks, asides[at+1]...)
		}
	}
	if len(c.tokens) == 0 {
		c.marks = asides[0]
	}
	c.joinLetters()
	c.findNames()
	c.findOwners()
	c.joinBounds()
	return c
}

// isMere reports whether a phrase is only the word or sign that it starts with, as a hyphen is no dash.
func (c *clause) isMere(m phrase.Mark) bool {
	t := c.tokens[m.From]
	return m.Is(plainWord) && m.Detail == "" && c.plain(m.From).To == m.To || m.Is("gloss") && t.Is("-") && !t.Spaced && !formula.At(c.tokens, m.To).Spaced
}

// findNames takes a_1 ~ a_n for names and not for a range, and letters that a remark bounds for names and not for an alphabet.
func (c *clause) findNames() {
	for i, m := range c.marks {
		if m.Is("between") && isSubscripted(m.Numbers[0]) && m.Numbers[0].Text == m.Numbers[1].Text && c.tokens[m.From].IsName && c.has("amount") {
			m.Meaning, m.Names = "names", []*formula.Expr{m.Numbers[0], {Op: formula.Dots}, m.Numbers[1]}
		}
		remark := c.at(i + 1).aside
		if !m.Is("values") || m.Detail != "letters" || remark == nil || remark.at(0).Chain == nil {
			continue
		}
		if bounded := slices.Concat(remark.at(0).Chain.Groups...); slices.ContainsFunc(bounded, func(e *formula.Expr) bool { return e.Op == formula.Name && slices.Contains(m.Values, e.Text) }) {
			m.Meaning, m.Detail = "names", ""
			for _, v := range m.Values {
				m.Names = append(m.Names, formula.Named(v))
			}
		}
	}
}

// findOwners tells whose length or sum is meant, where Korean says so with an ending.
func (c *clause) findOwners() {
	for i, m := range c.marks {
		if m.Is("ok") && len(m.Names) > 0 && c.at(i+1).Is("measure") {
			m.Meaning, m.Detail = "names", owner
		}
	}
}

// joinBounds moves the "1 ≤" of "1 ≤ the price ≤ 9" behind its subject, where any other bound stands.
func (c *clause) joinBounds() {
	for i, m := range slices.Backward(slices.Clone(c.marks)) {
		if m.Detail != "before" {
			continue
		}
		words := slices.IndexFunc(c.marks[i+1:], func(m *mark) bool { return !m.Is(plainWord, "type", "measure", "names", "all", "ok", "cases") })
		if words < 1 || !c.at(i+1+words).Is("at-most", "below") {
			m.Meaning = plainSign
			continue
		}
		c.marks = slices.Insert(slices.Delete(c.marks, i, i+1), i+words, m)
	}
}

// joinLetters takes a quoted sign beside an alphabet for a part of it, as in: small letters and "?".
func (c *clause) joinLetters() {
	for _, m := range c.marks {
		if m.Is(plainSign) && c.tokens[m.From].Kind == formula.Quoted && len(c.tokens[m.From].Text) == 1 && c.has("letters") {
			m.Meaning, m.Detail, m.Values = "values", "letters", []string{c.tokens[m.From].Text}
		}
	}
}

func (c *clause) plain(at int) *mark {
	t, to := c.tokens[at], at+1
	if t.Kind == formula.Sign || t.Kind == formula.Quoted {
		return &mark{Mark: phrase.Mark{Meaning: plainSign, From: at, To: to}}
	}
	for t.Kind == formula.Syllable && to < len(c.tokens) && c.tokens[to].Kind == formula.Syllable && !c.tokens[to].Spaced {
		to++
	}
	stem, ending := phrase.Stem(c.tokens[at:to])
	return &mark{Mark: phrase.Mark{Meaning: plainWord, From: at, To: to}, stem: stem, joins: ending.Is("joining")}
}

// closing returns where the bracket that opens at a place closes, or 0.
func closing(tokens []formula.Token, at int) int {
	depth := 0
	for i := at; i < len(tokens) && tokens[at].Is("("); i++ {
		if tokens[i].Is("(") {
			depth++
		} else if tokens[i].Is(")") {
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return 0
}

// isRemark tells words and comparisons in brackets from arithmetic and pairs.
func isRemark(tokens []formula.Token) bool {
	if len(tokens) > 0 && tokens[0].Kind == formula.Quoted {
		return true
	}
	if _, size := formula.Parse(tokens); size == len(tokens) {
		return false
	}
	return slices.ContainsFunc(tokens, func(t formula.Token) bool {
		return t.IsRelation() || t.Kind == formula.Syllable || t.Kind == formula.Word && !t.IsName || t.Is("~")
	})
}

// at returns a mark, or past either end one with no meaning.
func (c *clause) at(i int) *mark {
	if i < 0 || i >= len(c.marks) {
		return new(mark)
	}
	return c.marks[i]
}

func (c *clause) has(meanings ...string) bool {
	return slices.ContainsFunc(c.marks, func(m *mark) bool { return m.Is(meanings...) })
}

func (c *clause) text(m *mark) string { return formula.Show(c.tokens[m.From:m.To]) }

// isFiller reports whether a mark is a word that says nothing.
func (c *clause) isFiller(m *mark) bool {
	return m.Is(plainWord) && (phrase.Whole(phrase.Fillers, c.tokens[m.From:m.To]).To > 0 || phrase.Whole(phrase.Endings, c.tokens[m.From:m.To]).To > 0)
}

// number returns the one number or name that a mark is, or nil.
func (m *mark) number() *formula.Expr {
	switch {
	case m.Is("number", "amount") || m.Is("equals") && m.Detail == "":
		return m.Numbers[0]
	case m.Is("names") && len(m.Names) == 1 && m.Names[0].Op != formula.Dots:
		return m.Names[0]
	}
	return nil
}

// isLetters reports whether a mark speaks of letters, so that a number before it is a length.
func (m *mark) isLetters() bool {
	return m.Is("letters") && m.Detail != "01" || m.Is("type", "values") && strings.HasPrefix(m.Detail, "letter")
}

// isPredicate reports whether a mark says something of the values of its subject.
func (m *mark) isPredicate() bool {
	return m.Is("at-most", "at-least", "below", "above", "between", "equals", "positive", "non-negative", "multiple", "indivisible", "odd", "prime", "real", "places", "digits", "bits",
		"letters", "values", "differs", "distinct", "order", "permutation", "balanced", "symmetric", "times", "occurs", "end", "same-length")
}

// isBound reports whether a mark compares its subject with a number.
func (m *mark) isBound() bool {
	return m.Is("at-most", "at-least", "below", "above", "between", "equals")
}

// isAttached reports whether a mark describes an item that is in the plan.
func (m *mark) isAttached() bool { return m.item != nil && !m.item.dropped }

// headAfter returns the type or the names that an adjective or an amount at a place goes with, or nil.
func (c *clause) headAfter(i int) *mark {
	unknown := 0
	for _, m := range c.marks[i+1:] {
		switch {
		case m.Is("type") || m.isLetters() && c.marks[i].number() != nil:
			return m
		case m.Is("names") && c.marks[i].number() == nil:
			return m
		case m.Is(plainWord):
			if unknown++; unknown > 2 || c.isFiller(m) {
				return nil
			}
		case m.Is("comma") && c.marks[i].isPredicate() && c.at(slices.Index(c.marks, m)+1).isPredicate():
		case !m.isPredicate() && !m.Is("ok", aside):
			return nil
		}
	}
	return nil
}
