package workbench

// The receiver for the browser extension Competitive Companion. The extension cannot
// know the secret, so all that it can bring about is a new folder with one file.

import (
	"errors"
	"io"
	"net/http"

	"example.com/simpan/internal/formats/companion"
	"example.com/simpan/internal/formats/own"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/web/site"
)

// CompanionPorts returns those that the extension posts to. The one of cph, which
// many people have running, comes last.
func CompanionPorts() []int { return []int{10045, 10043, 10042, 6174, 4244, 1327, 27121} }

type companionStatus struct {
	// Port is 0 if nothing is listening.
	Port int `json:"port"`
	// Latest is the last problem that came, of so many.
	Latest   string `json:"latest"`
	Received int    `json:"received"`

	// batch is that of Latest. A contest comes as several posts, of which the first is the one to open.
	batch string
}

func (w *Workbench) receive(rw http.ResponseWriter, r *http.Request) {
	switch {
	case !isFromExtension(r):
		site.Refuse(rw, r, http.StatusForbidden, msg.Errorf("workbench:not-extension"))
		return
	case r.Method != http.MethodPost || r.URL.Path != "/":
		site.Refuse(rw, r, http.StatusNotFound, msg.Errorf("workbench:only-companion"))
		return
	}
	body, err := io.ReadAll(http.MaxBytesReader(rw, r.Body, maxRequest))
	if errors.As(err, new(*http.MaxBytesError)) {
		site.Refuse(rw, r, http.StatusRequestEntityTooLarge, msg.Errorf("web:too-large", maxRequest>>10))
		return
	}
	var posted *companion.Problem
	if err == nil {
		posted, err = companion.Parse(own.CompanionFile, body)
	}
	if err != nil {
		site.Refuse(rw, r, http.StatusBadRequest, err)
		return
	}
	problem, err := w.files.NewProblem(posted.Name, map[string][]byte{own.CompanionFile: body})
	if err != nil {
		site.Refuse(rw, r, http.StatusInternalServerError, err)
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if status := &w.companion; posted.Batch.ID == "" || posted.Batch.ID != status.batch {
		status.Latest, status.Received, status.batch = problem, status.Received+1, posted.Batch.ID
	}
	site.WriteJSON(rw, r, http.StatusOK, none{})
}
