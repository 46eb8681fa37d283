package workbench

// The routes that add a test to a problem. Each answers with the name of its input.

import (
	"context"
	"net/http"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/workbench/workspace"
)

type added struct {
	Name string `json:"name"`
}

// keep makes a test of the case that a result shows.
func (w *Workbench) keep(r *http.Request, at runPlace) (added, error) {
	t, err := w.shown(at)
	if err != nil {
		return added{}, err
	}
	return w.addTest(r.Context(), at.Problem, "kept", t.ShownInput(), t.Case.Answer)
}

// A sample is a test as it was typed.
type sample struct {
	Input  string `json:"input"`
	Answer string `json:"answer"`
}

type sampleRequest struct {
	place
	sample
}

func (w *Workbench) addSample(r *http.Request, request sampleRequest) (added, error) {
	switch {
	case lines(request.Input) == nil:
		return added{}, msg.Errorf("workbench:no-input")
	case max(len(request.Input), len(request.Answer)) > workspace.MaxText:
		return added{}, msg.Errorf("workspace:too-large", typedInput, msg.Bytes(workspace.MaxText))
	}
	return w.addTest(r.Context(), request.Problem, "sample", lines(request.Input), lines(request.Answer))
}

func (w *Workbench) addTest(ctx context.Context, problem, stem string, input, answer []byte) (added, error) {
	o, err := w.currentOutline(ctx, problem)
	if err != nil {
		return added{}, err
	}
	if o.HasTest(input) {
		return added{}, msg.Errorf("workbench:kept-already")
	}
	files := map[string][]byte{".in": input}
	if answer != nil && o.Game.IsZero() { // a game knows its answers
		files[o.AnswerEnding] = answer
	}
	stem, err = w.files.Add(w.files.Name(o.TestsDir), stem, files)
	return added{stem + ".in"}, err
}
