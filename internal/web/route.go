package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"strings"

	"golang.org/x/sync/semaphore"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

const (
	maxGameRequest = 256 << 10
	maxLogRequest  = 4 << 20
)

var errNoSuchGame = errors.New("no such game")

// A fault says why there is no answer. Only one in a text has a field and place.
type fault struct {
	Field  string `json:"field,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	Cause  string `json:"cause"`
}

// newWorkers bounds the requests that are worked on at once, and so the memory.
func newWorkers() *semaphore.Weighted {
	return semaphore.NewWeighted(int64(max(2, runtime.GOMAXPROCS(0))))
}

// route serves a function from a JSON request, of at most limit bytes, to a
// JSON answer. A fault in what a person typed is an ordinary answer, with the
// status 200; other statuses mean that the request itself was refused.
func route[Request any](workers *semaphore.Weighted, limit int64, answer func(*http.Request, Request) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request Request
		decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, limit))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&request); errors.As(err, new(*http.MaxBytesError)) {
			refuse(w, http.StatusRequestEntityTooLarge, fault{Cause: fmt.Sprintf("the input is past the page's limit of %d KB", limit>>10)})
			return
		} else if err != nil {
			refuse(w, http.StatusBadRequest, fault{Cause: "malformed request: " + err.Error()})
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
		respond(w, value, err)
	})
}

func respond(w http.ResponseWriter, value any, err error) {
	placed, isPlaced := errors.AsType[*scan.Error](err)
	switch {
	case err == nil:
		writeJSON(w, http.StatusOK, value)
	case isPlaced:
		refuse(w, http.StatusOK, fault{placed.File, placed.Line, placed.Column, placed.Cause.String()})
	case errors.Is(err, errNoSuchGame):
		refuse(w, http.StatusNotFound, fault{Cause: err.Error()})
	case errors.Is(err, context.DeadlineExceeded):
		refuse(w, http.StatusServiceUnavailable, fault{Cause: fmt.Sprintf("no answer within the page's limit of %v", answerTimeout)})
	default:
		refuse(w, http.StatusOK, fault{Cause: err.Error()})
	}
}

func refuse(w http.ResponseWriter, status int, f fault) {
	writeJSON(w, status, map[string]fault{"fault": f})
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	body, err := json.Marshal(value)
	if err != nil {
		refuse(w, http.StatusInternalServerError, fault{Cause: err.Error()})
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

// readInput reads a request's field "input".
func readInput(text string) *scan.Reader {
	return scan.New(strings.NewReader(text), "input")
}
