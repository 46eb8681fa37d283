package web

import (
	"context"
	"errors"
	"net/http"

	"golang.org/x/sync/semaphore"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/web/site"
)

const (
	maxGameRequest = 256 << 10
	maxLogRequest  = 4 << 20
)

// route serves a function from a JSON request, of at most limit bytes, to a
// JSON answer. A mistake in what a person typed is an ordinary answer, with the
// status 200; other statuses mean that the request itself was refused.
func route[Request any](workers *semaphore.Weighted, limit int64, answer func(*http.Request, Request) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request Request
		if !site.ReadJSON(w, r, limit, &request) {
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), site.AnswerTimeout)
		defer cancel()
		var value any
		err := workers.Acquire(ctx, 1)
		if err == nil {
			defer workers.Release(1)
			value, err = answer(r.WithContext(ctx), request)
		}
		respond(w, r, value, err)
	})
}

// A moveFault also says how many of the request's moves can be made.
type moveFault struct {
	site.Fault
	LegalMoves int `json:"legal_moves"`
}

func respond(w http.ResponseWriter, r *http.Request, value any, err error) {
	illegal, _ := errors.AsType[*job.MoveError](err)
	switch outside, _ := errors.AsType[*job.RangeError](err); {
	case err == nil:
		site.WriteJSON(w, r, http.StatusOK, value)
	case errors.As(err, new(job.NoGameError)):
		site.Refuse(w, r, http.StatusNotFound, msg.Errorf("web:no-such-game"))
	case errors.Is(err, context.DeadlineExceeded):
		site.Refuse(w, r, http.StatusServiceUnavailable, msg.Errorf("web:out-of-time", site.AnswerTimeout.Seconds()))
	case outside != nil && outside.Name == "cards": // the one number that the page has a label for
		site.Refuse(w, r, http.StatusOK, msg.Errorf("web:cards-out-of-range", outside.Value, outside.Min, outside.Max))
	case illegal != nil:
		site.WriteJSON(w, r, http.StatusOK, map[string]moveFault{"fault": {site.FaultOf(err, site.Locale(r)), illegal.Before}})
	default:
		site.Refuse(w, r, http.StatusOK, err)
	}
}
