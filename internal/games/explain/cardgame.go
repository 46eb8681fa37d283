package explain

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/simpan/cardgame"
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

// NewCardgame explains the game that starts with the given cards, at least one.
func NewCardgame(cards []int64) (*Cardgame, error) {
	position, err := cardgame.New(cards)
	if err != nil {
		return nil, err
	}
	c := &Cardgame{Winner: position.Winner(), Cards: len(cards)}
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
func (c *Cardgame) shown() (smaller msg.Message, piles []Pile, larger msg.Message) {
	end := len(c.Piles)
	if i := slices.IndexFunc(c.Piles, c.wins); i >= 0 {
		end = min(end, max(i+shownPiles/2, shownPiles))
	}
	start := max(0, end-shownPiles)
	if start > 0 {
		smaller = msg.New("explain:smaller-piles", start, countOdd(c.Piles[:start]))
	}
	if end < len(c.Piles) {
		larger = msg.New("explain:larger-piles", len(c.Piles)-end, countOdd(c.Piles[end:]))
	}
	return smaller, c.Piles[start:end], larger
}

func countOdd(piles []Pile) (odd int) {
	for _, pile := range piles {
		odd += pile.Count % 2
	}
	return odd
}

func (c *Cardgame) headline() msg.Message {
	if c.WinningCard == nil {
		return msg.New("explain:wins-all-even", c.Winner)
	}
	return msg.New("explain:wins-by-picking", c.Winner, *c.WinningCard)
}

func (c *Cardgame) reason() msg.Message {
	if c.WinningCard == nil {
		return msg.New("explain:every-pick-loses", cardgame.Koosaga, cardgame.Cubelover)
	}
	why := msg.New("explain:pick-evens", *c.WinningCard, cardgame.Koosaga)
	if top := c.Piles[len(c.Piles)-1]; c.wins(top) && top.Count == 1 {
		why = msg.New("explain:pick-clears", *c.WinningCard, cardgame.Cubelover)
	}
	if len(c.Piles) > 1 {
		return msg.Join(" ", why, msg.New("explain:other-picks-lose"))
	}
	return why
}

// Text lists the counts and says who wins.
func (c *Cardgame) Text(l msg.Locale) string {
	p := page{locale: l}
	smaller, piles, larger := c.shown()
	width, number, count := max(6, digits(piles)), msg.New("explain:number"), msg.New("explain:count")
	p.line(p.padding(number, width), number, p.padding(count, 9), count)
	p.paragraphs(smaller)
	for _, pile := range piles {
		note := parity(pile)
		if c.wins(pile) {
			note = msg.Join("  <- ", note, msg.New("explain:pick"))
		}
		p.line(fmt.Sprintf("%*d  %7d  ", width, pile.Card, pile.Count), note)
	}
	p.paragraphs(larger)
	return p.conclusion(c.headline(), c.reason())
}

// digits returns the length of the longest number, which is the last.
func digits(piles []Pile) int { return len(strconv.FormatInt(piles[len(piles)-1].Card, 10)) }

func parity(pile Pile) msg.Message {
	if pile.Odd {
		return msg.New("explain:odd")
	}
	return msg.New("explain:even")
}

// SVG draws a pile of cards for each number.
func (c *Cardgame) SVG(l msg.Locale) []byte {
	const height, fan, deepest, perRow = 68.0, 5.0, 4, 8
	smaller, piles, larger := c.shown()
	width := max(56, 16+12*float64(digits(piles)))
	step := width + 28
	s := newSheet(l, step*float64(min(len(piles), perRow)), c.headline())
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
			s.Text(x+width/2, top+height+14, fmt.Sprintf("×%d %s", pile.Count, parity(pile).In(l)), svg.Font{Size: 12, Ink: ink, Anchor: svg.Middle, Bold: pile.Odd})
		}
		s.y = top + height + 40
	}
	s.paragraphs(svg.Muted, smaller, larger)
	return s.finish()
}
