package workbench

// The routes that list, make and change files.

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"path"
	"strings"

	"example.com/simpan/internal/formats/own"
	"example.com/simpan/internal/games"
	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/web/site"
	"example.com/simpan/internal/workbench/workspace"
)

// An option is a value to choose, and its label.
type option struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

type listing struct {
	workspace.Listing
	Dir       string          `json:"dir"`
	Games     []option        `json:"games"`
	Languages []option        `json:"languages"`
	Companion companionStatus `json:"companion"`
}

func (w *Workbench) listing(r *http.Request, _ none) (l listing, err error) {
	w.mu.Lock()
	l.Companion = w.companion // first, so that the folders hold whatever it names
	w.mu.Unlock()
	l.Listing, l.Dir = w.files.List(), w.files.Dir
	for _, g := range games.All() {
		l.Games = append(l.Games, option{g.Name, g.Summary.In(site.Locale(r))})
	}
	for _, row := range w.files.Languages {
		if w.files.Languages.ForFile(row.Extensions[0]) == row { // pasted code is known by its extension alone
			l.Languages = append(l.Languages, option{row.Extensions[0], row.Name})
		}
	}
	return l, nil
}

// A place is a request about one problem, or an answer that names one.
type place struct {
	Problem string `json:"problem"`
}

type createRequest struct {
	Game      string   `json:"game"`
	Name      string   `json:"name"`
	Statement string   `json:"statement"`
	Samples   []sample `json:"samples"`
}

func (w *Workbench) create(_ *http.Request, request createRequest) (made place, err error) {
	if request.Game != "" {
		return w.createGame(request.Game)
	}
	// Even a blank statement marks the folder as the user's own problem.
	files := map[string][]byte{statementFile: lines(request.Statement)}
	for i, sample := range request.Samples {
		for ending, typed := range map[string]string{"in": sample.Input, "out": sample.Answer} {
			if lines(sample.Input) != nil && lines(typed) != nil {
				files[fmt.Sprintf("%s/sample-%d.%s", job.TestsDir, i+1, ending)] = lines(typed)
			}
		}
	}
	if len(files) == 1 && files[statementFile] == nil {
		return made, msg.Errorf("workbench:nothing-pasted")
	}
	for name, data := range files {
		if len(data) > workspace.MaxText {
			return made, msg.Errorf("workspace:too-large", name, msg.Bytes(workspace.MaxText))
		}
	}
	made.Problem, err = w.files.NewProblem(cmp.Or(strings.TrimSpace(request.Name), workspace.Title(request.Statement)), files)
	return made, err
}

const statementFile = "statement.txt"

// lines ends the last line, which people do not when they type into a box. A blank text gives nil.
func lines(typed string) []byte {
	if strings.TrimSpace(typed) == "" {
		return nil
	}
	return []byte(strings.TrimSuffix(typed, "\n") + "\n")
}

// createGame returns the game's folder if it has one already.
func (w *Workbench) createGame(name string) (made place, err error) {
	g, found := games.Find(name)
	if !found {
		return made, msg.Errorf("web:no-such-game")
	}
	if f, err := w.files.Read(path.Join(g.Name, job.GameFile)); err == nil && strings.TrimSpace(f.Text) == g.Name {
		return place{g.Name}, nil
	}
	made.Problem, err = w.files.NewProblem(g.Name, map[string][]byte{job.GameFile: lines(g.Name)})
	return made, err
}

// saved is a file as it now is. Changed says that this is someone else's version, and nothing was written.
type saved struct {
	File    workspace.File `json:"file"`
	Changed bool           `json:"changed"`
}

func (w *Workbench) save(_ *http.Request, f workspace.File) (saved, error) {
	now, err := w.files.Save(f)
	if errors.As(err, new(*workspace.ChangedError)) {
		return saved{now, true}, nil
	}
	return saved{File: now}, err
}

type pasteRequest struct {
	place
	IsReference bool   `json:"is_reference"`
	Extension   string `json:"extension"` // empty to go by the text
	Text        string `json:"text"`
}

// paste makes a new file of some code, and chooses it.
func (w *Workbench) paste(r *http.Request, request pasteRequest) (none, error) {
	language := w.files.Languages.ForFile(request.Extension)
	if request.Extension == "" {
		language = w.files.Languages.ForText(request.Text)
	}
	switch _, err := w.files.Survey(r.Context(), request.Problem); {
	case err != nil:
		return none{}, err
	case language == nil:
		return none{}, msg.Errorf("workbench:which-language")
	case len(request.Text) > workspace.MaxText:
		return none{}, msg.Errorf("workspace:too-large", language.Name, msg.Bytes(workspace.MaxText))
	}
	dir, stem, extension := path.Join(request.Problem, own.ProgramsDir), "main", language.Extensions[0]
	if request.IsReference {
		dir, stem = request.Problem, "correct"
	}
	stem, err := w.files.Add(dir, stem, map[string][]byte{extension: lines(request.Text)})
	if err != nil {
		return none{}, err
	}
	return none{}, w.files.Choose(request.Problem, func(c *workspace.Choices) error {
		if request.IsReference {
			c.Reference = stem + extension
		} else {
			c.Program = stem + extension
		}
		return nil
	})
}

type removeRequest struct {
	place
	Files []workspace.File `json:"files"`
}

func (w *Workbench) remove(_ *http.Request, request removeRequest) (none, error) {
	for _, f := range request.Files {
		if err := w.files.Remove(request.Problem, f); err != nil {
			return none{}, err
		}
	}
	return none{}, nil
}

type chooseRequest struct {
	place
	// Choices holds only those that change, so that a tab cannot undo what it has not seen.
	Choices json.RawMessage `json:"choices"`
}

func (w *Workbench) choose(_ *http.Request, request chooseRequest) (none, error) {
	return none{}, w.files.Choose(request.Problem, func(c *workspace.Choices) error { return json.Unmarshal(request.Choices, c) })
}

func (w *Workbench) forget(_ *http.Request, request place) (none, error) {
	return none{}, w.files.ForgetFailures(request.Problem)
}
