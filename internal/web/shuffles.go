package web

import (
	"net/http"
	"strings"

	"example.com/simpan/internal/job"
	"example.com/simpan/shuffle/audit"
)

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

func auditLog(r *http.Request, request auditRequest) (any, error) {
	asked := job.Audit{Log: job.Typed("input", request.Input), SkipBad: request.SkipBad, Alpha: audit.DefaultAlpha, Seed: job.DefaultSeed}
	if strings.TrimSpace(request.Start) != "" {
		asked.Start = job.Typed("start", request.Start)
	}
	report, err := job.Run(r.Context(), asked, nil)
	if err != nil {
		return nil, err
	}
	return pictured{report.JSON(localeOf(r)), string(report.SVG(localeOf(r)))}, nil
}

type mixRequest struct {
	Input string `json:"input"` // the rounds of an overhand game
	Cards int    `json:"cards"`
}

func mixLike(r *http.Request, request mixRequest) (any, error) {
	asked := job.Mix{Model: "overhand", Cards: request.Cards, Like: job.Typed("input", request.Input), Seed: job.DefaultSeed}
	report, err := job.Run(r.Context(), asked, nil)
	if err != nil {
		return nil, err
	}
	return pictured{report.JSON(localeOf(r)), string(report.SVG(localeOf(r)))}, nil
}
