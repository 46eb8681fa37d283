// Package testcaseac reads a problem in the layout of testcase.ac.
package testcaseac

import (
	"bytes"
	"context"
	"errors"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/msg"
)

// How long a hunt with a problem's generators goes on by default.
const (
	randomCases = 300
	deadline    = 20 * time.Second
)

// Holds reports whether f has this layout.
func Holds(f *folder.Folder) bool {
	// Other tools use the name too, so look inside.
	if text, _ := f.Text(SettingsFile); bytes.Contains(text, []byte("timeLimitMs")) {
		return true
	}
	// Beside nothing but tests, corrected.py is a learner's own and no reference.
	signs := sources(f, "correct_", "correct.", "validator.", "generator")
	return len(sources(f, "correct")) > 0 && (len(signs) > 0 || f.Has(SettingsFile))
}

// named returns the files at the top whose names begin with one of the prefixes.
func named(f *folder.Folder, prefixes ...string) []string {
	return f.Matching(func(file string) bool {
		return !strings.Contains(file, "/") && slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(file, prefix) })
	})
}

// sources returns the programs among those.
func sources(f *folder.Folder, prefixes ...string) []string {
	return slices.DeleteFunc(named(f, prefixes...), func(file string) bool { return !f.IsSource(file) })
}

// reader reads one problem.
type reader struct {
	*folder.Folder
	metadata
}

// Read fills in f's Spec.
func Read(ctx context.Context, f *folder.Folder) error {
	meta, err := readMetadata(f)
	if err != nil {
		return err
	}
	r, s := reader{f, meta}, f.Spec
	s.Defines, s.FastReference = []string{"BOJ"}, true
	r.chooseComparison()
	if err := r.chooseReference(ctx); err != nil {
		return err
	}
	if meta.OutputOnly && s.Reference != nil { // the site looks at no other file
		s.Tests = []problem.Test{{}}
		f.Skip(sources(f, "generator", "singlegen")...)
	} else if err := r.readInputs(); err != nil {
		return err
	}
	if len(s.Tests)+len(s.Generators) == 0 {
		return f.NoTests(msg.New("testcaseac:expected"))
	}
	r.warnOfUnknownLanguages()
	r.setTitle()
	return nil
}

func (r reader) program(file string) *problem.Program {
	program := r.Program(file)
	program.CompilerFlags = r.standard(file)
	return program
}

func (r reader) chooseComparison() {
	r.Spec.Comparison.Spacing = problem.BaekjoonSpacing
	if r.SpecialJudge { // whose checker would read tokens
		r.Spec.Comparison.Spacing = problem.AnySpacing
	}
	switch checkers := sources(r.Folder, "checker."); {
	case r.Flags.Rules():
	case len(checkers) > 0:
		r.Spec.Checker = &problem.Checker{Program: *r.program(checkers[0]), Protocol: problem.TrimmedTestlib}
	case r.SpecialJudge:
		r.Warnf("testcaseac:no-checker")
	}
}

// chooseReference takes the first that builds, trying the faster languages first.
func (r reader) chooseReference(ctx context.Context) error {
	files := sources(r.Folder, "correct")
	switch {
	case r.Flags.Interactor != nil:
		r.Spec.OnlyTests = false
		return nil
	case len(files) == 0:
		r.Warnf("testcaseac:no-reference")
		return nil
	}
	slices.SortStableFunc(files, func(a, b string) int { return r.SpeedRank(a) - r.SpeedRank(b) })
	var errs []error
	for i, file := range files {
		_, err := judge.BuildHelper(ctx, r.program(file), r.Spec.Profile())
		if err == nil {
			if i > 0 {
				r.Warnf("testcaseac:other-reference", folder.Named(files[:i]), file)
			}
			r.Spec.Reference, r.Spec.OnlyTests = r.program(file), false
			return nil
		}
		errs = append(errs, err)
	}
	return msg.WithHint(msg.Errorf("testcaseac:none-builds", errors.Join(errs...)), r.Spec.BuildHint)
}

// readInputs adds the fixed inputs, those that are kept as programs for their
// size, and the generators. Without a reference, it leaves out those with no answer.
func (r reader) readInputs() error {
	s := r.Spec
	if err := r.AddTests(r.fixedInputs()); err != nil {
		return err
	}
	for _, file := range sources(r.Folder, "singlegen") {
		test := problem.Test{Name: file, Generator: r.program(file)}
		if answer := file + ".out"; r.Has(answer) {
			test.Answer = new(r.File(answer))
			r.Use(answer)
		} else if s.OnlyTests {
			r.Skip(file)
			continue
		}
		s.Tests = append(s.Tests, test)
	}
	generators := sources(r.Folder, "generator")
	if s.OnlyTests {
		r.Skip(generators...)
		return nil
	}
	if validators := sources(r.Folder, "validator."); len(validators) > 0 {
		s.Validator = r.program(validators[0])
	}
	for _, file := range generators {
		s.Generators, s.RandomCases, s.Deadline = append(s.Generators, *r.program(file)), randomCases, deadline
	}
	return nil
}

// fixedInputs come with the samples first.
func (r reader) fixedInputs() []folder.Pair {
	pairs := r.Pairs(r.Matching(func(file string) bool { return !strings.HasPrefix(file, "singlegen") }))
	for _, file := range named(r.Folder, "testcase") {
		paired := slices.ContainsFunc(pairs, func(p folder.Pair) bool { return p.Input == file || p.Answer == file })
		if !strings.Contains(file, ".out") && !r.IsSource(file) && !paired {
			pairs = append(pairs, folder.Pair{Input: file})
		}
	}
	order := func(p folder.Pair) string { return strings.Replace(p.Input, "sample", "\x00", 1) }
	slices.SortFunc(pairs, func(a, b folder.Pair) int { return folder.Natural(order(a), order(b)) })
	if r.Spec.Reference == nil {
		return r.Answered(pairs)
	}
	return pairs
}

// warnOfUnknownLanguages lets pass a file with no extension, which is what a compiler leaves.
func (r reader) warnOfUnknownLanguages() {
	unknown := slices.DeleteFunc(named(r.Folder, "checker.", "validator.", "generator", "singlegen"), func(file string) bool {
		return r.IsSource(file) || slices.Contains([]string{"", ".out", ".exe", ".h", ".hpp", ".md"}, path.Ext(file))
	})
	if len(unknown) > 0 {
		r.Warnf("testcaseac:unknown-language", folder.Named(unknown))
	}
}

func (r reader) setTitle() {
	s := r.Spec
	parts := []msg.Message{msg.New("testcaseac:fixed-tests", len(s.Tests)), msg.New("count:generator", len(s.Generators))}
	for _, program := range []*problem.Program{s.Reference, s.Validator} {
		if program != nil {
			parts = append(parts, msg.Verbatim(program.Name))
		}
	}
	if s.Checker != nil {
		parts = append(parts, msg.Verbatim(s.Checker.Name))
	}
	r.SetTitle(msg.New("testcaseac:layout"), parts...)
}
