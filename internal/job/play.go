package job

import (
	"context"
	"math/rand/v2"

	"example.com/simpan/internal/games"
	"example.com/simpan/internal/games/play"
	"example.com/simpan/internal/text/msg"
)

func findRules(name string) (*play.Rules, error) {
	g, err := findGame(name)
	if err == nil && g.Play == nil {
		err = NoGameError{Usagef("play:no-moves", g.Name, msg.Or(games.Playable()))}
	}
	return g.Play, err
}

// Deal makes a random start, as the game's input.
type Deal struct {
	Game string
	Size *int // nil for a short game
	Seed uint64
}

func (r Deal) run(context.Context, func(Event)) (string, error) {
	rules, err := findRules(r.Game)
	if err != nil {
		return "", err
	}
	size := valueOr(r.Size, rules.DefaultSize)
	if err := checkRange("size", size, rules.MinSize, rules.MaxSize); err != nil {
		return "", err
	}
	return rules.Random(rand.New(rand.NewPCG(r.Seed, 0)), size), nil
}

// Play begins a game against the perfect player.
type Play struct {
	Deal
	Starts []Input // at most one; with none, the start is dealt
	Side   string  // as [play.New] takes it
}

func (r Play) run(ctx context.Context, emit func(Event)) (*play.Session, error) {
	rules, err := findRules(r.Game)
	if err != nil {
		return nil, err
	}
	in, err := r.open(ctx, emit)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	start, err := rules.Read(in.tokens())
	if err != nil {
		return nil, err
	}
	session, err := play.New(start, r.Side)
	if err != nil {
		return nil, Usage(err)
	}
	return session, nil
}

func (r Play) open(ctx context.Context, emit func(Event)) (*opened, error) {
	switch {
	case len(r.Starts) == 0:
		dealt, err := r.Deal.run(ctx, emit)
		if err != nil {
			return nil, err
		}
		r.Starts = []Input{Typed("<random>", dealt)}
	case len(r.Starts) > 1:
		return nil, Usagef("play:two-starts")
	case r.Size != nil:
		return nil, Usagef("play:size-not-random")
	case r.Starts[0].isStdin():
		return nil, Usagef("play:start-on-stdin")
	}
	return r.Starts[0].open(emit, msg.Message{})
}

// Turn replays a whole game and lets the perfect player reply, for a face that keeps no state.
type Turn struct {
	Game, Side string
	Start      Input
	Moves      []string // both players', after any in Start
	Undo       bool
}

// A MoveError is one of a [Turn]'s moves that cannot be made.
type MoveError struct {
	Before int // how many came before it
	cause  msg.Message
}

// Message names the move.
func (e *MoveError) Message() msg.Message { return e.cause }
func (e *MoveError) Error() string        { return e.cause.String() }

// TurnReport is the game after the reply.
type TurnReport struct {
	Sides   [2]string   `json:"sides"`
	Side    string      `json:"side"`
	Winner  string      `json:"winner"`
	Over    bool        `json:"over"`
	CanUndo bool        `json:"can_undo"`
	Hint    string      `json:"hint,omitempty"`
	Moves   []string    `json:"moves"` // for the next request
	History []play.Turn `json:"history"`
	Board   any         `json:"board"`
	// BeforeReply is the board that the perfect player has just answered.
	BeforeReply any `json:"before_reply,omitempty"`
}

func (r Turn) run(ctx context.Context, emit func(Event)) (*TurnReport, error) {
	s, err := Play{Deal{Game: r.Game}, []Input{r.Start}, r.Side}.run(ctx, emit)
	if err != nil {
		return nil, err
	}
	for i, move := range r.Moves {
		if err := s.Play(move); err != nil {
			return nil, &MoveError{i, msg.New("scan:within", msg.New("gameinput:move", len(s.History)+1), err)}
		}
	}
	if r.Undo {
		if err := s.Undo(); err != nil {
			return nil, err
		}
	}
	before := s.Board.View()
	if _, moved := s.Reply(); !moved {
		before = nil
	}
	report := &TurnReport{
		Sides: s.Start.Sides, Side: s.Side, Winner: s.Board.Winner(), Over: s.Over(), CanUndo: s.CanUndo(),
		Hint: s.Hint(), Moves: []string{}, History: s.History, Board: s.Board.View(), BeforeReply: before,
	}
	for _, turn := range s.History[len(s.Start.Moves):] {
		report.Moves = append(report.Moves, turn.Move)
	}
	return report, nil
}
