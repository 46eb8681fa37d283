package decklog

import (
	"slices"
	"strconv"
	"strings"
)

// columns says which rows hold cards, and which of their words are the cards.
type columns struct {
	*vocabulary
	lists bool    // the cards are in lists, not on bare lines
	pairs bool    // each list is one card, as (12, 3)
	usual pattern // of a row of cards
	// cells marks the cells of cards under a header. Without one, a number of
	// words go from each end of a row.
	cells       []bool
	lead, trail int
}

// A pattern is a row's longest run of cards, and the words on each side of it.
type pattern struct {
	before, run, after int
	labelled           bool
}

func (c *columns) patternOf(r *row) (s pattern, cards int) {
	run := 0
	for i := range r.tokens {
		if !c.has(&r.tokens[i]) {
			run = 0
			continue
		}
		cards++
		run++
		if run > s.run {
			s.before, s.run = i+1-run, run
		}
	}
	s.after, s.labelled = len(r.tokens)-s.before-s.run, r.labelled
	return s, cards
}

// learnColumns also empties the title rows that could pass for cards.
func learnColumns(rows []row, v *vocabulary) *columns {
	c := &columns{vocabulary: v}
	c.learnPattern(rows)
	var body []*row
	var header []token
	for i := range rows {
		switch r := &rows[i]; {
		case len(body) == 0 && c.isTitle(r, rows[i+1:]):
			header, r.tokens = r.tokens, nil
		case c.holdsCards(r):
			body = append(body, r)
		case len(body) == 0 && !r.list:
			header = r.tokens
		}
	}
	switch {
	case len(body) == 0:
	case c.lists && arePairs(body):
		c.pairs = true
	case !c.lists && c.readHeader(header, body):
	default:
		c.learnMargins(body)
	}
	return c
}

// learnPattern lets each card vote for the pattern of its row.
func (c *columns) learnPattern(rows []row) {
	var inLists, onLines int
	for i := range rows {
		s, _ := c.patternOf(&rows[i])
		inLists += s.run * count(rows[i].list)
		onLines += s.run * count(!rows[i].list)
	}
	c.lists = inLists >= onLines
	votes := map[pattern]int{}
	for i := range rows {
		if s, _ := c.patternOf(&rows[i]); rows[i].list == c.lists {
			votes[s] += s.run
			if votes[s] > votes[c.usual] {
				c.usual = s
			}
		}
	}
}

// holdsCards tells cards, even damaged ones, from titles, headers and headings.
func (c *columns) holdsCards(r *row) bool {
	s, cards := c.patternOf(r)
	others := len(r.tokens) - cards
	switch {
	case cards == 0:
		return false
	case r.list != c.lists:
		return !r.beside && others == 0 && cards >= max(3, c.usual.run)
	case s.labelled && !c.usual.labelled && cards <= 2, s.labelled && cards == 1 && c.usual.run > 2: // "Seed: 7"
		return false
	case s.before == c.usual.before && s.after == c.usual.after && 2*s.run >= c.usual.run,
		s.run > 1 && cards > 2 && 2*cards > c.usual.run:
		return true
	default:
		// A number is at home in a title; a playing card is not.
		return others < cards+count(c.classes[playing])
	}
}

// isTitle recognises a first row that looks like cards but is not: a count of
// the decks, a header that numbers the columns, or one of words that no deck has.
func (c *columns) isTitle(r *row, rest []row) bool {
	if r.list || len(rest) == 0 || len(r.tokens) == 0 {
		return false
	}
	if c.open {
		return len(rest) > 1 && !slices.ContainsFunc(r.tokens, func(t token) bool { return t.isText() && occurs(t.text, rest) })
	}
	s, _ := c.patternOf(r)
	run, next := r.tokens[s.before:][:s.run], rest[0].tokens
	if s.run == 0 || run[0].class != number {
		return s.run > 1 && areColumnNames(run)
	}
	if len(r.tokens) <= 2 && c.usual.run >= 10 && len(next) > 2 {
		return true
	}
	nextPattern, _ := c.patternOf(&rest[0])
	return s.run > 2 && run[0].value <= 1 && areSteps(run, isOne) && nextPattern.run > s.run && r.tokens[s.before].cell > 0
}

// areColumnNames tells c1, c2, c3 from the first three clubs.
func areColumnNames(run []token) bool {
	for i, t := range run {
		if t.text != strings.TrimSuffix(run[0].text, "1")+strconv.Itoa(i+1) {
			return false
		}
	}
	return true
}

func occurs(word string, rows []row) bool {
	return slices.ContainsFunc(rows, func(r row) bool {
		return slices.ContainsFunc(r.tokens, func(t token) bool { return t.text == word })
	})
}

