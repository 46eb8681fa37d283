package explain

import (
	"fmt"
	"strings"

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

// NewPlates explains a game from position on. moves must call play for every move.
func NewPlates(position *plates.Position, moves func(play func(plates.Move) error) error) (*Plates, error) {
	p := &Plates{Start: string(position.Colors()), Mistakes: []int{}, Moves: []Turn{}, position: position}
	if err := moves(p.play); err != nil {
		return nil, err
	}
	p.conclude()
	return p, nil
}

func (p *Plates) play(move plates.Move) error {
	turn := Turn{Player: p.position.ToMove(), Move: contestMove(move)}
	best, winning := p.position.BestMove()
	if err := p.position.Play(move); err != nil {
		return err
	}
	if winning && p.position.Winner() != turn.Player {
		turn.Better = new(contestMove(best))
		p.Mistakes = append(p.Mistakes, len(p.Moves)+1)
	}
	p.Moves = append(p.Moves, turn)
	return nil
}

func (p *Plates) conclude() {
	position := p.position
	p.Winner, p.Plates = position.Winner(), string(position.Colors())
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

func (p *Plates) count(color plates.Color) int {
	return strings.Count(p.Plates, string(rune(color)))
}

func (p *Plates) tally() msg.Message {
	return msg.New("play:tally", p.count(plates.Red), p.count(plates.Blue))
}

func (p *Plates) headline() msg.Message {
	if p.ToMove == nil {
		return msg.New("explain:has-won", p.Winner, p.tally())
	}
	return msg.New("explain:wins-with-best-play", p.Winner)
}

func (p *Plates) reasons() (reasons []msg.Message) {
	switch gap := p.count(plates.Red) - p.count(plates.Blue); {
	case gap%4 != 0:
		reasons = append(reasons, msg.New("explain:never-equal", max(gap, -gap)))
	case len(p.Moves) == 0 && len(p.Plates) > 2:
		reasons = append(reasons, msg.New("explain:second-wins"))
	}
	switch legal := 2 * (len(p.Plates) - len(p.Moves)); {
	case p.BestMove != nil && p.BestMove.C == 1:
		reasons = append(reasons, msg.New("explain:best-flip", *p.ToMove, p.WinningMoves, legal, p.BestMove, p.BestMove.K))
	case p.BestMove != nil:
		reasons = append(reasons, msg.New("explain:best-leave", *p.ToMove, p.WinningMoves, legal, p.BestMove, p.BestMove.K))
	case p.ToMove != nil:
		reasons = append(reasons, msg.New("explain:all-moves-lose", *p.ToMove, legal))
	}
	return append(reasons, p.review()...)
}

func (p *Plates) review() (lines []msg.Message) {
	if len(p.Moves) > 0 && len(p.Mistakes) == 0 {
		return []msg.Message{msg.New("explain:flawless")}
	}
	for _, number := range p.Mistakes[:min(len(p.Mistakes), shownMistakes)] {
		turn := p.Moves[number-1]
		lines = append(lines, msg.New("play:threw-away", number, turn.Move, turn.Better, turn.Player))
	}
	if hidden := len(p.Mistakes) - shownMistakes; hidden > 0 {
		lines = append(lines, msg.New("explain:more-mistakes", hidden))
	}
	return lines
}

// Text lists the moves, and says who wins and which moves were mistakes.
func (p *Plates) Text(l msg.Locale) string {
	out := page{locale: l}
	out.line(msg.New("explain:start", display.Clip(p.Start, shownPlates)))
	if len(p.Moves) > shownMoves {
		out.line("  ", msg.New("explain:not-shown", msg.New("count:move", len(p.Moves))))
	} else {
		for i, turn := range p.Moves {
			var note msg.Message
			if turn.Better != nil {
				note = msg.New("explain:mistake")
			}
			out.line(fmt.Sprintf("  %2d. %-8s  %-5s ", i+1, turn.Player, turn.Move), note)
		}
	}
	if len(p.Moves) > 0 {
		out.line(msg.New("explain:now", display.Clip(p.Plates, shownPlates)))
	}
	if p.ToMove != nil {
		out.line(msg.New("explain:buttons-left", len(p.Plates)-len(p.Moves), p.tally()))
	}
	return out.conclusion(p.headline(), p.reasons()...)
}
