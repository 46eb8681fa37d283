package cardgame

import (
	"cmp"
	"fmt"
	"slices"
)

// Pile is all the cards of one number.
type Pile struct {
	Card  int64
	Count int
}

// Position is the cards on the table and the player to move. Use New.
type Position struct {
	piles      []Pile // ascending, none empty
	largestOdd int64  // 0 when every count is even
	toMove     Player
}

// New returns the position in which Koosaga faces the given cards. It costs
// O(n log n).
func New(cards []int64) (*Position, error) {
	if err := checkCards(cards); err != nil {
		return nil, err
	}
	p := &Position{toMove: Koosaga}
	for _, card := range slices.Sorted(slices.Values(cards)) {
		if len(p.piles) == 0 || p.piles[len(p.piles)-1].Card != card {
			p.piles = append(p.piles, Pile{Card: card})
		}
		p.piles[len(p.piles)-1].Count++
	}
	for _, pile := range p.piles {
		if pile.Count%2 == 1 {
			p.largestOdd = pile.Card
		}
	}
	return p, nil
}

// Play picks a card for the player to move. An error leaves the position as
// it was. It costs O(log n).
func (p *Position) Play(card int64) error {
	if p.Over() {
		return ErrGameOver
	}
	i, found := slices.BinarySearchFunc(p.piles, card, func(pile Pile, card int64) int {
		return cmp.Compare(pile.Card, card)
	})
	if !found {
		return fmt.Errorf("%w: %d", ErrNoSuchCard, card)
	}
	p.piles = p.piles[i:]
	if p.piles[0].Count--; p.piles[0].Count == 0 {
		p.piles = p.piles[1:]
	}
	switch {
	case card == p.largestOdd:
		p.largestOdd = 0
	case card > p.largestOdd: // its count was even
		p.largestOdd = card
	}
	p.toMove = p.toMove.Opponent()
	return nil
}

// Winner returns who wins from here under best play, or who has won. It costs O(1).
func (p *Position) Winner() Player {
	if p.largestOdd != 0 {
		return p.toMove
	}
	return p.toMove.Opponent()
}

// BestMove returns the one card that wins for the player to move, or false if
// none does. It costs O(1).
func (p *Position) BestMove() (card int64, ok bool) {
	return p.largestOdd, p.largestOdd != 0
}

// ToMove returns whose turn it is.
func (p *Position) ToMove() Player { return p.toMove }

// Over reports whether the table is empty.
func (p *Position) Over() bool { return len(p.piles) == 0 }

// Piles returns a copy of the cards on the table, smallest number first.
func (p *Position) Piles() []Pile { return slices.Clone(p.piles) }
