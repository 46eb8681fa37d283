package play

import (
	"errors"
	"math"
	"strings"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// Turn is a move that was made, as it is typed.
type Turn struct {
	Player string `json:"player"`
	Move   string `json:"move"`
	Better string `json:"better,omitempty"` // would have kept the win that Move threw away

	move Move
}

// Session is a game in progress. Only its methods may change its fields.
type Session struct {
	Start   Start
	Side    string // the person's
	Board   Board
	History []Turn // every move so far, the start's own included
}

// New begins a game. The person plays side: a player's name, "first" or
// "second", or "" for the side that can win.
func New(start Start, side string) (*Session, error) {
	s := &Session{Start: start, Board: start.NewBoard(), History: []Turn{}}
	for _, move := range start.Moves {
		s.record(move)
	}
	switch strings.ToLower(side) {
	case "":
		s.Side = s.Board.Winner()
	case "first", start.Sides[0]:
		s.Side = start.Sides[0]
	case "second", start.Sides[1]:
		s.Side = start.Sides[1]
	default:
		return nil, msg.Errorf("play:unknown-side", display.Quote(side), start.Sides[0], start.Sides[1])
	}
	return s, nil
}

// Over reports whether the game has ended.
func (s *Session) Over() bool { return len(s.Board.Moves()) == 0 }

// Hint returns the first move that wins for the player to move, or "" if none does.
func (s *Session) Hint() string {
	if move := s.winningMove(); move != nil {
		return move.String()
	}
	return ""
}

func (s *Session) winningMove() Move {
	if s.Board.Winner() == s.Board.ToMove() {
		for _, move := range s.Board.Moves() {
			if s.Board.Wins(move) {
				return move
			}
		}
	}
	return nil
}

// Play makes a typed move for the player to move. An error changes nothing.
func (s *Session) Play(typed string) error {
	if s.Over() {
		return msg.Errorf("play:over")
	}
	in := scan.New(strings.NewReader(typed), "")
	move, err := s.Board.ReadMove(in)
	if err == nil {
		err = in.End(msg.New("gameinput:typed-move"))
	}
	if placed, ok := errors.AsType[*scan.Error](err); ok {
		return placed.Cause.Err() // a move is too short to need a place
	}
	if err == nil {
		s.record(move)
	}
	return err
}

// Reply lets the perfect player move, if it is its turn.
func (s *Session) Reply() (turn Turn, moved bool) {
	if s.Over() || s.Board.ToMove() == s.Side {
		return Turn{}, false
	}
	move := s.winningMove()
	if move == nil {
		move = s.hardestMove()
	}
	return s.record(move), true
}

// CanUndo reports whether the person has a move to take back.
func (s *Session) CanUndo() bool { return s.lastOwnMove() >= 0 }

// Undo takes back the person's last move, and the reply to it.
func (s *Session) Undo() error {
	last := s.lastOwnMove()
	if last < 0 {
		return msg.Errorf("play:nothing-to-undo")
	}
	s.History = s.History[:last]
	s.Board = s.replay()
	return nil
}

func (s *Session) lastOwnMove() int {
	for i := len(s.History) - 1; i >= len(s.Start.Moves); i-- {
		if s.History[i].Player == s.Side {
			return i
		}
	}
	return -1
}

func (s *Session) record(move Move) Turn {
	turn := Turn{Player: s.Board.ToMove(), Move: move.String(), move: move}
	if !s.Board.Wins(move) {
		turn.Better = s.Hint()
	}
	s.Board.Play(move)
	s.History = append(s.History, turn)
	return turn
}

// replay returns a new board on which the history has been played.
func (s *Session) replay() Board {
	board := s.Start.NewBoard()
	for _, turn := range s.History {
		board.Play(turn.move)
	}
	return board
}

// hardestMove is for a lost player: the move after which the smallest share of
// the replies keeps the win.
func (s *Session) hardestMove() (hardest Move) {
	smallest := math.Inf(1)
	for _, move := range s.Board.Moves() {
		board := s.replay()
		board.Play(move)
		if share := winningShare(board); share < smallest {
			hardest, smallest = move, share
		}
	}
	return hardest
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
