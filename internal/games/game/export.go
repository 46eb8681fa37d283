package game

import (
	"errors"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"example.com/simpan/examples"
	"example.com/simpan/internal/problem"
)

// Export is what a game adds to its Contest to make a package for a contest system.
type Export struct {
	Title  string
	Source string // where the problem came from
	// Files holds export/statement.tex and export/validate.py, and for an
	// interactive game export/interactor.cpp and export/sample.interaction.
	Files fs.FS
	// Values replace each @NAME@ in Files, so that no limit is written twice.
	Values map[string]int
	// Submissions name programs under examples/GAME. They keep to C, C++ and
	// Python, which every contest system has.
	Submissions []string
}

// publication reads a game's files, with its limits filled in.
func (e Export) publication(game string, interactive bool) (*problem.Publication, error) {
	var values []string
	for name, value := range e.Values {
		values = append(values, "@"+name+"@", strconv.Itoa(value))
	}
	var errs []error
	read := func(name string) string {
		text, err := fs.ReadFile(e.Files, "export/"+name)
		errs = append(errs, err)
		return strings.NewReplacer(values...).Replace(string(text))
	}
	p := &problem.Publication{Title: e.Title, Source: e.Source, Statement: read("statement.tex"), Validator: read("validate.py")}
	if interactive {
		p.Interactor, p.Conversation = read("interactor.cpp"), read("sample.interaction")
	}
	for _, name := range e.Submissions {
		source, err := examples.Programs.ReadFile(path.Join(game, name))
		p.Submissions, errs = append(p.Submissions, problem.File{Name: name, Data: source}), append(errs, err)
	}
	return p, errors.Join(errs...)
}
