package decklog

import (
	"slices"
	"strings"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// A role is what a column is for.
type role uint8

const (
	eachCard role = iota
	cardPart      // one word of the row's only card
	deckKey       // changes when a new deck begins
	position
	times
	skipped
)

// Columns are the roles of a row's words, in order.
type Columns []role

// ParseColumns reads a list such as "deck,card,position". An empty one gives nil.
func ParseColumns(list string) (c Columns, err error) {
	names := []string{eachCard: "cards", cardPart: "card", deckKey: "deck", position: "position", times: "count", skipped: "skip"}
	for name := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(list), ",", " ")) {
		if !slices.Contains(names, name) {
			return nil, msg.Errorf("decklog:unknown-column", display.Quote(name), msg.Or(names))
		}
		c = append(c, role(slices.Index(names, name)))
	}
	if c != nil && slices.Contains(c, eachCard) == slices.Contains(c, cardPart) {
		return nil, msg.Errorf("decklog:card-or-cards")
	}
	return c, nil
}

// spread lets the cards fill a row of so many words.
func (c Columns) spread(width int) Columns {
	if at := slices.Index(c, eachCard); at >= 0 && width > len(c) {
		return slices.Insert(slices.Clone(c), at, make(Columns, width-len(c))...)
	}
	return c
}

// margin is how many columns at each end of a row may hold other things than cards.
const margin = 4

// A survey gives each column a role by how it behaves down the rows.
type survey struct {
	*columns
	table   [][]token
	open    []int // the columns that may yet be cards
	grouped bool  // the rows are lists within lists, as [(12, 3), (11, 0)]
}

func (c *columns) learnRoles(header []token, body []row, lone bool) {
	s := &survey{columns: c, table: transpose(wordsOf(body))}
	s.grouped = c.usual.list && 2*countFunc(body, func(r row) bool { return r.gap == noGap }) >= len(body)-1
	c.roles = make(Columns, c.usual.width)
	from, to, settled := s.findDecks()
	for i, column := range s.table {
		if i < from || i >= to {
			c.roles[i] = skipped
		} else if i < from+margin || i >= to-margin || !c.mostly(column) {
			s.open = append(s.open, i)
		}
	}
	if len(body) < 3 {
		return
	}
	if s.assign(skipped, s.isSyntax); !settled {
		s.assign(skipped, func(i int) bool {
			return isCounter(s.table[i]) || !c.mostly(s.table[i]) && isUnique(s.table[i]) && !isRun(s.table[i])
		})
		s.assign(deckKey, func(i int) bool { return !lone && isKey(s.table[i]) })
		s.assign(skipped, s.saysNothingNew)
		s.findPosition(header)
		// What comes round in turn, such as a player, is no card, unless the rows are in the order of the cards.
		if cyclic := func(i int) bool { return isCyclic(s.table[i]) }; !c.usual.list && countFunc(s.open, cyclic) < len(s.open) {
			s.assign(skipped, func(i int) bool { return cyclic(i) && kinds(s.table[i]) > 1 })
		}
		s.findCard()
	}
	for i, column := range s.table {
		if c.roles[i] == skipped && isWhole(column[0]) && !isCounter(column) && kinds(column) > 1 {
			c.ignored = append(c.ignored, column[0])
		}
	}
}

// assign gives a role to the open columns that fit it, but not to playing cards nor to the last.
func (s *survey) assign(to role, fits func(column int) bool) {
	for _, i := range slices.Clone(s.open) {
		if len(s.open) > 1 && s.table[i][0].class != playing && fits(i) {
			s.roles[i], s.open = to, slices.DeleteFunc(s.open, func(j int) bool { return j == i })
		}
	}
}

// others returns the open columns but one.
func (s *survey) others(but int) (table [][]token) {
	for _, i := range s.open {
		if i != but {
			table = append(table, s.table[i])
		}
	}
	return table
}

// findDecks returns the most columns that hold the same cards in each row, if any do.
func (s *survey) findDecks() (from, to int, found bool) {
	// A row may begin with the deck as it was before the shuffle.
	if from = slices.IndexFunc(s.table, func(column []token) bool { return kinds(column) > 1 }); from > 2 && len(s.table[0]) > 2 {
		before := transpose(s.table[:from])[0]
		if from >= len(s.table)-from && kinds(slices.Concat(append(slices.Clone(s.table[from:]), before)...)) == kinds(before) {
			return from, len(s.table), true
		}
	}
	for extra := range 2*margin - 1 {
		for lead := min(extra, margin-1); lead >= max(0, extra-margin+1); lead-- {
			from, to = s.usual.before+lead, s.usual.before+s.usual.run-extra+lead
			if to-from > 1+count(s.usual.object) && agree(transpose(s.table[from:to])) && (extra == 0 || kinds(combine(s.table[from:to])) > 1) {
				return from, to, true
			}
		}
	}
	from, to = 0, len(s.table)
	for len(s.table[0]) < 3 && from < to-1 && (!s.mostly(s.table[from]) || !s.mostly(s.table[to-1])) {
		from, to = from+count(!s.mostly(s.table[from])), to-count(s.mostly(s.table[from]))
	}
	return from, to, false
}

