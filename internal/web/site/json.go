package site

import (
	"encoding/json"
	"errors"
	"net/http"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// A Fault says why there is no answer. Only a mistake in a text has a field and place.
type Fault struct {
	Field  string `json:"field,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	Cause  string `json:"cause"`
}

// FaultOf words an error.
func FaultOf(err error, l msg.Locale) Fault {
	if placed, ok := errors.AsType[*scan.Error](err); ok {
		return Fault{placed.File, placed.Line, placed.Column, placed.Cause.In(l)}
	}
	return Fault{Cause: msg.Of(err).In(l)}
}

// ReadJSON reads a request of at most limit bytes. If it cannot, it refuses the request and reports false.
func ReadJSON(w http.ResponseWriter, r *http.Request, limit int64, request any) bool {
	decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, limit))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(request)
	if errors.As(err, new(*http.MaxBytesError)) {
		Refuse(w, r, http.StatusRequestEntityTooLarge, msg.Errorf("web:too-large", limit>>10))
	} else if err != nil {
		Refuse(w, r, http.StatusBadRequest, msg.Errorf("web:malformed", err))
	}
	return err == nil
}

// Refuse answers with an error's [Fault].
func Refuse(w http.ResponseWriter, r *http.Request, status int, err error) {
	WriteJSON(w, r, status, map[string]Fault{"fault": FaultOf(err, Locale(r))})
}

// WriteJSON answers with a value.
func WriteJSON(w http.ResponseWriter, r *http.Request, status int, value any) {
	body, err := json.Marshal(value)
	if err != nil {
		Refuse(w, r, http.StatusInternalServerError, err)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(body) // a failure means that the browser has left
}

// Locale goes by the query alone, so that a client that names no locale
// always gets the same answer.
func Locale(r *http.Request) msg.Locale {
	if msg.Locale(r.URL.Query().Get("locale")) == msg.Korean {
		return msg.Korean
	}
	return msg.English
}
