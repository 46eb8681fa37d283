package phrase

import (
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/infer/formula"
)

// Mark is a phrase that was found in a sentence.
type Mark struct {
	Meaning, Detail string
	From, To        int // in the sentence's tokens
	Slots
}

// Slots are what a phrase holds of the statement's own.
type Slots struct {
	Numbers []*formula.Expr // of <n>
	Names   []*formula.Expr // of <names>, with their dots
	Values  []string        // of <value>
	Chain   *formula.Chain  // of <chain>
}

// Is reports whether m has one of some meanings.
func (m Mark) Is(meanings ...string) bool { return slices.Contains(meanings, m.Meaning) }

type matcher struct {
	*grammar
	tokens []formula.Token
	lower  []string
	parsed []parsed // by place
	steps  int
}

type parsed struct {
	*formula.Expr
	size int
	done bool
}

func newMatcher(tokens []formula.Token) *matcher {
	m := &matcher{grammar: loaded(), tokens: tokens, parsed: make([]parsed, len(tokens)+1)}
	for _, t := range tokens {
		text := strings.ToLower(t.Text)
		if t.Kind == formula.Quoted {
			text = ""
		}
		m.lower = append(m.lower, text)
	}
	return m
}

// Find returns the phrases of a sentence, from the left, taking the longest at
// each place. Of two that are as long, the earlier rule wins.
func Find(group Group, tokens []formula.Token) (marks []Mark) {
	m := newMatcher(tokens)
	for at := 0; at < len(tokens); at++ {
		if m.inWord(at) {
			continue
		}
		if mark := m.longest(group, at); mark.To > at {
			marks, at = append(marks, mark), mark.To-1
		}
	}
	return marks
}

// Whole returns the phrase that some tokens are, or the zero Mark.
func Whole(group Group, tokens []formula.Token) Mark {
	if mark := newMatcher(tokens).longest(group, 0); mark.To == len(tokens) {
		return mark
	}
	return Mark{}
}

// inWord reports whether a place is between two syllables of one word.
func (m *matcher) inWord(at int) bool {
	t := formula.At(m.tokens, at)
	return t.Kind == formula.Syllable && !t.Spaced && formula.At(m.tokens, at-1).Kind == formula.Syllable
}

func (m *matcher) longest(group Group, from int) (best Mark) {
	if from >= len(m.lower) {
		return best
	}
	rules, spelt := m.starting[opening{group, m.lower[from]}]
	if !spelt {
		rules = m.starting[opening{group, ""}]
	}
	var r rule
	found := func(to int, slots Slots) {
		if to > max(from, best.To) && (!m.inWord(to) || group == numbers) {
			best = Mark{r.meaning, r.detail, from, to, slots}
		}
	}
	for _, r = range rules {
		m.sequence(r.parts, from, Slots{}, found)
	}
	return best
}

// match calls found for each way in which p matches at a place.
func (m *matcher) match(p *pattern, at int, slots Slots, found func(int, Slots)) {
	switch p.kind {
	case literal:
		if m.has(p, at) {
			found(at+1, slots)
		}
	case stem:
		for t := formula.At(m.tokens, at); t.Kind == formula.Syllable && !t.Spaced; t = formula.At(m.tokens, at) {
			at++
		}
		found(at, slots)
	case choice:
		for _, option := range p.parts {
			m.sequence(option.parts, at, slots, found)
		}
	default:
		m.slot(p.text, at, slots, found)
	}
}

func (m *matcher) has(p *pattern, at int) bool { return at < len(m.lower) && m.lower[at] == p.text }

func (m *matcher) sequence(parts []*pattern, at int, slots Slots, found func(int, Slots)) {
	for ; len(parts) > 0 && parts[0].kind == literal; parts, at = parts[1:], at+1 {
		if !m.has(parts[0], at) {
			return
		}
	}
	if len(parts) == 0 {
		found(at, slots)
		return
	}
	m.match(parts[0], at, slots, func(to int, slots Slots) { m.sequence(parts[1:], to, slots, found) })
}

func (m *matcher) slot(name string, at int, slots Slots, found func(int, Slots)) {
	// Past this, what is left of a long list stays outside any phrase, and so unread.
	const stepsPerToken = 600
	if m.steps += 1 + len(slots.Values) + len(slots.Names); m.steps > stepsPerToken*(len(m.tokens)+20) {
		return
	}
	t := formula.At(m.tokens, at)
	switch name {
	case "<n>":
		if e, size := m.number(at); e != nil {
			slots.Numbers = append(slices.Clip(slots.Numbers), e)
			found(at+size, slots)
		}
	case "<digits>":
		if t.Kind == formula.Digits {
			slots.Numbers = append(slices.Clip(slots.Numbers), &formula.Expr{Op: formula.Number, Text: t.Text})
			found(at+1, slots)
		}
	case "<name>":
		if e, size := m.name(at); e != nil {
			slots.Names = append(slices.Clip(slots.Names), e)
			found(at+size, slots)
		}
	case "<value>", "<quoted>", "<shown>", "<bare>":
		if text, size := m.valueFor(name, at); size > 0 {
			slots.Values = append(slices.Clip(slots.Values), text)
			found(at+size, slots)
		}
	case "<ordinal>":
		if word := m.longest(ordinals, at); word.To > at {
			slots.Numbers = append(slices.Clip(slots.Numbers), &formula.Expr{Op: formula.Number, Text: word.Meaning})
			found(word.To, slots)
		}
	case "<chain>":
		if chain, size := formula.ParseChain(m.tokens[at:]); chain != nil {
			slots.Chain = chain
			found(at+size, slots)
		}
	case "<word>":
		if t.Kind == formula.Word && !t.IsName {
			found(at+1, slots)
		} else if t.Kind == formula.Syllable && !m.inWord(at) {
			m.match(&pattern{kind: stem}, at+1, slots, found)
		}
	case "<end>":
		if at == len(m.tokens) || at == len(m.tokens)-1 && t.Is(".") {
			found(at, slots)
		}
	default:
		m.match(m.named[name], at, slots, found)
	}
}

