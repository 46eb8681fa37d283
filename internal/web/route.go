package web

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"golang.org/x/sync/semaphore"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

const (
	maxGameRequest = 256 << 10
	maxLogRequest  = 4 << 20
)

// A refusal says why there is no answer. Only a mistake in a text has a field and place.
type refusal struct {
	Field  string `json:"field,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	Cause  string `json:"cause"`
}

// route serves a function from a JSON request, of at most limit bytes, to a
// JSON answer. A mistake in what a person typed is an ordinary answer, with the
// status 200; other statuses mean that the request itself was refused.
func route[Request any](workers *semaphore.Weighted, limit int64, answer func(*http.Request, Request) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request Request
		decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, limit))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&request); errors.As(err, new(*http.MaxBytesError)) {
			refuse(w, r, http.StatusRequestEntityTooLarge, msg.Errorf("web:too-large", limit>>10))
			return
		} else if err != nil {
			refuse(w, r, http.StatusBadRequest, msg.Errorf("web:malformed", err))
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), answerTimeout)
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

func respond(w http.ResponseWriter, r *http.Request, value any, err error) {
	switch outside, _ := errors.AsType[*job.RangeError](err); {
	case err == nil:
		writeJSON(w, r, http.StatusOK, value)
	case errors.As(err, new(job.NoGameError)):
		refuse(w, r, http.StatusNotFound, msg.Errorf("web:no-such-game"))
	case errors.Is(err, context.DeadlineExceeded):
		refuse(w, r, http.StatusServiceUnavailable, msg.Errorf("web:out-of-time", answerTimeout.Seconds()))
	case outside != nil && outside.Name == "cards": // the one number that the page has a label for
		refuse(w, r, http.StatusOK, msg.Errorf("web:cards-out-of-range", outside.Value, outside.Min, outside.Max))
	default:
		refuse(w, r, http.StatusOK, err)
	}
}

func refuse(w http.ResponseWriter, r *http.Request, status int, err error) {
	why := refusal{Cause: msg.Of(err).In(localeOf(r))}
	if placed, ok := errors.AsType[*scan.Error](err); ok {
		why = refusal{placed.File, placed.Line, placed.Column, placed.Cause.In(localeOf(r))}
	}
	writeJSON(w, r, status, map[string]refusal{"fault": why})
}

func writeJSON(w http.ResponseWriter, r *http.Request, status int, value any) {
	body, err := json.Marshal(value)
	if err != nil {
		refuse(w, r, http.StatusInternalServerError, err)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(body) // a failure means that the browser has left
}

// localeOf goes by the query alone, so that a client that names no locale
// always gets the same answer.
func localeOf(r *http.Request) msg.Locale {
	if msg.Locale(r.URL.Query().Get("locale")) == msg.Korean {
		return msg.Korean
	}
	return msg.English
}
