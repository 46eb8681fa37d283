package play

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// Turn is a move that was made.
type Turn struct {
	Player string
	Move   Move
	Better Move // would have kept the win that Move threw away; usually nil
}

// Session is a game in progress.
type Session struct {
	start   Start
	side    string
	board   Board
	history []Turn
}

// New begins a game. The person plays side: a player's name, "first" or
// "second", or "" for the side that can win.
func New(start Start, side string) (*Session, error) {
	s := &Session{start: start}
	var err error
	if s.board, err = start.NewBoard(); err != nil {
		return nil, err
	}
	for _, move := range start.Moves {
		if err := s.record(move); err != nil {
			return nil, err
		}
	}
	switch name := strings.ToLower(side); name {
	case "":
		s.side = s.board.Winner()
	case "first", start.Sides[0]:
		s.side = start.Sides[0]
	case "second", start.Sides[1]:
		s.side = start.Sides[1]
	default:
		return nil, fmt.Errorf("unknown side %s, expected %s, %s, first or second", display.Quote(side), start.Sides[0], start.Sides[1])
	}
	return s, nil
}

// Side returns the person's side.
func (s *Session) Side() string { return s.side }

// Board returns the position, to be looked at only.
func (s *Session) Board() Board { return s.board }

// History returns every move so far, the start's own included.
func (s *Session) History() []Turn { return slices.Clone(s.history) }

// Over reports whether the game has ended.
func (s *Session) Over() bool { return len(s.board.Moves()) == 0 }

// Hint returns a move that wins for the player to move, or nil if none does.
func (s *Session) Hint() Move { return winningMove(s.board) }

// Play makes a typed move for the player to move. An error changes nothing.
func (s *Session) Play(typed string) error {
	if s.Over() {
		return errors.New("the game is over")
	}
	in := scan.New(strings.NewReader(typed), "")
	move, err := s.board.ReadMove(in)
	if err == nil {
		err = in.End(msg.New("the move"))
	}
	if placed, ok := errors.AsType[*scan.Error](err); ok {
		return placed.Cause.Err() // a move is too short to need a place
	}
	if err != nil {
		return err
	}
	return s.record(move)
}

// Reply lets the perfect player move. It returns nil when it is not its turn.
func (s *Session) Reply() (Move, error) {
	if s.Over() || s.board.ToMove() == s.side {
		return nil, nil
	}
	move := winningMove(s.board)
	if move == nil {
		var err error
		if move, err = s.hardestMove(); err != nil {
			return nil, err
		}
	}
	return move, s.record(move)
}

// CanUndo reports whether the person has a move to take back.
func (s *Session) CanUndo() bool { return s.lastOwnMove() >= 0 }

// Undo takes back the person's last move, and the reply to it.
func (s *Session) Undo() error {
	last := s.lastOwnMove()
	if last < 0 {
		return errors.New("there is no move of yours to undo")
	}
	board, err := s.replay(s.history[:last])
	if err != nil {
		return err
	}
	s.board, s.history = board, s.history[:last]
	return nil
}

func (s *Session) lastOwnMove() int {
	for i := len(s.history) - 1; i >= len(s.start.Moves); i-- {
		if s.history[i].Player == s.side {
			return i
		}
	}
	return -1
}

func (s *Session) record(move Move) error {
	turn := Turn{Player: s.board.ToMove(), Move: move}
	if !s.board.Wins(move) {
		turn.Better = winningMove(s.board)
	}
	if err := s.board.Play(move); err != nil {
		return err
	}
	s.history = append(s.history, turn)
	return nil
}

func (s *Session) replay(turns []Turn) (Board, error) {
	board, err := s.start.NewBoard()
	for i := 0; err == nil && i < len(turns); i++ {
		err = board.Play(turns[i].Move)
	}
	return board, err
}

// hardestMove is for a lost player: the move after which the smallest share of
// the replies keeps the win.
func (s *Session) hardestMove() (Move, error) {
	var hardest Move
	smallest := math.Inf(1)
	for _, move := range s.board.Moves() {
		board, err := s.replay(append(s.History(), Turn{Move: move}))
		if err != nil {
			return nil, err
		}
		if share := winningShare(board); share < smallest {
			hardest, smallest = move, share
		}
	}
	return hardest, nil
}

// winningShare is 1 when the game is over, since nothing can go wrong then.
func winningShare(board Board) float64 {
	moves, winning := board.Moves(), 0
	if len(moves) == 0 {
		return 1
	}
	for _, move := range moves {
		if board.Wins(move) {
			winning++
		}
	}
	return float64(winning) / float64(len(moves))
}
