package workspace

// Looking over all that a hunt will read, before it does.

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/formats/own"
	"example.com/simpan/internal/text/msg"
)

// MaxPrograms bounds a class.
const MaxPrograms = 500

// A Survey is a problem and its chosen programs at one moment.
type Survey struct {
	Choices
	// Programs are the chosen one, or those in the chosen folder. Missing is a chosen file that is not there.
	Programs []string
	IsClass  bool
	Missing  string
	// Failures counts those kept from earlier hunts.
	Failures int
	// Stamp changes with a choice, and whenever a file of the problem or of those programs is saved.
	Stamp string
}

type surveyor struct {
	*Workspace
	ctx  context.Context
	sum  hash.Hash
	seen map[string]bool
}

// Survey fails if any of it leads out of the workspace.
func (w *Workspace) Survey(ctx context.Context, problem string) (s Survey, err error) {
	if info, err := w.stat(problem); err != nil {
		return s, err
	} else if !info.IsDir() {
		return s, msg.Errorf("workspace:no-folder", problem)
	}
	if s.Choices, err = w.Choices(problem); err != nil {
		return s, err
	}
	// These are no part of the problem, but its reader would follow their links.
	aside := surveyor{w, ctx, sha256.New(), map[string]bool{}}
	for _, dir := range []string{own.ProgramsDir, FailuresDir} {
		if err := aside.walk(path.Join(problem, dir)); err != nil {
			return s, err
		}
	}
	failures, _ := w.list(path.Join(problem, FailuresDir)) // there may be none
	s.Failures = len(slices.DeleteFunc(failures, func(entry fs.DirEntry) bool { return path.Ext(entry.Name()) != ".in" }))

	v := surveyor{w, ctx, sha256.New(), aside.seen}
	if err := v.walk(problem); err != nil {
		return s, err
	}
	v.seen = map[string]bool{}
	err = v.addPrograms(&s)
	fmt.Fprint(v.sum, s.Choices)
	s.Stamp = fmt.Sprintf("%x", v.sum.Sum(nil))
	return s, err
}

func (v surveyor) addPrograms(s *Survey) error {
	for _, name := range []string{s.Reference, s.Program} {
		if name == "" {
			continue
		}
		info, err := v.stat(name)
		if errors.Is(err, fs.ErrNotExist) {
			s.Missing = name
			continue
		}
		if err == nil {
			err = v.walk(name)
		}
		if err != nil {
			return err
		}
		if name == s.Program {
			s.IsClass, s.Programs = info.IsDir(), []string{name}
		}
	}
	if s.IsClass {
		s.Programs = v.class(s.Program)
	}
	if len(s.Programs) > MaxPrograms {
		return msg.Errorf("workspace:large-class", s.Program, MaxPrograms)
	}
	followed := map[string]bool{}
	for _, name := range append(s.Programs, s.Reference) {
		if err := v.imports(name, followed); err != nil {
			return err
		}
	}
	return nil
}

// class returns a folder's sources, and its folders that hold some. One that holds a single source stands for that.
func (v surveyor) class(dir string) (programs []string) {
	entries, _ := v.list(dir) // it has been walked
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if v.isSource(entry) {
			programs = append(programs, name)
		} else if entry.IsDir() && isShown(entry) {
			inner, _ := v.list(name)
			if inner = slices.DeleteFunc(inner, func(e fs.DirEntry) bool { return !v.isSource(e) }); len(inner) == 1 {
				programs = append(programs, path.Join(name, inner[0].Name()))
			} else if len(inner) > 1 {
				programs = append(programs, name)
			}
		}
	}
	return programs
}

// walk adds a file, or all that a reader of problems would find in a folder. What is not there adds nothing.
func (v surveyor) walk(name string) error {
	target, err := v.resolve(name)
	var info fs.FileInfo
	if err == nil {
		info, err = v.root.Stat(target)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist) || err == nil && v.seen[target] && info.IsDir():
		return nil
	case err != nil:
		return err
	case len(v.seen) > MaxEntries:
		return msg.Errorf("workspace:too-many", MaxEntries)
	}
	v.seen[target] = true
	if !info.IsDir() {
		fmt.Fprintln(v.sum, name, info.Size(), info.ModTime().UnixNano())
		return nil
	}
	entries, err := v.list(name)
	for _, entry := range entries {
		isRead := !isHidden(entry.Name()) && !strings.HasSuffix(entry.Name(), "~") && entry.Name() != "__pycache__" || entry.Name() == folder.TimeLimitFile
		if err == nil && isRead {
			err = v.walk(path.Join(name, entry.Name()))
		}
	}
	return errors.Join(err, v.ctx.Err())
}

// imports adds the files that a source is built with.
func (v surveyor) imports(source string, followed map[string]bool) error {
	if followed[source] || source == "" {
		return nil
	}
	followed[source] = true
	saved, err := v.read(source, MaxText)
	if err != nil {
		return nil //nolint:nilerr // it is a folder, or else its build will say what is wrong
	}
	for _, imported := range v.Languages.Imports(source, saved) {
		name := path.Join(path.Dir(source), imported)
		if err := v.walk(name); errors.As(err, new(*OutsideError)) {
			return err
		}
		if err := v.imports(name, followed); err != nil {
			return err
		}
	}
	return nil
}
