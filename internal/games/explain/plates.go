package explain

import (
	"fmt"
	"strings"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/plates"
)

const (
	shownPlates   = 64
	shownMoves    = 24
	shownMistakes = 32
)

// Plates explains a position of the plates game and the moves that led to it.
type Plates struct {
	Winner   plates.Player  `json:"winner"`
	BestMove *Move          `json:"best_move"`
	Mistakes []int          `json:"mistakes"` // numbers of Moves, from 1
	ToMove   *plates.Player `json:"to_move"`  // nil when the game is over
	// WinningMoves counts the moves that win for the player to move.
	WinningMoves int    `json:"winning_moves"`
	Start        string `json:"start"`
	Plates       string `json:"plates"`
	Moves        []Turn `json:"moves"`

	position *plates.Position
}

// Move is a move as the contest writes it.
type Move struct {
	C int `json:"c"`
	K int `json:"k"`
}

func (m Move) String() string { return fmt.Sprint(m.C, " ", m.K) }

// Turn is a move that was made.
type Turn struct {
	Player plates.Player `json:"player"`
	Move
	Better *Move `json:"better"` // would have kept the win that Move threw away
}

// NewPlates explains a game. It plays the moves that next returns in position,
// until next reports that there are no more.
func NewPlates(position *plates.Position, next func() (move plates.Move, more bool, err error)) (*Plates, error) {
	p := &Plates{Start: letters(position), Mistakes: []int{}, Moves: []Turn{}, position: position}
	for {
		move, more, err := next()
		if err != nil {
			return nil, err
		}
		if !more {
			p.conclude()
			return p, nil
		}
		turn := Turn{Player: position.ToMove(), Move: contestMove(move)}
		best, winning := position.BestMove()
		if err := position.Play(move); err != nil {
			return nil, err
		}
		if winning && position.Winner() != turn.Player {
			turn.Better = new(contestMove(best))
			p.Mistakes = append(p.Mistakes, len(p.Moves)+1)
		}
		p.Moves = append(p.Moves, turn)
	}
}

func (p *Plates) conclude() {
	position := p.position
	p.Winner, p.Plates = position.Winner(), letters(position)
	if !position.Over() {
		p.ToMove = new(position.ToMove())
	}
	best, winning := position.BestMove()
	if !winning {
		return
	}
	p.BestMove = new(contestMove(best))
	for button := range position.Len() {
		if position.Pressed(button) {
			continue
		}
		for _, flip := range [...]bool{false, true} {
			if winner, _ := position.WinnerAfter(plates.Move{Button: button, Flip: flip}); winner == p.Winner {
				p.WinningMoves++
			}
		}
	}
}

func contestMove(m plates.Move) Move {
	if m.Flip {
		return Move{C: 1, K: m.Button}
	}
	return Move{C: 0, K: m.Button}
}

func letters(position *plates.Position) string {
	return string(position.Colors())
}

func (p *Plates) count(color plates.Color) int {
	return strings.Count(p.Plates, string(rune(color)))
}

func (p *Plates) tally() string {
	return fmt.Sprintf("%d red, %d blue", p.count(plates.Red), p.count(plates.Blue))
}

func (p *Plates) headline() string {
	if p.ToMove == nil {
		return fmt.Sprintf("%s has won: %s", p.Winner, p.tally())
	}
	return fmt.Sprintf("%s wins with best play", p.Winner)
}

func (p *Plates) reasons() []string {
	var reasons []string
	switch gap := p.count(plates.Red) - p.count(plates.Blue); {
	case gap%4 != 0:
		reasons = append(reasons, fmt.Sprintf("Red and blue differ by %d, and a move changes that by 0 or 4, so they can never be equal.", max(gap, -gap)))
	case len(p.Moves) == 0 && len(p.Plates) > 2:
		reasons = append(reasons, "From a start where red and blue can be made equal, the second player wins.")
	}
	legal := 2 * (len(p.Plates) - len(p.Moves))
	if p.BestMove != nil {
		action := [...]string{"leave the plates", "flip its plates"}[p.BestMove.C]
		reasons = append(reasons, fmt.Sprintf("%s is to move, and wins with %d of the %d legal moves. Best move: %s (press button %d and %s).",
			*p.ToMove, p.WinningMoves, legal, p.BestMove, p.BestMove.K, action))
	} else if p.ToMove != nil {
		reasons = append(reasons, fmt.Sprintf("%s is to move, and all %d legal moves lose.", *p.ToMove, legal))
	}
	return reasons
}

func (p *Plates) review() []string {
	if len(p.Moves) > 0 && len(p.Mistakes) == 0 {
		return []string{"No move threw a win away."}
	}
	var lines []string
	for _, number := range p.Mistakes[:min(len(p.Mistakes), shownMistakes)] {
		turn := p.Moves[number-1]
		lines = append(lines, fmt.Sprintf("Move %d (%s) threw the win away: %s would have kept it for %s.", number, turn.Move, turn.Better, turn.Player))
	}
	if hidden := len(p.Mistakes) - shownMistakes; hidden > 0 {
		lines = append(lines, fmt.Sprintf("… %s not shown", plain.Count(hidden, "more mistake")))
	}
	return lines
}

// Text lists the moves, and says who wins and which moves were mistakes.
func (p *Plates) Text(l msg.Locale) string {
	var out page
	out.line("Start: %s", display.Clip(p.Start, shownPlates))
	if len(p.Moves) > shownMoves {
		out.line("  … %s not shown", plain.Count(len(p.Moves), "move"))
	} else {
		for i, turn := range p.Moves {
			note := ""
			if turn.Better != nil {
				note = "<- mistake"
			}
			out.line("  %2d. %-8s  %-5s %s", i+1, turn.Player, turn.Move, note)
		}
	}
	if len(p.Moves) > 0 {
		out.line("Now:   %s", display.Clip(p.Plates, shownPlates))
	}
	if p.ToMove != nil {
		out.line("%s; %s left.", p.tally(), plain.Count(len(p.Plates)-len(p.Moves), "button"))
	}
	out.line("\n%s.", p.headline())
	out.paragraphs(p.reasons()...)
	out.paragraphs(p.review()...)
	return out.String()
}
