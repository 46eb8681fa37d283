package web

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"

	"example.com/simpan/internal/games"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/games/play"
	"example.com/simpan/internal/text/display"
)

type explainRequest struct {
	Input    string        `json:"input"`
	Settings game.Settings `json:"settings"`
}

func explainGame(r *http.Request, request explainRequest) (any, error) {
	g, found := games.Find(r.PathValue("game"))
	if !found {
		return nil, errNoSuchGame
	}
	if err := checkSettings(g, request.Settings); err != nil {
		return nil, err
	}
	return g.Explain(readInput(request.Input), request.Settings)
}

func checkSettings(g game.Game, settings game.Settings) error {
	for name, value := range settings {
		i := slices.IndexFunc(g.Options, func(o game.Option) bool { return o.Name == name })
		if i < 0 {
			return fmt.Errorf("%s does not apply to %s", display.Quote(name), g.Name)
		}
		if err := checkRange(name, value, g.Options[i].Min, g.Options[i].Max); err != nil {
			return err
		}
	}
	return nil
}

func checkRange(name string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("found %d, expected %s (%d to %d)", value, name, least, most)
	}
	return nil
}

func playRules(r *http.Request) (*play.Rules, error) {
	g, found := games.Find(r.PathValue("game"))
	if !found || g.Play == nil {
		return nil, errNoSuchGame
	}
	return g.Play, nil
}

type dealRequest struct {
	Size int `json:"size"`
}

func dealGame(r *http.Request, request dealRequest) (any, error) {
	rules, err := playRules(r)
	if err != nil {
		return nil, err
	}
	if err := checkRange("size", request.Size, rules.MinSize, rules.MaxSize); err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	return map[string]string{"input": rules.Random(random, request.Size)}, nil
}

type playRequest struct {
	Input string   `json:"input"`
	Side  string   `json:"side"`
	Moves []string `json:"moves"` // both players', after any in Input
	Undo  bool     `json:"undo"`
}

type playAnswer struct {
	Sides   [2]string `json:"sides"`
	Side    string    `json:"side"`
	Winner  string    `json:"winner"`
	Over    bool      `json:"over"`
	CanUndo bool      `json:"can_undo"`
	Hint    string    `json:"hint,omitempty"`
	Moves   []string  `json:"moves"` // for the next request
	History []turn    `json:"history"`
	Board   any       `json:"board"`
	// BeforeReply is the board that the perfect player has just answered.
	BeforeReply any `json:"before_reply,omitempty"`
}

type turn struct {
	Player string `json:"player"`
	Move   string `json:"move"`
	Better string `json:"better,omitempty"`
}

func playGame(r *http.Request, request playRequest) (any, error) {
	rules, err := playRules(r)
	if err != nil {
		return nil, err
	}
	start, err := rules.Read(readInput(request.Input))
	if err != nil {
		return nil, err
	}
	session, err := resume(start, request)
	if err != nil {
		return nil, err
	}
	before := session.Board().View()
	reply, err := session.Reply()
	if err != nil {
		return nil, err
	}
	answer := describe(start, session)
	if reply != nil {
		answer.BeforeReply = before
	}
	return answer, nil
}

func resume(start play.Start, request playRequest) (*play.Session, error) {
	session, err := play.New(start, request.Side)
	if err != nil {
		return nil, err
	}
	for i, move := range request.Moves {
		if err := session.Play(move); err != nil {
			return nil, fmt.Errorf("in move %d, %w", len(start.Moves)+i+1, err)
		}
	}
	if request.Undo {
		return session, session.Undo()
	}
	return session, nil
}

func describe(start play.Start, session *play.Session) playAnswer {
	answer := playAnswer{
		Sides: start.Sides, Side: session.Side(), Winner: session.Board().Winner(),
		Over: session.Over(), CanUndo: session.CanUndo(), Hint: moveText(session.Hint()),
		Moves: []string{}, History: []turn{}, Board: session.Board().View(),
	}
	for i, made := range session.History() {
		answer.History = append(answer.History, turn{made.Player, moveText(made.Move), moveText(made.Better)})
		if i >= len(start.Moves) {
			answer.Moves = append(answer.Moves, moveText(made.Move))
		}
	}
	return answer
}

func moveText(move play.Move) string {
	if move == nil {
		return ""
	}
	return move.String()
}
