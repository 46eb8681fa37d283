package plates

import (
	"fmt"
	"slices"
)

// Position is a game at any point from its start to its end. Use New.
type Position struct {
	colors []Color
	// oddBlue[i] says whether the first i plates began with an odd number blue.
	oddBlue []bool
	pressed indexSet
	// open holds, for each class, the first plate of every run with a button left.
	open    [classes]indexSet
	summary summary
}

// New returns the start of a game with at least two plates. It costs O(N).
func New(colors []Color, first Player) (*Position, error) {
	n := len(colors)
	if n < 2 {
		return nil, fmt.Errorf("%w, not %d", ErrTooFewPlates, n)
	}
	if first != Everyone && first != Here {
		return nil, fmt.Errorf("%w, not %q", ErrPlayer, first)
	}
	p := &Position{colors: slices.Clone(colors), oddBlue: make([]bool, n+1), pressed: newIndexSet(n)}
	for i, color := range colors {
		if color != Red && color != Blue {
			return nil, fmt.Errorf("%w: plate %d is %q", ErrColor, i, rune(color))
		}
		p.oddBlue[i+1] = p.oddBlue[i] != (color == Blue)
	}
	for c := range p.open {
		p.open[c] = newIndexSet(n)
	}
	p.summary = summary{plates: n, left: n, everyoneMoves: first == Everyone, canTie: p.circle(0).sum() == 0}
	return p, nil
}

// Play makes a move for the player whose turn it is. An error leaves the
// position as it was. It costs O(log N).
func (p *Position) Play(m Move) error {
	if err := p.check(m); err != nil {
		return err
	}
	c := p.cutAt(m)
	p.summary = p.summary.after(c)
	if c.splits {
		p.open[c.whole.class()].remove(c.whole.first)
	}
	for _, part := range c.parts() {
		if part.buttons > 0 {
			p.open[part.class()].add(part.first)
		}
	}
	p.pressed.add(m.Button)
	if m.Flip {
		for _, plate := range [...]int{m.Button, p.wrap(m.Button + 1)} {
			p.colors[plate] = p.colors[plate].flipped()
		}
	}
	return nil
}

func (p *Position) check(m Move) error {
	switch {
	case p.Over():
		return ErrGameOver
	case m.Button < 0 || m.Button >= len(p.colors):
		return fmt.Errorf("%w: %d is not 0 to %d", ErrNoSuchButton, m.Button, len(p.colors)-1)
	case p.pressed.has(m.Button):
		return fmt.Errorf("%w: %d", ErrPressed, m.Button)
	}
	return nil
}

// Winner returns who wins from here under best play, or who has won. It costs O(1).
func (p *Position) Winner() Player { return p.summary.winner() }

// WinnerAfter returns what Winner would after m, or the error that Play would
// give, without making the move. It costs O(log N).
func (p *Position) WinnerAfter(m Move) (Player, error) {
	if err := p.check(m); err != nil {
		return "", err
	}
	return p.summary.after(p.cutAt(m)).winner(), nil
}

// GapAfter is WinnerAfter as a measure: 0 if Everyone would win, and otherwise
// larger the more room Here would have for mistakes. A lost Everyone resists
// best by keeping it small. Its scale is not promised.
func (p *Position) GapAfter(m Move) (int, error) {
	if err := p.check(m); err != nil {
		return 0, err
	}
	return p.summary.after(p.cutAt(m)).gap(), nil
}

// BestMove returns a move that wins for the player whose turn it is, or false
// if the game is over or that player is lost. It costs O(log N).
func (p *Position) BestMove() (Move, bool) {
	mover := p.ToMove()
	if p.Over() || p.Winner() != mover {
		return Move{}, false
	}
	if p.summary.untouched() {
		return Move{}, true // all first moves are alike
	}
	// The proof of the rule needs no move but these.
	for _, runs := range p.open {
		first, ok := runs.next(0)
		if !ok {
			continue
		}
		second := p.wrap(first + 1)
		for _, m := range [...]Move{{first, false}, {first, true}, {second, false}, {second, true}} {
			if winner, err := p.WinnerAfter(m); err == nil && winner == mover {
				return m, true
			}
		}
	}
	return Move{}, false
}

// ToMove returns whose turn it is.
func (p *Position) ToMove() Player {
	if p.summary.everyoneMoves {
		return Everyone
	}
	return Here
}

// Over reports whether every button has been pressed.
func (p *Position) Over() bool { return p.summary.left == 0 }

// Len returns the number of plates, which is also the number of buttons.
func (p *Position) Len() int { return len(p.colors) }

// Colors returns a copy of the plates as they stand.
func (p *Position) Colors() []Color { return slices.Clone(p.colors) }

// Pressed reports whether button exists and has been pressed.
func (p *Position) Pressed(button int) bool {
	return 0 <= button && button < len(p.colors) && p.pressed.has(button)
}

// wrap takes an index less than a full turn outside the circle.
func (p *Position) wrap(i int) int {
	switch n := len(p.colors); {
	case i < 0:
		return i + n
	case i >= n:
		return i - n
	default:
		return i
	}
}
