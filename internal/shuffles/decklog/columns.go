package decklog

import (
	"slices"
	"strings"

	"example.com/simpan/internal/text/msg"
)

// columns says which rows hold cards, and what each of their words is for.
type columns struct {
	*vocabulary
	usual   pattern // of a row of cards
	roles   Columns // of its words, or of its cells
	byCell  bool
	ignored []token // one of each column of numbers that was given no role
	doubt   doubt
	buffer  []token
}

// A doubt is a word that can be read in two ways.
type doubt struct {
	token
	id          msg.ID
	unlessWhole bool // decks that all hold the same cards would settle it
}

// A pattern is a row's kind, and where its longest run of cards is.
type pattern struct {
	list, object, labelled bool
	width, before, run     int
}

func (c *columns) patternOf(r *row) (s pattern, cards int) {
	s = pattern{list: r.list, object: r.object, labelled: r.labelled, width: len(r.tokens)}
	run := 0
	for i := range r.tokens {
		if run++; !c.has(&r.tokens[i]) {
			run = 0
			continue
		}
		if cards++; run > s.run {
			s.before, s.run = i+1-run, run
		}
	}
	return s, cards
}

// learnColumns also empties the title rows that could pass for cards. A lone deck has no key.
func learnColumns(rows []row, v *vocabulary, given Columns, lone bool) *columns {
	c := &columns{vocabulary: v}
	// Each card votes for the pattern of its row. So does any list, but less.
	votes := map[pattern]int{}
	for i := range rows {
		s, cards := c.patternOf(&rows[i])
		if votes[s] += 8*cards + count(s.list); votes[s] > votes[c.usual] {
			c.usual = s
		}
	}
	var body []row
	var header []token
	for i := range rows {
		switch r := &rows[i]; {
		case len(body) == 0 && c.isTitle(r, rows[i+1:]):
			header, r.tokens = r.tokens, nil
		case c.holdsCards(r) && len(r.tokens) == c.usual.width && len(body)*c.usual.width < sampleTokens/8:
			body = append(body, *r)
		case len(body) == 0 && !r.list:
			header = r.tokens
		}
	}
	switch {
	case len(body) == 0:
	case given != nil:
		c.byCell = len(given) > 1 && len(given) == int(body[0].tokens[c.usual.width-1].cell)+1
		c.roles = given.spread(c.usual.width * count(!c.byCell))
	case c.usual.list || !c.readHeader(header, body[0].tokens):
		c.learnRoles(header, body, lone)
	}
	// A table's only column of cards may hold any names.
	if len(body) > 2 && c.usual.width > 1 && len(c.read(&body[0]).cards) == 1 && !c.has(&c.read(&body[0]).cards[0]) {
		for i := range body {
			c.add(c.read(&body[i]).cards)
		}
	}
	return c
}

// holdsCards tells cards, even damaged ones, from titles, headers and headings.
func (c *columns) holdsCards(r *row) bool {
	s, cards := c.patternOf(r)
	others := len(r.tokens) - cards
	switch {
	case r.list != c.usual.list || r.object != c.usual.object:
		return !r.beside && !r.object && others == 0 && cards >= max(3, c.usual.run)
	case cards == 0:
		return r.list && s.width == c.usual.width
	case s.labelled && !c.usual.labelled && cards <= 2, s.labelled && cards == 1 && c.usual.run > 2: // "Seed: 7"
		return false
	case s.before == c.usual.before && s.width-s.run == c.usual.width-c.usual.run && 2*s.run >= c.usual.run,
		s.run > 1 && cards > 2 && 2*cards > c.usual.run, s.width == c.usual.width && s.width > 2 && cards > 1:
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
		return len(rest) > 1 && !slices.ContainsFunc(rest, func(other row) bool {
			return slices.ContainsFunc(other.tokens, func(t token) bool { return t.isText() && slices.ContainsFunc(r.tokens, t.is) })
		})
	}
	s, _ := c.patternOf(r)
	next, _ := c.patternOf(&rest[0])
	run := r.tokens[s.before:][:s.run]
	if s.run == 0 || run[0].class != number { // c1, c2, c3 are not the first three clubs
		return s.run > 1 && strings.HasSuffix(run[0].text, "1") && areSteps(run, 1) && stem(run[0]) == stem(run[s.run-1])
	}
	return s.width <= 2 && c.usual.run >= 10 && next.width > 2 || s.run > 2 && run[0].value <= 1 && areSteps(run, 1) && next.run > s.run && run[0].cell > 0
}

func stem(name token) string { return strings.ToLower(strings.Trim(name.text, digits+"_#")) }

// readHeader picks the cell that holds the deck, or those that are named alike, as card1, card2…
func (c *columns) readHeader(header, first []token) bool {
	if len(header) < 2 || header[len(header)-1].cell < max(1, first[len(first)-1].cell) {
		return false
	}
	width := int(header[len(header)-1].cell) + 1
	stems, sizes := make([]string, width), make([]int, width)
	for _, t := range header {
		stems[t.cell] += " " + stem(t)
	}
	for _, t := range first {
		sizes[t.cell] += count(c.has(&t))
	}
	usual, alike := commonest(stems, func(s string) string { return s })
	largest := slices.Max(sizes)
	c.byCell = largest > 2 && countFunc(sizes, func(size int) bool { return size == largest }) == 1 || largest <= 2 && alike > 1 && usual != "" && sizes[slices.Index(stems, usual)] > 0 && 2*alike >= c.usual.run
	for i := range width * count(c.byCell) {
		if c.roles = append(c.roles, skipped); largest > 2 && sizes[i] == largest || largest <= 2 && stems[i] == usual {
			c.roles[i] = eachCard
		}
	}
	return c.byCell
}

// A record is what a row says. Its cards last until the next row is read.
type record struct {
	cards      []token
	key, place *token
}

// read holds a row of another length to the roles at its two ends.
func (c *columns) read(r *row) (rec record) {
	if r.list != c.usual.list || !slices.ContainsFunc(c.roles, func(of role) bool { return of != eachCard }) {
		return record{cards: r.tokens}
	}
	extra, lead := len(r.tokens)-len(c.roles), slices.Index(c.roles, eachCard)
	c.buffer = c.buffer[:0]
	for i := range r.tokens {
		t, at := &r.tokens[i], i
		if c.byCell {
			at = int(t.cell)
		} else if lead >= 0 && i >= lead {
			at = max(lead, i-extra)
		}
		switch {
		case at >= len(c.roles), c.roles[at] <= cardPart, extra != 0 && !c.byCell && t.class == playing:
			c.buffer = append(c.buffer, *t)
		case c.roles[at] == deckKey && rec.key == nil:
			rec.key = t
		case c.roles[at] == position:
			rec.place = t
		}
	}
	if rec.cards = c.buffer; len(rec.cards) > 1 && slices.Contains(c.roles, cardPart) {
		c.buffer[0], rec.cards = joinWords(c.buffer, compound), c.buffer[:1]
	}
	return rec
}