// areSteps reports whether the tokens are numbers, each a fitting step from the last.
func areSteps(tokens []token, fits func(step int) bool) bool {
	for i, t := range tokens {
		if t.class != number || i > 0 && !fits(int(t.value)-int(tokens[i-1].value)) {
			return false
		}
	}
	return true
}

func isOne(step int) bool { return step == 1 }

// arePairs tells cards written as two numbers from deals of two cards: they come
// in lists of their own, or make up one whole grid.
func arePairs(body []*row) bool {
	firsts, seconds, both := map[uint16]bool{}, map[uint16]bool{}, map[[2]uint16]bool{}
	groups := 1
	for i, r := range body {
		if !isPair(r.tokens) {
			return false
		}
		a, b := r.tokens[0].value, r.tokens[1].value
		firsts[a], seconds[b], both[[2]uint16{a, b}] = true, true, true
		groups += count(i > 0 && r.gap > noGap)
	}
	return groups > 1 && len(body) >= 3*groups || len(body) > 3 && len(body) == len(both) && len(both) == len(firsts)*len(seconds)
}

// readHeader picks the cells that are named alike, as card1, card2…, or else
// the one that holds the deck or is called "card".
func (c *columns) readHeader(header []token, body []*row) bool {
	if len(header) < 2 {
		return false
	}
	width := int(header[len(header)-1].cell) + 1
	stems, sizes := make([]string, width), make([]int, width)
	for _, t := range header {
		stems[t.cell] += " " + strings.ToLower(strings.Trim(t.text, digits+"_#"))
	}
	for _, t := range body[0].tokens {
		if int(t.cell) >= width {
			return false
		}
		sizes[t.cell] += count(c.has(&t))
	}
	stem, alike := commonest(stems, func(s string) string { return s })
	largest := slices.Index(sizes, slices.Max(sizes))
	c.cells = make([]bool, width)
	switch {
	case width > 1 && sizes[largest] > 2:
		c.cells[largest] = true
	case alike > 1 && stem != "" && 2*alike >= c.usual.run:
		for i := range stems {
			c.cells[i] = stems[i] == stem
		}
	case width > 1 && slices.Contains(stems, " card") && !c.classes[playing]:
		c.cells[slices.Index(stems, " card")] = true
	default:
		c.cells = nil
	}
	return c.cells != nil
}

// learnMargins drops the words around the cards, and then any numbers whose
// removal makes the rows agree, or that count the rows.
func (c *columns) learnMargins(body []*row) {
	const most = 3
	lead, trail := c.usual.before, c.usual.after
	cut := func(moreLead, moreTrail int) (decks [][]token) {
		c.lead, c.trail = lead+moreLead, trail+moreTrail
		for _, r := range body[:min(len(body), 200)] {
			decks = append(decks, c.cards(r))
		}
		return decks
	}
	for extra := range 2*most + 1 {
		for moreLead := min(extra, most); moreLead >= max(0, extra-most); moreLead-- {
			if agree(cut(moreLead, extra-moreLead)) {
				return
			}
		}
	}
	var firsts []token
	for _, deck := range cut(0, 0) {
		if len(deck) > 1 {
			firsts = append(firsts, deck[0])
		}
	}
	if len(firsts) >= 3 && areSteps(firsts, func(step int) bool { return step == 1 || step > 0 && len(firsts) >= 10 }) {
		c.lead++
	}
}

// cards returns the part of a row that should be cards. It may be a copy.
func (c *columns) cards(r *row) []token {
	tokens := r.tokens
	switch {
	case r.list != c.lists:
		return tokens
	case c.pairs && isPair(tokens):
		return []token{joinNumbers(tokens)}
	case c.cells != nil:
		return c.inCells(tokens)
	}
	// A playing card is never a row's number.
	for i := 0; i < c.lead && len(tokens) > 0 && tokens[0].class != playing; i++ {
		tokens = tokens[1:]
	}
	for i := 0; i < c.trail && len(tokens) > 0 && tokens[len(tokens)-1].class != playing; i++ {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// inCells returns the words from the first cell of cards to the last. A word
// past the header's end stays, since the row is then too long.
func (c *columns) inCells(tokens []token) []token {
	other := func(t token) bool { return int(t.cell) < len(c.cells) && !c.cells[t.cell] }
	for len(tokens) > 0 && other(tokens[0]) {
		tokens = tokens[1:]
	}
	if slices.ContainsFunc(tokens, other) {
		return slices.DeleteFunc(slices.Clone(tokens), other)
	}
	return tokens
}