// number reads an expression, or a number in words.
func (m *matcher) number(at int) (*formula.Expr, int) {
	p := m.parsed[at]
	if !p.done {
		p.Expr, p.size = formula.Parse(m.tokens[at:])
		if p.Expr != nil && p.Op == formula.Text {
			if v, err := strconv.Atoi(p.Text); err == nil {
				p.Expr = formula.Int(v)
			}
		}
		if p.Expr != nil && (p.Op == formula.Text || p.Op == formula.Dots || p.Op == formula.Tuple || p.Op == formula.Set) {
			p.Expr = nil
		}
		if word := m.longest(numbers, at); word.To > at {
			p.Expr, p.size = &formula.Expr{Op: formula.Number, Text: word.Meaning}, word.To-at
		}
		p.done = true
		m.parsed[at] = p
	}
	return p.Expr, p.size
}

// name reads one item of a list of names: a name, its size, a tuple, or dots.
func (m *matcher) name(at int) (e *formula.Expr, size int) {
	if formula.At(m.tokens, at).Is("(", "|", "…", "{") {
		e, size = formula.Parse(m.tokens[at:])
		if e == nil || e.Op != formula.Dots && !e.Has(func(e *formula.Expr) bool { return e.Op == formula.Name }) {
			return nil, 0
		}
	} else {
		e, size = formula.ParseName(m.tokens[at:])
	}
	// A name that a comparison follows belongs to that.
	if next := formula.At(m.tokens, at+size); next.IsRelation() && !m.isChoice(at+size) {
		return nil, 0
	}
	return e, size
}

// isChoice reports whether an equals sign has alternatives after it, as in "c = 0 or 1".
func (m *matcher) isChoice(at int) bool {
	after := formula.At(m.tokens, at+2)
	return m.tokens[at].Is("=") && (after.Kind == formula.Word || after.Kind == formula.Syllable) && !after.IsName
}

// valueFor reads a value, if it is of the sort that a slot takes.
func (m *matcher) valueFor(slot string, at int) (string, int) {
	t, next := formula.At(m.tokens, at), formula.At(m.tokens, at+1)
	switch alone := len(t.Text) == 1 && (next.Kind == formula.Sign || next.Text == "and"); {
	case slot == "<bare>" && t.Kind == formula.Word && !t.IsName:
		return t.Text, 1
	case slot == "<value>", slot != "<bare>" && t.Kind == formula.Quoted, slot == "<shown>" && alone:
		return m.value(at)
	}
	return "", 0
}

// value reads fixed text: a quotation, a number, or a letter or sign that copying left bare.
func (m *matcher) value(at int) (string, int) {
	t, next := formula.At(m.tokens, at), formula.At(m.tokens, at+1)
	switch {
	case t.Kind == formula.Quoted:
		return t.Text, 1
	case t.Is("…"):
		return t.Text, 1
	case t.Is("-") && next.Kind == formula.Digits && !next.Spaced:
		return "-" + next.Text, 2
	case next.Is("_", "^", "×") || next.IsRelation():
	case t.Kind == formula.Digits:
		return t.Text, 1
	case t.Formula > 0:
	case t.Kind == formula.Word && (len(t.Text) == 1 && t.IsName || len(t.Text) < 5 && t.Text == strings.ToUpper(t.Text)):
		return t.Text, 1
	case t.Is("#", ".", "?", "*", "+", "-", "@", "(", ")", "<", ">") && t.Spaced && (next.Spaced || next.Kind == formula.Sign || next.Kind == formula.Syllable && !t.Is("(")):
		return t.Text, 1
	}
	return "", 0
}

// Stem returns a word in lower case and without its ending, so that two mentions of a noun are equal.
func Stem(word []formula.Token) (stem string, ending Mark) {
	if word[0].Kind == formula.Word {
		return strings.TrimSuffix(strings.ToLower(word[0].Text), "s"), ending
	}
	// A noun that the phrases know may end as if it had an ending.
	for size := 1; size < len(word) && Whole(Parts, word).To == 0; size++ {
		if ending = Whole(Endings, word[size:]); ending.To > 0 {
			return formula.Show(word[:size]), ending
		}
	}
	return formula.Show(word), Mark{}
}
