package web

import (
	"net/http"
	"strings"

	"example.com/simpan/internal/shuffles"
	"example.com/simpan/internal/shuffles/decklog"
	"example.com/simpan/internal/svg"
	"example.com/simpan/shuffle/mix"
)

// seed is the commands' default, so that the page and they agree.
const seed = 1

type auditRequest struct {
	Input   string `json:"input"`
	Start   string `json:"start"`
	SkipBad bool   `json:"skip_bad"`
}

// pictured is a command's JSON with its picture.
type pictured struct {
	Report any    `json:"report"`
	SVG    string `json:"svg"`
}

func auditLog(_ *http.Request, request auditRequest) (any, error) {
	options := decklog.Options{SkipBad: request.SkipBad, Seed: seed}
	if strings.TrimSpace(request.Start) != "" {
		var err error
		if options.Start, err = decklog.ReadStart(strings.NewReader(request.Start), "start"); err != nil {
			return nil, err
		}
	}
	result, err := decklog.Audit(strings.NewReader(request.Input), "input", options)
	if err != nil {
		return nil, err
	}
	return pictured{shuffles.NewAudit(result), string(svg.HeatMap(result.Report))}, nil
}

type mixRequest struct {
	Input string `json:"input"` // the rounds of an overhand game
	Cards int    `json:"cards"`
}

func mixLike(r *http.Request, request mixRequest) (any, error) {
	if err := checkRange("cards", request.Cards, mix.MinCards, mix.MaxCards); err != nil {
		return nil, err
	}
	player, err := shuffles.ReadPlayer(readInput(request.Input), request.Cards)
	if err != nil {
		return nil, err
	}
	mixing, err := shuffles.NewMixing(r.Context(), shuffles.MixRequest{Model: "overhand", Cards: request.Cards, Like: player, Seed: seed})
	if err != nil {
		return nil, err
	}
	return pictured{mixing, string(mixing.SVG())}, nil
}
