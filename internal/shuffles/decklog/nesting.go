package decklog

import (
	"slices"
	"strings"

	"example.com/simpan/internal/text/scan"
	"example.com/simpan/shuffle/audit"
)

const (
	maxDepth = 100
	// maxRowTokens leaves room for a rank and a suit apart, and for other columns.
	maxRowTokens = 4 * audit.MaxCards
	// maxLabel is the most words that a colon can mark as a label.
	maxLabel = 12
)

// A gap is how firmly a row is set off from the one before.
type gap uint8

const (
	noGap gap = iota
	lineGap
	keyGap // the table's key has changed
	commentGap
	blankGap
	headingGap
)

// A row is the words of one line, or of one list in brackets or quotes.
type row struct {
	tokens   []token
	gap      gap
	list     bool
	object   bool // it is a list of fields
	labelled bool // it came after "name:"
	beside   bool // it is what a line holds besides its lists
}

// A group is an open bracket or quote. The first group is the line itself.
type group struct {
	opener   rune
	at       scan.Pos
	from     int  // its words are tokens[from:]
	fields   bool // its words are the values of an object
	named    bool // the word before it names a type, as in Card {…}
	heldList bool // so its own words are only labels
}

// nesting turns words and punctuation into rows. The innermost group of several
// cards is a row; a group of one, such as ('A', 'Spades'), is just that card.
type nesting struct {
	emit func(*row) error
	err  error // the first one, which ends the reading

	tokens     []token
	groups     []group
	cell, item uint16

	gap                gap
	labelled, heading  bool
	commented, emitted bool // on this line
	indexes            int  // likewise, lone numbers in square brackets
	row                row
}

func (n *nesting) top() *group { return &n.groups[len(n.groups)-1] }

// justRead reports whether a word of the open group came since the last separator.
func (n *nesting) justRead() bool {
	return len(n.tokens) > n.top().from && n.tokens[len(n.tokens)-1].item == n.item
}

func (n *nesting) open(opener rune, at scan.Pos) {
	named := opener != '"' && n.justRead() && n.tokens[len(n.tokens)-1].class == prose
	n.groups = append(n.groups, group{opener: opener, at: at, from: len(n.tokens), named: named})
}

func (n *nesting) closeBracket(closer rune) {
	opener := rune("([{"[strings.IndexRune(")]}", closer)])
	if len(n.groups) == 1 {
		n.label() // as in "1) AS KH"
	} else if n.top().opener == opener {
		n.close()
	}
}

func (n *nesting) close() {
	g := *n.top()
	n.groups = n.groups[:len(n.groups)-1]
	several, tokens := g.fields || len(n.tokens) > g.from+1, joinPairs(n.tokens[g.from:], g.fields)
	single, isOne := oneToken(tokens, g)
	switch {
	case g.heldList:
		tokens, n.top().heldList, n.gap = nil, true, max(n.gap, lineGap)
	case isOne:
		n.indexes += count(g.opener == '[' && !several && single.class == number)
		g.from -= count(g.named && several)
		n.tokens[g.from], tokens = single, tokens[:1]
	case len(tokens) > 0:
		n.send(tokens, true, g.fields)
		tokens, n.top().heldList = nil, true
	}
	n.tokens = n.tokens[:g.from+len(tokens)]
}

// oneToken returns what a group stands for, if it is no list: a card with other names, or a phrase.
func oneToken(tokens []token, g group) (token, bool) {
	isCard := func(t token) bool { return t.class == playing || t.class == joker }
	words, cards := countFunc(tokens, func(t token) bool { return t.class == prose }), countFunc(tokens, isCard)
	first := slices.IndexFunc(tokens, isCard)
	switch {
	case len(tokens) == 1:
		return tokens[0], true
	case g.fields && cards+words == len(tokens) && cards > 0 && countFunc(tokens, tokens[first].is) == cards, cards == 1 && len(tokens) == 2 && tokens[first].class == joker:
		return tokens[first], true
	case g.opener == '"' && words > 0 && 2*words >= len(tokens):
		return joinWords(tokens[:min(len(tokens), maxLabel)], prose), true
	}
	return token{}, false
}

// label drops what a colon or equals sign ends: a line's label, or a field's name.
func (n *nesting) label() {
	switch g := n.top(); {
	case len(n.groups) > 1:
		if n.justRead() {
			n.tokens, g.fields = n.tokens[:len(n.tokens)-1], g.opener != '"'
		}
		if g.heldList { // an object that names each of a million decks
			n.tokens = n.tokens[:g.from]
		}
	case len(n.tokens) == 0 && !n.labelled && n.cell == 0 && !n.emitted:
		n.heading = true
	case len(n.tokens) <= maxLabel:
		n.tokens, n.labelled = n.tokens[:0], true
	}
}

func (n *nesting) breakLine() {
	if n.top().opener == '"' {
		n.close()
	}
	if len(n.groups) > 1 {
		return
	}
	// R begins each line with [1], [26]… and heads a part with [[2]].
	if n.indexes > 0 && len(n.tokens) > 0 && n.tokens[0].class == number && len(n.tokens) != n.indexes && n.indexes <= 2 {
		n.gap = max(n.gap, keyGap*gap(count(n.tokens[0].value <= 1)))
		n.tokens, n.labelled = n.tokens[1:], true
	}
	switch {
	case n.top().heldList && len(n.tokens) == 0:
	case n.heading || n.labelled && len(n.tokens) == 0:
		n.gap = headingGap
	case len(n.tokens) > 0:
		n.send(joinPairs(n.tokens, false), false, false)
	case n.commented:
		n.gap = max(n.gap, commentGap)
	default:
		n.gap = max(n.gap, blankGap)
	}
	n.gap = max(n.gap, lineGap)
	n.tokens, n.cell, n.indexes, *n.top() = n.tokens[:0], 0, 0, group{}
	n.labelled, n.heading, n.commented, n.emitted = false, false, false, false
}

func (n *nesting) send(tokens []token, list, object bool) {
	if n.err == nil {
		n.row = row{joinPhrases(tokens), n.gap, list, object, n.labelled, !list && n.top().heldList}
		n.err = n.emit(&n.row)
	}
	n.gap, n.emitted = noGap, true
}
