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
	keyGap // the number that begins a row has changed
	commentGap
	blankGap
	headingGap
)

// A row is the words of one line, or of one list in brackets or quotes.
type row struct {
	tokens   []token
	gap      gap
	list     bool
	labelled bool // it came after "name:"
	beside   bool // it is what a line holds besides its lists
}

// A group is an open bracket or quote. The first group is the line itself.
type group struct {
	opener     rune
	at         scan.Pos
	from       int  // its words are tokens[from:]
	fields     bool // its words are the values of an object
	cardFields bool // one of which is called "suit"
	heldList   bool // so its own words are only labels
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
	row                row
}

func (n *nesting) top() *group { return &n.groups[len(n.groups)-1] }

func (n *nesting) open(opener rune, at scan.Pos) {
	n.groups = append(n.groups, group{opener: opener, at: at, from: len(n.tokens)})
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
	tokens := joinPairs(n.tokens[g.from:])
	switch {
	case g.heldList:
		tokens, n.top().heldList, n.gap = nil, true, max(n.gap, lineGap)
	case len(tokens) < 2:
	default:
		if single, is := oneToken(tokens, g); is {
			tokens = append(tokens[:0], single)
			break
		}
		n.send(tokens, true)
		tokens, n.top().heldList = nil, true
	}
	n.tokens = n.tokens[:g.from+len(tokens)]
}

// oneToken returns what a group of several words stands for, if it is no list:
// a card with other fields, or a phrase.
func oneToken(tokens []token, g group) (token, bool) {
	var words, cards int
	for _, t := range tokens {
		words += count(t.class == prose)
		cards += count(t.class == playing || t.class == joker)
	}
	firstCard := slices.IndexFunc(tokens, func(t token) bool { return t.class == playing || t.class == joker })
	switch {
	case g.cardFields && isPair(tokens):
		return joinNumbers(tokens), true
	case g.fields && cards > 0 && (cards == 1 || words > 0 && cards == 2), cards == 1 && len(tokens) == 2 && tokens[firstCard].class == joker:
		return tokens[firstCard], true
	case g.opener == '"' && 2*words >= len(tokens), g.fields && cards == 0 && (len(tokens) < 5 || 2*words >= len(tokens)):
		return phrase(tokens), true
	}
	return token{}, false
}

// label drops what a colon or equals sign ends: a line's label, or a field's name.
func (n *nesting) label() {
	switch g := n.top(); {
	case len(n.groups) > 1:
		g.cardFields = g.cardFields || len(n.tokens) > g.from && strings.EqualFold(n.tokens[len(n.tokens)-1].text, "suit")
		n.tokens, g.fields = n.tokens[:max(g.from, len(n.tokens)-1)], g.opener == '{'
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
	switch {
	case n.top().heldList && len(n.tokens) == 0:
	case n.heading || n.labelled && len(n.tokens) == 0:
		n.gap = headingGap
	case len(n.tokens) > 0:
		n.send(joinPairs(n.tokens), false)
	case n.commented:
		n.gap = max(n.gap, commentGap)
	default:
		n.gap = max(n.gap, blankGap)
	}
	n.gap = max(n.gap, lineGap)
	n.tokens, n.cell, *n.top() = n.tokens[:0], 0, group{}
	n.labelled, n.heading, n.commented, n.emitted = false, false, false, false
}

func (n *nesting) send(tokens []token, list bool) {
	if n.err == nil {
		n.row = row{joinPhrases(tokens), n.gap, list, n.labelled, !list && n.top().heldList}
		n.err = n.emit(&n.row)
	}
	n.gap, n.emitted = noGap, true
}
