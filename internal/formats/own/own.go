// Package own reads a problem that the user put together: a shape or a
// statement, and whatever programs and tests there are.
package own

import (
	"bytes"
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"example.com/simpan/internal/formats/companion"
	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/formats/icpc"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// The names that the layout fixes.
const (
	// ShapeFile is the one that stands among several.
	ShapeFile = "input.shape"
	// CompanionFile holds what Competitive Companion posted.
	CompanionFile = "problem.json"
	// ProgramsDir holds programs to be judged, which are no part of the problem.
	ProgramsDir = "programs"
)

// statementFiles are in order of preference.
func statementFiles() []string {
	return []string{"statement.txt", "statement.md", "statement.html", "statement.htm"}
}

// Holds reports whether f has this layout.
func Holds(f *folder.Folder) bool {
	if len(shapes(f)) > 0 || statement(f) != "" {
		return true
	}
	if !f.Has(CompanionFile) {
		return false
	}
	_, err := companion.Load(f.File(CompanionFile))
	return !errors.As(err, new(*companion.ForeignError))
}

func shapes(f *folder.Folder) []string {
	return slices.DeleteFunc(f.Beginning(""), func(file string) bool { return !strings.HasSuffix(strings.ToLower(file), ".shape") })
}

func statement(f *folder.Folder) string {
	top := f.Beginning("")
	for _, name := range statementFiles() {
		if at := slices.IndexFunc(top, func(file string) bool { return strings.EqualFold(file, name) }); at >= 0 {
			return top[at]
		}
	}
	return ""
}

// FindDescription names the folder's shape and statement, for the caller to read.
func FindDescription(f *folder.Folder) {
	f.Statement, f.Shapes = statement(f), shapes(f)
	if f.Has(ShapeFile) {
		f.Shapes = []string{ShapeFile}
	}
	if f.Statement != "" && isBlank(f, f.Statement) {
		f.Statement = ""
	}
	f.Shapes = slices.DeleteFunc(f.Shapes, func(file string) bool { return isBlank(f, file) })
}

// isBlank spots a file that was made and not yet filled in.
func isBlank(f *folder.Folder, file string) bool {
	const most = 64
	head, err := f.File(file).ReadUpTo(most)
	return err == nil && len(head) < most && len(bytes.TrimSpace(head)) == 0
}

// Read fills in f's Spec.
func Read(ctx context.Context, f *folder.Folder) error {
	apart := map[string]bool{ProgramsDir: true}
	for _, file := range f.Files {
		if path.Base(file) == icpc.SettingsFile { // a package that was exported to here
			apart[strings.Split(file, "/")[0]] = true
		}
	}
	f.Files = f.Matching(func(file string) bool { return !apart[strings.Split(file, "/")[0]] })
	s := f.Spec
	FindDescription(f)
	findHelpers(f)
	f.MayGuess = s.Validator == nil && f.Flags.Validator == nil && len(s.Generators)+len(f.Flags.Generators) == 0 && !f.IsInteractive()
	if !f.IsInteractive() && f.Flags.Reference == nil {
		if err := f.ChooseReference(ctx, f.Program); err != nil {
			return err
		}
	}
	if err := readCompanion(f); err != nil {
		return err
	}
	if err := f.AddTests(f.Pairs(f.Files)); err != nil {
		return err
	}
	for i := range s.Tests {
		s.Tests[i].AnswerOptional = true // the reference may be a brute force
	}
	if len(s.Samples)+len(s.Tests) == 0 {
		f.Empty = msg.New("own:expected")
	}
	parts := slices.Concat(f.Shapes, []string{f.Statement})
	for _, program := range s.Programs() {
		parts = append(parts, program.Name)
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	title := []msg.Message{msg.New("count:test", len(s.Samples)+len(s.Tests))}
	for _, part := range parts {
		title = append(title, msg.Verbatim(part))
	}
	f.SetTitle(msg.New("own:layout"), title...)
	return nil
}

// findHelpers passes over those that a flag replaces.
func findHelpers(f *folder.Folder) {
	s := f.Spec
	first := func(replaced bool, prefixes ...string) *problem.Program {
		files := f.Sources(prefixes...)
		if replaced || len(files) == 0 {
			return nil
		}
		if len(files) > 1 {
			f.Warnf("own:second", files[0], folder.Named(files[1:]))
		}
		return f.Program(files[0])
	}
	s.Validator = first(f.Flags.Validator != nil, "validator.")
	if checker := first(f.Flags.Rules(), "checker."); checker != nil {
		s.Checker = &problem.Checker{Program: *checker, Protocol: problem.Testlib}
	}
	if interactor := first(f.Flags.Interactor != nil, "interactor."); interactor != nil {
		s.Interactor = &problem.Checker{Program: *interactor, Protocol: problem.Testlib}
	}
	if len(f.Flags.Generators) > 0 {
		return
	}
	for _, file := range f.Sources("generator", "gen.", "gen_", "gen-") {
		s.Generators = append(s.Generators, *f.Program(file))
	}
}

func readCompanion(f *folder.Folder) error {
	f.SetLimits(run.Limits{}, msg.Message{})
	if !f.Has(CompanionFile) {
		return nil
	}
	file := f.File(CompanionFile)
	posted, err := companion.Load(file)
	switch {
	case errors.As(err, new(*companion.ForeignError)):
		f.Warnf("pairs:other-format", CompanionFile)
		return nil
	case err != nil:
		return err
	}
	return posted.Fill(f, file)
}
