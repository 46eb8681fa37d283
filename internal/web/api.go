package web

import (
	"math/rand/v2"
	"net/http"
	"strings"

	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/web/site"
	"example.com/simpan/shuffle/audit"
)

type explainRequest struct {
	Input    string        `json:"input"`
	Settings game.Settings `json:"settings"`
}

func explainGame(r *http.Request, request explainRequest) (any, error) {
	input := job.GameInput{Game: r.PathValue("game"), Settings: request.Settings, Input: job.Typed("input", request.Input)}
	return job.Run(r.Context(), job.Explain{GameInput: input}, nil)
}

type dealRequest struct {
	Size int `json:"size"`
}

func dealGame(r *http.Request, request dealRequest) (any, error) {
	input, err := job.Run(r.Context(), job.Deal{Game: r.PathValue("game"), Size: &request.Size, Seed: rand.Uint64()}, nil)
	return map[string]string{"input": input}, err
}

type playRequest struct {
	Input string   `json:"input"`
	Side  string   `json:"side"`
	Moves []string `json:"moves"`
	Undo  bool     `json:"undo"`
}

func playGame(r *http.Request, request playRequest) (any, error) {
	return job.Run(r.Context(), job.Turn{
		Game: r.PathValue("game"), Start: job.Typed("input", request.Input),
		Side: request.Side, Moves: request.Moves, Undo: request.Undo,
	}, nil)
}

type auditRequest struct {
	Input   string `json:"input"`
	Start   string `json:"start"`
	Form    string `json:"form"`
	Columns string `json:"columns"`
	SkipBad bool   `json:"skip_bad"`
}

// pictured answers with a command's JSON and its picture.
func pictured[JSON any, Report interface {
	JSON(msg.Locale) JSON
	SVG(msg.Locale) []byte
	NarrowSVG(msg.Locale) []byte
}](r *http.Request, asked job.Request[Report]) (any, error) {
	report, err := job.Run(r.Context(), asked, nil)
	if err != nil {
		return nil, err
	}
	l := site.Locale(r)
	return map[string]any{"report": report.JSON(l), "svg": string(report.SVG(l)), "narrow_svg": string(report.NarrowSVG(l))}, nil
}

func auditLog(r *http.Request, request auditRequest) (any, error) {
	asked := job.Audit{
		Logs: []job.Input{job.Typed("input", request.Input)}, Form: request.Form, Columns: request.Columns,
		SkipBad: request.SkipBad, Alpha: audit.DefaultAlpha, Seed: job.DefaultSeed,
	}
	if strings.TrimSpace(request.Start) != "" {
		asked.Start = job.Typed("start", request.Start)
	}
	return pictured(r, asked)
}

type mixRequest struct {
	Input string `json:"input"` // the rounds of an overhand game
	Cards int    `json:"cards"`
}

func mixLike(r *http.Request, request mixRequest) (any, error) {
	asked := job.Mix{Model: "overhand", Cards: request.Cards, Like: job.Typed("input", request.Input), Seed: job.DefaultSeed}
	return pictured(r, asked)
}
