package explain

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/simpan/cardgame"
	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/svg"
	"example.com/simpan/internal/text/msg"
)

const shownPiles = 16

// Cardgame explains who wins a table of cards.
type Cardgame struct {
	Winner      cardgame.Player `json:"winner"`
	WinningCard *int64          `json:"winning_card"`
	Cards       int             `json:"cards"`
	Piles       []Pile          `json:"piles"` // smallest number first
}

// Pile is all the cards of one number.
type Pile struct {
	Card  int64 `json:"card"`
	Count int   `json:"count"`
	Odd   bool  `json:"odd"`
}

// NewCardgame explains the game that starts with the given cards.
func NewCardgame(cards []int64) (*Cardgame, error) {
	position, err := cardgame.New(cards)
	if err != nil {
		return nil, err
	}
	c := &Cardgame{Winner: position.Winner(), Cards: len(cards), Piles: []Pile{}}
	if card, wins := position.BestMove(); wins {
		c.WinningCard = &card
	}
	for _, pile := range position.Piles() {
		c.Piles = append(c.Piles, Pile{pile.Card, pile.Count, pile.Count%2 == 1})
	}
	return c, nil
}

func (c *Cardgame) wins(pile Pile) bool {
	return c.WinningCard != nil && pile.Card == *c.WinningCard
}

// shown returns the piles around the winning card, or the largest ones, and a
// note for each side on what it leaves out.
func (c *Cardgame) shown() (smaller string, piles []Pile, larger string) {
	end := len(c.Piles)
	if i := slices.IndexFunc(c.Piles, c.wins); i >= 0 {
		end = min(end, max(i+shownPiles/2, shownPiles))
	}
	start := max(0, end-shownPiles)
	return pilesNote(c.Piles[:start], "smaller"), c.Piles[start:end], pilesNote(c.Piles[end:], "larger")
}

func pilesNote(piles []Pile, side string) string {
	if len(piles) == 0 {
		return ""
	}
	odd := 0
	for _, pile := range piles {
		odd += pile.Count % 2
	}
	return fmt.Sprintf("… %s, %d with an odd count", plain.Count(len(piles), side+" number"), odd)
}

func (c *Cardgame) headline() string {
	if c.WinningCard == nil {
		return fmt.Sprintf("%s wins: every count is even", c.Winner)
	}
	return fmt.Sprintf("%s wins by picking %d", c.Winner, *c.WinningCard)
}

func (c *Cardgame) reason() string {
	const first, second = cardgame.Koosaga, cardgame.Cubelover
	if c.WinningCard == nil {
		return fmt.Sprintf("Every move loses for %[1]s. A pick makes that number's count odd, so %[2]s can pick the same number, "+
			"and every count is even again. %[2]s therefore always has a move.", first, second)
	}
	why := fmt.Sprintf("%d is the largest number with an odd count. ", *c.WinningCard)
	if top := c.Piles[len(c.Piles)-1]; c.wins(top) && top.Count == 1 {
		why += fmt.Sprintf("Picking it clears the table, so %s cannot move.", second)
	} else {
		why += fmt.Sprintf("Picking it leaves every count even, and from then on %s answers each pick with the same number.", first)
	}
	if len(c.Piles) > 1 {
		why += " Any other pick leaves an odd count, and loses."
	}
	return why
}

// Text lists the counts and says who wins.
func (c *Cardgame) Text(l msg.Locale) string {
	var p page
	smaller, piles, larger := c.shown()
	width := len("number")
	for _, pile := range piles {
		width = max(width, len(strconv.FormatInt(pile.Card, 10)))
	}
	p.line("%*s  %7s", width, "number", "count")
	if smaller != "" {
		p.line("%s", smaller)
	}
	for _, pile := range piles {
		note := parity(pile)
		if c.wins(pile) {
			note += "  <- pick"
		}
		p.line("%*d  %7d  %s", width, pile.Card, pile.Count, note)
	}
	if larger != "" {
		p.line("%s", larger)
	}
	p.line("\n%s.", c.headline())
	p.paragraphs(c.reason())
	return p.String()
}

func parity(pile Pile) string {
	if pile.Odd {
		return "odd"
	}
	return "even"
}

// SVG draws a pile of cards for each number.
func (c *Cardgame) SVG(l msg.Locale) []byte {
	const height, fan, deepest, perRow = 68.0, 5.0, 4, 8
	smaller, piles, larger := c.shown()
	width := 56.0
	for _, pile := range piles {
		width = max(width, 16+12*float64(len(strconv.FormatInt(pile.Card, 10))))
	}
	step := width + 28
	s := newSheet(step*float64(min(len(piles), perRow)), c.headline())
	s.paragraphs(svg.Foreground, c.reason())
	for row := range slices.Chunk(piles, perRow) {
		top := s.y + deepest*fan
		for i, pile := range row {
			x, ink := margin+float64(i)*step, svg.Muted
			if c.wins(pile) {
				ink = svg.Accent
			} else if pile.Odd {
				ink = svg.Gold
			}
			for under := min(pile.Count, deepest) - 1; under >= 0; under-- {
				s.Rect(x+float64(under)*fan/2, top-float64(under)*fan, width, height, svg.Style{Fill: svg.Panel, Stroke: ink, Radius: 6})
			}
			face := svg.Foreground
			if c.wins(pile) {
				face = svg.Paper
				s.Rect(x, top, width, height, svg.Style{Fill: svg.Accent, Radius: 6})
			}
			s.Text(x+width/2, top+height/2, strconv.FormatInt(pile.Card, 10), svg.Font{Size: 18, Ink: face, Anchor: svg.Middle, Bold: true})
			s.Text(x+width/2, top+height+14, fmt.Sprintf("×%d %s", pile.Count, parity(pile)), svg.Font{Size: 12, Ink: ink, Anchor: svg.Middle, Bold: pile.Odd})
		}
		s.y = top + height + 40
	}
	s.paragraphs(svg.Muted, slices.DeleteFunc([]string{smaller, larger}, func(note string) bool { return note == "" })...)
	return s.finish()
}
