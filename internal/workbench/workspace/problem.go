package workspace

// What the workbench keeps in a problem's folder.

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/formats/own"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// These are hidden, so that no reader of problems takes them for tests.
const (
	choicesFile = ".workbench.json"
	// FailuresDir holds the failing inputs of earlier hunts.
	FailuresDir = ".failures"
	removedDir  = ".removed"
)

// NewProblem makes a folder of files, under a name that is free and is as near the title as any system allows.
func (w *Workspace) NewProblem(title string, files map[string][]byte) (string, error) {
	w.writing.Lock()
	defer w.writing.Unlock()
	problem, err := w.freeStem(".", folderName(title), "")
	if err == nil {
		err = display.InFile(problem, w.root.Mkdir(problem, 0o777))
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err == nil {
			err = display.InFile(problem, w.root.MkdirAll(path.Join(problem, path.Dir(name)), 0o777))
		}
		if err == nil {
			err = w.replace(path.Join(problem, name), files[name])
		}
	}
	return problem, err
}

// Add writes new files into a folder, under one stem that is free, and returns that with the folder.
// The files are given by their endings.
func (w *Workspace) Add(dir, stem string, files map[string][]byte) (string, error) {
	w.writing.Lock()
	defer w.writing.Unlock()
	endings := slices.Sorted(maps.Keys(files))
	stem, err := w.freeStem(dir, stem, append([]string{".out", ".ans"}, endings...)...) // or a test would gain a stray answer
	for _, ending := range endings {
		if err == nil {
			err = w.replace(stem+ending, files[ending])
		}
	}
	return stem, err
}

// Remove moves a version of a file to the problem's folder of removed ones.
func (w *Workspace) Remove(problem string, f File) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	if now, err := w.current(f.Name, f.Version); err != nil || now.Version == "" {
		return err
	}
	return w.putAside(problem, f.Name)
}

// ForgetFailures puts aside those of earlier hunts.
func (w *Workspace) ForgetFailures(problem string) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	if err := w.putAside(problem, path.Join(problem, FailuresDir)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// putAside moves a link itself, and not what it leads to.
func (w *Workspace) putAside(problem, name string) error {
	dir, err := w.resolve(path.Dir(name))
	if err != nil {
		return err
	}
	from, base := path.Join(dir, path.Base(name)), strings.TrimPrefix(path.Base(name), ".")
	if _, err := w.root.Lstat(from); err != nil {
		return display.InFile(name, err)
	}
	ending := path.Ext(base)
	stem, err := w.freeStem(path.Join(problem, removedDir), strings.TrimSuffix(base, ending), ending)
	if err != nil {
		return err
	}
	to, err := w.resolve(stem + ending)
	if err != nil {
		return err
	}
	return display.InFile(name, w.root.Rename(from, to))
}

// Choices are what the command line would be told by arguments and flags. A zero one is left to the problem.
type Choices struct {
	// Program is a source, or a folder of programs.
	Program   string  `json:"program"`
	Reference string  `json:"reference"`
	Seconds   float64 `json:"seconds"`
	Megabytes float64 `json:"megabytes"`
	Tolerance float64 `json:"tolerance"`
}

// Choices returns a problem's. Until some are made, the program is the first of its own.
func (w *Workspace) Choices(problem string) (c Choices, err error) {
	name := path.Join(problem, choicesFile)
	f, err := w.Read(name)
	if err != nil || strings.TrimSpace(f.Text) == "" {
		programs := path.Join(problem, own.ProgramsDir)
		entries, _ := w.list(programs) // most often there is no such folder
		if i := slices.IndexFunc(entries, w.isSource); i >= 0 {
			c.Program = path.Join(programs, entries[i].Name())
		}
		return c, err
	}
	if err := json.Unmarshal([]byte(f.Text), &c); err != nil {
		return c, msg.Errorf("workspace:bad-choices", name, err)
	}
	for _, name := range []*string{&c.Program, &c.Reference} {
		if *name != "" {
			*name = path.Join(problem, *name)
		}
	}
	return c, c.check()
}

func (c Choices) check() error {
	within := func(value, least, most float64) bool { return value == 0 || least <= value && value <= most }
	if !within(c.Seconds, 0.001, 3600) || !within(c.Megabytes, 1, 1<<20) || !within(c.Tolerance, 0, 1) {
		return msg.Errorf("workspace:bad-limits")
	}
	return nil
}

// Choose changes some of a problem's choices. Names are kept as from its folder, which can then be moved.
func (w *Workspace) Choose(problem string, change func(*Choices) error) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	c, err := w.Choices(problem)
	if err != nil {
		return err
	}
	if err := cmp.Or(change(&c), c.check()); err != nil {
		return err
	}
	for _, name := range []*string{&c.Program, &c.Reference} {
		if *name == "" {
			continue
		}
		if _, err := w.resolve(*name); err != nil {
			return err
		}
		relative, _ := filepath.Rel(w.Path(problem), w.Path(*name)) // both are whole paths
		*name = filepath.ToSlash(relative)
	}
	saved, _ := json.MarshalIndent(c, "", "  ") // it holds only strings and numbers that came as JSON
	return w.replace(path.Join(problem, choicesFile), fmt.Appendln(saved))
}
