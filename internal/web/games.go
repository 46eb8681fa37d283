package web

import (
	"math/rand/v2"
	"net/http"

	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/job"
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
