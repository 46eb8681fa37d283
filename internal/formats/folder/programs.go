package folder

import (
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/text/msg"
)

// Beginning returns the files at the top whose names begin with one of the prefixes.
func (f *Folder) Beginning(prefixes ...string) []string {
	return f.Matching(func(file string) bool {
		return !strings.Contains(file, "/") && slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(file, prefix) })
	})
}

// Sources returns the programs among those.
func (f *Folder) Sources(prefixes ...string) []string {
	return slices.DeleteFunc(f.Beginning(prefixes...), func(file string) bool { return !f.IsSource(file) })
}

// IsInteractive reports whether the folder or the user has named an interactor.
func (f *Folder) IsInteractive() bool { return f.Spec.Interactor != nil || f.Flags.Interactor != nil }

// HasReference is as IsInteractive.
func (f *Folder) HasReference() bool { return f.Spec.Reference != nil || f.Flags.Reference != nil }

// References returns the programs called correct*, the faster languages first.
func (f *Folder) References() []string {
	files := f.Sources("correct")
	slices.SortStableFunc(files, func(a, b string) int { return f.SpeedRank(a) - f.SpeedRank(b) })
	return files
}

// ChooseReference gives the Spec the first of them that builds.
func (f *Folder) ChooseReference(ctx context.Context, program func(file string) *problem.Program) error {
	files := f.References()
	var errs []error
	for i, file := range files {
		candidate := program(file)
		candidate.Calling = build.CallUnlessWhole // a function has no main
		_, err := judge.BuildHelper(ctx, candidate, f.Spec.Profile())
		if err == nil {
			if i > 0 {
				f.Warnf("testcaseac:other-reference", Named(files[:i]), file)
			}
			f.Spec.Reference, f.Spec.OnlyTests = program(file), false
			return nil
		}
		errs = append(errs, err)
	}
	if len(errs) == 0 {
		return nil
	}
	return msg.WithHint(msg.Errorf("testcaseac:none-builds", errors.Join(errs...)), f.Spec.BuildHint)
}