// isSyntax tells a word that is at one place in every row from a card that never moves.
func (s *survey) isSyntax(at int) bool {
	t, rest := s.table[at][0], slices.Delete(slices.Clone(s.table), at, at+1)
	switch {
	case kinds(s.table[at]) > 1 || t.class == rankWord || t.class == joker:
		return false
	case !s.has(&t) || t.isText() && (s.grouped || !rest[len(rest)/2][0].isText()):
		return true
	case t.isText():
		if s.vocabulary.open && !s.usual.list && len(s.table[at]) >= unmistakable && len(t.text) > 2 && !strings.ContainsAny(t.text, digits) {
			s.doubt = doubt{token: t, id: "decklog:label-or-card"}
		}
		return false
	}
	others := slices.Concat(rest...)
	isSize := at == 0 && whole(t) == len(rest) && len(rest) > 2 && len(s.table) != 52
	return isSize || whole(t) > largest(others)+1 || slices.ContainsFunc(others, t.is) && !oftenDouble(rest)
}

// saysNothingNew reports whether a column goes with another, as a card's number with its name.
func (s *survey) saysNothingNew(at int) bool {
	column := s.table[at]
	return len(s.open) <= margin && slices.ContainsFunc(s.others(at), func(other []token) bool {
		n := kinds(column)
		return n > 1 && 2*n <= len(column) && kinds(other) == n && kinds(combine([][]token{column, other})) == n
	})
}

// findPosition finds the column that counts through each deck. Where the cards do too,
// the header or the rows' order decides; the verdict is the same either way.
func (s *survey) findPosition(header []token) {
	best, most, key := -1, 0, slices.Index(s.roles, deckKey)
	for _, i := range s.open {
		decks, cyclic := stretches(s.table[i], s.table, key), isCyclic(s.table[i])
		usual, alike := commonest(decks, fingerprint)
		isCard := len(header) == len(s.table) && strings.Contains(stem(header[i]), "card")
		ordered := key >= 0 || cyclic && len(s.open) == 2 || len(usual) >= unmistakable
		if score := 4*len(usual) + 2*count(!isCard) + count(cyclic); ordered && len(usual) > 1 && isRun(usual) && 3*alike >= 2*len(decks) && score >= most {
			best, most = i, score
		}
	}
	s.assign(position, func(i int) bool { return i == best && len(s.open) <= margin })
}

// isApart reports whether a column holds another sort of thing than the other open ones.
func (s *survey) isApart(at int) bool {
	column, rest := s.table[at], s.others(at)
	others := slices.Concat(rest...)
	// A biased shuffle can make a column unlike the rest, but cannot put a card in a row twice.
	clashes := (unlike(column, others) || unlike(others, column)) && oftenDouble(s.others(-1)) && !oftenDouble(rest)
	return !s.mostly(column) || column[0].class != playing && (sorts(column)&sorts(others) == 0 || isAbove(column, others) || clashes)
}

// findCard decides whether the columns left are cards, or the fields of one card.
func (s *survey) findCard() {
	if len(s.open) < 2 {
		return
	}
	all, rows := s.others(-1), len(s.table[0])
	apart := slices.DeleteFunc(slices.Clone(s.open), func(i int) bool { return !s.isApart(i) })
	named := slices.ContainsFunc(all, func(column []token) bool { return column[0].class == playing })
	// Like fields, as in a square grid, show by being equal now and then.
	grid := s.usual.list && len(all) <= margin && (oftenDouble(all) && s.grouped || s.usual.object && rows < 20)
	if named || len(all) > margin || !grid && (len(apart) == 0 || len(all)-len(apart) > 1 && !s.grouped) {
		for _, i := range apart {
			if len(all)-len(apart) == 1 && kinds(s.table[i]) > 20 && isRun(distinct(s.table[i])) {
				s.doubt = doubt{token: s.table[i][0], id: "decklog:stray-positions"}
			}
		}
		s.assign(skipped, func(i int) bool { return slices.Contains(apart, i) })
		return
	}
	for _, i := range s.open {
		s.roles[i] = cardPart
	}
	if !s.usual.list && !slices.Contains(s.roles, position) {
		s.doubt = doubt{combine(all)[0], "decklog:one-card-or-two", true}
	}
}
