package explain

import (
	"fmt"
	"strconv"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/tournament"
)

const (
	// A larger bracket is shown only to the depth summaryDepth.
	shownPlayers = 128
	summaryDepth = 4
	// Once this many matches are shown, later cases give only their winner.
	shownMatches = 150
	shownCases   = 50
)

// Tournament explains the winner of each case.
type Tournament struct {
	Cases []Bracket `json:"cases"`
}

// Bracket is one case.
type Bracket struct {
	Winner  int     `json:"winner"`
	Cards   []int   `json:"cards"`
	Matches []Match `json:"matches"` // each after the two that lead to it
}

// Match decides the group of players First to Last.
type Match struct {
	First     int             `json:"first"`
	Last      int             `json:"last"`
	Left      int             `json:"left"`
	Right     int             `json:"right"`
	Winner    int             `json:"winner"`
	LeftCard  tournament.Card `json:"left_card"`
	RightCard tournament.Card `json:"right_card"`
	Tie       bool            `json:"tie"` // the lower number won on equal cards
}

// Add plays one more case.
func (t *Tournament) Add(cards []tournament.Card) error {
	matches, err := tournament.Matches(cards)
	if err != nil {
		return err
	}
	b := Bracket{Winner: 1, Cards: make([]int, len(cards)), Matches: make([]Match, len(matches))}
	for i, card := range cards {
		b.Cards[i] = int(card)
	}
	for i, m := range matches {
		left, right := cards[m.Left-1], cards[m.Right-1]
		b.Matches[i] = Match{m.First, m.Last, m.Left, m.Right, m.Winner, left, right, left == right}
		b.Winner = m.Winner
	}
	t.Cases = append(t.Cases, b)
	return nil
}

// A group is a node of the bracket as it is shown. A leaf is one player, or
// the winner of matches that are left out.
type group struct {
	first, last, winner int
	leaves, rounds      int
	match               *Match
	halves              []group
}

func (b *Bracket) shown() group {
	depth := len(b.Cards)
	if len(b.Cards) > shownPlayers {
		depth = summaryDepth
	}
	return unfold(b.Matches, 1, len(b.Cards), depth)
}

// unfold is given exactly the matches of the players first to last.
func unfold(matches []Match, first, last, depth int) group {
	if len(matches) == 0 {
		return group{first: first, last: last, winner: first, leaves: 1}
	}
	final, earlier := &matches[len(matches)-1], matches[:len(matches)-1]
	g := group{first: first, last: last, winner: final.Winner, leaves: 1}
	if depth == 0 {
		return g
	}
	rightFirst := last
	if n := len(earlier); n > 0 && earlier[n-1].Last == last {
		rightFirst = earlier[n-1].First
	}
	onLeft := rightFirst - first - 1
	left := unfold(earlier[:onLeft], first, rightFirst-1, depth-1)
	right := unfold(earlier[onLeft:], rightFirst, last, depth-1)
	g.match, g.halves = final, []group{left, right}
	g.leaves, g.rounds = left.leaves+right.leaves, 1+max(left.rounds, right.rounds)
	return g
}

func (b *Bracket) card(player int) msg.Message {
	return msg.New("explain:card." + msg.ID(tournament.Card(b.Cards[player-1]).String()))
}

func (b *Bracket) reason(m *Match) msg.Message {
	if m.Tie {
		return msg.New("explain:tie")
	}
	return msg.New("explain:beats." + msg.ID(tournament.Card(b.Cards[m.Winner-1]).String()))
}

// render hands the cases to text or a picture. Once there is no more room for
// brackets, a case is only a note.
func (t *Tournament) render(show func(heading msg.Message, b *Bracket, root group), note func(msg.Message)) {
	room := shownMatches
	for i := range min(len(t.Cases), shownCases) {
		b := &t.Cases[i]
		heading := msg.New("explain:case", i+1, b.Winner, len(b.Cards), b.card(b.Winner))
		if room <= 0 {
			note(heading)
			continue
		}
		root := b.shown()
		show(heading, b, root)
		room -= root.leaves
		if hidden := len(b.Cards) - root.leaves; hidden > 0 {
			note(msg.New("explain:earlier-matches", hidden))
		}
	}
	if hidden := len(t.Cases) - shownCases; hidden > 0 {
		note(msg.New("explain:more-cases", hidden))
	}
}

// Text lists each bracket from its final down.
func (t *Tournament) Text(l msg.Locale) string {
	p := page{locale: l}
	t.render(func(heading msg.Message, b *Bracket, root group) {
		if p.Len() > 0 {
			p.line()
		}
		p.line(heading)
		rows := matchRows(root, "", "")
		labelWidth, digits := 0, len(strconv.Itoa(len(b.Cards)))
		for _, row := range rows {
			labelWidth = max(labelWidth, len([]rune(row.label)))
		}
		seat := func(player int) string {
			return fmt.Sprintf("%*d %s%s", digits, player, b.card(player).In(l), p.padding(b.card(player), 8))
		}
		for _, row := range rows {
			m := row.match
			p.line(fmt.Sprintf("  %-*s  %s v %s -> %*d  ", labelWidth, row.label, seat(m.Left), seat(m.Right), digits, m.Winner), b.reason(m))
		}
	}, func(note msg.Message) { p.line(note) })
	return p.String()
}

type matchRow struct {
	label string
	match *Match
}

// matchRows draws a tree, with branch before g's own row and trunk before the
// rows under it.
func matchRows(g group, branch, trunk string) []matchRow {
	if g.match == nil {
		return nil
	}
	rows := []matchRow{{fmt.Sprintf("%s%d..%d", branch, g.first, g.last), g.match}}
	left, right := g.halves[0], g.halves[1]
	if right.match == nil {
		return append(rows, matchRows(left, trunk+"└ ", trunk+"  ")...)
	}
	rows = append(rows, matchRows(left, trunk+"├ ", trunk+"│ ")...)
	return append(rows, matchRows(right, trunk+"└ ", trunk+"  ")...)
}
